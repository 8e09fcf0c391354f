"""A puzzle is played as a game for one: its solution is the hidden layout."""

from game.rules.force import Force
from game.rules.puzzles.masks import Mask, cells_of, mask_of, stretches
from game.rules.puzzles.puzzle import SHIP, WATER, Puzzle, sign_of
from game.rules.rule_sets import Rules
from game.rules.ships import Layout, Placement, Ship, ship_cells

_NAMES = "Boat", "Cruiser", "Destroyer", "Battleship", "Aircraft Carrier"


def placed(ships: Mask) -> Layout:
    """Longest first, and named by length."""
    layout = []
    for number, each in enumerate(sorted(stretches(ships), key=lambda s: -s.length), start=1):
        cells, name = cells_of(each.cells), _NAMES[: each.length][-1]
        across = cells[0].row == cells[-1].row
        layout.append(Placement(Ship(number, each.length, name), cells[0], across))
    return tuple(layout)


def hulls(layout: Layout) -> Mask:
    return mask_of(ship_cells(layout))


def rules_of(puzzle: Puzzle, layout: Layout) -> Rules:
    shown = frozenset(cell for cell, _ in puzzle.givens)
    shaped = frozenset(cell for cell, sign in puzzle.givens if sign not in (WATER, SHIP))
    force = Force(tuple(each.ship for each in layout), shown=shown, shaped=shaped)
    return Rules(puzzle.board, (force,), touching=False, marks_water=True, puzzle=True)


def puzzle_of(rules: Rules, layout: Layout) -> Puzzle:
    force, ships = rules.force(), hulls(layout)
    signs = {cell: sign_of(cell, ships) for cell in force.shown}
    unshaped = (cell for cell in force.shown - force.shaped if signs[cell] != WATER)
    return Puzzle.of(rules.board, ships, signs | dict.fromkeys(unshaped, SHIP))
