"""Rough chances for each position, at a small part of the cost of sampling whole layouts.

The ways to cover the hits are worked out in full. The other ships are then taken to lie anywhere,
as if they could not get in each other's way. Echoes then pull on them all, by belief propagation.
"""

import numpy as np
from numpy.random import Generator

from game.ai.arrays import Floats, add_up
from game.ai.odds.candidates import Candidates
from game.ai.odds.covers import cover_chances
from game.rules.thinking import Thinking

_HIT_PULL = 20.0
_ECHO_ROUNDS = 3


def rough_chances(
    candidates: Candidates, rng: Generator, priors: Floats | None = None
) -> Thinking[Floats]:
    """For each position, roughly the chance that a ship lies in it. Never fails.

    `priors` says how much likelier than the others of its kind each position is to begin with.
    """
    priors = np.ones(len(candidates.kind)) if priors is None else priors
    on_rings, kind, ships = candidates.on_rings, candidates.kind, candidates.ships
    spared = np.ones((len(on_rings), len(ships)))
    """For each echo and kind: the chance that the other ships explain it."""
    chances = yield from _by_the_hits(candidates, rng, priors)
    for _ in range(_ECHO_ROUNDS if len(on_rings) else 0):
        explains = np.array([add_up(kind, chances * row, len(ships)) for row in on_rings]) / ships
        explains = explains.clip(0, 1 - 1e-6)
        unpulled = explains * spared / (explains * spared + 1 - explains)
        silent = np.log1p(-unpulled)
        spared = (-np.expm1((silent @ ships)[:, None] - silent)).clip(min=1e-4)
        pull = np.where(on_rings, 1, spared[:, kind]).prod(axis=0)
        chances = yield from _by_the_hits(candidates, rng, priors * pull)
    return chances


def _by_the_hits(candidates: Candidates, rng: Generator, priors: Floats) -> Thinking[Floats]:
    damaged = candidates.hits > 0
    yield
    room = add_up(candidates.kind, priors * ~damaged, len(candidates.ships))
    chances = np.zeros(len(damaged))
    unharmed = candidates.ships.astype(float)
    if damaged.any():
        # A cover leaves the other ships out, so its weight must allow for the room that they have.
        # A kind with no room clear of the hits is all but sure to be on one.
        weights = priors / room.clip(min=1e-6)[candidates.kind]
        covering = yield from cover_chances(candidates.only(damaged), weights[damaged], rng)
        if covering is None:
            return _guess(candidates)
        chances[damaged] = covering
        unharmed = (unharmed - add_up(candidates.kind, chances, len(room))).clip(min=0)
    return np.where(damaged, chances, priors * (unharmed / room.clip(min=1e-6))[candidates.kind])


def _guess(candidates: Candidates) -> Floats:
    """The last resort: each ship by itself, drawn to the hits."""
    pull = _HIT_PULL**candidates.hits
    totals = add_up(candidates.kind, pull, len(candidates.ships))
    return pull * candidates.ships[candidates.kind] / totals[candidates.kind]
