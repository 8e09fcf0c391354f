"""The figures beside a board."""

import math

from game.rules.side import MAX_MULTIPLIER
from game.window.draw import Box, Canvas, Colour, Face, art, theme

LAST_FEW = 5


class Counter:
    """A number that rolls up to its value."""

    def __init__(self, shown: int = 0) -> None:
        self.shown = shown

    def update(self, value: int, pace: int) -> None:
        self.shown = min(value, self.shown + pace * max(7, math.ceil((value - self.shown) / 12)))


def caption(canvas: Canvas, text: str, box: Box, colour: Colour = theme.DIM) -> None:
    canvas.text(text.upper(), box, 14, colour, "centre", Face.BOLD)


def figure(canvas: Canvas, box: Box, name: str, value: str, colour: Colour = theme.TEXT) -> None:
    """A caption over a large number."""
    caption(canvas, name, box.strip(0, 20))
    canvas.text(value, box.strip(20, box.h - 20), box.h - 24, colour, "centre", Face.TITLE)


def torpedoes(canvas: Canvas, box: Box, left: int, budget: int) -> None:
    """The count, and a rack that empties."""
    low = left <= LAST_FEW
    canvas.panel(box, theme.PANEL, theme.RED if low else theme.FAINT, 2 if low else 1)
    head = box.inset(10, 10).strip(0, 78)
    figure(canvas, head, "Torpedoes left", str(left), theme.RED if low else theme.TEXT)
    rack = Box(box.x + 16, head.bottom + 4, box.w - 32, box.bottom - head.bottom - 16)
    if budget > 80:
        bar = rack.inset(0, rack.h / 2 - 5)
        canvas.pill(bar, theme.FAINT)
        canvas.pill(bar.part(0, bar.w * left / budget), theme.RED if low else theme.CYAN)
        return
    rows = rack.rows(max(2, math.ceil(budget / 20)), 2)
    slots = [slot for row in rows for slot in row.columns(20, 0)]
    for slot in slots[left:budget]:
        canvas.pill(Box.around(slot.centre, 3, slot.h * 0.6), theme.FAINT)
    canvas.stamp("marks", art.TORPEDO, (slot.centre for slot in slots[:left]), rows[0].h, angle=90)


def streak(canvas: Canvas, box: Box, multiplier: int) -> None:
    """What the next hit is worth, with a lamp for each step up."""
    colour = theme.AMBER if multiplier > 1 else theme.DIM
    figure(canvas, box.strip(0, box.h - 10), "Streak", f"×{multiplier}", colour)
    lamps = Box.around((box.centre[0], box.bottom - 3), 64, 6).columns(MAX_MULTIPLIER - 1, 3)
    for step, lamp in enumerate(lamps, start=2):
        canvas.pill(lamp, theme.AMBER if multiplier >= step else theme.FAINT)
