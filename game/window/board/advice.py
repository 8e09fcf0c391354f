"""The odds as a heat map, and the best shot as a ring."""

import math

from game.play.jobs import Adviser, Chances
from game.rules import Cell, Chart
from game.window.board.grid import Grid
from game.window.draw import Box, Canvas, Colour, Face, clamp, theme
from game.words.language import tr


class Advice:
    """It is given the chart on screen, so it cannot tell a result before the torpedo lands."""

    def __init__(self) -> None:
        self.odds_shown = False
        self._adviser = Adviser()
        self._hint_for: Chart | None = None
        self._hint_owed = False

    def ask_hint(self, chart: Chart) -> None:
        self._hint_for, self._hint_owed = chart, True

    def busy(self, chart: Chart) -> bool:
        return self._wanted(chart) and self._adviser.busy

    def _wanted(self, chart: Chart) -> bool:
        return self.odds_shown or self._hint_for is chart

    def work(self, chart: Chart) -> Cell | None:
        """A slice of thought. Returns the hinted cell once, when it is found."""
        if self._wanted(chart):
            self._adviser.work(chart)
        if self._hint_owed and self._hint_for is chart and self._adviser.best:
            self._hint_owed = False
            return self._adviser.best
        return None

    def draw(self, canvas: Canvas, grid: Grid, chart: Chart, aim: Cell | None, frame: int) -> None:
        odds, best = self._adviser.odds, self._adviser.best
        if self.odds_shown and odds:
            draw_odds(canvas, grid, chart, odds, aim, rough=self._adviser.rough)
        if self._hint_for is chart and best and chart.mark(best) == ".":
            draw_ring(canvas, grid, best, theme.CYAN, frame)
            if self._adviser.rough and not self.odds_shown:
                _draw_warning(canvas, grid)


def draw_odds(
    canvas: Canvas,
    grid: Grid,
    chart: Chart,
    odds: Chances,
    aim: Cell | None = None,
    *,
    rough: bool = False,
) -> None:
    """Brightness is relative to the likeliest cell; the figures, where they fit, are per cent."""
    chances = {cell: odds[cell.row][cell.col] for cell in chart.unknown()}
    most = max(chances.values(), default=0) or 1
    levels = (
        1 + round(254 * chances[cell] / most) if cell in chances else 0 for cell in grid.board
    )
    canvas.heat(grid.box, grid.board.cols, bytes(levels))
    if rough:  # figures would claim too much
        _draw_warning(canvas, grid)
    elif grid.cell >= 30:
        for cell, chance in chances.items():
            if chance:
                text = f"{chance * 100:.0f}" if chance >= 0.005 else "<1"
                ink = theme.NIGHT if chance > 0.85 * most else theme.TEXT
                canvas.text(text, grid.square(cell), theme.SMALL_TEXT, ink, "centre", Face.BOLD)
    elif aim in chances and aim:
        x, y = grid.centre(aim)  # clear of a finger, and of the labels round the board
        x = clamp(x, grid.box.x + 24, grid.box.right - 24)
        above = Box.around((x, y - 28 if y - 40 > grid.box.y else y + 28), 80, 20)
        canvas.outlined_text(f"{chances[aim]:.0%}", above, 20, theme.TEXT)


def _draw_warning(canvas: Canvas, grid: Grid) -> None:
    canvas.outlined_text(tr("Rough odds"), grid.box.strip(4, 24), 20, theme.AMBER)


def draw_lit(canvas: Canvas, grid: Grid, cells: tuple[Cell, ...], frame: int) -> None:
    """The cells that a tip is about. A few breathe, and many are only tinted."""
    for cell in cells:
        if len(cells) <= 4:
            draw_ring(canvas, grid, cell, theme.CYAN, frame)
        else:
            canvas.panel(grid.square(cell).inset(3, 3), theme.faded(theme.CYAN, 50), theme.CYAN)


def draw_ring(canvas: Canvas, grid: Grid, cell: Cell, colour: Colour, frame: int = 0) -> None:
    """A ring round a cell. Given the passing `frame`, it breathes."""
    reach = round(3 + 2 * math.sin(frame / 3))
    ring = grid.square(cell).inset(-reach, -reach)
    canvas.outline(ring.inset(-2, -2), theme.NIGHT, 7, radius=12)
    canvas.outline(ring, colour, 3, radius=10)
