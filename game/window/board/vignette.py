"""A small picture made of the game's own sea, ships and marks."""

from typing import NamedTuple

from game.rules.modes import STANDARD_FLEET
from game.rules.ships import Ship
from game.window.draw import art, theme
from game.window.draw.canvas import Canvas
from game.window.geometry import Box

CARRIER, BATTLESHIP, CRUISER, DESTROYER, SUBMARINE = STANDARD_FLEET


class Prop(NamedTuple):
    """A ship, or a frame of the `marks` sheet, at so many cells from the picture's centre."""

    what: Ship | int
    x: float = 0
    y: float = 0
    angle: int = 0


Vignette = tuple[Prop, ...]


def draw_vignette(canvas: Canvas, box: Box, props: Vignette, cell: float, frame: int) -> None:
    canvas.sea(box, frame, drift=(box.x, box.y))
    with canvas.clipped(box):
        for what, x, y, angle in props:
            at = box.centre[0] + x * cell, box.centre[1] + y * cell
            if isinstance(what, Ship):
                canvas.hull(what, at, cell, angle=angle)
                continue
            if what == art.HIT:
                canvas.sprite("fire", frame % canvas.art.frames("fire"), at, 2 * cell)
            canvas.sprite("marks", what, at, cell, angle=angle)
    canvas.rim(box, theme.VEIL, cell / 2, 1)
