"""The four levels behind one interface."""

from collections.abc import Callable
from functools import partial
from random import Random

from numpy.random import Generator, default_rng

from game.ai.admiral import admiral
from game.ai.easy_levels import cadet, captain, mate
from game.ai.habits import Habits
from game.rules import Cell, Chart
from game.rules.record import LEVELS
from game.rules.thinking import Thinking, finish

Tactic = Callable[[Chart, int, Generator], Thinking[list[Cell]]]

_TACTICS: dict[str, Tactic] = {"cadet": cadet, "mate": mate, "captain": captain, "admiral": admiral}


class Shooter:
    """Chooses targets from a chart. It remembers nothing but the state of its dice."""

    def __init__(self, tactic: Tactic, seed: int | None) -> None:
        self._tactic = tactic
        self._rng = default_rng(Random(seed).getrandbits(64))  # numpy refuses a negative seed

    def aim(self, chart: Chart) -> Cell:
        """One unknown cell. Raises ValueError if the game is over."""
        cells = finish(self.think(chart))
        if not cells:
            raise ValueError("there is nothing left to fire at")
        return cells[0]

    def think(self, chart: Chart, shots: int = 1) -> Thinking[list[Cell]]:
        """A salvo of different unknown cells: fewer if fewer remain, and none if all is sunk."""
        if not chart.afloat:
            return []
        sure = sorted(chart.spotted)[:shots]
        if len(sure) == shots:
            return sure
        rest = yield from self._tactic(chart, shots, self._rng)
        return [*sure, *(cell for cell in rest if cell not in sure)][:shots]


def shooter(level: str, seed: int | None = None) -> Shooter:
    """A computer player. The same level, seed and charts give the same shots."""
    check_level(level)
    return Shooter(_TACTICS[level], seed)


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}; choose from {', '.join(LEVELS)}")


def studied_admiral(habits: Habits, seed: int) -> Shooter:
    """An admiral that expects a player to keep to their habits."""
    return Shooter(partial(admiral, habits=habits), seed)
