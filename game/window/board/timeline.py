"""Things that happen over time, counted in ticks."""

import heapq
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Protocol

from game.window.board.grid import Grid
from game.window.draw import Canvas


class Effect(Protocol):
    """A picture that depends only on its age, so it can be drawn between two ticks."""

    @property
    def life(self) -> float: ...

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None: ...


class Timeline:
    def __init__(self) -> None:
        self.now = 0.0
        self._pace = 1
        self._effects: list[tuple[float, Effect]] = []
        self._calls: list[tuple[float, int, Callable[[], object]]] = []
        self._order = count()

    @property
    def busy(self) -> bool:
        return bool(self._effects or self._calls)

    def add(self, effect: Effect, delay: float = 0) -> None:
        self._effects.append((self.now + delay, effect))

    @contextmanager
    def later(self, delay: float) -> Iterator[None]:
        """Whatever is added meanwhile starts so much later."""
        self.now += delay
        yield
        self.now -= delay

    def clear(self) -> None:
        self._effects.clear()

    def call(self, delay: float, action: Callable[[], object]) -> None:
        """Calls that fall due together run in the order in which they were asked for."""
        heapq.heappush(self._calls, (self.now + delay, next(self._order), action))

    def update(self, pace: int) -> None:
        """Move on by `pace` ticks. What a call starts is timed from when that call was due."""
        self._pace = pace
        end = self.now + pace
        while self._calls and self._calls[0][0] <= end:
            self.now, _, action = heapq.heappop(self._calls)
            action()
        self.now = end
        if self._effects:
            self._effects = [(born, e) for born, e in self._effects if end < born + e.life]

    def present(self, blend: float) -> float:
        """The moment to draw, `blend` of the way to the next update."""
        return self.now + blend * self._pace

    def draw(self, canvas: Canvas, grid: Grid, blend: float) -> None:
        present = self.present(blend)
        for born, effect in self._effects:
            if 0 <= present - born < effect.life:
                effect.draw(canvas, grid, present - born)
