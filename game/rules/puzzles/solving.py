"""Taking one step after another: for a hint, for a grade, and for a whole solution."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from game.rules.puzzles.breaches import breaches
from game.rules.puzzles.masks import Mask, stretches
from game.rules.puzzles.puzzle import Marks, Mooring, Puzzle
from game.rules.puzzles.reasons import Deduction, Why, all_at_once, by_fitting, by_looking
from game.rules.puzzles.supposing import by_supposing
from game.rules.thinking import Thinking

GRADES = EASY, MEDIUM, HARD = "easy", "medium", "hard"
BEYOND = "beyond"
"""The grade of a puzzle that needs a search."""
_CHOICE = 4  # suppositions, of which the best is taken


def looked(puzzle: Puzzle, marks: Marks) -> Marks:
    """As far as easy steps go."""
    while steps := list(by_looking(puzzle, marks)):
        marks = all_at_once(marks, steps)
    return marks


def fitted(puzzle: Puzzle, marks: Marks, room: Sequence[Mooring] | None = None) -> Marks:
    """As far as easy and medium steps go."""
    room = room or puzzle.moorings
    while puzzle.blank(marks := looked(puzzle, marks)):
        room = puzzle.with_room(marks, room)
        if not (steps := list(by_fitting(puzzle, marks, room))):
            break
        marks = all_at_once(marks, steps)
    return marks


def found_ships(puzzle: Puzzle, marks: Marks) -> Mask:
    """Those that a person would tick off: closed by water or by given ends, or the longest."""
    marks = marks.plus(0, reduce(or_, (shape.water for shape in puzzle.shapes), 0) & ~marks.ships)
    whole, longest = puzzle.whole(marks), max(puzzle.afloat(marks), default=0)
    ships = (each for each in stretches(marks.ships) if each in whole or each.length == longest)
    wrong = reduce(or_, (each.cells for each in breaches(puzzle, marks) if not each.lane), 0)
    return sum(each.cells for each in ships if not each.cells & wrong)


def grade_of(puzzle: Puzzle, solution: Mask, most: int = 999) -> Thinking[str]:
    """That of the hardest step that it needs. A hard one has so many suppositions at `most`."""
    if not puzzle.blank(marks := looked(puzzle, puzzle.start)):
        return EASY
    if not puzzle.blank(marks := fitted(puzzle, marks)):
        return MEDIUM
    for _ in range(most):
        room = puzzle.with_room(marks, puzzle.moorings)
        if not (step := (yield from _supposition(puzzle, marks, room, solution))):
            break
        if not puzzle.blank(marks := fitted(puzzle, all_at_once(marks, [step]), room)):
            return HARD
    return BEYOND


def next_step(puzzle: Puzzle, marks: Marks, solution: Mask) -> Thinking[Deduction]:
    """A mistake, or else a step of the plainest sort that there is."""
    if wrong := marks.ships & ~solution | marks.water & solution:
        return Deduction(Why.MISTAKE, 0, 0, wrong)
    if steps := list(by_looking(puzzle, marks)):
        return max(steps, key=lambda step: (step.ships | step.water).bit_count())
    room = puzzle.with_room(marks, puzzle.moorings)
    if step := next(by_fitting(puzzle, marks, room), None):
        return step
    if step := (yield from _supposition(puzzle, marks, room, solution)):
        return step
    hidden = (each for each in stretches(solution) if each.cells & ~marks.ships)
    ship = max(hidden, key=lambda each: each.length)
    return Deduction(Why.SEARCH, ship.cells & ~marks.ships, 0, 0, length=ship.length)


def every_step(puzzle: Puzzle, solution: Mask) -> Thinking[list[Deduction]]:
    marks, steps = puzzle.start, []
    while marks.ships != solution:
        steps.append((yield from next_step(puzzle, marks, solution)))
        marks = all_at_once(marks, steps[-1:])
    return steps


def _supposition(
    puzzle: Puzzle, marks: Marks, room: Sequence[Mooring], solution: Mask
) -> Thinking[Deduction | None]:
    """The one that opens up most of the puzzle, and of those the shortest."""
    found: dict[Deduction, tuple[int, int]] = {}
    for step in by_supposing(puzzle, marks, room, solution):
        if step:
            left = puzzle.blank(fitted(puzzle, all_at_once(marks, [step]), room))
            found[step] = left.bit_count(), len(step.chain)
        if len(found) == _CHOICE:
            break
        yield
    return min(found, key=found.__getitem__, default=None)
