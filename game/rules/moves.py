"""What players do. A game is its setup plus a list of these, each with the `reports` it got."""

from dataclasses import dataclass
from enum import Enum

from game.rules.board import Cell
from game.rules.ocean import Report
from game.rules.weapons import Weapon


def aimed(reports: tuple[Report, ...]) -> tuple[Report, ...]:
    """Without those that a twist added."""
    return tuple(report for report in reports if not report.cause)


@dataclass(frozen=True)
class Volley:
    """One turn's torpedoes."""

    cells: tuple[Cell, ...]
    reports: tuple[Report, ...] = ()

    @classmethod
    def answered(cls, reports: tuple[Report, ...]) -> "Volley":
        return cls(tuple(report.cell for report in aimed(reports)), reports)


@dataclass(frozen=True)
class Strike:
    """A special weapon, aimed at `cell`."""

    weapon: Weapon
    cell: Cell
    across: bool = True
    reports: tuple[Report, ...] = ()
    shows: Cell | None = None
    """A cell of the ship that fired it, if the weapon gives one away."""


@dataclass(frozen=True)
class Cover:
    """The player stops a barrage that would do harm. It costs charge, and no turn."""

    ship: int | None = None
    """Whose gun, if not the next to fire."""


@dataclass(frozen=True)
class Aim:
    """The gun that is due marks where it will strike."""

    cell: Cell
    across: bool = True


@dataclass(frozen=True)
class Barrage:
    """The gun that is due fires."""

    reports: tuple[Report, ...] = ()


@dataclass(frozen=True)
class Pencil:
    """Marks made on a puzzle, or rubbed out. They are the player's own, and no rule reads them."""

    ship: frozenset[Cell] = frozenset()
    water: frozenset[Cell] = frozenset()
    blank: frozenset[Cell] = frozenset()


class Recourse(Enum):
    """What else is done in a puzzle."""

    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"


@dataclass(frozen=True)
class Stop:
    """The player ends a game that has no winner."""


@dataclass(frozen=True)
class Resignation:
    player: int


Move = Volley | Strike | Cover | Aim | Barrage | Pencil | Recourse | Stop | Resignation
