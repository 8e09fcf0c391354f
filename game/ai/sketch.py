"""Rough chances for each berth, at a small part of the cost of sampling whole layouts.

The ways to cover the hits are worked out in full. The other ships are then taken to lie anywhere,
as if they could not get in each other's way.
"""

import numpy as np
from numpy.random import Generator

from game.ai.arrays import Floats, add_up
from game.ai.drafts import Drafter
from game.ai.survey import Survey
from game.ai.thinking import Thinking

_HIT_PULL = 20.0


def sketch(survey: Survey, rng: Generator, priors: Floats | None = None) -> Thinking[Floats]:
    """For each berth, roughly the chance that a ship lies in it. Never fails.

    `priors` says how much likelier than the others of its kind each berth is to begin with.
    """
    priors = np.ones(len(survey.kind)) if priors is None else priors
    damaged = survey.hits > 0
    yield
    room = add_up(survey.kind, priors * ~damaged, len(survey.ships))
    chances = np.zeros(len(damaged))
    unharmed = survey.ships.astype(float)
    if damaged.any():
        covering = yield from _covering(survey.only(damaged), priors[damaged], room, rng)
        if covering is None:
            return _guess(survey)
        chances[damaged] = covering
        unharmed = (unharmed - add_up(survey.kind, chances, len(room))).clip(min=0)
    return np.where(damaged, chances, priors * (unharmed / room.clip(min=1e-6))[survey.kind])


def _guess(survey: Survey) -> Floats:
    """The last resort: each ship by itself, drawn to the hits."""
    pull = _HIT_PULL**survey.hits
    totals = add_up(survey.kind, pull, len(survey.ships))
    return pull * survey.ships[survey.kind] / totals[survey.kind]


def _covering(
    damaged: Survey, priors: Floats, room: Floats, rng: Generator
) -> Thinking[Floats | None]:
    """The chance of each berth that has a hit in it, or None if no way to cover all was found."""
    # Drafts stop short here, so their weights must allow for the room that the other ships have.
    # A kind with no room clear of the hits is all but sure to be on one.
    drafter = Drafter(damaged, priors * (damaged.room / room.clip(min=1e-6))[damaged.kind])
    chances, total = np.zeros(len(damaged.kind)), 0.0
    drafts = drafter.blank()
    while len(drafts.weight):
        yield
        drafts, _ = drafter.advance(drafts, rng)
        done = ~drafts.covering()
        berths, weight = drafts.berths[done], drafts.weight[done]
        chances += add_up(berths.ravel(), weight.repeat(berths.shape[1]), len(chances))
        total += weight.sum()
        drafts = drafts.only(~done)
    return chances / total if total else None
