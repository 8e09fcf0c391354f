"""Ships, fleets, and where they lie."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from string import ascii_uppercase

from game.rules.board import MAX_SIDE, Cell

MAX_SHIPS = 20
MAX_LENGTH = MAX_SIDE
MODELS = {
    "carrier": 5,
    "battleship": 4,
    "destroyer": 3,
    "submarine": 3,
    "cruiser": 2,
    "merchantman": 2,
    "boat": 1,
}
"""Each model of ship, and the least length that it can have."""
_STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


@cache
def walked(path: str) -> tuple[Cell, ...]:
    """From (0, 0), and each cell once. A path may double back, so any shape has one."""
    cells = [Cell(0, 0)]
    for down, right in map(_STEPS.__getitem__, path):
        cells.append(Cell(cells[-1].row + down, cells[-1].col + right))
    return tuple(dict.fromkeys(cells))


@dataclass(frozen=True)
class Ship:
    """One member of a fleet. `number` counts from 1 and tells twins apart."""

    number: int
    length: int
    name: str
    path: str = ""
    """For a part of a boss, the steps that trace its shape: Up, Down, Left and Right."""

    @cached_property
    def model(self) -> str:
        """What it looks like: what its name suggests, if it is long enough; else by its length."""
        possible = [model for model, least in MODELS.items() if least <= self.length]
        name = re.sub(r"u-boat|\bsub\b", "submarine", self.name.lower())
        name = re.sub(r"merchant|tanker|freighter|hospital", "merchantman", name)
        return next((model for model in possible if model in name and model != "boat"), possible[0])

    @property
    def letter(self) -> str:
        """The ship's character on a text board; never X or O, which mark shots."""
        usable = (c for c in self.name.upper() if c in ascii_uppercase and c not in "XO")
        return next(usable, "S")


Fleet = tuple[Ship, ...]


def fleet_of(ships: Iterable[tuple[int, str]], first: int = 1) -> Fleet:
    """Number each (length, name) into a fleet."""
    return tuple(Ship(number, *ship) for number, ship in enumerate(ships, start=first))


@dataclass(frozen=True)
class Placement:
    """A ship lying across or down from `start`, its top-left cell."""

    ship: Ship
    start: Cell
    across: bool
    flip: int = 0
    """A shape starts from its first cell, and may be mirrored: 1 in rows, 2 in columns, 3 both."""

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        (row, col), shape = self.start, walked(self.ship.path or "R" * (self.ship.length - 1))
        down, right = -1 if self.flip & 1 else 1, -1 if self.flip & 2 else 1
        steps = shape if self.across else (Cell(c, r) for r, c in shape)
        return tuple(Cell(row + down * r, col + right * c) for r, c in steps)

    @property
    def middle(self) -> Cell:
        return self.cells[len(self.cells) // 2]

    @cached_property
    def surroundings(self) -> frozenset[Cell]:
        """The cells that touch the ship, corners too, on or off the board."""
        return frozenset(near for cell in self.cells for near in cell.around()) - set(self.cells)


Layout = tuple[Placement, ...]


def ship_cells(layout: Layout) -> frozenset[Cell]:
    return frozenset(cell for placed in layout for cell in placed.cells)


def secret_of(layout: Layout) -> int:
    """Stands in for dice. The other side cannot know it, and yet a replay gets the same."""
    return sum(31 * row + col for row, col in ship_cells(layout))
