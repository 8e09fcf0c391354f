"""The figures beside a board."""

import math
from collections.abc import Callable

from game.rules.side import MAX_MULTIPLIER
from game.window.draw import Box, Canvas, Colour, Face, art, kept, theme
from game.window.widgets import Block, Image, Live, Stack, caption
from game.window.widgets.content import Reading
from game.words.language import tr

LAST_FEW = 5
_TICKS_A_STEP = 3


class Counter:
    """A number that rolls up to its value."""

    def __init__(self, shown: int = 0) -> None:
        self.shown = shown
        self._ticks = 0

    def update(self, value: int, pace: int) -> None:
        """One tick. Digits that changed in every one could not be read, and each costs time."""
        self._ticks += pace
        if self._ticks >= _TICKS_A_STEP:
            step = max(7, math.ceil((value - self.shown) / 13)) * self._ticks
            self.shown, self._ticks = min(value, self.shown + step), 0


def figure(name: str, read: Reading, size: float) -> Block:
    """A caption over a large number."""
    return Stack(caption(name), Live(read, size, face=Face.TITLE).wide(2.6 * size), gap=0)


def streak(multiplier: Callable[[], int], size: float) -> Block:
    """What the next hit is worth, with a lamp for each step up."""

    def read() -> tuple[str, Colour]:
        return f"×{multiplier()}", theme.AMBER if multiplier() > 1 else theme.DIM

    lamps = Image(lambda canvas, box: _draw_lamps(canvas, box, multiplier())).tall(6)
    return Stack(figure(tr("Streak"), read, size), lamps, gap=0)


@kept
def _draw_lamps(canvas: Canvas, box: Box, multiplier: int) -> None:
    lamps = Box.around(box.centre, min(64, box.w), box.h).columns(MAX_MULTIPLIER - 1, 3)
    for step, lamp in enumerate(lamps, start=2):
        canvas.pill(lamp, theme.AMBER if multiplier >= step else theme.FAINT)


@kept
def draw_rack(canvas: Canvas, rack: Box, left: int, budget: int) -> None:
    """Torpedoes, as they run out. With too many for the room, a bar."""
    count = max(2, math.ceil(budget / 20))
    if budget > 80 or rack.h < 16 * count:
        bar = rack.inset(0, rack.h / 2 - 4)
        canvas.pill(bar, theme.FAINT)
        canvas.pill(
            bar.part(0, bar.w * left / budget), theme.RED if left <= LAST_FEW else theme.CYAN
        )
        return
    rows = rack.rows(count, 2)
    slots = [slot for row in rows for slot in row.columns(20, 0)]
    for slot in slots[left:budget]:
        canvas.pill(Box.around(slot.centre, 3, slot.h * 0.6), theme.FAINT)
    canvas.stamp("marks", art.TORPEDO, (slot.centre for slot in slots[:left]), rows[0].h, angle=90)
