"""The odds in a battle against guns, ship by ship. A ship may have smoke, and any shape.

Each ship's own clues are applied exactly. Layouts are then drawn from what is left, and those
with an overlap or an unexplained clue are thrown away.
"""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.ai.arrays import Bools, Floats, marks
from game.ai.odds import Odds
from game.ai.odds.candidates import all_hulls
from game.rules import Board, Rules
from game.rules.bodies import Body
from game.rules.ships import Fleet, Ship
from game.rules.side import Side
from game.rules.thinking import Thinking

_DRAWS = 3000
_MOST_ROUNDS = 60
_ENOUGH = 2500  # layouts, for an error of a point at most


class Whereabouts(NamedTuple):
    ship: Ship
    hulls: Bools
    """A row of cells for each place where it could lie."""
    chances: Floats

    @property
    def cells(self) -> Floats:
        return np.asarray(self.chances @ self.hulls)


def estimate(side: Side, rules: Rules) -> Thinking[Odds]:
    ships, rough = yield from whereabouts(side, rules, np.random.default_rng(0), _MOST_ROUNDS)
    cells = np.sum([each.cells for each in ships], axis=0).clip(max=1)
    return Odds(cells.reshape(rules.board.rows, -1).tolist(), rough)


def whereabouts(
    side: Side, rules: Rules, rng: Generator, rounds: int = 1
) -> Thinking[tuple[list[Whereabouts], bool]]:
    """Of each ship that can be hit, and whether they are rough. More `rounds` may mend that."""
    chart, ships = side.chart, _places(side, rules)
    hulls = [each.astype(np.float32) for each in ships.values()]
    clues = [frozenset(chart.ring(echo)) for echo in chart.echoes]
    clues += [frozenset([cell]) for cell in chart.spotted.union(() if chart.named else chart.hits)]
    explains = [[each @ marks(chart.board, clue) > 0 for each in hulls] for clue in clues]
    apart = {(a, b): hulls[a] @ hulls[b].T == 0 for a, b in combinations(range(len(hulls)), 2)}
    # Places that explain clues are drawn more often, and weigh less.
    pulls = [
        4.0 ** sum((row[n] for row in explains), np.zeros(len(h))) for n, h in enumerate(hulls)
    ]
    counts, found = [np.zeros(len(each)) for each in hulls], 0
    for _ in range(rounds):
        yield
        drawn = [np.searchsorted(p.cumsum() / p.sum(), rng.random(_DRAWS)) for p in pulls]
        kept = np.ones(_DRAWS, dtype=bool)
        for (a, b), table in apart.items():
            kept &= table[drawn[a], drawn[b]]
        for row in explains:
            kept &= np.any([table[at] for table, at in zip(row, drawn, strict=True)], axis=0)
        drawn = [at[kept] for at in drawn]
        weights = 1 / np.prod([pull[at] for pull, at in zip(pulls, drawn, strict=True)], axis=0)
        for count, at in zip(counts, drawn, strict=True):
            count += np.bincount(at, weights, len(count))
        found += int(weights.sum() ** 2 / (weights**2).sum()) if len(weights) else 0
        if found >= _ENOUGH:
            break
    shares = zip(ships.items(), counts if found else pulls, strict=True)
    return [Whereabouts(*ship, each / each.sum()) for ship, each in shares], found < _ENOUGH


def _places(side: Side, rules: Rules) -> dict[Ship, Bools]:
    chart, board, force = side.chart, side.chart.board, rules.force(1)
    sunk, places = {wreck.ship for wreck in side.sunk}, {}
    for ship, every in zip(force.fleet, _every(rules.board, force.fleet, force.body), strict=True):
        own = chart.hits_on(ship)
        others = chart.hits - own if rules.names_hits else frozenset()
        barred = marks(board, chart.empty | chart.wrecks | others)
        if smoke := chart.smoke_of(ship):
            barred |= ~marks(board, frozenset(filter(smoke.holds, board)))
        fits = ~every[:, barred].any(axis=1) & every[:, marks(board, own)].all(axis=1)
        fits &= every[:, ~marks(board, chart.hits)].any(axis=1)  # or it would have sunk
        if ship not in sunk and fits.any():  # a weak point under armour has none
            places[ship] = every[fits]
    return places


@lru_cache(maxsize=4)
def _every(board: Board, fleet: Fleet, body: Body | None) -> list[Bools]:
    if body:
        parts = body.places(board, fleet)
        return [np.array([marks(board, frozenset(p.cells)) for p in places]) for places in parts]
    cells = np.eye(board.rows * board.cols, dtype=bool)
    return [np.asarray(cells[all_hulls(board, ship.length)].any(axis=1)) for ship in fleet]
