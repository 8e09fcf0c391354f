"""What a player's earlier layouts say about their next one.

Each habit is weighed against the chance that the player has none, and is acted on only once it
is the likelier of the two. So a few games that merely look like a pattern change nothing.
"""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from game.ai.arrays import Boxes, Floats, Ints, boxes_between, marks
from game.ai.odds.candidates import Candidates, all_hulls, count_near
from game.rules import Board
from game.rules.ships import Layout, Placement

_ZONES = 4  # along an edge, one end at an edge, one cell in, and the rest
_ODDS_OF_A_HABIT = 0.1  # before any game is seen
_ZONE_CAUTION = 6  # as if this many ships had been seen to lie at random
_REPEAT_RATES = np.array([0, 0.25, 0.5, 0.75, 0.95])
_LAPSE = 0.05  # how often a player who keeps ships apart lets two touch

Outline = tuple[int, int, int, int]


class Habits:
    """Learnt from layouts on one board, oldest first. There must be at least one."""

    def __init__(self, board: Board, layouts: Sequence[Layout]) -> None:
        self._board = board
        self._zone_pull = _zone_pull(board, [placed for layout in layouts for placed in layout])
        self._repeat_rate = _repeat_rate(board, layouts)
        self._repeat_pull = _repeat_pull(board, layouts)
        self._touch_pull = 1 - (1 - _LAPSE) * _keeps_apart(board, layouts)

    def priors(self, candidates: Candidates) -> Floats:
        """For each position, how many times likelier it is for this player than by chance."""
        board, chart, rate = self._board, candidates.chart, self._repeat_rate
        priors: Floats = (1 - rate) * self._zone_pull[_zone(board, candidates.boxes)]
        if rate:
            outlines = np.array(list(self._repeat_pull), dtype=np.int8)
            used, positions = (_code(outlines.T)[:, None] == _code(candidates.boxes)).nonzero()
            priors[positions] += rate * np.array(list(self._repeat_pull.values()))[used]
        known = marks(board, chart.occupied | chart.wrecks)
        near = np.concatenate([count_near(known, hulls, board) for hulls in candidates.hulls])
        return np.where(near > candidates.hits, priors * self._touch_pull, priors)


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


def _zone_pull(board: Board, ships: list[Placement]) -> Floats:
    """How many times more often than chance the player uses each zone."""
    zones = _zone(board, np.array([_outline(placed) for placed in ships], dtype=np.int8).T)
    chance = np.full(_ZONES, 1e-9)
    for length, count in Counter(placed.ship.length for placed in ships).items():
        hulls = all_hulls(board, length)
        every = _zone(board, boxes_between(board, hulls[:, 0], hulls[:, -1]))
        chance += np.bincount(every, minlength=_ZONES) / len(every) * count / len(ships)
    seen, evidence = _ZONE_CAUTION * chance, 0.0
    for zone in zones:  # how well the ships so far foretell the next
        evidence += math.log(seen[zone] / seen.sum() / chance[zone])
        seen[zone] += 1
    belief = _belief(evidence)
    pull: Floats = 1 - belief + belief * seen / seen.sum() / chance
    return pull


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
    for count in range(1, len(layouts)):
        pull = _repeat_pull(board, layouts[:count])
        for placed in layouts[count]:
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
