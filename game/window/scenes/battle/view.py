"""How a battle is arranged and drawn. It reads a `Playback`, and changes nothing."""

from abc import ABC, abstractmethod
from functools import cached_property

from game.play.session import Session
from game.rules import Cell
from game.rules.ships import Layout, Ship
from game.window.board import BoardView, Grid, frame
from game.window.board.warm_up import WarmUp
from game.window.draw import Box, CachedRegion, Canvas, Colour, Painter, theme
from game.window.scenes import Context
from game.window.scenes.battle.playback import Playback


class BattleView(ABC):
    """A scene draws in three steps: `draw_under`, then whatever it adds, then `draw_over`."""

    column: Box
    """Where the scene's own controls go, at the foot."""
    button_height: float = theme.BUTTON_HEIGHT

    def __init__(self, context: Context, session: Session, boards: list[BoardView] | None) -> None:
        """Give `boards` to go on from an earlier scene's."""
        assert session.game
        self.context, self.session, self.game = context, session, session.game
        grids = self._lay_out()
        self.boards = boards or [
            BoardView(grid, side, context.audio, context.settings)
            for grid, side in zip(grids, self.game.sides, strict=True)
        ]
        for player, board in enumerate(self.boards):
            board.ships = board.ships or self._own_fleet(player)
        self.playback = Playback(session, self.boards)
        sunk_cards = [self._card(0, ship, sunk=True).draw for ship in self._ships]
        self._warm_up = WarmUp(grids[0], session.rules, sunk_cards)

    @cached_property
    def _ships(self) -> list[Ship]:
        """The fleet, or as much of it as was placed."""
        own = self.session.layouts[0]
        return list(self.game.rules.fleet) if own is None else [placed.ship for placed in own]

    def _own_fleet(self, player: int) -> Layout:
        """The ships that `player` shoots at, if they may show. At a shared screen none may."""
        return () if self.session.shared or not player else self.game.oceans[0].layout

    def button_boxes(self, count: int) -> list[Box]:
        return frame.button_boxes(count, self.column, self.button_height)

    def draw_under(
        self,
        canvas: Canvas,
        blend: float,
        aim: Cell | None = None,
        column: Painter = lambda canvas: None,
        state: object = None,
    ) -> None:
        """Panels and boards. `column` is drawn again only when the game or `state` changes."""
        playback, aims = self.playback, self._aims(aim)
        shown = [board.side for board in self.boards], playback.turn, playback.lingering
        state = shown, len(self.game.moves), state
        regions = [CachedRegion(self.column.inset(-4, -4), state, column)]
        for player, board in enumerate(self.boards):
            sunk = {wreck.ship.number for wreck in board.side.sunk}
            regions += [board.grid.labels(aims[player]), *self._words(player)]
            regions += [self._card(player, ship, ship.number in sunk) for ship in self._ships]
        canvas.regions(self, *regions)
        for player, board in enumerate(self.boards):
            board.draw(canvas, self.context.ambient_frame, blend, self._edge(player, aims[player]))

    def draw_over(self, canvas: Canvas, blend: float, aim: Cell | None = None) -> None:
        for board, aimed in zip(self.boards, self._aims(aim), strict=True):
            board.draw_over(canvas, blend, aimed)
        if not self.playback.busy:
            self._warm_up.step(canvas)

    def _aims(self, aim: Cell | None) -> list[Cell | None]:
        return [aim if p == self.session.shooter else None for p in range(len(self.boards))]

    @abstractmethod
    def _lay_out(self) -> list[Grid]: ...

    @abstractmethod
    def _words(self, player: int) -> list[CachedRegion]:
        """The headings and the message of the board that `player` shoots at."""

    @abstractmethod
    def _card(self, player: int, ship: Ship, sunk: bool) -> CachedRegion: ...

    @abstractmethod
    def _edge(self, player: int, aim: Cell | None) -> Colour: ...

    @abstractmethod
    def draw_gauges(self, canvas: Canvas, bottom: float) -> None:
        """The figures shown during play, in the column down to `bottom`."""

    @abstractmethod
    def draw_score(self, canvas: Canvas, bottom: float) -> None:
        """The part of the gauges that moves."""
