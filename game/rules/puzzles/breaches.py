"""The rules that some marks already break. It needs no solution, so it gives nothing away."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.rules.puzzles.masks import ACROSS, DOWN, Mask, corners, each_of, either_side, stretches
from game.rules.puzzles.puzzle import Lane, Marks, Puzzle


class Broken(Enum):
    OVER = auto()
    """A line has more ship cells than its count."""
    SHORT = auto()
    TOUCHING = auto()
    MISSHAPEN = auto()
    """A given end or middle is not one."""
    SURPLUS = auto()
    """The fleet has no such ship, or not so many."""
    NO_ROOM = auto()
    """The longest ships left have too few places. Only a supposition looks for this."""


class Breach(NamedTuple):
    rule: Broken
    cells: Mask
    lane: Lane | None = None
    length: int = 0
    places: tuple[Mask, ...] = ()
    """The few that are left, where there is no room."""


def breaches(puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
    ships, not_water = marks.ships, puzzle.sea & ~marks.water
    if touching := ships & corners(ships):
        yield Breach(Broken.TOUCHING, touching)
    for lane in puzzle.lanes:
        if (lane.cells & ships).bit_count() > lane.wanted:
            yield Breach(Broken.OVER, lane.cells, lane)
        elif (lane.cells & not_water).bit_count() < lane.wanted:
            yield Breach(Broken.SHORT, lane.cells, lane)
    for shape in puzzle.shapes:
        if shape.ships & ~not_water or shape.water & ships:
            yield Breach(Broken.MISSHAPEN, shape.cell)
    for middle in each_of(puzzle.middles):
        if not ways_through(middle, not_water):
            yield Breach(Broken.MISSHAPEN, middle)
    yield from _surplus(puzzle, marks)


def ways_through(middle: Mask, not_water: Mask) -> list[Mask]:
    """The pairs of cells by which a ship could run through it."""
    pairs = (either_side(middle, step) & not_water for step in (ACROSS, DOWN))
    return [pair for pair in pairs if pair.bit_count() == 2]


def _surplus(puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
    whole, left = puzzle.whole(marks), list(puzzle.lengths)
    for ship in whole:
        if ship.length in left:
            left.remove(ship.length)
        else:
            alike = sum(each.cells for each in whole if each.length == ship.length)
            yield Breach(Broken.SURPLUS, alike, length=ship.length)
    longest = left[0] if left else 0
    for each in stretches(marks.ships):
        if each.length > longest and each not in whole:
            yield Breach(Broken.SURPLUS, each.cells, length=each.length)
