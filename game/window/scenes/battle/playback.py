"""What has been shown of a game, which runs a little behind the rules."""

from game.play.banter import Banter
from game.play.session import Session
from game.rules import Cell, gunnery
from game.rules.bodies import Phase
from game.rules.game import Shot
from game.rules.guns import Threat, to_cover
from game.rules.moves import aimed
from game.rules.ocean import Result
from game.rules.position import Option, Position
from game.rules.ships import Layout
from game.rules.twists import Perk
from game.window.board import BoardView, gauges
from game.window.board.gunfire import Mount
from game.window.board.rehearsal import Rehearsal
from game.window.draw import Colour, theme
from game.words import gunfire, phrases
from game.words.language import tr, tr_data

_FLASH_TICKS = 70
_TURNS_A_LINE = 8
_NEARLY_SUNK = 4  # cells
_REPLY_GAP = 16  # ticks from one side's torpedo landing to the other's launch


class Playback:
    """It launches each turn in its time, and tells of it as it lands. Lists are by shooter."""

    def __init__(self, session: Session, boards: list[BoardView], banter: bool) -> None:
        assert session.game
        self.session, self.game, self.boards = session, session.game, boards
        self.position = self.game.position
        """As of the last shot to land. Whatever is drawn comes from this."""
        self.threats = gunnery.threats(self.position.sides[-1], self.own_fleet)
        self.chosen_gun: int | None = None
        """The number of the ship whose card the player has pressed in this turn."""
        self.log = self.game.shots()
        """The shots that have landed."""
        self.messages: list[tuple[str, Colour]] = [("", theme.TEXT)] * len(boards)
        self.score = gauges.Counter(self.position.sides[0].score)
        self.flashing: dict[Perk, int] = {}
        """The perks that have just acted, with how many ticks more each is lit."""
        self.banter = Banter(session, banter)
        self.line = "" if self.log else self.banter.opening()
        """What the computer has just said."""
        self._launched = self._line_said_at = len(self.game.turns)
        self._in_flight: list[list[Shot]] = []
        """For each shot, its turn as far as that shot."""
        self._last_lands_in = 0.0
        self._quiet = 0
        self._moves_shown = len(self.game.moves)
        self.phases: list[Phase] = []
        """A boss's, which have begun and are yet to be announced."""
        self.rehearsals: list[Rehearsal] = []
        self.at_an_end = False
        """Has the result been reached on screen too?"""

    @property
    def own_fleet(self) -> Layout:
        """In a duel, the player's. At a shared screen it may not show."""
        return () if self.session.shared or len(self.boards) == 1 else self.game.oceans[0].layout

    @property
    def hits_due(self) -> int:
        """Those that will land after the next torpedo, if nothing stops them."""
        return sum(each.hits for each in self.threats if each.battery.count <= 1)

    @property
    def to_cover(self) -> Threat | None:
        return to_cover(self.threats, self.chosen_gun) or to_cover(self.threats)

    @property
    def hull(self) -> int:
        return max(0, self.position.sides[0].force.endurance - self.position.sides[-1].hits)

    @property
    def _waiting(self) -> list[list[Shot]]:
        return self.game.turns[self._launched :]

    @property
    def busy(self) -> bool:
        showing = any(board.effects.busy for board in self.boards)
        return showing or bool(self._waiting) or self.score.shown != self.position.sides[0].score

    @property
    def caught_up(self) -> bool:
        return not (self._in_flight or self._waiting)

    @property
    def turn(self) -> int:
        """Whose turn it looks like. The true one would tell a result early."""
        if self._in_flight:
            return self._in_flight[-1][-1].player
        if self._waiting:
            return self._waiting[0][0].player
        return self.log[-1].player if self.lingering else self.game.turn

    @property
    def lingering(self) -> bool:
        """The last shot keeps the panels if it ended the game, or while it plays out for two."""
        if not (self.log and self.caught_up):
            return False
        playing_out = self.log[-1].points and self.boards[self.log[-1].player].effects.busy
        return bool(self.game.over or (self.session.shared and playing_out))

    @property
    def tense(self) -> bool:
        """By the shots that have landed, since a win in flight must not show early."""
        shown = self.position.sides[0]
        return bool(shown.torpedoes and shown.torpedoes <= gauges.LAST_FEW and shown.chart.afloat)

    @property
    def music(self) -> str:
        sea = self.session.rules.sea
        if len(self.boards) == 1:
            return sea or "sea"
        if self.game.rules.has_guns:
            return "climax" if self.hull <= 2 or self.game.rules.force(1).body else sea
        charts = [side.chart for side in self.position.sides]
        whole = sum(ship.length for ship in self.session.rules.force(1).fleet)
        left = min(sum(chart.afloat) - len(chart.hits) for chart in charts)
        return "climax" if left <= min(_NEARLY_SUNK, whole / 2) else sea or "battle"

    @property
    def torpedoes(self) -> int | None:
        """One is gone as it is launched, but a sinking pays its bounty only as it shows."""
        left = self.position.sides[0].torpedoes
        flying = [each[-1] for each in self._in_flight] + [
            s for turn in self._waiting for s in turn
        ]
        flying = [shot for shot in flying if not shot.player]
        return None if left is None else max(0, left - sum(shot.torpedo for shot in flying))

    def options(self, player: int) -> list[Option]:
        """So is a weapon of the arsenal, but charge and wrecks wait for the landing."""
        both = zip(self.position.options(player), self.game.options(player), strict=True)
        return [shown if shown.cost or shown.ship else true for shown, true in both]

    def say(self, player: int, text: str, colour: Colour = theme.TEXT) -> None:
        self.messages[player] = text, colour

    def show_free_shot(self, shot: Shot) -> None:
        self.boards[shot.player].effects.knock(shot.report.cell)
        self.say(shot.player, " ".join(phrases.answer(shot)), theme.AMBER)

    def launch_own_turns(self) -> None:
        """A person's turn never waits for anything, so nor can the turns before it."""
        while any(self.session.seats[turn[0].player].here for turn in self._waiting):
            self.launch_next()

    def update(self, pace: int) -> None:
        for _ in [shot for board in self.boards for shot in board.update()]:
            self._tell(self._in_flight.pop(0))  # in the order fired, whichever the board
        self._last_lands_in = max(0, self._last_lands_in - pace)
        self.score.update(self.position.sides[0].score, pace)
        self._quiet += pace
        self.rehearsals = [each for each in self.rehearsals if not each.over]
        self.flashing = {perk: left - pace for perk, left in self.flashing.items() if left > pace}
        if self._waiting and not self._in_flight and self._quiet > _REPLY_GAP:
            self.launch_next()
        if self.caught_up and self._moves_shown != len(self.game.moves):
            self._moves_shown = len(self.game.moves)
            self._show(self.game.position)

    def _show(self, position: Position) -> None:
        """Guns count, take aim and are covered with no shot, so that shows as a difference."""
        before, self.position, self.chosen_gun = self.position, position, None
        self.threats = gunnery.threats(position.sides[-1], self.own_fleet)
        for smoke in position.sides[0].chart.smoke:
            if smoke not in before.sides[0].chart.smoke:
                self.boards[0].effects.smoke(smoke)
        for threat in self.threats:
            was = before.sides[-1].battery(threat.battery.ship)
            if was and threat.battery.covered and not was.covered:
                self.say(1, tr("Covered. That took no turn."), theme.CYAN)
                self.boards[1].effects.signal("cover", threat.on_ships)
            elif not (was and was.aim):
                self.boards[1].effects.signal("aiming", threat.marks)

    def launch_next(self) -> None:
        if not self._waiting:
            return
        shots = self._waiting[0]
        self._launched += 1
        self._in_flight += [shots[:count] for count in range(1, len(shots) + 1)]
        board, gun = self.boards[shots[0].player], self._gun(shots[0])
        incoming = not self.session.seats[shots[0].player].here and len(self.boards) > 1
        self.rehearsals.append(Rehearsal(board, shots, incoming, self._last_lands_in))
        self._last_lands_in = board.launch(shots, incoming, gun, self._last_lands_in)
        if self._launched > self._line_said_at + _TURNS_A_LINE and not self.game.rules.has_guns:
            self.line = ""

    def _gun(self, shot: Shot) -> Mount | None:
        """The ships take turns to fire, if they are in view. An ability comes from its own."""
        if shot.player and self.game.rules.has_guns:
            return Mount(self.boards[0], self._source_of_the_barrage())
        ships = [placed for placed in self.own_fleet if placed not in shot.position.sides[-1].sunk]
        if shot.player or not ships:
            return None
        weapon = shot.strike and shot.strike.weapon
        carriers = [each.ship for each in self.options(0) if each.weapon == weapon]
        ships = [placed for placed in ships if placed.ship in carriers] or ships
        placed = ships[shot.side.shots % len(ships)]
        return Mount(self.boards[-1], placed.middle)

    def _source_of_the_barrage(self) -> Cell:
        """As far as the player knows it."""
        own, rival = self.position.sides
        first = min(rival.guns, key=lambda each: (not each.aim, each.count), default=None)
        for ship, (top, left), (bottom, right) in own.chart.smoke:
            if first and first.ship == ship.number:
                return Cell((top + bottom) // 2, (left + right) // 2)
        board, body = own.chart.board, rival.force.body
        return body.middle(board) if body else Cell(board.rows // 2, board.cols // 2)

    def _tell(self, so_far: list[Shot]) -> None:
        shot = so_far[-1]
        if len(so_far) == 1 and shot.strike and shot.strike.shows:
            self.boards[1 - shot.player].spot(shot.strike.shows)
        had, heard = self.position.options(0), self.position.sides[shot.player].chart.echoes
        self.log.append(shot)
        self._show(shot.position)
        self._quiet, armed = 0, self.game.rules.has_guns
        if armed and shot.report.wreck and not shot.player:
            self.phases += filter(None, [gunnery.phase_begun(*shot.position.sides)])
        for perk in shot.side.force.perks:
            if perk.id in (shot.report.cause, *shot.side.acted):
                self.flashing[perk] = _FLASH_TICKS
        if line := self.banter.after(shot):
            self.line, self._line_said_at = line, self._launched
        said = self._answer([each for each in so_far if not each.report.cause])
        after = phrases.aftermath([each for each in so_far if each.report.cause])
        if shot.report.result is Result.SPOTTED and so_far[0].report.echo:
            said = tr("Miss.")  # its ring has gone already
        if armed and not shot.player:
            after = after or gunfire.effect_of(shot)
            self.say(1, "")
        if len(shot.side.chart.echoes) < len(heard) and self.session.seats[shot.player].here:
            after = after or tr("That answers the echo, so its marks fade.")
        struck = any(each.report.struck for each in so_far)
        if shot.strike and not struck and len(so_far) < len(aimed(shot.strike.reports)):
            said = ""  # the rest of it is still in the air
        self.say(shot.player, f"{said} {after}".strip(), self._ink(shot.player, struck))
        self._tell_losses(had)
        if shot.player and shot.report.wreck and not self.session.shared:
            lost = tr("They sank your {ship}", ship=phrases.ship_name(shot.report.wreck.ship))
            self.boards[0].effects.banner(lost, theme.RED)

    def _tell_losses(self, had: list[Option]) -> None:
        """Of the player's abilities. It is said over the board, where they are looking."""
        pairs = zip(self.position.options(0), had, strict=True)
        changes = [now for now, before in pairs if now.left != before.left]
        lost = [tr_data(each.weapon.name) for each in changes if each.ship]
        gained = [tr_data(each.weapon.name) for each in changes if each.left and each.cost]
        if lost and not self.session.shared:
            said = [tr("Lost with that ship: {ability}.", ability=", ".join(lost))]
            said += [tr("Your crew rigs {ability} instead.", ability=name) for name in gained]
            self.say(0, " ".join(said), theme.RED)

    def _ink(self, player: int, struck: bool) -> Colour:
        """A hit is a reward for whoever is here, and otherwise an alarm."""
        if self.session.shared:
            return theme.ARMS[theme.SEATS[player]] if struck else theme.TEXT
        if not struck:
            return theme.TEXT
        return theme.RED if player else theme.AMBER

    def _answer(self, shots: list[Shot]) -> str:
        session, shot = self.session, shots[-1]
        who = phrases.called(session.seats, shot.player, 20)
        if shot.player and session.rules.has_guns:
            return gunfire.barrage(shots)
        if shot.strike:
            named = session.rules.has_commanders
            said = phrases.ability_used(shots) if named else phrases.strike(shots)
            own = phrases.is_you(session.seats, shot.player) or len(session.seats) == 1
            return said if own else f"{who}. {said}"
        if len(shots) > 1:
            return tr("{name}: {result}", name=who, result=phrases.volley(shots))
        if len(session.seats) == 1 or phrases.is_you(session.seats, shot.player):
            brief = session.rules.has_guns and shot.report.ship  # more is said of its gun
            return " ".join(phrases.answer(shot)[1 if brief else 0 :])
        if session.shared:
            return tr("{name}: {result}", name=who, result=" ".join(phrases.answer(shot)))
        target = session.mode.notation.name(shot.report.cell, session.rules.board)
        return phrases.incoming(who, target, shot)
