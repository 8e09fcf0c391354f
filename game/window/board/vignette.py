"""A small picture made of the game's own sea, ships and marks."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from game.rules.rule_sets import STANDARD_FLEET
from game.rules.ships import Ship
from game.window.draw import Box, Canvas, art, theme
from game.window.platform.loop import LoopState

T = TypeVar("T")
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


def picture_cards(
    cards: Mapping[T, tuple[str, Vignette]], loop: LoopState
) -> dict[T, tuple[str, Callable[[Canvas, Box, bool], None]]]:
    """For a `PictureChoice`. Only the chosen picture moves."""

    def draw(props: Vignette, canvas: Canvas, box: Box, chosen: bool) -> None:
        draw_vignette(canvas, box, props, max(32, box.h // 4.6), loop.ambient_frame * chosen)

    return {option: (words, partial(draw, props)) for option, (words, props) in cards.items()}
