"""Layouts built many at a time and ship by ship: first over the hits, then in open water.

Every draft is extended in every legal way, so the result is exact while the drafts are few. When
they grow too many, a weighted sample of them goes on.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.ai.arrays import Bools, Floats, Ints, boxes_between, marks, meet
from game.ai.odds.candidates import Candidates
from game.ai.thinking import Thinking

# Work is counted in tests of one position against one draft.
_WORK_A_STEP = 400_000
_WORK_A_MOVE = 2
_WORK_A_DRAFT = 50

_HIT_PULL = 6.0  # about one cell in six holds a ship
_HITS_AT_FULL_PULL = 50  # with more, the pull weakens so that the weights cannot overflow
_SHORTLIST = 6  # moves weighed for each one kept, in open water


class Drafts(NamedTuple):
    """Part-built layouts, one in each row."""

    weight: Floats
    positions: Ints
    """The positions taken so far."""
    waiting: Ints
    """How many ships of each kind have no position yet."""
    free: Bools
    """The positions that a waiting ship could take."""
    bare: Bools
    """The hits that no ship covers yet."""

    def covering(self) -> Bools:
        """Which drafts still have a hit to cover."""
        return np.asarray(self.bare.any(axis=1))

    def only(self, kept: Bools) -> "Drafts":
        return self if kept.all() else Drafts._make(field[kept] for field in self)


class Moves(NamedTuple):
    """Ways to add one ship to a draft, and the weight that the draft would then have."""

    draft: Ints
    position: Ints
    weight: Floats


class Sampler:
    """Builds layouts out of candidates. Each weighs as the product of its positions' `priors`."""

    def __init__(self, candidates: Candidates, priors: Floats) -> None:
        self.candidates = candidates
        work = len(priors) + _WORK_A_MOVE * int(candidates.room.max()) + _WORK_A_DRAFT
        self.width = _WORK_A_STEP // work
        """How many drafts one step can extend."""
        # A guess at how many layouts a position leads to. It steers the sample but cannot bias it,
        # because the factors after `priors` have the same product in every whole layout.
        known = len(candidates.chart.occupied)
        pull = _HIT_PULL ** (_HITS_AT_FULL_PULL / max(_HITS_AT_FULL_PULL, known))
        self._promise = priors * pull**candidates.hits / candidates.room[candidates.kind]
        self._of_kind = np.arange(len(candidates.ships))[:, None] == candidates.kind
        # The hit with the fewest explanations comes first, so that a doomed draft ends early.
        hits = np.flatnonzero(marks(candidates.chart.board, candidates.chart.occupied))
        hits = hits[candidates.spread(np.ones(len(priors)))[hits].argsort(kind="stable")]
        self._hits = boxes_between(candidates.chart.board, hits, hits)
        self._apart = _far_apart(*self._hits[:2].tolist(), reach=candidates.chart.afloat[0])

    def blank(self) -> Drafts:
        """The one draft with no ship placed."""
        return Drafts(
            weight=np.ones(1),
            positions=np.zeros((1, 0), dtype=np.intp),
            waiting=self.candidates.ships[None],
            free=np.ones((1, len(self.candidates.kind)), dtype=bool),
            bare=np.ones((1, self._hits.shape[1]), dtype=bool),
        )

    def advance(self, drafts: Drafts, rng: Generator) -> tuple[Drafts, bool]:
        """Drafts with one more ship, and whether they are all that there are."""
        legal = self._legal(drafts)
        if len(legal) <= self.width:
            return self._extend(drafts, self._weigh(drafts, legal)), True
        # In open water one move is much like the next, so only some need to be weighed.
        stride = 1 if drafts.bare.any() else 1 + len(legal) // (_SHORTLIST * self.width)
        moves = self._weigh(drafts, legal[rng.integers(stride) :: stride])
        moves.weight[:] *= stride
        return self._extend(drafts, _thin(moves, self.width, rng)), False

    def sample(self, rng: Generator) -> Thinking[tuple[Drafts, bool]]:
        """Some whole layouts, and whether they are all that there are."""
        drafts, exact = self.blank(), True
        for _ in self.candidates.chart.afloat:
            yield
            drafts, all_kept = self.advance(drafts, rng)
            exact &= all_kept
        return drafts, exact

    def search(self, steps: int) -> Thinking[list[Drafts] | None]:
        """All the whole layouts, found depth first; or None if that needs more steps."""
        found = []
        stack = [(self.blank(), self._legal(self.blank()))]
        while stack and steps > 0:
            yield
            steps -= 1
            parents, legal = stack.pop()
            if len(legal) > self.width:
                stack.append((parents, legal[self.width :]))
            drafts = self._extend(parents, self._weigh(parents, legal[: self.width]))
            if drafts.waiting.any():
                stack.append((drafts, self._legal(drafts)))
            elif len(drafts.weight):
                found.append(drafts)
                steps -= len(self.candidates.chart.afloat)  # the caller has yet to count them
        return None if stack else found

    def _legal(self, drafts: Drafts) -> Ints:
        """The legal moves, as places in a table of drafts by positions.

        A draft must cover its first bare hit, or else place its longest waiting ship. Having only
        one duty at a time is what makes every layout come up once.
        """
        duty = self._of_kind[(drafts.waiting > 0).argmax(axis=1)]
        covering = drafts.covering()
        if covering.any():
            first_hits = self._hits[:, drafts.bare[covering].argmax(axis=1)]
            duty[covering] = meet(first_hits, self.candidates.boxes)
        return np.flatnonzero(duty & drafts.free)

    def _weigh(self, drafts: Drafts, legal: Ints) -> Moves:
        draft, position = np.divmod(legal, len(self.candidates.kind))
        weight = drafts.weight[draft] * self._promise[position]
        # Any of the waiting twins could be the one that was hit.
        twins = np.where(drafts.covering()[:, None], drafts.waiting, 1)
        return Moves(draft, position, weight * twins[draft, self.candidates.kind[position]])

    def _extend(self, parents: Drafts, moves: Moves) -> Drafts:
        """The drafts that the moves lead to, less those with too few ships left for the hits."""
        draft, position, weight = moves
        kind, each = self.candidates.kind[position], np.arange(len(position))
        waiting = parents.waiting[draft]
        waiting[each, kind] -= 1
        free = parents.free[draft] & ~self.candidates.clashes(position)
        last_of_kind = waiting[each, kind] == 0
        free[last_of_kind] &= ~self._of_kind[kind[last_of_kind]]
        bare = parents.bare[draft] & ~meet(self.candidates.boxes[:, position], self._hits)
        spotted = len(self.candidates.chart.spotted)
        hopeful = bare[:, self._apart].sum(axis=1) <= waiting.sum(axis=1)
        hopeful &= bare.sum(axis=1) <= waiting @ (self.candidates.lengths - 1) + spotted
        positions = np.column_stack([parents.positions[draft], position])
        return Drafts(weight, positions, waiting, free, bare).only(hopeful)


def _thin(moves: Moves, width: int, rng: Generator) -> Moves:
    """At most `width` of the moves, which share the weight of all (stratified resampling)."""
    running = moves.weight.cumsum()
    share = running[-1] / width
    picks = running[:-1].searchsorted((np.arange(width) + rng.random(width)) * share)
    kept, times = np.unique(picks, return_counts=True)
    return Moves(moves.draft[kept], moves.position[kept], times * share)


def _far_apart(rows: list[int], cols: list[int], *, reach: int) -> list[int]:
    """The places in these lists of some hits so scattered that each needs a ship of its own."""
    chosen: list[int] = []
    for hit, (row, col) in enumerate(zip(rows, cols, strict=True)):
        gaps = ((abs(row - rows[other]), abs(col - cols[other])) for other in chosen)
        if all(min(gap) > 0 or max(gap) >= reach for gap in gaps):
            chosen.append(hit)
    return chosen
