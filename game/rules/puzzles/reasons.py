"""The steps by which a person solves a puzzle, from the plainest up.

None is a guess, so a puzzle that they finish has one solution.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from game.rules.puzzles.breaches import Breach, ways_through
from game.rules.puzzles.masks import Mask, corners, each_of, halo, stretches
from game.rules.puzzles.puzzle import Lane, Marks, Mooring, Puzzle

_FEW_PLACES = 6
"""As many as a person will hold in mind for one length of ship."""


class Why(Enum):
    # Easy
    FULL = auto()
    """A line has its count."""
    NEEDED = auto()
    """A line needs all that is left of it."""
    END = auto()
    ALONE = auto()
    MIDDLE = auto()
    CORNERS = auto()
    LONGEST = auto()
    """A ship is as long as any that is left."""
    # Medium
    PLACES = auto()
    """The ships of one length have few places, and these agree."""
    GROWS = auto()
    """Every ship that could lie on some ship cells agrees."""
    NO_FIT = auto()
    STARVES = auto()
    """A ship here would take too much from the next line."""
    # Hard
    SUPPOSING = auto()
    # Not reasons
    SEARCH = auto()
    MISTAKE = auto()


class Deduction(NamedTuple):
    why: Why
    ships: Mask
    water: Mask
    seen: Mask
    """What it follows from."""
    lane: Lane | None = None
    length: int = 0
    places: tuple[Mask, ...] = ()
    chain: tuple["Deduction", ...] = ()
    """What would follow if the opposite were so, up to the `breach`."""
    breach: Breach | None = None


def by_looking(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    """Each needs one line, or one ship."""
    ships, blank = marks.ships, puzzle.blank(marks)
    for lane in puzzle.lanes:
        if left := lane.cells & blank:
            missing = lane.wanted - (lane.cells & ships).bit_count()
            if missing == 0:
                yield Deduction(Why.FULL, 0, left, lane.cells, lane)
            elif missing == left.bit_count():
                yield Deduction(Why.NEEDED, left, 0, lane.cells, lane)
    for shape in puzzle.shapes:
        if (shape.ships | shape.water) & blank:
            why = Why.END if shape.ships else Why.ALONE
            yield Deduction(why, shape.ships & blank, shape.water & blank, shape.cell)
    for middle in each_of(puzzle.middles):
        ways = ways_through(middle, ships | blank)
        if len(ways) == 1 and ways[0] & blank:
            yield Deduction(Why.MIDDLE, ways[0] & blank, 0, middle)
    longest = max(puzzle.afloat(marks), default=0)
    for each in stretches(ships):
        if each.corners & blank:
            yield Deduction(Why.CORNERS, 0, each.corners & blank, each.cells)
        if each.tips & blank and each.length == longest:
            yield Deduction(Why.LONGEST, 0, each.tips & blank, each.cells, length=longest)


def by_fitting(puzzle: Puzzle, marks: Marks, room: Sequence[Mooring]) -> Iterator[Deduction]:
    """Each asks where a ship has `room`. They hold only once looking shows no more."""
    blank, afloat = puzzle.blank(marks), puzzle.afloat(marks)
    for length in dict.fromkeys(afloat):
        places = [each for each in room if each.length == length]
        if len(places) <= _FEW_PLACES:
            ways = [way for way in combinations(places, afloat.count(length)) if _fit(way, marks)]
            ships, water = _agreed(ways, blank)
            if ships | water:
                shown = tuple(each.cells for each in places)
                yield Deduction(Why.PLACES, ships, water, 0, length=length, places=shown)
    for part in (each for each in stretches(marks.ships) if each.tips & blank):
        ships, water = _agreed([[each] for each in room if each.cells & part.cells], blank)
        if ships | water:
            yield Deduction(Why.GROWS, ships, water, part.cells)
    if unused := blank & ~reduce(or_, (each.cells for each in room), 0):
        yield Deduction(Why.NO_FIT, 0, unused, 0)
    for lane in puzzle.lanes:
        left = lane.cells & blank
        spare = (lane.cells & ~marks.water).bit_count() - lane.wanted
        near = each_of(corners(left) & blank if spare < 2 else 0)
        for cell in near:
            if (corners(cell) & left).bit_count() > spare:
                yield Deduction(Why.STARVES, 0, cell, lane.cells, lane)


def _fit(ships: Sequence[Mooring], marks: Marks) -> bool:
    """All at once."""
    cells = reduce(or_, (each.cells for each in ships), marks.ships)
    apart = not any(a.cells & (b.cells | b.halo) for a, b in combinations(ships, 2))
    return apart and all((cells & s.lane.cells).bit_count() <= s.lane.wanted for s in ships)


def _agreed(ways: Sequence[Sequence[Mooring]], blank: Mask) -> Marks:
    """What is ship, and what is water, whichever way the ships lie."""
    if not ways:
        return Marks()
    hulls = [sum(each.cells for each in way) for way in ways]
    return Marks(reduce(and_, hulls, blank), reduce(and_, map(halo, hulls), blank))


def all_at_once(marks: Marks, steps: Sequence[Deduction]) -> Marks:
    ships, water = marks
    for step in steps:
        ships, water = ships | step.ships, water | step.water
    return Marks(ships, water & ~ships)  # where two disagree, one's rule is then broken
