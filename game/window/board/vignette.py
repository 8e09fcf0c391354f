"""A small picture made of the game's own sea, ships and marks."""

from typing import NamedTuple

from game.rules.rule_sets import STANDARD_FLEET
from game.rules.ships import Ship
from game.window.board import echoes
from game.window.draw import Box, Canvas, Point, art, theme
from game.window.widgets import Block, Image

CARRIER, BATTLESHIP, CRUISER, DESTROYER, SUBMARINE = STANDARD_FLEET


class Prop(NamedTuple):
    """A ship, or a frame of the `marks` sheet, at so many cells from the picture's centre."""

    what: Ship | int
    x: float = 0
    y: float = 0
    angle: int = 0


class Ring(NamedTuple):
    """A miss with its ring."""

    steps: int
    x: float
    y: float


Vignette = tuple[Prop | Ring, ...]


def vignette(props: Vignette, lively: bool = True) -> Block:
    """Of several to choose from, only the chosen one is `lively`. The others are still, and dim."""
    reach = max(2.8, *(abs(prop.x) + 0.6 for prop in props))

    def draw(canvas: Canvas, box: Box) -> None:
        cell = max(20, min(box.h / 4.2, box.w / (2 * reach)) // 1)
        frame = canvas.ambient_frame if lively else 0
        canvas.sea(box, frame, drift=(box.x, box.y))
        with canvas.clipped(box):
            for prop in props:
                at = box.centre[0] + prop.x * cell, box.centre[1] + prop.y * cell
                _draw_prop(canvas, prop, at, cell, frame)
        canvas.rim(box, theme.VEIL, cell / 2)
        if not lively:
            canvas.wash(box, theme.faded(theme.NIGHT, 70))

    return Image(draw).tall(56, 230)


def _draw_prop(canvas: Canvas, prop: Prop | Ring, at: Point, cell: float, frame: int) -> None:
    if isinstance(prop, Ring):
        canvas.diamond(at, prop.steps * cell, theme.ECHOES[prop.steps], 3, 1)
        echoes.draw_figure(canvas, at, cell, prop.steps)
    elif isinstance(prop.what, Ship):
        canvas.hull(prop.what, at, cell, angle=prop.angle)
    else:
        if prop.what == art.HIT:
            canvas.stamp("fire", frame % canvas.art.frames("fire"), [at], 2 * cell)
        canvas.stamp("marks", prop.what, [at], cell, prop.angle)
