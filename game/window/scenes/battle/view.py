"""What a battle's boards and fleets show. It reads a `Playback`, and changes no game."""

import math
from collections.abc import Callable

from game.play.jobs import Job, par
from game.play.mode import Goal
from game.play.profiles import everyone
from game.play.session import Session
from game.rules import Cell
from game.rules.puzzles.games import puzzle_of
from game.rules.ships import Layout, Ship
from game.window.board import BoardView, Grid, Sight, heraldry, show_of
from game.window.board.cards import CardLook, FleetCards
from game.window.draw import Box, Canvas, Colour, Face, theme
from game.window.draw.art import Icon
from game.window.platform.loop import AMBIENT_TICKS, TICKS_PER_SECOND
from game.window.scenes import Context
from game.window.scenes.battle.playback import Playback
from game.window.widgets import Block, Live
from game.words.language import tr


class BattleView:
    """One lasts from a game's first shot to its result. Lists are by who is shooting."""

    def __init__(self, context: Context, session: Session) -> None:
        assert session.game
        self.context, self.session, self.game = context, session, session.game
        notation, rules = session.mode.notation, session.rules
        puzzle = puzzle_of(rules, self.game.target(0).layout) if rules.puzzle else None
        self.boards = [
            BoardView(rules.board, side, notation, context.audio, context.settings, puzzle)
            for side in self.game.sides
        ]
        if puzzle or (len(self.boards) > 1 and not session.shared):
            self.boards[-1].notation = None  # nobody aims at it, and it needs the room
        self.playback = Playback(session, self.boards, context.settings.banter)
        self.in_view: list[Layout] = [(), self.playback.own_fleet]
        """The ships that may be seen afloat."""
        self.par = Job(par(rules, self.game.target(0).layout)) if session.mode.one_try else None
        self._crests = _table_crests(session) if session.shared else []
        self.won, self._goals_at = context.store.awards(), -1
        self._goals: list[Goal] = []
        self._looks: list[dict[int, CardLook]] = []
        self._looked_at: object = None

    def goals(self) -> list[Goal]:
        """As they stood when the screen last caught up, so that they tell no result early."""
        if self.playback.caught_up and self._goals_at != len(self.game.moves):
            self._goals_at = len(self.game.moves)
            self._goals = self.session.mode.goals(self.won, self.game)
        return self._goals

    def _targets(self, player: int) -> list[Ship]:
        """In Practice, only those that were placed."""
        if self.game.rules.drill:
            return [placed.ship for placed in self.game.target(player).layout]
        return list(self.game.rules.force(self.game.rival(player)).fleet)

    def reveal(self) -> None:
        """The survivors surface: those of a fleet kept elsewhere, once it has been checked."""
        layouts = self.session.record.layouts
        for player, side in enumerate(self.playback.position.sides):
            sunk = {wreck.ship for wreck in side.sunk}
            afloat = [p for p in layouts[self.game.rival(player)] or () if p.ship not in sunk]
            for placed in afloat:
                if placed not in self.in_view[player]:
                    self.boards[player].surface(placed)
            self.in_view[player] = tuple(afloat)

    def show(
        self,
        aim: Cell | None = None,
        aids: Callable[[Canvas, Grid], None] | None = None,
        figures: bool = False,
    ) -> None:
        """Call it before each frame. The `aim` and the `aids` are for the board to fire at."""
        if self._looked_at is not self.playback.position:
            self._looked_at = self.playback.position
            self._looks = [self._card_looks(player) for player in range(len(self.boards))]
        for player, board in enumerate(self.boards):
            sight = self._sight(player)
            if player == self.session.shooter:
                sight = sight._replace(aim=aim, aids=aids, figures=figures)
            board.show(self._framed(player, sight))

    def _sight(self, player: int) -> Sight:
        owner, session = self.game.rival(player), self.session
        force, ships, defences = session.rules.force(owner), self.in_view[player], None
        if ships and force.defence:
            afloat = [each.weapon for each in self.playback.options(owner) if each.left]
            if force.defence in afloat:
                defences = show_of(force.defence).icon, session.record.defences[owner]
        livery = self.context.settings.livery if player and not session.shared else ""
        livery = livery if player else session.character
        sides, scored = self.playback.position.sides, not (self.par or session.rules.puzzle)
        side, enemy = sides[player], sides[owner]
        sight = Sight(side, ships, livery, force.vital, defences, calm=bool(player), scored=scored)
        if not session.rules.has_guns:
            return sight
        threats = () if self.playback.at_an_end else tuple(self.playback.threats)
        chosen = self.playback.chosen_gun
        return sight._replace(threats=threats, enemy=None if player else enemy, singled_out=chosen)

    def _card_looks(self, player: int) -> dict[int, CardLook]:
        side = self.playback.position.sides[player]
        looks = {  # which cells of a named ship were hit is not known, but how many is
            ship.number: CardLook(
                edge=theme.RED, damage=tuple(n < hits for n in range(ship.length))
            )
            for ship in self._targets(player)
            if (hits := len(side.chart.hits_on(ship)))
        }
        looks |= {
            placed.ship.number: CardLook(damage=tuple(c in side.chart.hits for c in placed.cells))
            for placed in (self.playback.own_fleet if player else ())
        }
        force = self.session.rules.force(self.game.rival(player))
        for ship in force.fleet:
            carries = heraldry.carried(force, ship)
            looks[ship.number] = looks.get(ship.number, _AFLOAT)._replace(carries=carries)
        return looks | {wreck.ship.number: CardLook(sunk=True) for wreck in side.sunk}

    def fleet(self, player: int) -> FleetCards:
        def look(ship: Ship) -> CardLook:
            return self._looks[player].get(ship.number, _AFLOAT)

        return FleetCards(self._targets(player), look)

    def afloat(self, player: int) -> Block:
        total = len(self._targets(player))

        def read() -> tuple[str, Colour]:
            left = len(self.playback.position.sides[player].chart.afloat)
            return tr("{left} of {total} afloat", left=left, total=total), theme.DIM

        return Live(read, theme.SMALL_TEXT, align="left", face=Face.BODY)

    def _arms(self, player: int) -> str:
        """The id of a crest and a colour, if the player has any."""
        commander = self.session.rules.force(player).commander
        owner = commander.id if commander else self.session.seats[player].level
        if player and self.session.character:
            return self.session.character
        if self.session.shared:
            return owner or self._crests[player]
        return owner or ("" if player else self.context.settings.crest)

    def crest(self, player: int) -> Icon | None:
        return heraldry.crest(self._arms(player)) if self._arms(player) in theme.ARMS else None

    def colour(self, player: int) -> Colour:
        arms = theme.SEATS[player] if self.session.shared else self._arms(player)
        return theme.ARMS.get(arms, theme.TEXT)

    @property
    def stage(self) -> Box:
        """Where a moment is shown: over the board, so that it hides no panel."""
        return self.boards[self.playback.turn if self.session.shared else 0].box

    @property
    def endangered(self) -> bool:
        """Will a gun strike home after the next shot?"""
        return self.playback.hits_due > 0 and not self.game.over

    def draw_overhead(self, canvas: Canvas) -> None:
        if self.playback.tense or self.endangered:
            beat = math.cos(math.tau * canvas.ambient_frame * AMBIENT_TICKS / TICKS_PER_SECOND)
            strength = 0.5 if self.context.settings.reduced_motion else round(0.5 + 0.25 * beat, 2)
            sea = self.boards[-1 if self.endangered else 0].grid.box
            canvas.rim(sea, theme.RED, min(36, sea.w / 10), strength)
        for board in self.boards:
            board.effects.draw_overhead(canvas, board.grid)

    def layout_state(self) -> object:
        playback = self.playback
        options = [playback.options(player) for player in range(len(self.boards))]
        return playback.tense, playback.at_an_end, self.session.shared and playback.turn, options

    def _framed(self, player: int, sight: Sight) -> Sight:
        """With the edge that says whose turn it is."""
        to_fire = player == self.playback.turn
        if self.playback.at_an_end or not (to_fire or self.session.shared):
            return sight
        if self.session.shared:
            edge = self.colour(player) if to_fire else theme.LINE
            return sight._replace(edge=edge, forward=to_fire)
        if len(self.boards) == 1 and not (sight.aim or self.playback.tense):
            return sight
        calm = self.session.seats[player].here and not self.playback.tense
        return sight._replace(edge=theme.AMBER if calm else theme.RED)


_AFLOAT = CardLook()


def _table_crests(session: Session) -> list[str]:
    """Each player's own, if their profile has one, and otherwise one in their colour."""
    own = {each.id: each.crest for each in everyone(session.store) if each.crest in theme.ARMS}
    players = session.mode.setup.players or (session.store.id, "")
    return [own.get(player, usual) for player, usual in zip(players, theme.SEATS, strict=True)]
