"""Where each weapon would do most, and how much: in turns saved, so a torpedo is worth about 1."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.random import default_rng

from game.ai.admiral import Worth, shortest_unfound, weigh
from game.ai.arrays import Bools, Floats, Ints, add_up, marks
from game.rules import Board, Chart, weapons
from game.rules.moves import Strike
from game.rules.thinking import Thinking
from game.rules.weapons import Weapon

_A_SEARCH = 0.75  # testing as many positions as the best cell does
_A_SEARCH_WITH_ECHO = 0.25  # since a torpedo that misses tests far more
_A_TORPEDO_WITH_ECHO = 1.1
_A_HIT = 1.25  # more than 1, since a torpedo that chases a ship may miss
_A_SIGHTING = 0.2
_A_WAY_RULED_OUT = 0.8
_A_CHART = 0.15


class Aims(NamedTuple):
    """Every different way to aim one weapon: a row for each, and a column for each cell struck."""

    strikes: list[Strike]
    at: Ints
    """The cell that each is aimed at."""
    cells: Ints
    """Rows are filled up with the number after the board's last cell."""
    after: Bools
    """Two tables: is the cell on its left among them, and is the one above?"""


class Prospects:
    def __init__(self, worth: Worth) -> None:
        self._worth, chart = worth, worth.candidates.chart
        self._open = np.append(~marks(chart.board, chart.empty | chart.hits | chart.wrecks), False)
        self._spotted = np.append(marks(chart.board, chart.spotted), False)
        self._ships, searches = self._by_cell(worth.chances), self._by_cell(worth.searching)
        a_search = _A_SEARCH_WITH_ECHO if chart.echo else _A_SEARCH
        self._searches = searches * a_search / (searches[0].max() or 1)

    @property
    def torpedo(self) -> float:
        if self._worth.candidates.chart.echo:
            return _A_TORPEDO_WITH_ECHO
        return float((self._searches[0] + _A_HIT * self._ships[0]).max())

    def best(self, weapon: Weapon) -> tuple[float, Strike] | None:
        """None if it has nothing to aim at."""
        strikes, values = self.values(weapon)
        best = int(values.argmax())
        strike = strikes[best]
        usable = weapon.footprint(self._worth.candidates.chart, strike.cell, strike.across)
        return (float(values[best]), strike) if usable else None

    def values(self, weapon: Weapon) -> tuple[list[Strike], Floats]:
        """Every different way to aim it, and what each is worth."""
        aims = aims_of(self._worth.candidates.chart.board, weapon)
        reached = (self._open & (weapon.damages | ~self._spotted))[aims.cells]
        values = _VALUES.get(weapon.effect, Prospects._all)(self, aims, reached)
        return aims.strikes, np.where(reached.any(axis=1) | weapon.follows, values, -1)

    def _by_cell(self, by_position: Floats) -> Floats:
        """Three rows: summed over the positions on each cell, and over those that also cover the
        cell on its left, or the one above."""
        candidates, size = self._worth.candidates, len(self._open)
        rows = np.zeros(3 * size)
        for kind, hulls in enumerate(candidates.hulls):
            values, length = by_position[candidates.kind == kind], hulls.shape[1]
            way = np.where(hulls[:, -1] - hulls[:, 0] < candidates.chart.board.cols, 1, 2)
            bins = np.hstack([hulls, hulls[:, 1:] + size * way[:, None]])
            rows += add_up(bins.ravel(), values.repeat(2 * length - 1), len(rows))
        return np.asarray(rows.reshape(3, size) * self._open)

    def _first_met(self, by_cell: Floats, aims: Aims, reached: Bools) -> Floats:
        """Each position is counted once, in the first of the weapon's cells that it covers."""
        board = self._worth.candidates.chart.board
        own, pairs = by_cell[0, aims.cells], by_cell[1:, aims.cells] * aims.after
        pairs *= self._open[[aims.cells - 1, (aims.cells - board.cols).clip(min=0)]]
        return np.asarray((own - pairs.sum(axis=0)).clip(0, 1) * reached)

    def _hits(self, aims: Aims) -> Floats:
        return np.asarray(self._ships[0, aims.cells].sum(axis=1))

    # What each sort of weapon is worth, for every aim

    def _all(self, aims: Aims, reached: Bools) -> Floats:
        searched = self._first_met(self._searches, aims, reached).sum(axis=1)
        return np.asarray(searched + _A_HIT * self._hits(aims))

    def _until_a_hit(self, aims: Aims, reached: Bools) -> Floats:
        met = self._first_met(self._ships, aims, reached)
        gets_there = np.cumprod(1 - met, axis=1) / (1 - met).clip(min=1e-9)
        gets_there[:, 0] = 1
        searched = self._first_met(self._searches, aims, reached)
        return np.asarray((gets_there * (searched + _A_HIT * met)).sum(axis=1))

    def _one_of(self, aims: Aims, reached: Bools, found: float = _A_HIT) -> Floats:
        """Of all the ships there, it tells of only one."""
        met = self._first_met(self._ships, aims, reached)
        any_ship = 1 - np.prod(1 - met, axis=1)
        searched = self._first_met(self._searches, aims, reached).sum(axis=1)
        return np.asarray((searched / met.sum(axis=1).clip(min=1e-9) + found) * any_ship)

    def _listening(self, aims: Aims, reached: Bools) -> Floats:
        return self._one_of(aims, reached, _A_SIGHTING)

    def _lighting(self, aims: Aims, reached: Bools) -> Floats:
        searched = self._first_met(self._searches, aims, reached).sum(axis=1)
        return np.asarray(searched + _A_SIGHTING * self._hits(aims))

    def _sinking(self, aims: Aims, reached: Bools) -> Floats:
        hits = self._by_cell(self._hits_to_come())[0]
        return np.asarray((self._searches[0] + _A_HIT * hits)[aims.at])

    def _seizing(self, aims: Aims, reached: Bools) -> Floats:
        """A hit also saves the search for the shortest ship: the more room, the longer."""
        candidates = self._worth.candidates
        unfound = (candidates.kind == shortest_unfound(candidates)) & (candidates.hits == 0)
        chances = self._worth.chances * unfound
        ships, likeliest = chances.sum(), candidates.spread(chances).max()
        saved = _A_CHART * min(1, ships) * ships / max(likeliest, 1e-9)
        return np.asarray(self._all(aims, reached) + saved * self._hits(aims))

    def _following(self, aims: Aims, reached: Bools) -> Floats:
        """It sinks a ship that lies its way. Of a damaged one that does not, that is learnt."""
        candidates, to_come = self._worth.candidates, self._hits_to_come()
        top, _, bottom, _ = candidates.boxes
        ways = np.array([top != bottom, top == bottom])
        sunk = np.array([candidates.spread(to_come * way) for way in ways])
        crossed = np.array([candidates.spread(self._worth.chances * ~way) for way in ways])
        across = np.array([strike.across for strike in aims.strikes], dtype=np.intp)
        crossing = np.where(self._open[aims.at], _A_HIT, _A_WAY_RULED_OUT)
        hits = _A_HIT * sunk[across, aims.at] + crossing * crossed[across, aims.at]
        return np.asarray(self._searches[0, aims.at] + hits)

    def _hits_to_come(self) -> Floats:
        """For each position, its chance times its cells that are not yet hit."""
        candidates, chart = self._worth.candidates, self._worth.candidates.chart
        struck = candidates.gather(marks(chart.board, chart.hits))
        return np.asarray(self._worth.chances * (candidates.lengths[candidates.kind] - struck))


_VALUES: dict[object, Callable[[Prospects, Aims, Bools], Floats]] = {
    weapons.strike_until_hit: Prospects._until_a_hit,
    weapons.seek: Prospects._one_of,
    weapons.follow: Prospects._following,
    weapons.seize: Prospects._seizing,
    weapons.listen: Prospects._listening,
    weapons.light: Prospects._lighting,
    weapons.sink: Prospects._sinking,
}


def compared(chart: Chart, strike: Strike) -> Thinking[tuple[float, Strike]]:
    """Its worth as a share of the best aim's for the same weapon, and that aim."""
    worth = yield from weigh(chart, default_rng(0))
    strikes, values = Prospects(worth).values(strike.weapon)

    def reach(aim: Strike) -> object:
        cells = aim.weapon.shape(chart.board, aim.cell, aim.across)
        return cells, aim.weapon.follows and aim.cell

    yield
    taken = values[list(map(reach, strikes)).index(reach(strike))]
    best = int(values.argmax())
    return float(max(0, taken) / values[best]) if values[best] > 0 else 1, strikes[best]


@lru_cache(maxsize=16)
def aims_of(board: Board, weapon: Weapon) -> Aims:
    ways = (True, False) if weapon.turns else (True,)
    strikes = [Strike(weapon, cell, across) for across in ways for cell in board]
    if weapon.effect is weapons.strike_until_hit and weapon.shape is weapons.line:
        # One cell of a line is as good as another.
        strikes = [s for s in strikes if (s.cell.col if s.across else s.cell.row) == 0]
    shapes = [
        [each.cell] if weapon.follows else weapon.shape(board, each.cell, each.across)
        for each in strikes
    ]
    cells = np.full((len(shapes), max(map(len, shapes))), board.rows * board.cols)
    after = np.zeros((2, *cells.shape), dtype=bool)
    for aim, shape in enumerate(shapes):
        inside = [cell for cell in shape if cell in board]
        for place, (row, col) in enumerate(inside):
            cells[aim, place] = row * board.cols + col
            after[:, aim, place] = (row, col - 1) in inside, (row - 1, col) in inside
    at = np.array([each.cell.row * board.cols + each.cell.col for each in strikes])
    return Aims(strikes, at, cells, after)
