"""How a battle is arranged and drawn. It reads a `Playback`, and changes nothing."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.play.mode import Goal
from game.play.profiles import everyone
from game.play.session import Session
from game.rules import Cell
from game.rules.ships import Layout, Ship
from game.window.board import BoardView, heraldry
from game.window.board.cards import CardLook, FleetCards
from game.window.board.perks import PerkStrip
from game.window.board.weapon_effects import icon_of
from game.window.draw import Box, Canvas, Colour, Face, Point, theme
from game.window.draw.art import Icon
from game.window.scenes import Context
from game.window.scenes.battle.command_view import CommandView
from game.window.scenes.battle.playback import Playback
from game.window.widgets import Block, Live, Stack
from game.words import perks
from game.words.language import tr


class BattleView(ABC):
    """Lists are by who is shooting."""

    def __init__(self, context: Context, session: Session, boards: list[BoardView] | None) -> None:
        """Give `boards` to go on from an earlier scene's."""
        assert session.game
        self.context, self.session, self.game = context, session, session.game
        self.boards = boards or [
            BoardView(side, session.kind.on_screen, context.audio, context.settings)
            for side in self.game.sides
        ]
        for player, board in enumerate(self.boards):
            board.ships = board.ships or self._own_fleet(player)
            board.calm, board.starred = bool(player), session.rules.vital
            board.livery = context.settings.livery if player and not session.shared else ""
            board.overlay = lambda canvas, board: None
        if session.rules.puzzle:
            self.boards[0].show_counts(self.game.target(0).layout)
        self.playback = Playback(session, self.boards, context.settings.banter)
        command = self.game.command
        self.command = CommandView(self.playback, command) if command else None
        self._crests = _table_crests(session) if session.shared else []
        self._won, self._goals_at = context.store.awards(), -1
        self._goals: list[Goal] = []
        self._ships = [self._targets(player) for player in range(len(self.boards))]
        self._looks: list[dict[int, CardLook]] = [{} for _ in self.boards]
        self._looked_at: list[object] = [None for _ in self.boards]

    def goals(self) -> list[Goal]:
        """As they stood when the screen last caught up, so that they tell no result early."""
        if self.playback.caught_up and self._goals_at != len(self.game.turns):
            self._goals_at = len(self.game.turns)
            self._goals = self.session.kind.goals(self._won, self.game)
        return self._goals

    def _targets(self, player: int) -> list[Ship]:
        """In Practice, only those that were placed."""
        fleet = self.game.rules.of(self.game.rival(player)).fleet
        placed = [each.ship for each in self.game.target(player).layout]
        return list(fleet) if self.game.rules.all_ships else placed

    def _own_fleet(self, player: int) -> Layout:
        """The ships that `player` shoots at, if they may show. At a shared screen none may."""
        return () if self.session.shared or not player else self.game.oceans[0].layout

    def show(self, aim: Cell | None = None) -> None:
        """Bring the boards up to date. Call it before each frame."""
        for player, board in enumerate(self.boards):
            board.lit = aim if player == self.session.shooter else None
            board.edge = self._edge(player, board.lit)
            if (board.side, board.ships) != self._looked_at[player]:
                self._looked_at[player] = board.side, board.ships
                self._looks[player] = self._card_looks(player)
                board.defences = self._defences(player)

    def _defences(self, player: int) -> tuple[Icon, frozenset[Cell]] | None:
        """Those in the ocean that `player` shoots at. They show when its ships do."""
        command, board = self.game.command, self.boards[player]
        guard = command.guard(1 - player) if command and board.ships else None
        if not guard or any(wreck.ship == guard.ship for wreck in board.side.sunk):
            return None
        orders = self.session.orders[1 - player]
        assert orders and orders.commander.defence
        return icon_of(orders.commander.defence), orders.defended

    def _card_looks(self, player: int) -> dict[int, CardLook]:
        side = self.boards[player].side
        looks = {  # which cells of a named ship were hit is not known, but how many is
            ship.number: CardLook(
                edge=theme.RED, damage=tuple(n < hits for n in range(ship.length))
            )
            for ship in self._ships[player]
            if (hits := len(side.chart.hits_on(ship)))
        }
        looks |= {
            placed.ship.number: CardLook(damage=tuple(c in side.chart.hits for c in placed.cells))
            for placed in self._own_fleet(player)
        }
        command, rules = self.game.command, self.game.rules.of(self.game.rival(player))
        commander = command.orders[1 - player].commander if command else None
        for ship in rules.fleet:
            carries = heraldry.carried(commander, rules, ship)
            looks[ship.number] = looks.get(ship.number, _AFLOAT)._replace(carries=carries)
        return looks | {wreck.ship.number: CardLook(sunk=True) for wreck in side.sunk}

    def _fleet(self, player: int) -> FleetCards:
        def look(ship: Ship) -> CardLook:
            return self._looks[player].get(ship.number, _AFLOAT)

        return FleetCards(self._ships[player], look)

    def _afloat(self, player: int) -> Block:
        def read() -> tuple[str, Colour]:
            left, total = len(self.boards[player].side.chart.afloat), len(self._ships[player])
            return tr("{left} of {total} afloat", left=left, total=total), theme.DIM

        return Live(read, theme.SMALL_TEXT, align="left", face=Face.BODY)

    def _perks(self, named: bool) -> Block | None:
        def read() -> tuple[str, Colour]:
            return ", ".join(map(perks.name, list(self.playback.flashing)[-1:])), theme.AMBER

        held = self.game.rules.perks
        strip = PerkStrip(held, lambda id: id in self.playback.flashing)
        name = Live(read, theme.SMALL_TEXT, align="left") if named else None
        return Stack(strip, name, gap=0) if held else None

    def crest(self, player: int) -> Icon | None:
        owner = self.command.owner(player) if self.command else self.session.seats[player].level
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
    def _edge(self, player: int, aim: Cell | None) -> Colour: ...


_AFLOAT = CardLook()


def _table_crests(session: Session) -> list[str]:
    """Each player's own, if their profile has one, and otherwise one in their colour."""
    own = {each.id: each.crest for each in everyone(session.store) if each.crest in theme.ARMS}
    players = session.kind.players or (session.store.id, "")
    return [own.get(player, usual) for player, usual in zip(players, theme.SEATS, strict=True)]
