"""Rough chances for each position, at a small part of the cost of sampling whole layouts.

The ways to cover the hits are worked out in full. The other ships are then taken to lie anywhere,
as if they could not get in each other's way.
"""

import numpy as np
from numpy.random import Generator

from game.ai.arrays import Floats, add_up
from game.ai.odds.candidates import Candidates
from game.ai.odds.sampler import Sampler
from game.ai.thinking import Thinking

_HIT_PULL = 20.0


def rough_chances(
    candidates: Candidates, rng: Generator, priors: Floats | None = None
) -> Thinking[Floats]:
    """For each position, roughly the chance that a ship lies in it. Never fails.

    `priors` says how much likelier than the others of its kind each position is to begin with.
    """
    priors = np.ones(len(candidates.kind)) if priors is None else priors
    damaged = candidates.hits > 0
    yield
    room = add_up(candidates.kind, priors * ~damaged, len(candidates.ships))
    chances = np.zeros(len(damaged))
    unharmed = candidates.ships.astype(float)
    if damaged.any():
        covering = yield from _covering(candidates.only(damaged), priors[damaged], room, rng)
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


def _covering(
    damaged: Candidates, priors: Floats, room: Floats, rng: Generator
) -> Thinking[Floats | None]:
    """The chance of each position that has a hit in it, or None if no cover was found."""
    # Drafts stop short here, so their weights must allow for the room that the other ships have.
    # A kind with no room clear of the hits is all but sure to be on one.
    sampler = Sampler(damaged, priors * (damaged.room / room.clip(min=1e-6))[damaged.kind])
    chances, total = np.zeros(len(damaged.kind)), 0.0
    drafts = sampler.blank()
    while len(drafts.weight):
        yield
        drafts, _ = sampler.advance(drafts, rng)
        done = ~drafts.covering()
        positions, weight = drafts.positions[done], drafts.weight[done]
        chances += add_up(positions.ravel(), weight.repeat(positions.shape[1]), len(chances))
        total += weight.sum()
        drafts = drafts.only(~done)
    return chances / total if total else None
