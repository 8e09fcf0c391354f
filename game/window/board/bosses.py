"""A boss's body and limbs. `sprites/source/bosses.py` describes its sheet."""

from game.rules import Chart
from game.rules.force import Force
from game.rules.ships import Placement, Ship, walked
from game.window.board.grid import Grid, midships
from game.window.board.weapon_effects import heading
from game.window.draw import Box, Canvas, Colour, kept, theme

_BODY, _LIMB = 3.5, 5  # cells, from side to side of a frame
_ANGLES = 0, 90, 270, 180


@kept
def draw_body(canvas: Canvas, grid: Grid, force: Force, chart: Chart, sunk: float) -> None:
    """`sunk` is how far it has gone under, from 0 to 1."""
    assert force.body
    at, bared = grid.centre(force.body.middle(grid.board)), bool(chart.plated)
    canvas.glow(at, 6 * grid.cell, theme.NIGHT, 0.8)
    if sunk:
        canvas.sprite(force.boss, 1, at, _BODY * grid.cell, 1 - 0.6 * sunk)
    else:
        canvas.stamp(force.boss, int(bared), [at], _BODY * grid.cell)
    for cell in sorted(chart.plated) if not sunk else ():
        if chart.mark(cell) == ".":
            canvas.panel(
                grid.square(cell).inset(2, 2), theme.faded(theme.AMBER, 40), theme.AMBER, 2, 6
            )
        elif chart.mark(cell) == "O":
            canvas.wash(grid.square(cell), theme.faded(theme.NIGHT, 150))


@kept
def draw_limb(canvas: Canvas, grid: Grid, force: Force, placed: Placement, opacity: float) -> None:
    """The weak point is part of the body's picture."""
    assert force.body
    if not (place := force.fleet.index(placed.ship)):
        return
    size, mirrored = _LIMB * grid.cell, placed.across == (placed.flip in (1, 2))
    if force.body.parts[place].side:
        root, body = grid.centre(placed.start), grid.centre(force.body.middle(grid.board))
        canvas.sprite(force.boss, 2, root, size, opacity, heading(root, body))
    at = grid.point(midships(placed))
    canvas.sprite(force.boss, place + 2, at, size, opacity, _ANGLES[placed.flip], mirrored)


def draw_shape(canvas: Canvas, box: Box, ship: Ship, tint: Colour, root: Colour) -> None:
    """Its cells. The first has a colour of its own."""
    cells = walked(ship.path)
    rows, cols = zip(*cells, strict=True)
    tall, wide = max(rows) - min(rows) + 1, max(cols) - min(cols) + 1
    side = min(box.w / wide, box.h / tall, 18) // 1
    area = Box.around(box.centre, side * wide, side * tall)
    for row, col in cells:
        square = Box(
            area.x + side * (col - min(cols)), area.y + side * (row - min(rows)), side, side
        )
        canvas.wash(square.inset(1, 1), root if (row, col) == (0, 0) else tint)
