"""The computer's part in a game, done a slice at a time so that a window never waits for it.

`game.ai` is imported on first use, because numpy takes as long to load as all the rest.
"""

import math
import time
from collections.abc import Generator, Sequence
from dataclasses import replace
from random import Random
from typing import Generic, TypeVar

from game.rules.board import Board, Cell
from game.rules.chart import Chart
from game.rules.game import Game
from game.rules.modes import Mode
from game.rules.ships import Layout

T = TypeVar("T")
SLICE = 0.004
"""Seconds of thinking that a frame can spare."""
Odds = list[list[float]]


class Job(Generic[T]):
    """A piece of thinking. `answer` is None until `work` has been called often enough."""

    def __init__(self, thinking: Generator[None, None, T]) -> None:
        self._thinking = thinking
        self.answer: T | None = None

    def work(self, seconds: float = 0) -> T | None:
        """One step, and more until `seconds` are up. The clock decides when, never what."""
        deadline = time.perf_counter() + seconds
        while self.answer is None:
            try:
                next(self._thinking)
            except StopIteration as done:
                self.answer = done.value
            if time.perf_counter() >= deadline:
                break
        return self.answer

    def finish(self) -> T:
        answer = self.work(math.inf)
        assert answer is not None
        return answer


class Computer:
    """Plays one seat. Like anyone else, it knows its own layout and a chart of the other's."""

    def __init__(self, level: str, rng: Random, board: Board, studied: Sequence[Layout]) -> None:
        from game.ai.levels import shooter, studied_admiral

        self._level = level
        self._rng = Random(rng.getrandbits(64))
        seed = self._rng.getrandbits(64)
        self._shooter = studied_admiral(board, studied, seed) if studied else shooter(level, seed)
        self._job: Job[list[Cell]] | None = None

    def hide(self, mode: Mode) -> Layout:
        from game.ai.hiding import hide

        return hide(self._level, mode, self._rng)

    def think(self, chart: Chart, shots: int) -> list[Cell] | None:
        """One more slice of thought. Returns the targets once they are chosen."""
        self._job = self._job or Job(self._shooter.think(chart, shots))
        cells = self._job.work()
        if cells:
            self._job = None
        return cells


class Adviser:
    """Keeps the odds for whichever chart it was last shown: rough ones soon, then exact ones."""

    def __init__(self) -> None:
        self.odds: Odds | None = None
        self.best: Cell | None = None
        """The likeliest cell, once the latest chart has odds."""
        self._chart: Chart | None = None
        self._job: Job[bool] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._job and not self._job.answer)

    def work(self, chart: Chart) -> None:
        if chart is not self._chart:
            self._chart, self.best = chart, None
            self._job = Job(self._weigh(chart)) if chart.afloat else None
        if self._job:
            self._job.work(SLICE)

    def _weigh(self, chart: Chart) -> Generator[None, None, bool]:
        from game.ai.odds import ImpossibleChart, best_cell, estimate

        for quick in (True, False):
            try:
                self.odds = yield from estimate(chart, quick=quick)
            except ImpossibleChart:  # a search can give up on a very tight board
                self.odds = None
                break
            self.best = self.best or best_cell(chart, self.odds)  # a hint must not jump about
        return True


def par(mode: Mode, layout: Layout) -> Generator[None, None, int]:
    """How many torpedoes the admiral needs for a layout, with no limit and no weapons."""
    from game.ai import shooter

    alone = replace(mode, players=1, torpedoes=None, salvo=False, arsenal=())
    game, admiral = Game(alone, layout), shooter("admiral", seed=0)
    while not game.outcome:
        game.fire(*(yield from admiral.think(game.standing.chart)))
        yield
    return game.standing.shots
