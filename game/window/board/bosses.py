"""A boss's body and limbs. `sprites/source/bosses.py` describes its sheet."""

from game.rules import Chart
from game.rules.bodies import armour, middle
from game.rules.force import Force
from game.rules.ships import Placement, Ship, walked
from game.window.board.grid import Grid, midships
from game.window.draw import Box, Canvas, Colour, kept, theme

_BODY, _LIMB = 3.5, 5  # cells, from side to side of a frame
_ANGLES = 0, 90, 270, 180


def draw_body(canvas: Canvas, grid: Grid, force: Force, chart: Chart, sunk: float) -> None:
    """`sunk` is how far it has gone under, from 0 to 1."""
    at, bared = grid.centre(middle(grid.board)), not armour(grid.board) <= chart.board.islands
    canvas.glow(at, 6 * grid.cell, theme.NIGHT, 0.8)
    if sunk:
        canvas.sprite(force.boss, 1, at, _BODY * grid.cell, 1 - 0.6 * sunk, 12 * sunk // 2 * 2)
    else:
        canvas.stamp(force.boss, int(bared), [at], _BODY * grid.cell)


@kept
def draw_limb(canvas: Canvas, grid: Grid, force: Force, placed: Placement, opacity: float) -> None:
    """The weak point is part of the body's picture."""
    if place := force.fleet.index(placed.ship):
        at, size = grid.point(midships(placed)), _LIMB * grid.cell
        mirrored = placed.across == (placed.flip in (1, 2))
        canvas.sprite(force.boss, place + 1, at, size, opacity, _ANGLES[placed.flip], mirrored)


def draw_shape(canvas: Canvas, box: Box, ship: Ship, tint: Colour) -> None:
    """Its cells, with the one that starts at the body marked."""
    cells = walked(ship.path)
    rows, cols = zip(*cells, strict=True)
    tall, wide = max(rows) - min(rows) + 1, max(cols) - min(cols) + 1
    side = min(box.w / wide, box.h / tall, 18) // 1
    area = Box.around(box.centre, side * wide, side * tall)
    for row, col in cells:
        square = Box(
            area.x + side * (col - min(cols)), area.y + side * (row - min(rows)), side, side
        )
        canvas.wash(square.inset(1, 1), theme.TEXT if (row, col) == (0, 0) else tint)
