"""A search that packs a tight fleet onto a board, or proves that it cannot be done.

It takes the first free cell in reading order, and either starts a ship there or leaves it as
water. Ships that may not touch are packed as blocks one cell longer and wider, on a board one
cell larger each way, which is the same problem.
"""

from functools import lru_cache
from random import Random

from game.rules.board import Board, Cell

Lie = tuple[Cell, bool]
"""A ship's top-left cell, and whether it lies across."""

# Steps for each attempt. Short attempts escape a bad opening; the long one can finish a proof.
_ATTEMPTS = (700,) * 24 + (20_000,)


class GaveUp(Exception):
    """The search ran out of steps with neither a layout nor a proof."""


def pack(board: Board, lengths: list[int], touching: bool, rng: Random) -> list[Lie] | None:
    """A spot for each length (given longest first), or None if they cannot fit. Raises GaveUp."""
    search = _Search(board, 0 if touching else 1, rng)
    for attempt, steps in enumerate(_ATTEMPTS):
        try:
            found = search.run(tuple(lengths), steps, attempt)
        except GaveUp:
            continue
        if found is None:
            return None
        found.sort(key=lambda ship: -ship[0])
        # The search favours the top left, so mirror the result at random.
        flip_rows, flip_cols = rng.random() < 0.5, rng.random() < 0.5
        spots = []
        for length, (row, col), across in found:
            if flip_rows:
                row = board.rows - row - (1 if across else length)
            if flip_cols:
                col = board.cols - col - (length if across else 1)
            spots.append((Cell(row, col), across or length == 1))
        return spots
    raise GaveUp


class _Search:
    def __init__(self, board: Board, margin: int, rng: Random) -> None:
        self.margin = margin
        self.rng = rng
        self.stride = board.cols + margin + 1  # a spare column stops rows from wrapping
        self.sea = self._block(board.rows + margin, board.cols + margin)
        self.blocks: dict[tuple[int, bool], int] = {}
        self.dead_ends: set[tuple[int, tuple[int, ...]]] = set()
        self.steps = 0
        self.prefer_across = True
        self.daring = 0.0

    def run(
        self, lengths: tuple[int, ...], steps: int, attempt: int
    ) -> list[tuple[int, Cell, bool]] | None:
        for length in lengths:
            long, wide = length + self.margin, 1 + self.margin
            self.blocks[length, True] = self._block(wide, long)
            self.blocks[length, False] = self._block(long, wide)
        self.steps = steps
        self.prefer_across = attempt % 2 == 0
        self.daring = attempt // 2 % 4 / 10
        return self._fill(self.sea, lengths)

    def _block(self, rows: int, cols: int) -> int:
        if cols >= self.stride:
            return -1  # too wide for the board: it overlaps everything
        return sum(((1 << cols) - 1) << row * self.stride for row in range(rows))

    def _fill(self, free: int, lengths: tuple[int, ...]) -> list[tuple[int, Cell, bool]] | None:
        if not lengths:
            return []
        passed = []
        while free := self._usable(free, lengths):
            if (free, lengths) in self.dead_ends:
                break
            passed.append((free, lengths))
            first = (free & -free).bit_length() - 1
            for length, across in self._moves(lengths):
                block = self.blocks[length, across] << first
                if block & free != block:
                    continue
                index = lengths.index(length)
                rest = self._fill(free ^ block, lengths[:index] + lengths[index + 1 :])
                if rest is not None:
                    return [(length, Cell(*divmod(first, self.stride)), across), *rest]
            free ^= 1 << first
        self.dead_ends.update(passed)
        return None

    def _moves(self, lengths: tuple[int, ...]) -> list[tuple[int, bool]]:
        """Long ships first and all one way, as one would pack by hand, with some random lapses."""
        kinds = list(dict.fromkeys(lengths))
        ways = (self.prefer_across, not self.prefer_across)
        moves = [(length, across) for across in ways for length in kinds]
        if self.rng.random() < self.daring:
            self.rng.shuffle(moves)
        return moves

    def _usable(self, free: int, lengths: tuple[int, ...]) -> int:
        """The free cells that a ship could still cover, or 0 if they are plainly too few."""
        self.steps -= 1
        if self.steps < 0:
            raise GaveUp
        usable = 0
        for run, area in _needs(lengths, self.margin):
            usable = self._reach(free, run)
            if usable.bit_count() < area:
                return 0
        return usable

    def _reach(self, free: int, length: int) -> int:
        """The cells that lie in a free straight run of `length` or more."""
        reach = 0
        for step in (1, self.stride):
            run, shifts = free, _shifts(length, step)
            for shift in shifts:
                run &= run >> shift
            for shift in shifts:
                run |= run << shift
            reach |= run
        return reach


@lru_cache(1024)
def _needs(lengths: tuple[int, ...], margin: int) -> list[tuple[int, int]]:
    """For the longest, middle and shortest ship: its run, and the area of all that are as long."""
    runs = [length + margin for length in lengths]
    bounds = dict.fromkeys((runs[0], runs[len(runs) // 2], runs[-1]))
    return [(bound, (1 + margin) * sum(run for run in runs if run >= bound)) for bound in bounds]


@lru_cache
def _shifts(length: int, step: int) -> list[int]:
    """Doubling, so that 29 cells take five shifts."""
    shifts, covered = [], 1
    while covered < length:
        more = min(covered, length - covered)
        shifts.append(more * step)
        covered += more
    return shifts
