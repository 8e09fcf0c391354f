"""How a battle is arranged and drawn. It reads a `Playback`, and changes nothing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from game.play.mode import Goal
from game.play.profiles import everyone
from game.play.session import Session
from game.rules import Cell
from game.rules.puzzles import counts_of
from game.rules.ships import Layout, Ship
from game.window.board import BoardView, Grid, Sight, heraldry, show_of
from game.window.board.cards import CardLook, FleetCards
from game.window.board.perks import PerkStrip
from game.window.draw import Box, Canvas, Colour, Face, Point, theme
from game.window.draw.art import Icon
from game.window.scenes import Context
from game.window.scenes.battle.playback import Playback
from game.window.widgets import Block, Live, Stack
from game.words.language import tr, tr_data


class BattleView(ABC):
    """One lasts from a game's first shot to its result. Lists are by who is shooting."""

    def __init__(self, context: Context, session: Session) -> None:
        assert session.game
        self.context, self.session, self.game = context, session, session.game
        notation, rules = session.mode.notation.on_screen, session.rules
        counts = counts_of(rules.board, self.game.target(0).layout) if rules.puzzle else None
        self.boards = [
            BoardView(side, notation, context.audio, context.settings, counts)
            for side in self.game.sides
        ]
        self.playback = Playback(session, self.boards, context.settings.banter)
        self.in_view: list[Layout] = [(), self.playback.own_fleet]
        """The ships that may be seen afloat."""
        self._crests = _table_crests(session) if session.shared else []
        self._won, self._goals_at = context.store.awards(), -1
        self._goals: list[Goal] = []
        self._looks: list[dict[int, CardLook]] = []
        self._looked_at: object = None

    def goals(self) -> list[Goal]:
        """As they stood when the screen last caught up, so that they tell no result early."""
        if self.playback.caught_up and self._goals_at != len(self.game.turns):
            self._goals_at = len(self.game.turns)
            self._goals = self.session.mode.goals(self._won, self.game)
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
        self, aim: Cell | None = None, aids: Callable[[Canvas, Grid], None] | None = None
    ) -> None:
        """Call it before each frame. The `aim` and the `aids` are for the board to fire at."""
        if self._looked_at is not self.playback.position:
            self._looked_at = self.playback.position
            self._looks = [self._card_looks(player) for player in range(len(self.boards))]
        for player, board in enumerate(self.boards):
            sight = self._sight(player)
            if player == self.session.shooter:
                sight = sight._replace(aim=aim, aids=aids)
            board.show(self._framed(player, sight))

    def _sight(self, player: int) -> Sight:
        owner, session = self.game.rival(player), self.session
        force, ships, defences = session.rules.force(owner), self.in_view[player], None
        if ships and force.defence:
            afloat = [each.weapon for each in self.playback.options(owner) if each.left]
            if force.defence in afloat:
                defences = show_of(force.defence).icon, session.record.defences[owner]
        livery = self.context.settings.livery if player and not session.shared else ""
        side = self.playback.position.sides[player]
        return Sight(side, ships, livery, force.vital, defences, calm=bool(player))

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

    def _fleet(self, player: int) -> FleetCards:
        def look(ship: Ship) -> CardLook:
            return self._looks[player].get(ship.number, _AFLOAT)

        return FleetCards(self._targets(player), look)

    def _afloat(self, player: int) -> Block:
        total = len(self._targets(player))

        def read() -> tuple[str, Colour]:
            left = len(self.playback.position.sides[player].chart.afloat)
            return tr("{left} of {total} afloat", left=left, total=total), theme.DIM

        return Live(read, theme.SMALL_TEXT, align="left", face=Face.BODY)

    def _perks(self, named: bool) -> Block | None:
        def read() -> tuple[str, Colour]:
            return "".join(tr_data(p.name) for p in list(self.playback.flashing)[-1:]), theme.AMBER

        held = self.game.rules.force().perks
        strip = PerkStrip(held, lambda perk: perk in self.playback.flashing)
        name = Live(read, theme.SMALL_TEXT, align="left") if named else None
        return Stack(strip, name, gap=0) if held else None

    def crest(self, player: int) -> Icon | None:
        commander = self.session.rules.force(player).commander
        owner = commander.id if commander else self.session.seats[player].level
        if self.session.shared:
            owner = owner or self._crests[player]
        elif not (owner in theme.ARMS or player):
            owner = self.context.settings.crest
        return heraldry.crest(owner) if owner and owner in theme.ARMS else None

    def draw_overhead(self, canvas: Canvas) -> None:
        for board in self.boards:
            board.effects.draw_overhead(canvas, board.grid)

    def hand_over(self, at: Point) -> bool:
        """True if a press here only brought forward the board that is to be fired at."""
        return False

    def layout_state(self) -> object:
        return None

    @abstractmethod
    def layout(self, room: Box, info: Block, buttons: Sequence[Block], hint: str = "") -> Block:
        """The boards and their fleets, with the scene's own `info` and `buttons` in a column."""

    @abstractmethod
    def gauges(self, room: Box) -> Block:
        """The `info` that is shown during play."""

    @abstractmethod
    def _framed(self, player: int, sight: Sight) -> Sight:
        """With the edge that says whose turn it is."""


_AFLOAT = CardLook()


def _table_crests(session: Session) -> list[str]:
    """Each player's own, if their profile has one, and otherwise one in their colour."""
    own = {each.id: each.crest for each in everyone(session.store) if each.crest in theme.ARMS}
    players = session.mode.setup.players or (session.store.id, "")
    return [own.get(player, usual) for player, usual in zip(players, theme.SEATS, strict=True)]
