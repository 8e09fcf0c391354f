"""The four seas. Each has one rule of its own, and another for battles against guns."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from game.rules.board import Board, Cell
from game.rules.ships import Layout, ship_cells
from game.rules.smoke import Spread, lanes, plume, square
from game.rules.twists import FLASH, LIGHTNING, Twist

MINE_COST = 2
"""In torpedoes, where they are counted. In a duel a mine costs a turn."""
_CELLS_A_MINE = 16
_CELLS_AN_ISLAND = 14
_ICE_SHARE = 0.2


def _open_water(board: Board, rng: Random) -> set[Cell]:
    return set()


def _islands(board: Board, rng: Random) -> set[Cell]:
    """No two touch, so none can wall off a stretch of water."""
    count = board.rows * board.cols // _CELLS_AN_ISLAND
    islands: set[Cell] = set()
    for cell in rng.sample(list(board), board.rows * board.cols):
        if len(islands) < count and islands.isdisjoint(cell.around()):
            islands.add(cell)
    return islands


def _pack_ice(board: Board, rng: Random) -> set[Cell]:
    """It grows from two opposite corners and one floe adrift, and leaves no pool of one cell."""
    left = rng.choice([0, board.cols - 1])
    corners = Cell(0, left), Cell(board.rows - 1, board.cols - 1 - left)
    ice = {*corners, Cell(board.rows // 2, rng.randrange(board.cols))}
    if len(ice) > _ICE_SHARE * board.rows * board.cols:
        return set()
    while len(ice) < _ICE_SHARE * board.rows * board.cols:
        ice.add(rng.choice([c for old in sorted(ice) for c in old.beside() if c in board]))
    return ice | {c for c in board if all(n in ice or n not in board for n in c.beside())}


@dataclass(frozen=True)
class Sea:
    name: str
    summary: str
    land: Callable[[Board, Random], set[Cell]] = _open_water
    mined: bool = False
    twists: tuple[Twist, ...] = ()
    smoke: Spread = lanes(0)  # noqa: RUF009
    drift: int = 0
    """How many cells east a gun's aim goes, each time that a hit holds it."""

    def charted(self, board: Board, rng: Random) -> Board:
        """A board of this size, with this sea's land on it."""
        return replace(board, islands=frozenset(self.land(board, rng)))

    def mines(self, board: Board, layout: Layout) -> frozenset[Cell]:
        """They follow from the layout, so they are as secret as it is, and need no saving."""
        if not self.mined:
            return frozenset()
        hulls = sorted(ship_cells(layout))
        secret = " ".join(f"{row},{col}" for row, col in hulls)

        def lot(cell: Cell) -> bytes:
            return hashlib.sha256(f"{secret}: {cell.row},{cell.col}".encode()).digest()

        water = sorted(set(board).difference(hulls, board.islands), key=lot)
        return frozenset(water[: board.rows * board.cols // _CELLS_A_MINE])


OPEN_SEA = ""
SEAS = {
    "lagoon": Sea("Coral Lagoon", "No ship can lie on an island.", _islands),
    "night": Sea(
        "Blackout Strait",
        "A hidden mine costs two torpedoes (in a duel, a turn), but lights nearby cells.",
        mined=True,
        twists=(FLASH,),
    ),
    "ice": Sea("Frozen Sound", "Pack ice leaves the ships few places to lie.", _pack_ice),
    "storm": Sea(
        "Cape Thunder",
        "Every fifth torpedo draws lightning to the four cells beside it.",
        twists=(LIGHTNING,),
    ),
}
_OPEN = Sea("Open sea", "")
UNDER_GUNS = {
    "lagoon": Sea("Coral Lagoon", "Clear air: smoke shows the very line that a ship lies in."),
    "night": Sea(
        "Blackout Strait", "Darkness: a gun shows only as a square of light.", smoke=square
    ),
    "ice": Sea(
        "Frozen Sound",
        "Ships can lie under the ice, yours too. It stops one shot, and breaks.",
        smoke=lanes(1),
    ),
    "storm": Sea(
        "Cape Thunder",
        "A gale: smoke streams wide, and a torpedo’s hit on a gun blows its aim one cell east.",
        smoke=plume,
        drift=1,
    ),
}


def sea_of(name: str, guns: bool = False) -> Sea:
    return (UNDER_GUNS if guns else SEAS).get(name, _OPEN)
