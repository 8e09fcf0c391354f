"""Whether a puzzle that a player brings has just one solution, and if not, why."""

from collections.abc import Iterator
from itertools import accumulate

from game.rules.board import cell_name
from game.rules.puzzles import search
from game.rules.puzzles.breaches import breaches
from game.rules.puzzles.masks import Mask, cells_of
from game.rules.puzzles.puzzle import Puzzle
from game.rules.thinking import Thinking
from game.words.language import digits, tr
from game.words.puzzles import broken, lane_name


class Unsolvable(ValueError):
    """The message says why."""


def only_solution(puzzle: Puzzle) -> Thinking[Mask]:
    """Raises Unsolvable."""
    if cause := next(_plain_faults(puzzle), ""):
        raise Unsolvable(tr("This puzzle has no solution. {cause}", cause=cause))
    try:
        found = yield from search.solutions(puzzle)
    except search.OutOfBudget:
        words = tr(
            "The search gave up at its limit of {most} positions.", most=digits(search.BUDGET)
        )
        raise Unsolvable(words) from None
    if not found:
        cause = tr("No way of laying the fleet meets every count and given.")
        raise Unsolvable(tr("This puzzle has no solution. {cause}", cause=cause))
    if len(found) > 1:
        cell = cell_name(cells_of(found[0] ^ found[1])[0])
        raise Unsolvable(
            tr("This puzzle has more than one solution: {cell} can be ship or water.", cell=cell)
        )
    return found[0]


def _plain_faults(puzzle: Puzzle) -> Iterator[str]:
    board, cells = puzzle.board, sum(puzzle.lengths)
    for lane in puzzle.lanes:
        # Each ship after the first in a line needs a cell of water before it.
        side, longest = lane.cells.bit_count(), enumerate(accumulate(puzzle.lengths))
        if lane.wanted > (most := max(min(total, side - gaps) for gaps, total in longest)):
            yield tr(
                "{line} cannot count {number}: this fleet can fill {most} of its cells at most.",
                line=lane_name(lane, board),
                number=lane.wanted,
                most=most,
            )
    if (total := sum(puzzle.rows)) != cells:
        yield tr("The rows add up to {total}, and the fleet to {cells}.", total=total, cells=cells)
    if (total := sum(puzzle.cols)) != cells:
        yield tr(
            "The columns add up to {total}, and the fleet to {cells}.", total=total, cells=cells
        )
    for breach in breaches(puzzle, puzzle.start):
        if breach.lane:
            line, number = lane_name(breach.lane, board), breach.lane.wanted
            yield tr("{line} cannot count {number} with its givens.", line=line, number=number)
        else:
            yield f"{cell_name(cells_of(breach.cells)[0])}: {broken(breach)}"
