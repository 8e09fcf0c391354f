"""One seeded game that measures a shooter: how many shots it needs to sink a random fleet."""

import inspect
import random
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from numbers import Integral
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from game.ai.levels import Shooter
from game.rules import Cell, Chart, Game, Rules, random_layout
from game.rules.board import cell_name
from game.rules.ships import Layout
from game.rules.thinking import finish


class Entrant(Protocol):
    def aim(self, chart: Chart) -> tuple[int, int]: ...


Maker = Callable[[int], Entrant]
"""Makes a fresh shooter from a seed."""


class ArenaError(Exception):
    """Why the games cannot go on. Its `str` is for the user."""


class Bout(NamedTuple):
    shots: int
    seconds: float
    """The time spent aiming."""


def play(rules: Rules, make: Maker, seed: int, on_move: Callable[[], None] = lambda: None) -> Bout:
    """The game that has this seed. Raises ArenaError, whatever the shooter does wrong."""
    rng = random.Random(str(seed))  # as a number, -1 would be the same seed as 1
    layout = random_layout(rules, rng)
    try:
        return sink(rules, layout, make(rng.getrandbits(32)), on_move)
    except ArenaError as error:
        raise game_failed(seed, str(error)) from error
    except (Exception, SystemExit) as error:
        raise game_failed(seed, f"the shooter raised {_describe(error)}") from error


def game_failed(seed: int, cause: str) -> ArenaError:
    """An error that says how to see it again."""
    return ArenaError(f"game {seed}: {cause}. To play it again, use --seed {seed} --games 1")


def sink(
    rules: Rules, layout: Layout, entrant: Entrant, on_move: Callable[[], None] = lambda: None
) -> Bout:
    """Fire at a layout until all is sunk, with nobody firing back. Raises ArenaError for a foul."""
    game, seconds = Game(unopposed(rules), [layout]), 0.0
    while not game.over:
        start = time.perf_counter()
        targets = _turn(entrant, game.chart(0), game.shots_due)
        seconds += time.perf_counter() - start
        game.fire(*targets)
        on_move()
    return Bout(game.sides[0].shots, seconds)


def unopposed(rules: Rules) -> Rules:
    """A salvo then keeps its full size."""
    return replace(rules, salvo=False, shots=len(rules.fleet)) if rules.salvo else rules


def _turn(entrant: Entrant, chart: Chart, shots: int) -> list[Cell]:
    """A user's shooter aims a salvo a shot at a time, and is shown the earlier ones as misses."""
    if isinstance(entrant, Shooter):
        return finish(entrant.think(chart, shots))
    targets: list[Cell] = []
    for _ in range(shots):
        targets.append(_legal(entrant.aim(chart), chart))
        chart = replace(chart, misses=chart.misses | {targets[-1]})
    return targets


def load(name: str) -> Maker:
    """The user's class, named as "module:Class". Raises ArenaError."""
    module, _, attribute = name.partition(":")
    if not (module and attribute):
        raise ArenaError(f"name a shooter as module:Class, not as {name!r}")
    sys.path.insert(0, str(Path.cwd()))
    try:
        kind = getattr(import_module(module), attribute)
        takes_seed = "seed" in inspect.signature(kind).parameters
    except (Exception, SystemExit) as error:
        raise ArenaError(f"cannot load {name}: {type(error).__name__}: {error}") from error

    def make(seed: int) -> Entrant:
        random.seed(seed)  # so that a shooter which uses the global generators repeats too
        np.random.seed(seed)
        entrant: Entrant = kind(seed=seed) if takes_seed else kind()
        return entrant

    return make


def _legal(target: object, chart: Chart) -> Cell:
    match target:
        case (Integral() as row, Integral() as col):  # numpy's integers too
            cell = Cell(int(row), int(col))
        case _:
            raise ArenaError(f"the shooter returned {target!r:.40}, not a (row, col) pair")
    if cell not in chart.board:
        raise ArenaError(f"the shooter fired at {tuple(cell)}, which is off the board")
    if chart.mark(cell) != ".":
        raise ArenaError(f"the shooter fired at {cell_name(cell)} twice")
    return cell


def _describe(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{error!r} at {Path(frame.filename).name}, line {frame.lineno}"
