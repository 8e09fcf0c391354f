"""A hint's reason, and a broken rule, drawn over a puzzle."""

from game.rules.puzzles.breaches import Breach
from game.rules.puzzles.masks import Mask, cells_of, corners, stretches
from game.rules.puzzles.puzzle import SHIP, WATER
from game.rules.puzzles.reasons import Deduction, Why
from game.window.board.grid import Grid
from game.window.board.puzzles.counts import count_box
from game.window.board.puzzles.pieces import draw_piece
from game.window.draw import Box, Canvas, Colour, Face, kept, theme


@kept
def draw_breach(canvas: Canvas, grid: Grid, breach: Breach) -> None:
    if breach.lane:
        _frame(canvas, _bounds(grid, breach.cells), theme.RED, 2)
        _frame(canvas, count_box(grid, breach.lane.place), theme.RED, 2)
        return
    _draw_places(canvas, grid, breach.places)
    for cell in cells_of(breach.cells):
        _draw_wrong(canvas, grid.square(cell))


@kept
def draw_hint(canvas: Canvas, grid: Grid, step: Deduction, stage: int) -> None:
    """A supposition is told in stages: itself, each step that follows, and the broken rule."""
    if step.why is Why.MISTAKE:
        for cell in cells_of(step.seen):
            _draw_wrong(canvas, grid.square(cell))
    elif not step.breach:
        _draw_step(canvas, grid, step)
    else:
        _draw_ghosts(canvas, grid, step.water, step.ships, theme.CYAN)
        for link in step.chain[: max(0, stage - 1)]:
            _draw_ghosts(canvas, grid, link.ships, link.water, theme.CYAN)
        if stage > len(step.chain):
            draw_breach(canvas, grid, step.breach)
        elif stage:
            _draw_step(canvas, grid, step.chain[stage - 1])
        _draw_tag(canvas, _bounds(grid, step.seen), "?", theme.CYAN)


def _draw_step(canvas: Canvas, grid: Grid, step: Deduction) -> None:
    """What it follows from is framed, and what follows is in amber."""
    _draw_ghosts(canvas, grid, step.ships, step.water, theme.AMBER)
    for part in stretches(step.seen):
        _frame(canvas, _bounds(grid, part.cells), theme.CYAN)
    if step.lane:
        _frame(canvas, count_box(grid, step.lane.place), theme.CYAN)
    if step.why is Why.STARVES:
        for cell in cells_of(corners(step.water) & step.seen):
            _draw_tag(canvas, grid.square(cell), "×", theme.RED)
    _draw_places(canvas, grid, step.places)


def _draw_places(canvas: Canvas, grid: Grid, places: tuple[Mask, ...]) -> None:
    """They may overlap, so each has its own colour and lies a little inside the last."""
    for number, place in enumerate(places):
        inset, colour = 0.07 * grid.cell * (number % 3), theme.GUNS[-1 - number % len(theme.GUNS)]
        _frame(canvas, _bounds(grid, place).inset(inset, inset), colour)


def _draw_ghosts(canvas: Canvas, grid: Grid, ships: Mask, water: Mask, colour: Colour) -> None:
    for sign, cells in (SHIP, ships), (WATER, water):
        for square in map(grid.square, cells_of(cells)):
            canvas.panel(square.inset(1, 1), theme.RAISED, theme.RAISED, 1, 3)
            draw_piece(canvas, square.inset(4, 4), sign, colour, colour)


def _draw_wrong(canvas: Canvas, square: Box) -> None:
    canvas.panel(square, theme.faded(theme.DANGER, 110), theme.RED, 3, 3)
    _draw_tag(canvas, square, "!", theme.RED)


def _draw_tag(canvas: Canvas, square: Box, text: str, colour: Colour) -> None:
    side = max(17, 0.36 * square.w)
    tag = Box(square.x, square.y, side, side)
    canvas.panel(tag, theme.NIGHT, colour, 1, side / 2)
    size = max(theme.SMALLEST_TEXT, 0.75 * side)
    canvas.text(text, tag.inset(-4, -4), size, theme.TEXT, "centre", Face.BOLD)


def _frame(canvas: Canvas, box: Box, colour: Colour, thickness: float = 3) -> None:
    """On a dark line, since it lies over both paper and sea."""
    canvas.outline(box.inset(-1, -1), theme.NIGHT, thickness + 2, 6)
    canvas.outline(box, colour, thickness, 5)


def _bounds(grid: Grid, line: Mask) -> Box:
    cells = cells_of(line)
    first, last = grid.square(cells[0]), grid.square(cells[-1])
    return Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
