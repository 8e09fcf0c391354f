"""The hardest sort of step: if this cell were a ship, or water, a rule would soon be broken."""

from collections.abc import Iterator, Sequence

from game.rules.puzzles.breaches import Breach, Broken, breaches
from game.rules.puzzles.masks import Mask, each_of, halo
from game.rules.puzzles.puzzle import Marks, Mooring, Puzzle
from game.rules.puzzles.reasons import Deduction, Why, all_at_once, by_looking

_ROUNDS = 3
"""Of easy steps. A person can follow so many in their head; any more would be trial and error."""


def by_supposing(
    puzzle: Puzzle, marks: Marks, room: Sequence[Mooring], solution: Mask
) -> Iterator[Deduction | None]:
    """It is slow, so it yields None for each supposition that leads nowhere.

    A true one always would, so it tries only the false.
    """
    longest = [each for each in room if each.length == room[0].length]
    for cell in each_of(puzzle.blank(marks)):
        ships, water = cell & solution, cell & ~solution
        chain, breach = _followed(puzzle, marks.plus(water, ships), longest)
        if breach:
            needed = _needed(marks.plus(water, ships), chain, breach, longest)
            yield Deduction(Why.SUPPOSING, ships, water, cell, chain=needed, breach=breach)
        else:
            yield None


def _followed(
    puzzle: Puzzle, marks: Marks, longest: Sequence[Mooring]
) -> tuple[list[Deduction], Breach | None]:
    chain: list[Deduction] = []
    for round in range(_ROUNDS + 1):
        if breach := next(breaches(puzzle, marks), None):
            return chain, breach
        if round == _ROUNDS or not (steps := list(by_looking(puzzle, marks))):
            break
        marks, chain = all_at_once(marks, steps), chain + steps
    length = longest[0].length
    places = tuple(each.cells for each in puzzle.with_room(marks, longest))
    crowded = len(places) < puzzle.afloat(marks).count(length)
    return chain, Breach(Broken.NO_ROOM, 0, length=length, places=places) if crowded else None


def _needed(
    marks: Marks, chain: Sequence[Deduction], breach: Breach, longest: Sequence[Mooring]
) -> tuple[Deduction, ...]:
    """Only what bears on the breach, so that a hint shows no more than that."""
    end = all_at_once(marks, chain)
    wanted = _grounds(breach.cells, bool(breach.lane))
    for place in longest if breach.rule is Broken.NO_ROOM else ():
        if place.cells not in breach.places:
            wanted |= _spoilt(place, end)
    kept: list[Deduction] = []
    for number, step in reversed(list(enumerate(chain))):
        fresh = wanted & ~sum(all_at_once(Marks(), chain[:number]))
        if (step.ships | step.water) & fresh:
            kept.insert(0, step._replace(ships=step.ships & fresh, water=step.water & fresh))
            wanted |= _grounds(step.seen, step.why is not Why.MIDDLE)
    return tuple(kept)


def _spoilt(place: Mooring, marks: Marks) -> Mask:
    """What keeps a ship from lying there."""
    plain = place.cells & marks.water or place.halo & marks.ships
    return next(each_of(plain), place.lane.cells | place.halo)


def _grounds(cells: Mask, alone: bool) -> Mask:
    return cells if alone else cells | halo(cells)
