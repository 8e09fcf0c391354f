"""A twist is one small rule that follows a shot: a sea's, a puzzle's, a perk or a combo."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.rules.board import Board, Cell
from game.rules.chart import Chart
from game.rules.ocean import Ocean, Report, Result

FIND_CHARGE = 3


class Tally(NamedTuple):
    """A shot that has just landed, and its side's counts with it."""

    report: Report
    torpedo: int
    """Which of its side's torpedoes it was, from 1. 0 for anything else."""
    streak: int
    dry: int
    """Torpedoes since the last hit."""
    left: int
    sunk: int
    afloat: int
    first_hit: bool
    """On its ship."""
    answered: int
    """How many echoes it explained."""

    @property
    def find(self) -> bool:
        return self.first_hit and self.torpedo > 0


class Landing(NamedTuple):
    shot: Tally
    chart: Chart
    """With all of this turn so far on it."""
    ocean: Ocean

    @property
    def cell(self) -> Cell:
        return self.shot.report.cell

    @property
    def beside_the_wreck(self) -> list[Cell]:
        """Empty unless the shot sank a ship."""
        wreck = self.shot.report.wreck
        return sorted({near for cell in wreck.cells for near in cell.beside()}) if wreck else []

    def unknown(self, cells: Iterable[Cell]) -> list[Cell]:
        return [c for c in cells if c in self.chart.board and self.chart.mark(c) == "."]

    def look(self, cells: Iterable[Cell]) -> list[Report]:
        return [self.ocean.look(cell) for cell in self.unknown(cells)]

    def strike(self, cells: Iterable[Cell]) -> list[Report]:
        return [self.ocean.pierce(cell) for cell in cells if self.chart.is_open(cell)]


@dataclass(frozen=True)
class Timer:
    """Every so many torpedoes, one also strikes a shape, or only looks at it."""

    every: int
    shape: Callable[[Board, Cell], list[Cell]]
    act: Callable[[Landing, list[Cell]], list[Report]]

    def is_due(self, torpedo: int) -> bool:
        return torpedo > 0 and torpedo % self.every == 0

    def __call__(self, landing: Landing) -> list[Report]:
        due = self.is_due(landing.shot.torpedo)
        return self.act(landing, self.shape(landing.chart.board, landing.cell)) if due else []


@dataclass(frozen=True)
class Twist:
    id: str
    name: str = ""
    summary: str = ""
    follow: Callable[[Landing], list[Report]] = lambda landing: []
    pays: Callable[[Tally], int] = lambda shot: 0
    """In torpedoes."""
    scores: Callable[[Tally], int] = lambda shot: 0
    """Points for a hit, before the streak multiplies them."""
    charges: Callable[[Tally], int] = lambda shot: 0
    under_fire: Callable[[Sequence[Report]], int] = lambda barrage: 0
    """The charge that a gun's barrage earns the side that it falls on."""

    def reach(self, board: Board, aim: Cell, torpedo: int) -> list[Cell]:
        """Where it is sure to act if that torpedo is sent there, so a player can be shown."""
        timer = self.follow
        return timer.shape(board, aim) if isinstance(timer, Timer) and timer.is_due(torpedo) else []


@dataclass(frozen=True)
class Perk(Twist):
    """A twist that the player has chosen."""


def _flash(landing: Landing) -> list[Report]:
    mine = landing.shot.report.result is Result.MINE
    return landing.look(landing.cell.beside()) if mine else []


def _full_lines(landing: Landing) -> list[Report]:
    """Once a row or column has as many hits as its count, the rest of it is water."""
    chart, (row, col) = landing.chart, landing.cell
    lines = [c for c in chart.board if c.row == row], [c for c in chart.board if c.col == col]
    hidden = {cell for cell in chart.unknown() if landing.ocean.ship_at(cell)}
    return landing.look(cell for line in lines if hidden.isdisjoint(line) for cell in line)


def _hint(misses: int, at: Landing) -> list[Report]:
    """After so many in a row. A damaged ship comes first."""
    stuck = at.shot.torpedo and at.shot.dry >= misses and not at.chart.spotted
    ships = sorted(at.ocean.layout, key=lambda placed: placed in at.ocean.unharmed)
    return at.look(at.unknown(c for placed in ships for c in placed.cells)[:1]) if stuck else []


FINDS = Twist("finds", charges=lambda shot: FIND_CHARGE if shot.find else 0)
"""Against guns. Were weapons to earn it too, they would pay for themselves with no thought."""
POWDER = Twist("powder", follow=lambda at: at.strike(at.beside_the_wreck))
HINTS = tuple(
    Twist(id, follow=partial(_hint, misses))
    for id, misses in [("late-hint", 4), ("hint", 2), ("early-hint", 1)]
)
FLASH = Twist("flash", follow=_flash)
LIGHTNING = Twist("lightning", follow=Timer(5, lambda board, cell: cell.beside(), Landing.strike))
FULL_LINES = Twist("count", follow=_full_lines)
