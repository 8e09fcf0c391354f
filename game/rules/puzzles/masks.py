"""Sets of cells as the bits of a number, since making one puzzle takes thousands of deductions.

Each row has a spare bit at its end, so a step sideways never wraps into the next.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.rules.board import MAX_SIDE, Cell

Mask = int
ACROSS, DOWN = 1, MAX_SIDE + 1
"""How far to shift for one step."""


def mask_of(cells: Iterable[Cell]) -> Mask:
    return sum({1 << row * DOWN + col for row, col in cells})


def each_of(mask: Mask) -> Iterator[Mask]:
    """Its cells one by one, in reading order."""
    while mask:
        yield (first := mask & -mask)
        mask ^= first


def cells_of(mask: Mask) -> list[Cell]:
    return [Cell(*divmod(bit.bit_length() - 1, DOWN)) for bit in each_of(mask)]


def either_side(mask: Mask, step: int) -> Mask:
    return mask << step | mask >> step


def beside(mask: Mask) -> Mask:
    return either_side(mask, ACROSS) | either_side(mask, DOWN)


def corners(mask: Mask) -> Mask:
    return either_side(either_side(mask, ACROSS), DOWN)


def halo(mask: Mask) -> Mask:
    """All that touches it."""
    return (beside(mask) | corners(mask)) & ~mask


class Stretch(NamedTuple):
    """Ship cells that are joined."""

    cells: Mask
    length: int
    tips: Mask
    """The cells by which it could grow."""
    corners: Mask


@lru_cache(4096)
def stretches(ships: Mask) -> tuple[Stretch, ...]:
    if not ships:
        return ()
    cells = ships & -ships
    while more := beside(cells) & ships & ~cells:
        cells |= more
    tips = beside(cells) & ~corners(cells) & ~cells
    return Stretch(cells, cells.bit_count(), tips, corners(cells)), *stretches(ships ^ cells)
