"""A boss: an armoured body in plain sight, hidden limbs round it, and a weak point."""

from dataclasses import dataclass
from itertools import product
from random import Random
from typing import NamedTuple

from game.rules.board import Board, Cell
from game.rules.guns import Gun
from game.rules.refusals import NoLayout, Reason
from game.rules.ships import Fleet, Layout, Placement, Ship, ship_cells, walked

_TRIES = 200
_SIDES = {"left": (0, -2), "right": (0, 2), "top": (-2, 0), "bottom": (2, 0)}


class Part(NamedTuple):
    name: str
    path: str
    """As in `Ship`."""
    gun: Gun
    first_count: int
    side: str = ""
    """Of the body, where a limb's first cell is. With none, it can rise anywhere in the sea."""


class Phase(NamedTuple):
    """When so many limbs are cut, it spots another ship and hurries its weak point's gun."""

    cut: int
    name: str
    summary: str
    gun: Gun | None = None
    """The weak point's, from now on."""
    thaws: bool = False
    """Does all the ice break?"""


@dataclass(frozen=True)
class Body:
    id: str
    name: str
    summary: str
    weak_point: Part
    weak_from: Cell | None
    """Its first cell, from the middle of the body. With none, it can be anywhere in the body."""
    limbs: tuple[Part, ...]
    phases: tuple[Phase, ...]
    """The last bares the weak point."""
    south: int = 0
    """How many rows from the middle of the sea it lies."""

    def middle(self, board: Board) -> Cell:
        return Cell(board.rows // 2 + self.south, board.cols // 2)

    def armour(self, board: Board) -> frozenset[Cell]:
        """Its cells. They take no shot and give no echo, as if they were land."""
        return frozenset(self.middle(board).around())

    def _roots(self, board: Board, side: str) -> list[Cell]:
        if not side:
            return list(board)
        (row, col), (down, right) = self.middle(board), _SIDES[side]
        return [Cell(row + (down or along), col + (right or along)) for along in (-1, 0, 1)]

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.weak_point, *self.limbs

    def fleet(self, first: int) -> Fleet:
        numbered = enumerate(self.parts, start=first)
        return tuple(Ship(n, len(walked(part.path)), part.name, part.path) for n, part in numbered)

    def places(self, board: Board, fleet: Fleet) -> list[list[Placement]]:
        """Wherever each part could lie, were it alone."""
        armour = self.armour(board)
        places = [_poses(fleet[0], sorted(armour), armour)]
        if self.weak_from:
            (row, col), (down, right) = self.middle(board), self.weak_from
            places = [[Placement(fleet[0], Cell(row + down, col + right), True)]]
        water = frozenset(board) - board.islands - armour
        limbs = zip(fleet[1:], self.limbs, strict=True)
        return places + [_poses(ship, self._roots(board, limb.side), water) for ship, limb in limbs]

    def layout(self, board: Board, fleet: Fleet, rng: Random) -> Layout:
        """Raises NoLayout."""
        places = self.places(board, fleet)
        for _ in range(_TRIES * len(places) ** 2 if all(places) else 0):
            layout = tuple(map(rng.choice, places))
            if len(ship_cells(layout)) == sum(ship.length for ship in fleet):  # none overlap
                return layout
        raise NoLayout(Reason.SEARCH_GAVE_UP, board=board)


def _poses(ship: Ship, roots: list[Cell], within: frozenset[Cell]) -> list[Placement]:
    every = {
        (p := Placement(ship, *pose)).cells: p for pose in product(roots, (True, False), range(4))
    }
    return [placed for cells, placed in every.items() if within.issuperset(cells)]
