"""Which control lies in a direction from another."""

from collections.abc import Iterable
from typing import TypeVar

from game.window.draw import Box

T = TypeVar("T")


def nearest(start: Box, others: Iterable[tuple[T, Box]], step: tuple[int, int]) -> T | None:
    """`step` is of row and column. Sideways, what is level with `start` comes first."""
    down, right = step
    ranked = []
    for order, (other, box) in enumerate(others):
        apart_x = max(0, box.x - start.right, start.x - box.right)
        apart_y = max(0, box.y - start.bottom, start.y - box.bottom)
        if down:
            ahead = box.y - start.bottom if down > 0 else start.y - box.bottom
            aside, off_centre = apart_x, abs(box.centre[0] - start.centre[0])
            if start.w > 2 * box.w:  # from a wide control, to the first of those that it spans
                off_centre = 0
        else:
            ahead = box.x - start.right if right > 0 else start.x - box.right
            aside, off_centre = 100 * apart_y, abs(box.centre[1] - start.centre[1])
        if ahead > -1:
            ranked.append((round(ahead + aside / 8), off_centre, order, other))
    return min(ranked, key=lambda rank: rank[:3])[3] if ranked else None
