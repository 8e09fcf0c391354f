"""A puzzle's numbers, at the ends of its rows and columns."""

from game.rules import Cell, Chart
from game.rules.puzzles import Counts
from game.window.board.grid import Grid
from game.window.draw import Box, Canvas, Face, kept, theme

ROOM = 34


@kept
def draw_counts(canvas: Canvas, grid: Grid, counts: Counts, chart: Chart, lit: Cell | None) -> None:
    """One that has been met loses its disc."""
    side = min(ROOM - 6, max(16, grid.cell - 2))
    for number, (count, line) in enumerate(counts.lines(grid.board)):
        x, y = grid.centre(line[0])
        beside, under = (grid.box.right + 6 + side / 2, y), (x, grid.box.bottom + 6 + side / 2)
        disc = Box.around(beside if number < grid.board.rows else under, side, side)
        ink = theme.LINE
        if sum(chart.mark(cell) in "X#" for cell in line) < count:
            fill, ink = (theme.AMBER, theme.NIGHT) if lit in line else (theme.NIGHT, theme.AMBER)
            canvas.panel(disc, fill, theme.AMBER, 1, side / 2)
        canvas.text(str(count), disc.inset(0, -4), 0.7 * side, ink, "centre", Face.BOLD)
