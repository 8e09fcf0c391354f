"""Every way to lay the fleet, tried in turn: for puzzles that reasons do not finish."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from game.rules.puzzles.breaches import breaches
from game.rules.puzzles.masks import Mask, stretches
from game.rules.puzzles.puzzle import Marks, Mooring, Puzzle
from game.rules.puzzles.reasons import all_at_once, by_looking
from game.rules.thinking import Thinking

BUDGET = 50_000
"""Positions. It counts work and not time, so a puzzle has the same answer on every machine."""


class OutOfBudget(Exception):
    pass


def solutions(puzzle: Puzzle) -> Thinking[list[Mask]]:
    """None, the only one, or two of several. Raises OutOfBudget."""
    found: set[Mask] = set()
    for tried, solution in enumerate(_positions(puzzle, puzzle.start, puzzle.moorings)):
        found.update(filter(None, [solution]))
        if len(found) == 2:
            break
        if tried == BUDGET:
            raise OutOfBudget
        yield
    return sorted(found)


def _positions(puzzle: Puzzle, marks: Marks, room: Sequence[Mooring]) -> Iterator[Mask]:
    """A solution for each position that is one, and otherwise 0."""
    marks, room, sound = _settled(puzzle, marks, room)
    blank = puzzle.blank(marks)
    yield marks.ships if sound and not blank and not puzzle.afloat(marks) else 0
    if not (sound and blank):
        return
    afloat = puzzle.afloat(marks)
    choices = [[each for each in room if each.length == afloat[0]]]
    for part in (each for each in stretches(marks.ships) if each.tips & blank):
        choices.append([each for each in room if each.cells & part.cells])
    for place in min(choices, key=len):
        yield from _positions(puzzle, marks.plus(place.cells, place.halo & blank), room)
        room = [each for each in room if each is not place]


def _settled(
    puzzle: Puzzle, marks: Marks, room: Sequence[Mooring]
) -> tuple[Marks, Sequence[Mooring], bool]:
    """With all that plainly follows, and whether that breaks no rule."""
    while not any(breaches(puzzle, marks)):
        if steps := list(by_looking(puzzle, marks)):
            marks = all_at_once(marks, steps)
            continue
        room = puzzle.with_room(marks, room)
        unused = puzzle.blank(marks) & ~reduce(or_, (each.cells for each in room), 0)
        if not unused:
            return marks, room, True
        marks = marks.plus(0, unused)
    return marks, room, False
