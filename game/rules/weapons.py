"""Special weapons. Each is a shape, and what it does to the open cells of that shape."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.board import Board, Cell
from game.rules.chart import Chart
from game.rules.ocean import Ocean, Report, Result


@dataclass(frozen=True)
class Weapon:
    id: str
    """What saved games call it, so this can never change."""
    shape: Callable[[Board, Cell, bool], list[Cell]]
    effect: Callable[[Ocean, list[Cell]], list[Report]]
    damages: bool = True
    turns: bool = False
    """Can it be aimed across or down?"""

    def footprint(self, chart: Chart, cell: Cell, across: bool) -> list[Cell]:
        """The cells that it would act on: not edges, islands or anything already known."""
        if cell not in chart.board:
            return []
        fresh = ".+" if self.damages else "."
        shape = self.shape(chart.board, cell, across)
        return [near for near in shape if near in chart.board and chart.mark(near) in fresh]


def _patch(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return cell.around()


def _cross(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [near for near in cell.around() if near.row == cell.row or near.col == cell.col]


def _line(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [near for near in board if (near.row == cell.row if across else near.col == cell.col)]


def _listen(ocean: Ocean, cells: list[Cell]) -> list[Report]:
    hulls = [cell for placed in ocean.layout for cell in placed.cells]
    found = [cell for cell in cells if cell in hulls]
    if not found:
        return [Report(cell, Result.CLEAR) for cell in cells]
    # Always the first would show that the cells before it are empty. This is hidden, yet repeats.
    secret = sum(31 * row + col for row, col in hulls) // 7
    return [Report(found[secret % len(found)], Result.SPOTTED)]


def _strike_all(ocean: Ocean, cells: list[Cell]) -> list[Report]:
    return [ocean.fire(cell) for cell in cells]


def _strike_until_hit(ocean: Ocean, cells: list[Cell]) -> list[Report]:
    reports = []
    for cell in cells:
        reports.append(ocean.fire(cell))
        if reports[-1].struck:
            break
    return reports


SONAR = Weapon("sonar", _patch, _listen, damages=False)
DEPTH_CHARGE = Weapon("depth-charge", _cross, _strike_all)
AIR_STRIKE = Weapon("air-strike", _line, _strike_until_hit, turns=True)
WEAPONS = SONAR, DEPTH_CHARGE, AIR_STRIKE
WEAPONS_BY_ID = {weapon.id: weapon for weapon in WEAPONS}
