"""The ways in which ships could cover the hits: all while they are few, or else a sample."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.ai.arrays import Bools, Floats, Ints, add_up, boxes_between, marks, meet
from game.ai.odds.candidates import Candidates, far_apart
from game.rules.thinking import Thinking

# Work is counted in tests of one position against one cover.
_WORK_A_STEP = 400_000
_WORK_A_MOVE = 2
_WORK_A_COVER = 50

_HIT_PULL = 6.0  # about one cell in six holds a ship
_HITS_AT_FULL_PULL = 50  # with more, the pull weakens so that the weights cannot overflow


class _Covers(NamedTuple):
    """Part-built, one in each row."""

    weight: Floats
    positions: Ints
    waiting: Ints
    """How many ships of each kind have no position yet."""
    free: Bools
    """The positions that a waiting ship could take."""
    bare: Bools
    """The hits that no ship covers yet."""

    def only(self, kept: Bools) -> "_Covers":
        return self if kept.all() else _Covers._make(field[kept] for field in self)


def cover_chances(damaged: Candidates, priors: Floats, rng: Generator) -> Thinking[Floats | None]:
    """The chance of each position, all of which have a hit in them; or None if no cover was found.

    A cover weighs as the product of its positions' `priors`.
    """
    chart, count = damaged.chart, len(priors)
    width = _WORK_A_STEP // (count + _WORK_A_MOVE * int(damaged.room.max()) + _WORK_A_COVER)
    # The pull steers the sample but cannot bias it, since it has the same product in every cover.
    pull = _HIT_PULL ** (_HITS_AT_FULL_PULL / max(_HITS_AT_FULL_PULL, len(chart.occupied)))
    promise = priors * pull**damaged.hits
    # The hit with the fewest explanations comes first, so that a doomed cover ends early.
    cells = np.flatnonzero(marks(chart.board, chart.occupied))
    cells = cells[damaged.spread(np.ones(count))[cells].argsort(kind="stable")]
    on_hit, apart = (
        meet(boxes_between(chart.board, cells, cells), damaged.boxes),
        far_apart(chart, cells),
    )

    free, bare = np.ones((1, count), dtype=bool), np.ones((1, len(cells)), dtype=bool)
    covers = _Covers(np.ones(1), np.zeros((1, 0), dtype=np.intp), damaged.ships[None], free, bare)
    chances, total = np.zeros(count), 0.0
    while len(covers.weight):
        yield
        parent, position = (on_hit[covers.bare.argmax(axis=1)] & covers.free).nonzero()
        twins = covers.waiting[parent, damaged.kind[position]]  # any could be the one that was hit
        kept, weight = _thin(covers.weight[parent] * promise[position] * twins, width, rng)
        covers = _extend(damaged, covers, parent[kept], position[kept], weight, on_hit)
        ships, cells_left = covers.waiting.sum(axis=1), covers.waiting @ (damaged.lengths - 1)
        hopeful = covers.bare[:, apart].sum(axis=1) <= ships
        hopeful &= covers.bare.sum(axis=1) <= cells_left + len(chart.spotted)
        done = ~covers.bare.any(axis=1)
        positions, weight = covers.positions[done], covers.weight[done]
        chances += add_up(positions.ravel(), weight.repeat(positions.shape[1]), count)
        total += weight.sum()
        covers = covers.only(hopeful & ~done)
    return chances / total if total else None


def _extend(
    damaged: Candidates,
    covers: _Covers,
    parent: Ints,
    position: Ints,
    weight: Floats,
    on_hit: Bools,
) -> _Covers:
    waiting = covers.waiting[parent]
    waiting[np.arange(len(parent)), damaged.kind[position]] -= 1
    free = covers.free[parent] & ~damaged.clashes(position) & (waiting > 0)[:, damaged.kind]
    positions = np.column_stack([covers.positions[parent], position])
    return _Covers(weight, positions, waiting, free, covers.bare[parent] & ~on_hit.T[position])


def _thin(weights: Floats, width: int, rng: Generator) -> tuple[Ints, Floats]:
    """At most `width` of them, which share the weight of all (stratified resampling)."""
    if len(weights) <= width:
        return np.arange(len(weights)), weights
    running = weights.cumsum()
    share = running[-1] / width
    picks = running[:-1].searchsorted((np.arange(width) + rng.random(width)) * share)
    kept, times = np.unique(picks, return_counts=True)
    return kept, times * share
