"""Where the computer puts its own ships."""

from random import Random

import numpy as np

from game.ai.levels import check_level
from game.ai.odds.candidates import find_candidates
from game.ai.thinking import finish
from game.rules import Cell, Chart, Rules, random_layout
from game.rules.ships import Layout, Placement

_SWEEPS = 2
_SHYNESS = 12.0


def hide(level: str, rules: Rules, seed: int | None = None) -> Layout:
    """Where a level puts its fleet. Raises ValueError if the level is unknown or nothing fits."""
    check_level(level)
    return hidden_layout(level, rules, Random(seed))


def hidden_layout(level: str, rules: Rules, rng: Random) -> Layout:
    """Uniformly random, except for the admiral's. Raises NoLayout."""
    layout = random_layout(rules, rng)
    return _slip_away(layout, rules, rng) if level == "admiral" and layout else layout


def _slip_away(layout: Layout, rules: Rules, rng: Random) -> Layout:
    """Move each ship in turn to a free position, favouring those that a good shooter tries last.

    The ship's own position is always free, so this works however tight the fit.
    """
    lengths = tuple(placed.ship.length for placed in layout)
    candidates = finish(find_candidates(Chart(rules.board, lengths, rules.touching)))
    density = candidates.spread((candidates.ships / candidates.room)[candidates.kind])
    length = candidates.lengths[candidates.kind]
    exposure = candidates.gather(density) / length / density.max()
    # A game lasts until the last ship is found, so the short ones matter most. Letting the long
    # ones roam keeps the layouts varied.
    appeal = np.exp(-_SHYNESS * exposure * (min(lengths) / length) ** 2)

    boxes = candidates.boxes.T
    outlines = np.array([(*placed.start, *placed.cells[-1]) for placed in layout])
    taken = (outlines[:, None] == boxes).all(axis=2).argmax(axis=1)
    clashes = candidates.clashes(taken)
    for ship in list(range(len(layout))) * _SWEEPS:
        clashes[ship] = False
        free = np.flatnonzero(~clashes.any(axis=0) & (length == lengths[ship]))
        taken[ship] = rng.choices(free.tolist(), appeal[free].tolist())[0]
        clashes[ship] = candidates.clashes(taken[[ship]])[0]
    return tuple(
        Placement(placed.ship, Cell(top, left), across=top == bottom)
        for placed, (top, left, bottom, _) in zip(layout, boxes[taken].tolist(), strict=True)
    )
