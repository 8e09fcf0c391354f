"""A twist is one small rule that follows a shot: a sea's, or a puzzle's."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.board import Cell
from game.rules.chart import Chart
from game.rules.ocean import Ocean, Report, Result


class Landing(NamedTuple):
    """A shot that has just landed."""

    report: Report
    torpedo: int
    """Which of its side's torpedoes it was, from 1. 0 for anything else."""
    chart: Chart
    """With all of this turn so far on it."""
    ocean: Ocean

    def look(self, cells: Iterable[Cell]) -> list[Report]:
        """What is in each cell that is still unknown."""
        unknown = (cell for cell in cells if cell in self.chart.board)
        return [self.ocean.look(cell) for cell in unknown if self.chart.mark(cell) == "."]

    def strike(self, cells: Iterable[Cell]) -> list[Report]:
        return [self.ocean.pierce(cell) for cell in cells if self.chart.is_open(cell)]


@dataclass(frozen=True)
class Twist:
    id: str
    """What saved games call it, so this can never change."""
    follow: Callable[[Landing], list[Report]]


LIGHTNING_EVERY = 5


def _flash(landing: Landing) -> list[Report]:
    report = landing.report
    return landing.look(report.cell.beside()) if report.result is Result.MINE else []


def _lightning(landing: Landing) -> list[Report]:
    due = landing.torpedo and landing.torpedo % LIGHTNING_EVERY == 0
    return landing.strike(landing.report.cell.beside()) if due else []


def _full_lines(landing: Landing) -> list[Report]:
    """Once a row or column has as many hits as its count, the rest of it is water."""
    chart, (row, col) = landing.chart, landing.report.cell
    lines = [c for c in chart.board if c.row == row], [c for c in chart.board if c.col == col]
    hidden = {cell for cell in chart.unknown() if landing.ocean.ship_at(cell)}
    return landing.look(cell for line in lines if hidden.isdisjoint(line) for cell in line)


FLASH = Twist("flash", _flash)
LIGHTNING = Twist("lightning", _lightning)
FULL_LINES = Twist("count", _full_lines)
