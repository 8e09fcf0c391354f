"""A board with its fleet under it, or beside it if that leaves the board larger."""

from game.window.board.cards import FleetCards
from game.window.board.grid import GridBlock
from game.window.draw import Box, Canvas, clamp, theme
from game.window.widgets import Block, Span

_LEAST_BESIDE, _MOST_BESIDE = 140, 300
_USUAL_UNDER = 76


class BoardAndFleet(Block):
    def __init__(self, board: GridBlock, fleet: FleetCards) -> None:
        super().__init__(board, fleet)
        self._board, self._fleet = board, fleet

    def measure(self, canvas: Canvas, width: float) -> Span:
        board, fleet = self._board.span(canvas, width), self._fleet.span(canvas, width)
        return Span(
            board.least + fleet.least, board.most + max(_USUAL_UNDER, fleet.most) + theme.GAP
        )

    def place(self, canvas: Canvas, box: Box) -> None:
        self.box, board, fleet, gap = box, self._board, self._fleet, theme.SMALL_GAP
        under = max(fleet.span(canvas, box.w).least, min(_USUAL_UNDER, box.h / 5)) + gap
        beside = board.cell_within(box.w - _LEAST_BESIDE - gap, box.h)
        if beside > board.cell_within(box.w, box.h - under):
            needed = beside * board.grid.board.cols + 34
            width = clamp(box.w - needed - gap, _LEAST_BESIDE, _MOST_BESIDE)
            both = box.inset(max(0, box.w - needed - gap - width) / 2, 0)
            board.place(canvas, both.part(0, both.w - width - gap))
            sea = board.grid.box
            fleet.place(canvas, Box(both.right - width, sea.y - 3, width, box.bottom - sea.y))
        else:
            height = min(board.span(canvas, box.w).most, box.h - under)
            board.place(canvas, box.strip(0, height))
            fleet.place(canvas, box.strip(height + gap, box.h - height - gap))
