"""What weapons are made of: a shape, and an effect on the open cells of that shape."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from random import Random

from game.rules.board import Board, Cell
from game.rules.chart import Chart
from game.rules.ocean import Ocean, Report, Result
from game.rules.ships import Layout, secret_of, ship_cells

Effect = Callable[[Ocean, list[Cell], Cell], list[Report]]
_TWO = range(-2, 3)  # cells each way


# Shapes


def patch(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return cell.around()


def cross(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [near for near in cell.around() if near.row == cell.row or near.col == cell.col]


def long_cross(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return sorted({*run(board, cell, True), *run(board, cell, False)})


def diagonals(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [Cell(cell.row + r, cell.col + c) for r in _TWO for c in _TWO if abs(r) == abs(c)]


def block(board: Board, cell: Cell, across: bool) -> list[Cell]:
    rows, cols = (_TWO[1:-1], _TWO) if across else (_TWO, _TWO[1:-1])
    return [Cell(cell.row + r, cell.col + c) for r in rows for c in cols]


def point(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [cell]


def diamond(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [Cell(cell.row + r, cell.col + c) for r in _TWO for c in _TWO if abs(r) + abs(c) <= 2]


def fan(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [Cell(cell.row, cell.col + step) for step in (-2, 0, 2)]


def fans(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [near for near in long_cross(board, cell, across) if near not in cell.beside()]


def pair(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return run(board, cell, across)[2:4]


def three(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return run(board, cell, across)[1:4]


def four(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [Cell(cell.row + r, cell.col + c) for r in (0, 1) for c in (0, 1)]


def run(board: Board, cell: Cell, across: bool) -> list[Cell]:
    row, col = cell
    return [Cell(row, col + step) if across else Cell(row + step, col) for step in _TWO]


def ring(board: Board, cell: Cell, across: bool) -> list[Cell]:
    return [near for near in cell.around() if near != cell]


def line(board: Board, cell: Cell, across: bool) -> list[Cell]:
    if across:
        return [Cell(cell.row, col) for col in range(board.cols)]
    return [Cell(row, cell.col) for row in range(board.rows)]


# Effects


def listen(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    found = [cell for cell in cells if ocean.ship_at(cell)]
    if not found:
        return [Report(cell, Result.CLEAR) for cell in cells]
    # Always the first would show that the cells before it are empty.
    return [Report(found[secret_of(ocean.layout) // 7 % len(found)], Result.SPOTTED)]


def light(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    return [ocean.look(cell) for cell in cells]


def strike_all(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    return [ocean.fire(cell) for cell in cells]


def pierce_all(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    return [ocean.pierce(cell) for cell in cells]


def strike_until_hit(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    reports = []
    for cell in cells:
        reports.append(ocean.fire(cell))
        if ocean.ship_at(cell):
            break
    return reports


def follow(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    reports = [ocean.fire(aim)] if aim in cells else []
    if all(report.struck for report in reports):
        for side in [c for c in cells if c > aim], [c for c in reversed(cells) if c < aim]:
            for cell in side:
                reports.append(ocean.fire(cell))
                if not reports[-1].struck:
                    break
    return reports


def seek(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    heard = listen(ocean, cells, aim)
    return [ocean.fire(heard[0].cell)] if heard[0].result is Result.SPOTTED else heard


def twice(effect: Effect) -> Effect:
    """If it strikes a ship, it has another go at the cells that are left."""

    def both(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
        first = effect(ocean, cells, aim)
        left = [cell for cell in cells if all(cell != report.cell for report in first)]
        return first + effect(ocean, left, aim) if left and first[-1].struck else first

    return both


def sink(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    first, placed = ocean.fire(aim), ocean.ship_at(aim)
    if not (placed and first.struck):
        return [first]
    outwards = sorted(placed.cells, key=lambda cell: math.dist(cell, aim))
    reports = map(ocean.fire, outwards)
    return [first, *(report for report in reports if report.result is not Result.REPEAT)]


def seize(ocean: Ocean, cells: list[Cell], aim: Cell) -> list[Report]:
    first = ocean.fire(aim)
    hidden = min(ocean.unharmed, key=lambda p: (p.ship.length, p.ship.number), default=None)
    if not (first.struck and hidden):
        return [first]
    return [first, Report(hidden.middle, Result.SPOTTED)]


@dataclass(frozen=True)
class Weapon:
    id: str
    name: str
    summary: str
    shape: Callable[[Board, Cell, bool], list[Cell]] = point
    effect: Effect = strike_all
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

    @property
    def finishes(self) -> bool:
        """Is it for a ship that has been found, and not for a search?"""
        return self.follows or self.goes_on

    def footprint(self, chart: Chart, cell: Cell, across: bool) -> list[Cell]:
        """The cells that it would act on: not edges, islands or anything already known."""
        if cell not in chart.board:
            return []
        fresh, proof = (".+", chart.plated) if self.damages else (".", frozenset())
        shape = self.shape(chart.board, cell, across)
        if self.follows:
            runs = groupby(shape, key=lambda near: chart.mark(near) in ".+X")
            shape = next((cells for free, [*cells] in runs if free and cell in cells), [])
        reached = (near for near in shape if near in chart.board and near not in proof)
        return [near for near in reached if chart.mark(near) in fresh]


@dataclass(frozen=True, kw_only=True)
class Defence(Weapon):
    """It is not fired, but laid in secret with the fleet. Each of its cells acts once."""

    count: int
    answer: Result

    @property
    def on_ships(self) -> bool:
        return self.answer is Result.NET

    def places(self, board: Board, layout: Layout) -> list[Cell]:
        hulls = ship_cells(layout)
        return [c for c in board if (c in hulls) == self.on_ships and c not in board.islands]

    def laid_at_random(self, board: Board, layout: Layout, rng: Random) -> frozenset[Cell]:
        places = self.places(board, layout)
        return frozenset(rng.sample(places, min(len(places), self.count)))


@dataclass(frozen=True)
class Ability:
    weapon: Weapon
    carried_by: int | None = None
    """Its ship's place in the fleet, if it goes down with one."""
    cost: int = 0
    """In charge. A weapon of the arsenal has none."""
    echo_cost: int = 0
    """If it differs where misses echo. Searching is then worth less, and finishing more."""

    def price(self, echo: bool) -> int:
        return self.echo_cost if echo and self.echo_cost else self.cost

    @property
    def is_last_resort(self) -> bool:
        """No ship carries it, and it can be bought once another has gone down."""
        return self.carried_by is None and self.cost > 0


@dataclass(frozen=True)
class Commander:
    id: str
    name: str
    summary: str
    abilities: tuple[Ability, ...]
