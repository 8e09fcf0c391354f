"""What has been shown of a game, which runs a little behind the rules."""

from game.play.banter import Banter
from game.play.session import Session
from game.rules.game import Shot
from game.window.board import BoardView, gauges
from game.window.board.gunfire import Gun
from game.window.draw import Colour, theme
from game.words import phrases
from game.words.language import tr

_LOG_GAP = 5
_FLASH_TICKS = 70
_TURNS_A_LINE = 8
_NEARLY_SUNK = 4  # cells
_REPLY_GAP = 16  # ticks from one side's torpedo landing to the other's launch


class Playback:
    """The one owner of a battle's boards, log and messages. Lists are by who is shooting."""

    def __init__(self, session: Session, boards: list[BoardView], banter: bool) -> None:
        assert session.game
        self.session, self.game, self.boards = session, session.game, boards
        self.messages: list[tuple[str, Colour]] = [("", theme.TEXT)] * len(boards)
        self.log = [shot for turn in self.game.turns for shot in turn]
        """The shots that have landed. Those from before it began are already on the boards."""
        self.score = gauges.Counter(boards[0].side.score)
        self._launched = len(self.game.turns)
        self._in_flight: list[tuple[Shot, list[Shot]]] = []
        """Each shot, and its turn as far as that shot."""
        self._quiet = 0
        started = (p for p in self.game.rules.perks if p.spots or p.weapons or p.carries)
        self.flashing = {perk.id: _FLASH_TICKS for perk in started if not self.log}
        """The perks that have just acted, with how many ticks more each is lit."""
        self.charges = self.game.command.charges if self.game.command else ()
        self.banter = Banter(session, banter)
        self.line = "" if self.log else self.banter.opening()
        """What the computer has just said."""
        self._line_said_at = len(self.game.turns)
        for shot in self.log:
            boards[shot.player].mark_latest(shot)
            self.banter.after(shot)

    @property
    def _waiting(self) -> list[list[Shot]]:
        return self.game.turns[self._launched :]

    @property
    def busy(self) -> bool:
        showing = any(board.effects.busy for board in self.boards)
        return showing or bool(self._waiting) or self.score.shown != self.boards[0].side.score

    @property
    def caught_up(self) -> bool:
        return not (self._in_flight or self._waiting)

    @property
    def logged(self) -> int:
        """How much of the log to show. It follows the blast, whose frame has enough to do."""
        return len(self.log) - bool(self.log and self._quiet <= _LOG_GAP)

    @property
    def turn(self) -> int:
        """Whose turn it looks like. The true one would tell a result early."""
        if self._in_flight:
            return self._in_flight[-1][0].player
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
        shown = self.boards[0].side
        return bool(shown.torpedoes and shown.torpedoes <= gauges.LAST_FEW and shown.chart.afloat)

    @property
    def music(self) -> str:
        sea = self.session.rules.sea
        if len(self.boards) == 1:
            return sea or "sea"
        charts = [board.side.chart for board in self.boards]
        whole = sum(ship.length for ship in self.session.rules.of(1).fleet)
        left = min(sum(chart.afloat) - len(chart.hits) for chart in charts)
        return "climax" if left <= min(_NEARLY_SUNK, whole / 2) else sea or "battle"

    @property
    def torpedoes(self) -> int | None:
        """One is gone as it is launched, but a sinking pays its bounty only as it shows."""
        left = self.boards[0].side.torpedoes
        flying = [shot for shot, _ in self._in_flight] + [s for turn in self._waiting for s in turn]
        flying = [shot for shot in flying if not shot.player]
        return None if left is None else max(0, left - sum(shot.torpedo for shot in flying))

    def say(self, player: int, text: str, colour: Colour = theme.TEXT) -> None:
        self.messages[player] = text, colour

    def show_free_shot(self, shot: Shot) -> None:
        self.boards[shot.player].effects.knock(shot.report.cell)
        self.say(shot.player, " ".join(phrases.answer(shot)), theme.AMBER)

    def launch_own_turns(self) -> None:
        """A person's turn never waits for anything, so nor can the turns before it."""
        while any(self.session.seats[turn[0].player].here for turn in self._waiting):
            self._launch_next()

    def update(self, pace: int) -> None:
        landed = {id(shot) for board in self.boards for shot in board.update()}
        for shot, turn_so_far in self._in_flight:  # in the order fired, whichever the board
            if id(shot) in landed:
                self._tell(shot, turn_so_far)
        self._in_flight = [each for each in self._in_flight if id(each[0]) not in landed]
        if landed:  # a quick shot may land before a slower one that was fired first
            latest = self.game.turns[self._launched - 1][-1]
            self.charges = (self.log[-1] if self._in_flight else latest).charges
        self.score.update(self.boards[0].side.score, pace)
        self._quiet += pace
        self.flashing = {id: ticks - pace for id, ticks in self.flashing.items() if ticks > pace}
        if self._waiting and not self._in_flight and self._quiet > _REPLY_GAP:
            self._launch_next()

    def _launch_next(self) -> None:
        shots = self._waiting[0]
        self._launched += 1
        self._in_flight += [(shot, shots[:count]) for count, shot in enumerate(shots, start=1)]
        incoming = not self.session.seats[shots[0].player].here and len(self.boards) > 1
        self.boards[shots[0].player].launch(shots, incoming, self._gun(shots[0]))
        if self._launched > self._line_said_at + _TURNS_A_LINE:
            self.line = ""

    def _gun(self, shot: Shot) -> Gun | None:
        """The ships take turns to fire, if they are in view. An ability comes from its own."""
        own = self.boards[-1]
        ships = [placed for placed in own.ships if placed not in own.side.sunk]
        if shot.player or len(self.boards) == 1 or not ships:
            return None
        placed = ships[shot.side.shots % len(ships)]
        if shot.strike and not self.game.rules.arsenal and (command := self.game.command):
            ship = command.ship(0, command.ability(0, shot.strike.weapon))
            placed = next((each for each in ships if each.ship == ship), placed)
        return Gun(own, placed.cells[len(placed.cells) // 2])

    def _tell(self, shot: Shot, so_far: list[Shot]) -> None:
        self.log.append(shot)
        self._quiet = 0
        held = (perk.id for perk in self.game.rules.shooting(shot.player).perks)
        self.flashing |= {
            id: _FLASH_TICKS for id in held if id in (shot.report.cause, *shot.side.acted)
        }
        if line := self.banter.after(shot):
            self.line, self._line_said_at = line, self._launched
        if shot.strike and shot.strike.shows:
            self.boards[1 - shot.player].give_away(shot.strike.shows)
        said = self._answer([each for each in so_far if not each.report.cause])
        after = phrases.aftermath([each for each in so_far if each.report.cause])
        struck = any(each.report.struck for each in so_far)
        self.say(shot.player, f"{said} {after}".strip(), theme.RED if struck else theme.TEXT)

    def _answer(self, aimed: list[Shot]) -> str:
        session, shot = self.session, aimed[-1]
        who = phrases.called(session.seats, shot.player, 20)
        if shot.strike:
            said = phrases.ability_used(aimed) if shot.charges else phrases.strike(aimed)
            own = phrases.is_you(session.seats, shot.player) or len(session.seats) == 1
            return said if own else f"{who}. {said}"
        if len(aimed) > 1:
            return tr("{name}: {result}", name=who, result=phrases.volley(aimed))
        if len(session.seats) == 1 or phrases.is_you(session.seats, shot.player):
            return " ".join(phrases.answer(shot))
        target = session.kind.on_screen.name(shot.report.cell, session.rules.board)
        return phrases.incoming(who, target, shot)
