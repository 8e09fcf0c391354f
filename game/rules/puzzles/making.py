"""New puzzles. Only `Random.random` is used, which gives the same in every Python."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from game.rules.board import Board, Cell
from game.rules.puzzles.masks import Mask, cells_of, each_of, halo, mask_of
from game.rules.puzzles.puzzle import Marks, Puzzle, sign_of
from game.rules.puzzles.solving import EASY, HARD, fitted, grade_of, looked
from game.rules.thinking import Thinking

T = TypeVar("T")
FLEETS = {
    6: (3, 2, 2, 1, 1, 1),
    7: (4, 3, 2, 2, 1, 1, 1),
    8: (4, 3, 3, 2, 2, 1, 1, 1),
    9: (4, 3, 3, 2, 2, 2, 1, 1, 1),
    10: (4, 3, 3, 2, 2, 2, 1, 1, 1, 1),
    11: (5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1),
    12: (5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1),
}
"""By the side of the board."""
_SHIP_GIVENS = 0.75  # of them all, before the needless ones go
_CHANGES = 12
_MOST_SUPPOSITIONS = 4  # with more, a hard puzzle is only a long one


def new_puzzle(size: int, grade: str, rng: Random) -> Thinking[tuple[Puzzle, Mask]]:
    """With its solution. It needs a step of just this grade, and shows part of a ship."""
    board = Board(size, size)
    while True:
        if not (ships := _scattered(board, FLEETS[size], rng)):
            continue
        givens = yield from givens_for(board, ships, grade != EASY, rng)
        puzzle, found = _showing(board, ships, givens), None
        if grade == HARD:
            found = yield from _hardened(board, ships, givens, rng)
        elif (yield from grade_of(puzzle, ships)) == grade:
            found = puzzle
        if found and found.start.ships:
            return found, ships


def givens_for(board: Board, ships: Mask, by_fit: bool, rng: Random) -> Thinking[list[Cell]]:
    """Enough for easy steps to solve it, or medium ones `by_fit`, and none that could go."""
    solve, puzzle = fitted if by_fit else looked, _showing(board, ships, [])
    givens: list[Cell] = []
    marks = Marks()
    while blank := puzzle.blank(marks := solve(puzzle, marks.plus(*puzzle.start))):
        givens.append(_worth_giving(blank, ships, rng))
        puzzle = _showing(board, ships, givens)
        yield
    for cell in givens[:-1]:
        puzzle = _showing(board, ships, rest := [each for each in givens if each != cell])
        if not puzzle.blank(solve(puzzle, puzzle.start)):
            givens = rest
        yield
    return givens


def _hardened(
    board: Board, ships: Mask, givens: list[Cell], rng: Random
) -> Thinking[Puzzle | None]:
    """A given is taken away while it is too easy, and another is added while it is too hard."""

    def left_by(givens: list[Cell], among: Mask = -1) -> Mask:
        """What medium steps leave of some cells. A hard step must decide more than a last few."""
        puzzle = _showing(board, ships, givens)
        known = puzzle.start.plus(ships & ~among, puzzle.sea & ~ships & ~among)
        blank = puzzle.blank(fitted(puzzle, known))
        return blank if blank.bit_count() >= board.rows else 0

    blank = 0
    for _ in range(_CHANGES):
        while givens and not blank:
            givens.remove(_drawn(givens, rng))
            blank = left_by(givens)
            yield
        if not blank:
            break
        puzzle = _showing(board, ships, givens)
        if (yield from grade_of(puzzle, ships, _MOST_SUPPOSITIONS)) == HARD:
            return puzzle
        for _ in range(_CHANGES):  # most would make it too easy again
            yield
            if left := left_by(more := [*givens, _worth_giving(blank, ships, rng)], blank):
                break
        givens, blank = more, left
    return None


def _worth_giving(blank: Mask, ships: Mask, rng: Random) -> Cell:
    sort = ships if rng.random() < _SHIP_GIVENS else ~ships
    return _drawn(cells_of(blank & sort or blank), rng)


def _showing(board: Board, ships: Mask, givens: Sequence[Cell]) -> Puzzle:
    return Puzzle.of(board, ships, {cell: sign_of(cell, ships) for cell in givens})


def _scattered(board: Board, lengths: Sequence[int], rng: Random) -> Mask:
    """0 if the ships have left no room for the last of them."""
    ships, free = 0, mask_of(board)
    for length in lengths:
        across = mask_of(Cell(0, n) for n in range(length))
        down = mask_of(Cell(n, 0) for n in range(length))
        places = [shape * start for start in each_of(free) for shape in (across, down)]
        if not (places := [place for place in places if not place & ~free]):
            return 0
        ships |= _drawn(places, rng)
        free &= ~(ships | halo(ships))
    return ships


def _drawn(things: Sequence[T], rng: Random) -> T:
    return things[int(rng.random() * len(things))]
