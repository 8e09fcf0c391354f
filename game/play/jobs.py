"""The computer's thinking, done a slice at a time so that a window never waits for it.

`game.ai` is imported on first use, because numpy takes as long to load as all the rest.
"""

import math
import time
from collections.abc import Generator
from dataclasses import replace
from typing import Generic, TypeVar

from game.rules import Cell, Chart, Game, Rules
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


def par(rules: Rules, layout: Layout) -> Generator[None, None, int]:
    """How many torpedoes the admiral needs for a layout, with no limit and no weapons."""
    from game.ai import shooter

    alone = replace(rules, torpedoes=None, salvo=False, arsenal=())
    game, admiral = Game(alone, [layout]), shooter("admiral", seed=0)
    while not game.over:
        game.fire(*(yield from admiral.think(game.chart(0))))
        yield
    return game.sides[0].shots
