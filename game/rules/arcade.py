"""An arcade run: a chain of hunts, each starting with what the last one left."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from game.rules.board import Board, Cell
from game.rules.game import Game
from game.rules.modes import Mode
from game.rules.notation import ROW_COL
from game.rules.ships import fleet_of
from game.rules.weapons import AIR_STRIKE, DEPTH_CHARGE, SONAR, WEAPONS, Weapon

NAME = "Arcade"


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
_SHIP_NAMES = {7: "Flagship", 5: "Aircraft Carrier", 4: "Battleship", 3: "Destroyer", 2: "Cruiser"}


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


def first_wave(rng: Random) -> Mode:
    return replace(wave_mode(1, rng), arsenal=WEAPONS)


def next_wave(cleared: Game, reward: Reward, rng: Random) -> Mode:
    mode = wave_mode(cleared.mode.wave + 1, rng)
    return replace(
        mode,
        torpedoes=(mode.torpedoes or 0) + (cleared.torpedoes_left or 0) + reward.torpedoes,
        arsenal=(*cleared.arsenal, *reward.weapons),
        opening_score=cleared.standing.score,
    )


def wave_mode(wave: int, rng: Random) -> Mode:
    """A wave with nothing carried into it."""
    plan = wave_plan(wave)
    board = Board(plan.rows, plan.cols)
    names = [_SHIP_NAMES[length] for length in plan.lengths]
    for index in [index for index, name in enumerate(names) if name == "Destroyer"][1::2]:
        names[index] = "Submarine"
    return Mode(
        NAME,
        board,
        fleet_of(zip(plan.lengths, names, strict=True)),
        ROW_COL,
        torpedoes=plan.torpedoes,
        wave=wave,
        bounty=BOUNTY,
        islands=_islands(board, plan.islands, rng),
    )


def _islands(board: Board, count: int, rng: Random) -> frozenset[Cell]:
    """No two touch, so none can wall off a stretch of water."""
    islands: set[Cell] = set()
    for cell in rng.sample(list(board), board.rows * board.cols):
        if len(islands) < count and islands.isdisjoint(cell.around()):
            islands.add(cell)
    return frozenset(islands)
