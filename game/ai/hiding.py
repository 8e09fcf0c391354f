"""Where the computer puts its own ships, and how well anyone has put theirs."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from game.ai.arrays import Floats, Ints
from game.ai.levels import check_level
from game.ai.odds.candidates import Candidates, find_candidates
from game.ai.searches import Search, hiding_pull
from game.rules import Cell, Chart, Rules, random_layout
from game.rules.ships import Layout, Placement, ship_cells
from game.rules.thinking import finish

_SWEEPS = 2
_SHYNESS = 1.5  # much more, and it would pay a player to look in quiet water first


def hide(level: str, rules: Rules, seed: int | None = None) -> Layout:
    """Where a level puts its fleet. Raises ValueError if the level is unknown or nothing fits."""
    check_level(level)
    return hidden_layout(level, rules, Random(seed))


def hidden_layout(level: str, rules: Rules, rng: Random, searches: Sequence[Search] = ()) -> Layout:
    """Uniformly random, except for the admiral's. Raises NoLayout.

    `searches` are the other player's earlier games on this board, oldest first.
    """
    layout = random_layout(rules, rng, player=1)
    if level != "admiral" or not layout:
        return layout
    candidates = _open_water(rules, layout)
    # Ships that may not touch already drift to the edges, and a nudge that way only tells on them.
    shyness = _SHYNESS if rules.touching else 0
    liking = -shyness * _traffic(candidates) * _weight(candidates)
    if searches:
        liking += hiding_pull(candidates, searches)
    return _slip_away(layout, candidates, np.exp(liking), rng)


def hidden_defences(level: str, rules: Rules, layout: Layout, rng: Random) -> frozenset[Cell]:
    """The second player's. They lie at random, except the admiral's.

    Its mines lie beside its ships, where a chase will miss. Its nets cover the cells that its own
    gunfire will give away.
    """
    force = rules.force(1)
    if not (defence := force.defence):
        return frozenset()
    by_lot = defence.laid_at_random(rules.board, layout, rng)
    if level != "admiral":
        return by_lot
    if defence.on_ships:
        loud = {force.carrier(each) for each in force.abilities if each.weapon.gives_away}
        cells = [cell for placed in layout if placed.ship in loud for cell in placed.cells[::-1]]
        return frozenset(cells[1 : 1 + defence.count])
    hulls, water = ship_cells(layout), defence.places(rules.board, layout)
    water.sort(key=lambda cell: (min(math.dist(cell, hull) for hull in hulls), rng.random()))
    return frozenset(water[: defence.count])


def exposure(rules: Rules, layout: Layout) -> float:
    """From 0 to 1: the share of the positions open to its ships that lie in quieter water."""
    candidates = _open_water(rules, layout)
    traffic, taken = _traffic(candidates).round(9), _positions(candidates, layout)
    alike = candidates.kind[taken, None] == candidates.kind
    quieter = (1 + np.sign(traffic[taken, None] - traffic)) / 2
    shares = (quieter * alike).sum(axis=1) / alike.sum(axis=1)
    return float(np.average(shares, weights=_weight(candidates)[taken]))


def _open_water(rules: Rules, layout: Layout) -> Candidates:
    lengths = tuple(placed.ship.length for placed in layout)
    return finish(find_candidates(Chart(rules.board, lengths, rules.touching)))


def _traffic(candidates: Candidates) -> Floats:
    """For each position, how soon a shooter who goes by the odds will try it; at most 1."""
    density = candidates.spread((candidates.ships / candidates.room)[candidates.kind])
    traffic: Floats = candidates.gather(density) / candidates.lengths[candidates.kind]
    return traffic / float(density.max())


def _weight(candidates: Candidates) -> Floats:
    """A game lasts until the last ship is found, so the short ones matter most."""
    weight: Floats = (candidates.lengths[-1] / candidates.lengths[candidates.kind]) ** 2
    return weight


def _positions(candidates: Candidates, layout: Layout) -> Ints:
    outlines = np.array([(*placed.start, *placed.cells[-1]) for placed in layout])
    return np.asarray((outlines[:, None] == candidates.boxes.T).all(axis=2).argmax(axis=1))


def _slip_away(layout: Layout, candidates: Candidates, appeal: Floats, rng: Random) -> Layout:
    """Move each ship in turn to a free position, drawn by its appeal.

    The ship's own position is always free, so this works however tight the fit.
    """
    taken = _positions(candidates, layout)
    clashes = candidates.clashes(taken)
    for ship in list(range(len(layout))) * _SWEEPS:
        clashes[ship] = False
        alike = candidates.kind == candidates.kind[taken[ship]]
        free = np.flatnonzero(~clashes.any(axis=0) & alike)
        taken[ship] = rng.choices(free.tolist(), appeal[free].tolist())[0]
        clashes[ship] = candidates.clashes(taken[[ship]])[0]
    boxes = candidates.boxes.T[taken].tolist()
    return tuple(
        Placement(placed.ship, Cell(top, left), across=top == bottom)
        for placed, (top, left, bottom, _) in zip(layout, boxes, strict=True)
    )
