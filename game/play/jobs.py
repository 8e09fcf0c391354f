"""The computer's thinking, done a slice at a time so that a window never waits for it.

`game.ai` is imported on first use, because numpy takes as long to load as all the rest.
"""

import time
from dataclasses import replace
from typing import Generic, TypeVar

from game.rules import Cell, Chart, Game, Rules
from game.rules.ships import Layout
from game.rules.thinking import Thinking, finish

T = TypeVar("T")
LONG_SLICE = 0.009
"""Seconds of thinking that a frame in which little moves can spare. Others take one step."""
MAKING_SLICE = 0.012
"""The same, while the player can only wait."""
PAR_GAMES = 24
_PAR_STEPS = 12_000  # so that large boards get fewer games, and take no longer
Chances = list[list[float]]


class Job(Generic[T]):
    """A piece of thinking. `answer` is None until `work` has been called often enough."""

    def __init__(self, thinking: Thinking[T]) -> None:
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
        if self.answer is None:
            self.answer = finish(self._thinking)
        return self.answer


class Adviser:
    """Keeps the odds for whichever chart it was last shown: a sketch soon, then the full ones."""

    def __init__(self) -> None:
        self.odds: Chances | None = None
        self.best: Cell | None = None
        """The likeliest cell. It waits for the full odds, so that it is their highest."""
        self.rough = False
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
            self._job.work(LONG_SLICE)

    def _weigh(self, chart: Chart) -> Thinking[bool]:
        from game.ai.odds import SKETCH, ImpossibleChart, best_cell, estimate

        try:
            self.odds = (yield from estimate(chart, effort=SKETCH)).grid
            full = yield from estimate(chart)
        except ImpossibleChart:  # after a false answer
            self.odds = None
        else:
            self.odds, self.rough, self.best = full.grid, full.rough, best_cell(chart, full)
        return True


def par(rules: Rules, layout: Layout, player: int = 0) -> Thinking[int]:
    """How many single torpedoes the admiral needs for a layout, on average, in a player's place."""
    from game.ai import shooter

    fleet, vital = tuple(placed.ship for placed in layout), rules.force(player + 1).vital
    force = replace(rules.force(player), fleet=fleet, vital=vital, torpedoes=None, commander=None)
    alone = replace(rules, forces=(force,), salvo=False, shots=1)
    shots: list[int] = []
    steps = 0
    while len(shots) < PAR_GAMES and steps < _PAR_STEPS:
        game, admiral = Game(alone, [layout]), shooter("admiral", seed=len(shots))
        while not game.over:
            aim = Job(admiral.think(game.chart(0)))
            while not (cells := aim.work()):
                steps += 1
                yield
            game.fire(*cells)
        shots.append(game.sides[0].fired)
    return round(sum(shots) / len(shots))
