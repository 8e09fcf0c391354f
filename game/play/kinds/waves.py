"""The waves of an arcade run, and the rewards between them."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from game.rules import Board, Cell, Rules
from game.rules.rule_sets import BATTLESHIP, CARRIER, CRUISER, DESTROYER, SUBMARINE
from game.rules.ships import fleet_of
from game.rules.weapons import AIR_STRIKE, DEPTH_CHARGE, SONAR, Weapon


class Wave(NamedTuple):
    name: str
    rows: int
    cols: int
    lengths: tuple[int, ...]
    islands: int
    torpedoes: int


WAVES = (
    Wave("The cove", 6, 6, (3, 2), 0, 22),
    Wave("The sound", 7, 7, (4, 3, 2), 2, 13),
    Wave("The skerries", 8, 8, (4, 3, 3, 2), 5, 20),
    Wave("The strait", 8, 10, (5, 4, 3, 2), 5, 17),
    Wave("The flagship", 10, 10, (7, 4, 3, 3, 2), 6, 21),
    Wave("The archipelago", 10, 10, (5, 4, 3, 3, 2), 10, 18),
    Wave("The convoy", 10, 11, (5, 4, 4, 3, 3, 2), 6, 22),
    Wave("The wolf pack", 11, 11, (4, 3, 3, 3, 3, 3), 8, 26),
    Wave("The open sea", 11, 12, (5, 5, 4, 4, 3, 2), 4, 27),
    Wave("The armada", 12, 12, (7, 5, 4, 4, 3, 3, 2), 8, 30),
)
"""After the last, the final five come round again with fewer torpedoes each time."""
_LAP = 5
_FEWER_EACH_LAP = 6
BOUNTY = 2
_SHIPS = {
    ship[0]: ship for ship in ((7, "Flagship", "carrier"), CARRIER, BATTLESHIP, DESTROYER, CRUISER)
}


@dataclass(frozen=True)
class Reward:
    torpedoes: int = 0
    weapons: tuple[Weapon, ...] = ()


_TORPEDOES = Reward(torpedoes=9)
_ARMS = (
    Reward(weapons=(SONAR,) * 3),
    Reward(weapons=(DEPTH_CHARGE,) * 2),
    Reward(weapons=(AIR_STRIKE,) * 2),
)


def rewards(wave: int) -> tuple[Reward, ...]:
    """The three on offer after a wave. They follow from its number, so a resume cannot reroll."""
    return _TORPEDOES, _ARMS[(wave - 1) % len(_ARMS)], _ARMS[wave % len(_ARMS)]


def wave_plan(wave: int) -> Wave:
    if wave <= len(WAVES):
        return WAVES[wave - 1]
    lap, step = divmod(wave - len(WAVES) - 1, _LAP)
    plan = WAVES[step - _LAP]
    return plan._replace(torpedoes=max(1, plan.torpedoes - _FEWER_EACH_LAP * (lap + 1)))


def wave_rules(wave: int, rng: Random) -> Rules:
    """A wave with nothing carried into it."""
    plan = wave_plan(wave)
    ships = [_SHIPS[length] for length in plan.lengths]
    for index in [index for index, ship in enumerate(ships) if ship == DESTROYER][1::2]:
        ships[index] = SUBMARINE
    board = Board(plan.rows, plan.cols)
    board = replace(board, islands=_islands(board, plan.islands, rng))
    return Rules(board, fleet_of(ships), torpedoes=plan.torpedoes, bounty=BOUNTY)


def _islands(board: Board, count: int, rng: Random) -> frozenset[Cell]:
    """No two touch, so none can wall off a stretch of water."""
    islands: set[Cell] = set()
    for cell in rng.sample(list(board), board.rows * board.cols):
        if len(islands) < count and islands.isdisjoint(cell.around()):
            islands.add(cell)
    return frozenset(islands)
