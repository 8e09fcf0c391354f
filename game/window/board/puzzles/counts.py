"""A puzzle's numbers, one cell past the end of each row and column."""

from game.rules import Cell
from game.rules.puzzles.masks import mask_of
from game.rules.puzzles.puzzle import Marks, Puzzle
from game.window.board.grid import Grid
from game.window.draw import Box, Canvas, Face, kept, theme


@kept
def draw_counts(
    canvas: Canvas, grid: Grid, puzzle: Puzzle, marks: Marks | None, lit: Cell | None
) -> None:
    """One that is met is ringed, a broken one is boxed, and a finished one fades.

    With no `marks`, all are finished.
    """
    for lane in puzzle.lanes:
        missing = lane.wanted - (lane.cells & marks.ships).bit_count() if marks else 0
        left = (lane.cells & puzzle.blank(marks)).bit_count() if marks else 0
        disc, ink = count_box(grid, lane.place), theme.TEXT
        if not 0 <= missing <= left:
            canvas.panel(disc, theme.DANGER, theme.TEXT, 2, 2)
        elif not left:
            ink = theme.LINE
        elif not missing:
            canvas.panel(disc, theme.NIGHT, theme.LINE, 2, disc.w / 2)
            ink = theme.DIM
        elif lit and mask_of([lit]) & lane.cells:
            canvas.panel(disc, theme.HOVERED, theme.HOVERED, 1, disc.w / 2)
        size = max(theme.SMALLEST_TEXT, 0.66 * disc.w)
        canvas.text(str(lane.wanted), disc.inset(-4, -6), size, ink, "centre", Face.BOLD)


def count_box(grid: Grid, place: Cell) -> Box:
    side, (x, y) = min(0.82 * grid.cell, 52), grid.centre(place)
    clear = 0.09 * grid.cell  # of the frame
    return Box.around((x + clear, y) if place.row < grid.board.rows else (x, y + clear), side, side)
