"""Layouts built many at a time and ship by ship: over the hits and echoes, then in open water.

Every draft is extended in every legal way, and drafts that leave the same room become one. So the
count is exact while they are few. When they grow too many, a weighted sample of them goes on.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from game.ai.arrays import Floats, Ints, add_up
from game.ai.odds.bitsets import WORD, Bitsets, Sets, below, first, member, pack, size
from game.ai.odds.candidates import far_apart
from game.rules.thinking import Thinking

_WORDS_A_STEP = 180_000
_WORDS_A_DRAFT = 16  # what it costs besides its set

# For guessing how many layouts a draft leads to. That steers the sample, but cannot bias it.
_BARE_HIT = np.log(3)
_BARE_ECHO = np.log(1.5)
_DAMAGED_ROOM = 0.3


class Drafts(NamedTuple):
    """Part-built layouts, one in each column."""

    weight: Floats
    """How many ways of placing the ships so far it stands for."""
    free: Sets
    """The positions that a waiting ship could take, and the duties still to do."""
    waiting: NDArray[np.int8]
    """How many ships of each kind have no position yet."""

    def only(self, kept: Ints) -> "Drafts":
        return Drafts._make(field.take(kept, axis=-1) for field in self)


class Moves(NamedTuple):
    """The ways in which one ship was added, in the order of the drafts that they lead to."""

    before: Ints
    position: Ints
    after: Ints
    share: Floats
    """Of the weight of the draft `after`."""


class Round(NamedTuple):
    """Whole layouts: each is a path back through the `steps`, from one of the last drafts."""

    steps: list[Moves]
    weights: Floats
    """Of the last drafts. Their sum is the number of layouts, or a fair guess at it."""
    exact: bool


class Sampler:
    def __init__(self, bits: Bitsets, rng: Generator, breadth: float = 1) -> None:
        self._bits, self._rng, self._candidates = bits, rng, bits.candidates
        self.width = int(breadth * _WORDS_A_STEP / (len(bits.everything) + _WORDS_A_DRAFT))
        """How many moves one step can make."""
        words = len(bits.everything) + len(bits.kind_words)
        self._salt = rng.integers(2**63, size=(words, 1), dtype=np.uint64) * 2 + 1
        apart = np.zeros(WORD * len(bits.everything[bits.duty_words]), dtype=bool)
        apart[far_apart(self._candidates.chart, bits.hit_cells)] = True
        self._apart, self._hits = pack(apart), pack(np.arange(len(apart)) < len(bits.hit_cells))
        self._exact = True

    def round(self) -> Thinking[Round]:
        ships = self._candidates.ships.astype(np.int8)
        drafts, steps = Drafts(np.ones(1), self._bits.everything, ships[:, None]), []
        self._exact = True
        while len(drafts.weight) and drafts.waiting.any():
            yield
            covering = drafts.free[self._bits.duty_words].any()
            before, position, drafts = self._extend(drafts)
            moves = Moves(before, position, np.arange(len(before)), np.ones(len(before)))
            # Once the drafts are a sample of open water, two are seldom alike.
            if covering or self._exact:
                yield
                moves, drafts = self._merge(moves, drafts)
            steps.append(moves)
        whole = ~drafts.free[self._bits.duty_words].any(axis=0)
        return Round(steps, drafts.weight * whole, self._exact)

    def _extend(self, drafts: Drafts) -> tuple[Ints, Ints, Drafts]:
        """A draft must do its first duty, or else place its longest waiting ship.

        Having only one task at a time is what makes every layout come up once. Several ships may
        explain one echo, so the one that is placed for it is the lowest.
        """
        bits, bare = self._bits, drafts.free[self._bits.duty_words]
        legal = bits.of_kind.take((drafts.waiting > 0).argmax(axis=0), axis=1)
        covering = np.asarray(bare.any(axis=0))
        if covering.any():
            legal[:, covering] = bits.on_duties(first(bare[:, covering]))
        on_duty, legal = legal * covering, legal & drafts.free
        worth = drafts.weight * self._promise(drafts)
        before, rank, chance = self._thin(worth, size(legal) * (worth > 0))
        position = member(legal, before, rank)

        (weight, free, waiting), kind = drafts.only(before), bits.kind[position]
        placed = kind == np.arange(len(waiting))[:, None]
        if covering.any():  # any of the waiting twins could be the one that was hit
            weight *= np.where(covering[before], (waiting * placed).sum(axis=0), 1)
        waiting -= placed
        free &= ~bits.ruled_out(position)
        if len(bits.on_rings):
            free &= ~(on_duty[:, before] & below(position, len(free)))
            free[bits.duty_words] &= ~bits.explained(position)
        for words, left in zip(bits.kind_words, waiting, strict=True):
            if not left.all():
                free[words] *= left > 0
        return before, position, Drafts(weight / chance, free, waiting)

    def _merge(self, moves: Moves, drafts: Drafts) -> tuple[Moves, Drafts]:
        """Drafts are compared by a hash."""
        keys = np.vstack([drafts.free, drafts.waiting.view(np.uint8)])
        for _ in range(2):
            keys ^= keys >> 32
            keys *= self._salt
        _, firsts, merged = np.unique(keys.sum(axis=0), return_index=True, return_inverse=True)
        order = firsts.argsort()  # like drafts stay neighbours, so a sample spreads evenly
        merged = order.argsort()[merged]
        weight = add_up(merged, drafts.weight, len(order))
        moves = moves._replace(after=merged, share=drafts.weight / weight[merged])
        in_order = merged.argsort(kind="stable")
        return Moves._make(field[in_order] for field in moves), drafts.only(firsts[order])._replace(
            weight=weight
        )

    def _promise(self, drafts: Drafts) -> Floats:
        """About how many layouts each draft leads to; 0 only if none."""
        bits, (_, free, waiting) = self._bits, drafts
        room, bare = bits.sizes(free), free[bits.duty_words]
        hopeful, doubt = (room >= waiting).all(axis=0), 0
        if bare.any():
            clear = bits.sizes(free & bits.with_hits[:, :1])
            room = clear + _DAMAGED_ROOM * (room - clear)
            hits, spotted = size(bare & self._hits), len(self._candidates.chart.spotted)
            hopeful &= size(bare & self._apart) <= waiting.sum(axis=0)
            hopeful &= hits <= (self._candidates.lengths - 1) @ waiting + spotted
            doubt = _BARE_HIT * hits + _BARE_ECHO * (size(bare) - hits)
        ways = (waiting * np.log(room + 1e-9)).sum(axis=0, dtype=float) - doubt
        promise: Floats = np.exp((ways - ways.max()).clip(min=-30)) * hopeful
        return promise

    def _thin(self, worth: Floats, counts: NDArray[np.uint16]) -> tuple[Ints, Ints, Floats]:
        """Each draft has so many moves. For those taken: whose, which, and by what chance."""
        expected, rng = counts.astype(float), self._rng
        if counts.sum() > self.width:
            self._exact, expected = False, np.zeros(len(counts))
            for _ in range(3):  # what one draft cannot use goes to the others
                spare = worth * (expected < counts)
                spare *= (self.width - expected.sum()) / spare.sum()
                expected = np.minimum(counts, expected + spare)
        taken = np.diff((expected.cumsum() + rng.random()).astype(np.intp), prepend=0)
        draft = np.arange(len(counts)).repeat(taken)
        nth = np.arange(len(draft)) - (taken.cumsum() - taken)[draft]
        # Evenly spaced among the draft's moves, from a random start.
        rank = (nth + rng.random(len(counts))[draft]) * counts[draft] / taken[draft]
        return draft, rank.astype(np.intp), expected[draft] / counts[draft]
