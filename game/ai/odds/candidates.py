"""Every position that a ship afloat could still be in, as arrays that hold one entry a position."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from game.ai.arrays import Bools, Boxes, Floats, Ints, add_up, boxes_between, grown, marks, meet
from game.rules import Board, Cell, Chart
from game.rules.thinking import Thinking

_HEAVY = 3000  # so many hull cells of one kind earn a step of their own


@dataclass(frozen=True)
class Candidates:
    """Ships that the chart cannot tell apart are one kind. Kinds are numbered from the longest."""

    chart: Chart
    hulls: tuple[Ints, ...]
    """For each kind, a row of cells for each of its positions."""
    ships: Ints
    """How many of each kind are afloat."""

    @cached_property
    def lengths(self) -> Ints:
        """The length of each kind."""
        return np.array([hulls.shape[1] for hulls in self.hulls])

    @cached_property
    def room(self) -> Ints:
        """How many positions each kind has."""
        return np.array([len(hulls) for hulls in self.hulls])

    @cached_property
    def kind(self) -> Ints:
        """The kind of each position."""
        return np.arange(len(self.hulls)).repeat(self.room)

    @cached_property
    def hits(self) -> Ints:
        """How many hits each position covers. A spotted cell counts as one: it must be covered."""
        hit = marks(self.chart.board, self.chart.occupied)
        return np.bincount(self._owners[hit[self._cells]], minlength=len(self.kind))

    @cached_property
    def on_rings(self) -> Bools:
        """For each echo, a row that marks the positions which would explain it."""
        chart = self.chart
        rings = (marks(chart.board, frozenset(chart.ring(echo))) for echo in chart.echoes)
        rows = np.array([self.gather(ring) > 0 for ring in rings], dtype=bool)
        return rows.reshape(len(chart.echoes), len(self.kind))

    @cached_property
    def boxes(self) -> Boxes:
        """The outline of each position."""
        first, last = (np.concatenate([hulls[:, end] for hulls in self.hulls]) for end in (0, -1))
        return boxes_between(self.chart.board, first, last)

    @cached_property
    def reach(self) -> Bools:
        """The cells that some position covers."""
        return self.spread(np.ones(len(self.kind))) > 0

    def only(self, kept: Bools) -> "Candidates":
        """The same with fewer positions."""
        fewer = (hulls[kept[self.kind == kind]] for kind, hulls in enumerate(self.hulls))
        return Candidates(self.chart, tuple(fewer), self.ships)

    def gather(self, by_cell: Floats | Bools) -> Floats:
        """For each position, the sum of a value over its cells."""
        return add_up(self._owners, by_cell[self._cells], len(self.kind))

    def spread(self, by_position: Floats) -> Floats:
        """For each cell, the sum of a value over the positions that cover it."""
        board = self.chart.board
        return add_up(self._cells, by_position[self._owners], board.rows * board.cols)

    def clashes(self, positions: Ints) -> Bools:
        """For each of these positions, a row that marks those which a ship in it rules out."""
        taken = self.boxes[:, positions]
        return meet(taken if self.chart.touching else grown(taken), self.boxes)

    @cached_property
    def _cells(self) -> Ints:
        return np.concatenate([hulls.ravel() for hulls in self.hulls])

    @cached_property
    def _owners(self) -> Ints:
        """The position that each of `_cells` belongs to."""
        return np.arange(len(self.kind)).repeat(self.lengths[self.kind])


def find_candidates(chart: Chart) -> Thinking[Candidates]:
    """The positions that each ship could have, were it the only one. Needs a ship afloat."""
    board = chart.board
    hit, wreck = marks(board, chart.hits), marks(board, chart.wrecks)
    occupied = marks(board, chart.occupied)
    closed = marks(board, chart.empty) | wreck
    if not chart.touching:
        closed |= count_near(wreck, all_hulls(board, 1), board) > 0
    kinds, named = [], frozenset[Cell]().union(*(ship.hits for ship in chart.named))
    ships = _kinds(chart)
    for length, own in ships:
        every = all_hulls(board, length)
        barred = closed | marks(board, named - own) if named else closed
        hulls = every[~barred[every].any(axis=1)]
        if chart.occupied:
            fits = ~hit[hulls].all(axis=1)  # a ship that is hit all over has sunk
            if own:
                fits &= marks(board, own)[hulls].sum(axis=1) == len(own)
            if not chart.touching:
                fits &= occupied[hulls].sum(axis=1) == count_near(occupied, hulls, board)
            hulls = hulls[fits]
        kinds.append(hulls)
        if every.size > _HEAVY:
            yield
    return Candidates(chart, tuple(kinds), np.array(list(ships.values())))


def _kinds(chart: Chart) -> Counter[tuple[int, frozenset[Cell]]]:
    """How many ships there are of each length, with each set of hits that have named them."""
    unnamed = Counter(chart.afloat) - Counter(ship.length for ship in chart.named)
    ships = [(ship.length, ship.hits) for ship in chart.named]
    ships += [(length, frozenset()) for length in unnamed.elements()]
    return Counter(sorted(ships, key=lambda ship: (-ship[0], sorted(ship[1]))))


@lru_cache(maxsize=64)
def all_hulls(board: Board, length: int) -> Ints:
    """Across, then down. A ship of one cell only lies across, so that none counts twice."""
    cells = np.arange(board.rows * board.cols).reshape(board.rows, board.cols)
    steps = np.arange(length)
    across = cells[:, : max(0, board.cols - length + 1)].reshape(-1, 1) + steps
    down = cells[: max(0, board.rows - length + 1)].reshape(-1, 1) + steps * board.cols
    return np.concatenate([across, down]) if length > 1 else across


def count_near(marked: Bools, hulls: Ints, board: Board) -> Ints:
    """How many marked cells lie in or next to each hull, from a summed-area table."""
    sums = np.pad(marked.reshape(board.rows, board.cols), (2, 1)).cumsum(axis=0).cumsum(axis=1)
    top, left, bottom, right = boxes_between(board, hulls[:, 0], hulls[:, -1])
    bottom, right = bottom + 3, right + 3
    count: Ints = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
    return count


def far_apart(chart: Chart, hits: Ints) -> list[int]:
    """The places in this list of some hits so scattered that each needs a ship of its own."""
    chosen: dict[int, tuple[int, int]] = {}
    for place, hit in enumerate(hits.tolist()):
        row, col = divmod(hit, chart.board.cols)
        gaps = ((abs(row - other[0]), abs(col - other[1])) for other in chosen.values())
        if all(min(gap) > 0 or max(gap) >= chart.afloat[0] for gap in gaps):
            chosen[place] = row, col
    return list(chosen)
