"""How each special weapon looks and sounds on its way in."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.rules import Board, Cell
from game.rules.moves import Strike
from game.rules.weapons import AIR_STRIKE, DEPTH_CHARGE, SONAR, Weapon
from game.window.board.effects import Flipbook
from game.window.board.grid import Grid, Spot, spot
from game.window.board.timeline import Timeline
from game.window.draw import Canvas, between, theme

SCOPE, DRUM, PLANE, SPOTTED = range(4)
"""The frames of the `weapons` sheet."""

_DRUM_TICKS = 18
_PLANE_TICKS_A_CELL = 4.5
_RUN_UP = 2


class _Drum(NamedTuple):
    start: Spot
    target: Spot
    life: float = _DRUM_TICKS

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        share = age / self.life
        size = grid.cell * (0.6 + 0.1 * round(7 * math.sin(math.pi * share)))  # it is lobbed
        at = grid.point(between(self.start, self.target, share))
        canvas.sprite("weapons", DRUM, at, size, angle=age * 20)


class _Plane(NamedTuple):
    start: Spot
    end: Spot
    life: float

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        x, y = between(self.start, self.end, age / self.life)
        opacity = min(age, self.life - age) / 6
        canvas.glow(grid.point((x + 0.5, y + 0.5)), 2 * grid.cell, theme.NIGHT, opacity)
        angle = 0 if self.start[1] == self.end[1] else -90
        canvas.sprite("weapons", PLANE, grid.point((x, y)), 1.9 * grid.cell, opacity, angle)


# Each starts its picture, and says when each of the strike's reports lands.


def _ping(timeline: Timeline, board: Board, strike: Strike) -> list[float]:
    timeline.add(Flipbook("sonar", spot(strike.cell), 4))
    return [24] * len(strike.reports)


def _lob(timeline: Timeline, board: Board, strike: Strike) -> list[float]:
    target = spot(strike.cell)
    timeline.add(_Drum((board.cols / 2, board.rows), target))
    timeline.add(Flipbook("splash", target, 3.6), _DRUM_TICKS + 6)
    return [27] * len(strike.reports)


def _fly(timeline: Timeline, board: Board, strike: Strike) -> list[float]:
    def over(step: int) -> Spot:
        row, col = strike.cell
        return spot(Cell(row, step) if strike.across else Cell(step, col))

    last = (board.cols if strike.across else board.rows) + _RUN_UP - 1
    life = (last + _RUN_UP) * _PLANE_TICKS_A_CELL
    timeline.add(_Plane(over(-_RUN_UP), over(last), life))
    steps = (report.cell.col if strike.across else report.cell.row for report in strike.reports)
    return [(step + _RUN_UP + 1.5) * _PLANE_TICKS_A_CELL for step in steps]


class Show(NamedTuple):
    key: str
    icon: int
    sound: str
    start: Callable[[Timeline, Board, Strike], list[float]]


SHOWS: dict[Weapon, Show] = {
    SONAR: Show("S", SCOPE, "sonar", _ping),
    DEPTH_CHARGE: Show("D", DRUM, "charge", _lob),
    AIR_STRIKE: Show("A", PLANE, "plane", _fly),
}
