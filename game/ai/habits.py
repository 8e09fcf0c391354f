"""Where a person is likely to hide: as people tend to, and as this one has before.

Each habit is weighed against the chance that the player has none, and is acted on only once it
is the likelier of the two. So a few games that merely look like a pattern change nothing.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, count, takewhile

import numpy as np

from game.ai.arrays import Boxes, Floats, Ints, add_up, boxes_between, marks
from game.ai.odds.candidates import Candidates, all_hulls, count_near
from game.rules import Board, Cell, Chart
from game.rules.ships import Layout, Placement

_ZONES = 4  # along an edge, one end at an edge, one cell in, and the rest
_STYLES = np.array(
    [
        (1, 1, 1, 1),  # shuffles
        (1.7, 1.2, 0.95, 0.8),  # leans to the edges, as people do on the whole
        (1, 1, 0.01, 0.01),  # has every ship touch an edge
        (1, 0.03, 0.01, 0.01),  # lays every ship along one
    ]
)
"""Ways to hide a fleet, each as a liking for each zone."""
_HOW_COMMON = np.array([0.6, 0.33, 0.04, 0.03])
_RESTYLING = 0.05  # how often a player changes style from one game to the next
_ODDS_OF_A_HABIT = 0.1  # before any game is seen
_ZONE_CAUTION = 2  # as if this many ships had been seen to lie at random
_REPEAT_RATES = np.array([0, 0.25, 0.5, 0.75, 0.95])
_LAPSE = 0.05  # how often a player who keeps ships apart lets two touch

Outline = tuple[int, int, int, int]


class Habits:
    """Learnt from layouts on one board, oldest first. With none, they are anybody's."""

    def __init__(self, board: Board, layouts: Sequence[Layout]) -> None:
        self._board = board
        ships = [placed for layout in layouts for placed in layout]
        self._own_pulls = {
            length: _zone_pull(board, [each for each in ships if each.ship.length == length])
            for length in {placed.ship.length for placed in ships}
        }
        self._styles = _HOW_COMMON
        for layout in layouts:
            seen = (_style_pulls(board, p.ship.length)[:, _zone_of(board, p)] for p in layout)
            belief = self._styles * math.prod(seen)
            self._styles = (1 - _RESTYLING) * belief / belief.sum() + _RESTYLING * _HOW_COMMON
        self._repeat_rate = _repeat_rate(board, layouts)
        self._repeat_pull = _repeat_pull(board, layouts)
        self._touch_pull = 1 - (1 - _LAPSE) * _keeps_apart(board, layouts)

    def priors(self, candidates: Candidates) -> Floats:
        """For each position, how many times likelier it is for this player than by chance."""
        board, chart, rate = self._board, candidates.chart, self._repeat_rate
        priors: Floats = (1 - rate) * self._by_zone(candidates)
        if rate:
            outlines = np.array(list(self._repeat_pull), dtype=np.int8)
            used, positions = (_code(outlines.T)[:, None] == _code(candidates.boxes)).nonzero()
            priors[positions] += rate * np.array(list(self._repeat_pull.values()))[used]
        known = marks(board, chart.occupied | chart.wrecks)
        near = np.concatenate([count_near(known, hulls, board) for hulls in candidates.hulls])
        return np.where(near > candidates.hits, priors * self._touch_pull, priors)

    def _by_zone(self, candidates: Candidates) -> Floats:
        """This game tells on a style too: by its wrecks, and by the water that is left."""
        board, zones, kind = self._board, _zone(self._board, candidates.boxes), candidates.kind
        by_kind = np.array([_style_pulls(board, length) for length in candidates.lengths])
        pulls = by_kind[kind, :, zones].T
        room = np.array([add_up(kind, row, len(by_kind)) for row in pulls]).clip(min=1e-9)
        belief = self._styles * ((room / room[0].clip(min=1)) ** candidates.ships).prod(axis=1)
        for zone, length in _wrecks(candidates.chart):
            belief *= _style_pulls(board, length)[:, zone]
        usual: Floats = belief / belief.sum() @ (pulls * (room[0] / room)[:, kind])
        for number, length in enumerate(candidates.lengths):
            if (own := self._own_pulls.get(length)) is not None:  # a habit with this one ship
                usual[kind == number] = own[zones[kind == number]]
        return usual


def _outline(placed: Placement) -> Outline:
    return (*placed.start, *placed.cells[-1])


def _code(boxes: Boxes) -> Ints:
    """One number for each box."""
    return np.asarray(np.ravel_multi_index(tuple(boxes), (32,) * 4))


def _zone(board: Board, boxes: Boxes) -> Ints:
    top, left, bottom, right = boxes
    rows_in = np.minimum(top, board.rows - 1 - bottom)
    cols_in = np.minimum(left, board.cols - 1 - right)
    along = ((top == bottom) & (rows_in == 0)) | ((left == right) & (cols_in == 0))
    return np.where(along, 0, 1 + np.minimum(rows_in, cols_in).clip(max=2)).astype(np.intp)


def _belief(log_evidence: float) -> float:
    """The chance of a habit, given how much better it explains the games than luck does."""
    odds = _ODDS_OF_A_HABIT * math.exp(min(log_evidence, 50))
    return odds / (1 + odds) if odds > 1 else 0


def _zone_of(board: Board, placed: Placement) -> int:
    return int(_zone(board, np.array([_outline(placed)], dtype=np.int8).T)[0])


@lru_cache(maxsize=64)
def _by_chance(board: Board, length: int) -> Floats:
    """The share of a ship's positions that is in each zone."""
    hulls = all_hulls(board, length)
    zones = _zone(board, boxes_between(board, hulls[:, 0], hulls[:, -1]))
    return np.bincount(zones, minlength=_ZONES) / max(1, len(zones)) + 1e-9


def _style_pulls(board: Board, length: int) -> Floats:
    """For each style, how many times more often than chance it uses each zone."""
    return np.asarray(_STYLES / (_STYLES @ _by_chance(board, length))[:, None])


def _wrecks(chart: Chart) -> Iterator[tuple[int, int]]:
    """The zone and length of each. A chart does not part those that touch, so it is a guess."""
    left = set(chart.wrecks)
    while left:
        row, col = min(left)
        across = takewhile(left.__contains__, (Cell(row, col + n) for n in count()))
        down = takewhile(left.__contains__, (Cell(row + n, col) for n in count()))
        cells = max(list(across), list(down), key=len)
        left.difference_update(cells)
        box = np.array([(*cells[0], *cells[-1])], dtype=np.int8).T
        yield int(_zone(chart.board, box)[0]), len(cells)


def _zone_pull(board: Board, ships: list[Placement]) -> Floats | None:
    """How many times more often than chance the player uses each zone, for ships of one length.

    None unless it is a habit.
    """
    chance = _by_chance(board, ships[0].ship.length)
    seen, evidence = _ZONE_CAUTION * chance, 0.0
    for zone in (_zone_of(board, placed) for placed in ships):
        evidence += math.log(seen[zone] / seen.sum() / chance[zone])  # how well it was foretold
        seen[zone] += 1
    return seen / seen.sum() / chance if _belief(evidence) else None


def _repeat_pull(board: Board, layouts: Sequence[Layout]) -> dict[Outline, float]:
    """For each position ever used: its share of its length's uses, over its share by chance."""
    ships = [placed for layout in layouts for placed in layout]
    lengths = Counter(placed.ship.length for placed in ships)
    pull: dict[Outline, float] = {}
    for placed in ships:
        length, outline = placed.ship.length, _outline(placed)
        pull[outline] = pull.get(outline, 0) + len(all_hulls(board, length)) / lengths[length]
    return pull


def _repeat_rate(board: Board, layouts: Sequence[Layout]) -> float:
    """How often the player puts a ship where one of its length has been before."""
    beliefs = np.where(_REPEAT_RATES > 0, _ODDS_OF_A_HABIT / (len(_REPEAT_RATES) - 1), 1)
    for known in range(1, len(layouts)):
        pull = _repeat_pull(board, layouts[:known])
        for placed in layouts[known]:
            beliefs *= 1 - _REPEAT_RATES + _REPEAT_RATES * pull.get(_outline(placed), 0)
            beliefs /= beliefs.sum()
    return float(beliefs @ _REPEAT_RATES) if beliefs[0] < 0.5 else 0


def _keeps_apart(board: Board, layouts: Sequence[Layout]) -> float:
    """The chance that the player makes a point of never letting ships touch."""
    evidence = 0.0
    for layout in layouts:
        pairs = list(combinations(layout, 2))
        # Two ships can touch in about as many ways as there are cells round them both.
        ways = sum(2 * (one.ship.length + other.ship.length) + 4 for one, other in pairs)
        apart_by_chance = math.exp(-ways / (board.rows * board.cols))
        if all(one.surroundings.isdisjoint(other.cells) for one, other in pairs):
            evidence += math.log((1 - _LAPSE) / max(apart_by_chance, 1e-9))
        else:
            evidence += math.log(_LAPSE / (1 - apart_by_chance))
    return _belief(evidence)
