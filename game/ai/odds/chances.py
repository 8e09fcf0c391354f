"""From a round of layouts to the chance that a ship lies in each position."""

import numpy as np
from numpy.random import Generator

from game.ai.arrays import Floats, Ints, add_up
from game.ai.odds.bitsets import WORD, Bitsets, pack, size, unpack
from game.ai.odds.candidates import Candidates
from game.ai.odds.rough import rough_chances
from game.ai.odds.sampler import Round, Sampler
from game.rules.thinking import Thinking

_SHIPS_A_STEP = 4
_NARROW = 0.25


def sampled_chances(
    candidates: Candidates, rng: Generator, priors: Floats | None
) -> Thinking[Floats]:
    """Like `rough_chances`, but from one narrow round, if that finds a layout."""
    yield
    bits = Bitsets(candidates)
    layouts = yield from Sampler(bits, rng, _NARROW).round()
    if not layouts.weights.sum():
        return (yield from rough_chances(candidates, rng, priors))
    chances = yield from chances_of(bits, layouts, rng)
    if priors is None:
        return chances
    leaning = chances * priors
    totals = add_up(candidates.kind, leaning, len(candidates.ships))
    return np.asarray(leaning * (candidates.ships / totals)[candidates.kind])


def chances_of(bits: Bitsets, layouts: Round, rng: Generator) -> Thinking[Floats]:
    """The round must have found a layout."""
    yield
    if layouts.exact:
        return bits.by_position(_count_all(bits, layouts))
    count = max(len(moves.position) for moves in layouts.steps) // 2  # more would tell little more
    return bits.by_position((yield from _share_out(bits, _draw(layouts, count, rng))))


def _count_all(bits: Bitsets, layouts: Round) -> Floats:
    """Each draft hands its part back to the moves that made it."""
    drafts, part = np.arange(len(layouts.weights)), layouts.weights / layouts.weights.sum()
    by_bit = np.zeros(len(bits.kind))
    for moves in reversed(layouts.steps):
        flow = add_up(drafts, part, moves.after[-1] + 1)[moves.after] * moves.share
        by_bit += add_up(moves.position, flow, len(by_bit))
        drafts, part = moves.before, flow
    return by_bit


def _draw(layouts: Round, count: int, rng: Generator) -> Ints:
    """Layouts of equal weight, one in each column, with the longest ships first."""
    running = layouts.weights.cumsum()
    draft = running[:-1].searchsorted((np.arange(count) + rng.random()) * running[-1] / count)
    positions = []
    for moves in reversed(layouts.steps):
        move = draft
        if len(moves.after) > moves.after[-1] + 1:  # each draft's shares add up to 1
            lot = draft + rng.uniform(1e-9, 1 - 1e-9, count)
            move = moves.share.cumsum()[:-1].searchsorted(lot)
        positions.append(moves.position[move])
        draft = moves.before[move]
    return np.sort(positions, axis=0)


def _share_out(bits: Bitsets, ships: Ints) -> Thinking[Floats]:
    """Lift each ship in turn, and share it among all the positions that it could go back to.

    That has the same mean as counting it where it lies, and far less noise (Rao-Blackwell).
    """
    by_bit = np.zeros(len(bits.kind))
    once, twice = np.zeros((2, len(bits.everything), ships.shape[1]), dtype=np.uint64)
    yield
    for positions in ships:
        ruled_out = bits.ruled_out(positions)
        twice |= once & ruled_out
        once |= ruled_out
    rings, on_each_ring = pack(bits.on_rings).T, bits.on_rings[:, ships].sum(axis=1)
    for number, positions in enumerate(ships):
        if number % _SHIPS_A_STEP == 0:
            yield
        words = bits.kind_words[bits.kind[positions[0]]]
        options = ~twice[words] & (~once[words] | bits.ruled_out(positions, words))
        # With as many hits, it is on the same ones: the other ships have the rest.
        options &= bits.with_hits[words].take(bits.hits[positions], axis=1)
        for on_ring, ring, ships_on_it in zip(bits.on_rings, rings, on_each_ring, strict=True):
            options[:, on_ring[positions] & (ships_on_it == 1)] &= ring[words, None]
        shares = 1 / size(options).astype(np.float32)
        # Not `@`, which may hand the work to threads and then wait for a busy core.
        shared = np.einsum("l,lb->b", shares, unpack(options).view(np.uint8).astype(np.float32))
        by_bit[WORD * words.start : WORD * words.stop] += shared
    by_bit /= ships.shape[1]
    return by_bit
