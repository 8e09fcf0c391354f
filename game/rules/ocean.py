"""The truth: where the ships are, and what a shot does to them."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from game.rules.board import Board, Cell
from game.rules.echoes import Echo
from game.rules.ships import Layout, Placement, Ship


class Result(Enum):
    MISS = auto()
    HIT = auto()
    SUNK = auto()
    REPEAT = auto()
    OFF_BOARD = auto()
    ISLAND = auto()
    CLEAR = auto()
    """Found to be water, with no shot."""
    SPOTTED = auto()
    """Found to hold a ship, with no damage."""
    MINE = auto()
    """A miss that costs the shooter a turn."""
    NET = auto()
    """Stopped short of a ship, which is then spotted."""
    ICE = auto()
    """The same, by ice, which breaks."""
    COVERED = auto()
    """Stopped by cover, so that nothing is learnt."""


@dataclass(frozen=True)
class Report:
    """All that a shooter learns from one shot."""

    cell: Cell
    result: Result
    wreck: Placement | None = None
    ship: Ship | None = None
    """The one that was hit and is still afloat, only where the rules say so."""
    cause: str = ""
    """The twist that it came of, if it was not aimed."""
    echo: int = 0
    """Its range, for a torpedo that misses under those rules."""

    @property
    def struck(self) -> bool:
        """Did it damage a ship?"""
        return self.result in (Result.HIT, Result.SUNK)

    @property
    def is_water(self) -> bool:
        return self.result in (Result.MISS, Result.CLEAR, Result.MINE)


class Trap(NamedTuple):
    """A mine or a net. It gives its answer once, in place of the true one."""

    answer: Result
    ship: Ship | None = None
    """The one that it goes down with, if it is not the sea's own."""


class Ocean:
    """A legal layout on a board, and the shots that it has taken."""

    def __init__(
        self,
        board: Board,
        layout: Layout,
        names_hits: bool = False,
        traps: dict[Cell, Trap] | None = None,
        ice: frozenset[Cell] = frozenset(),
    ) -> None:
        self.board = board
        self.ice = set(ice)
        self.hushed = False
        """Do misses have no echo, for now?"""
        self.layout = layout
        self._names_hits = names_hits
        self._ship_at = {cell: placed for placed in layout for cell in placed.cells}
        self._fired: set[Cell] = set()
        self._traps = traps or {}

    @property
    def unharmed(self) -> list[Placement]:
        return [placed for placed in self.layout if self._fired.isdisjoint(placed.cells)]

    def sightings(self, count: int, vital: frozenset[int], vital_first: bool) -> list[Cell]:
        """The middle of so many ships, the longest first. Vital ones come before all, or after."""
        in_reach = (placed for placed in self.layout if placed.start not in self.board.islands)
        ships = sorted(
            in_reach, key=lambda p: ((p.ship.number in vital) != vital_first, -p.ship.length)
        )
        return [placed.middle for placed in ships[:count]]

    def ship_at(self, cell: Cell) -> Placement | None:
        return self._ship_at.get(cell)

    def look(self, cell: Cell) -> Report:
        """What is there, with no shot."""
        return Report(cell, Result.SPOTTED if cell in self._ship_at else Result.CLEAR)

    def fire(self, cell: Cell) -> Report:
        """Take a shot at any cell, on the board or off it."""
        if cell in self.ice and cell in self._ship_at and cell not in self._fired:
            self.ice.remove(cell)
            return Report(cell, Result.ICE)
        if not (trap := self._traps.pop(cell, None)):
            return self.pierce(cell)
        if cell not in self._ship_at:
            self._fired.add(cell)
        return Report(cell, trap.answer)

    def with_echo(self, report: Report) -> Report:
        """Of the shot that has just been fired."""
        if self.hushed or not report.is_water:
            return report
        unhit = self._ship_at.keys() - self._fired - self.board.islands
        return replace(report, echo=Echo.heard(report.cell, unhit).range)

    @property
    def defences(self) -> list[Cell]:
        """Its owner's traps that can still act."""
        return [cell for cell, trap in self._traps.items() if trap.ship]

    def pierce(self, cell: Cell) -> Report:
        """Like `fire`, but past any trap or ice."""
        if cell not in self.board:
            return Report(cell, Result.OFF_BOARD)
        if cell in self.board.islands:
            return Report(cell, Result.ISLAND)
        if cell in self._fired:
            return Report(cell, Result.REPEAT)
        self._fired.add(cell)
        self._traps.pop(cell, None)
        placed = self._ship_at.get(cell)
        if placed is None:
            return Report(cell, Result.MISS)
        if self._fired.issuperset(placed.cells):
            self._traps = {at: trap for at, trap in self._traps.items() if trap.ship != placed.ship}
            return Report(cell, Result.SUNK, placed)
        return Report(cell, Result.HIT, ship=placed.ship if self._names_hits else None)

    def grid(self) -> list[list[str]]:
        """Rows of characters from the top: blank, a ship's letter, X, O, or ^ (land)."""
        rows = [[" "] * self.board.cols for _ in range(self.board.rows)]
        for cell in self.board.islands:
            rows[cell.row][cell.col] = "^"
        for cell, placed in self._ship_at.items():
            rows[cell.row][cell.col] = placed.ship.letter
        for cell in self._fired:
            rows[cell.row][cell.col] = "X" if cell in self._ship_at else "O"
        return rows
