"""Special weapons. Each is a shape, and what it does to the open cells of that shape."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from game.rules.board import Board, Cell
from game.rules.chart import Chart
from game.rules.ocean import Ocean, Report, Result

_TWO = range(-2, 3)  # cells each way


@dataclass(frozen=True)
class Weapon:
    id: str
    """What saved games call it, so this can never change."""
    shape: Callable[[Board, Cell, bool], list[Cell]]
    effect: Callable[[Ocean, list[Cell], Cell], list[Report]]
    """It is given the footprint, and the cell aimed at."""
    damages: bool = True
    turns: bool = False
    """Can it be aimed across or down?"""
    follows: bool = False
    """Does it spread from its aim for as long as it hits?"""
    goes_on: bool = False
    """After a hit, may it act outside its footprint?"""
    gives_away: bool = False
    """Does firing it show the other side a cell of the ship that carries it?"""

    def footprint(self, chart: Chart, cell: Cell, across: bool) -> list[Cell]:
        """The cells that it would act on: not edges, islands or anything already known."""
        if cell not in chart.board:
            return []
        fresh = ".+" if self.damages else "."
        shape = self.shape(chart.board, cell, across)
        if self.follows:
            runs = groupby(shape, key=lambda near: chart.mark(near) in ".+X")
            shape = next((run for free, [*run] in runs if free and cell in run), [])
        return [near for near in shape if near in chart.board and chart.mark(near) in fresh]


def _patch(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return cell.around()


def _cross(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [near for near in cell.around() if near.row == cell.row or near.col == cell.col]


def _diagonals(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [Cell(cell.row + r, cell.col + c) for r in _TWO for c in _TWO if abs(r) == abs(c)]


def _block(board: Board, cell: Cell, across: bool) -> list[Cell]:
    rows, cols = (_TWO[1:-1], _TWO) if across else (_TWO, _TWO[1:-1])
    return [Cell(cell.row + r, cell.col + c) for r in rows for c in cols]


def _point(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [cell]


def _diamond(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [Cell(cell.row + r, cell.col + c) for r in _TWO for c in _TWO if abs(r) + abs(c) <= 2]


def _fan(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [Cell(cell.row, cell.col + step) for step in (-2, 0, 2)]


def _run(board: Board, cell: Cell, across: bool) -> list[Cell]:
    row, col = cell
    return [Cell(row, col + step) if across else Cell(row + step, col) for step in _TWO]


def _ring(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [near for near in cell.around() if near != cell]


def _line(board: Board, cell: Cell, across: bool) -> list[Cell]:
    if across:
        return [Cell(cell.row, col) for col in range(board.cols)]
    return [Cell(row, cell.col) for row in range(board.rows)]


def _listen(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    hulls = [cell for placed in ocean.layout for cell in placed.cells]
    found = [cell for cell in cells if cell in hulls]
    if not found:
        return [Report(cell, Result.CLEAR) for cell in cells]
    # Always the first would show that the cells before it are empty. This is hidden, yet repeats.
    secret = sum(31 * row + col for row, col in hulls) // 7
    return [Report(found[secret % len(found)], Result.SPOTTED)]


def _light(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    return [ocean.look(cell) for cell in cells]


def _strike_all(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    return [ocean.fire(cell) for cell in cells]


def _strike_until_hit(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    reports = []
    for cell in cells:
        reports.append(ocean.fire(cell))
        if ocean.ship_at(cell):
            break
    return reports


def _follow(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    reports = [ocean.fire(aim)] if aim in cells else []
    if all(report.struck for report in reports):
        for side in [c for c in cells if c > aim], [c for c in reversed(cells) if c < aim]:
            for cell in side:
                reports.append(ocean.fire(cell))
                if not reports[-1].struck:
                    break
    return reports


def _seek(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    heard = _listen(ocean, cells, aim)
    return [ocean.fire(heard[0].cell)] if heard[0].result is Result.SPOTTED else heard


def _sink(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    first, placed = ocean.fire(aim), ocean.ship_at(aim)
    if not (placed and first.struck):
        return [first]
    outwards = sorted(placed.cells, key=lambda cell: math.dist(cell, aim))
    reports = map(ocean.fire, outwards)
    return [first, *(report for report in reports if report.result is not Result.REPEAT)]


def _seize(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    first = ocean.fire(aim)
    hidden = min(ocean.unharmed, key=lambda p: (p.ship.length, p.ship.number), default=None)
    if not (first.struck and hidden):
        return [first]
    return [first, Report(hidden.cells[len(hidden.cells) // 2], Result.SPOTTED)]


SONAR = Weapon("sonar", _patch, _listen, damages=False)
DEPTH_CHARGE = Weapon("depth-charge", _cross, _strike_all)
AIR_STRIKE = Weapon("air-strike", _line, _strike_until_hit, turns=True)
WEAPONS = SONAR, DEPTH_CHARGE, AIR_STRIKE
"""Those that the first release knew."""

BROADSIDE = Weapon("broadside", _block, _strike_all, turns=True, gives_away=True)
RAKING_FIRE = Weapon("raking-fire", _line, _follow, turns=True, follows=True)
DIVE_BOMBERS = Weapon("dive-bombers", _diagonals, _strike_all)
HOMING_TORPEDO = Weapon("homing-torpedo", _diamond, _seek)
SHIP_KILLER = Weapon("ship-killer", _point, _sink, goes_on=True)
BOARDING = Weapon("boarding", _point, _seize, goes_on=True)
SPREAD = Weapon("spread", _fan, _strike_all)
STAR_SHELL = Weapon("star-shell", _diamond, _light, damages=False)
RAM = Weapon("ram", _run, _strike_all, turns=True)
MAELSTROM = Weapon("maelstrom", _ring, _strike_all)

ARMOURY = *WEAPONS, HOMING_TORPEDO
"""Those that an arsenal can hold. The rest are commanders' abilities alone."""
WEAPONS_BY_ID = {
    weapon.id: weapon
    for weapon in (
        *WEAPONS,
        BROADSIDE,
        RAKING_FIRE,
        DIVE_BOMBERS,
        HOMING_TORPEDO,
        SHIP_KILLER,
        BOARDING,
        SPREAD,
        STAR_SHELL,
        RAM,
        MAELSTROM,
    )
}
