"""One seeded game that measures a shooter: how many shots it needs to sink a random fleet."""

import inspect
import random
import sys
import time
import traceback
from collections.abc import Callable
from importlib import import_module
from numbers import Integral
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from game.rules import Cell, Chart, Rules, random_layout
from game.rules.ocean import Ocean
from game.rules.ships import Layout
from game.words.notation import LETTER_NUMBER

STANDARD = Rules.named("standard")


class Entrant(Protocol):
    def aim(self, chart: Chart) -> tuple[int, int]: ...


Maker = Callable[[int], Entrant]
"""Makes a fresh shooter from a seed."""


class ArenaError(Exception):
    """Why the games cannot go on. Its `str` is for the user."""


class Played(NamedTuple):
    shots: int
    seconds: float
    """The time spent aiming."""


def play(make: Maker, seed: int, on_move: Callable[[], None] = lambda: None) -> Played:
    """The game that has this seed. Raises ArenaError, whatever the shooter does wrong."""
    rng = random.Random(str(seed))  # as a number, -1 would be the same seed as 1
    layout = random_layout(STANDARD, rng)
    try:
        return sink(layout, make(rng.getrandbits(32)), on_move)
    except ArenaError as error:
        raise game_failed(seed, str(error)) from error
    except (Exception, SystemExit) as error:
        raise game_failed(seed, f"the shooter raised {_describe(error)}") from error


def game_failed(seed: int, cause: str) -> ArenaError:
    """An error that says how to see it again."""
    return ArenaError(f"game {seed}: {cause}. To play it again, use --seed {seed} --games 1")


def sink(layout: Layout, entrant: Entrant, on_move: Callable[[], None] = lambda: None) -> Played:
    """Fire at a layout on the standard board until all is sunk. Raises ArenaError for a foul."""
    ocean = Ocean(STANDARD.board, layout)
    chart = Chart(STANDARD.board, tuple(placed.ship.length for placed in layout))
    shots, seconds = 0, 0.0
    while chart.afloat:
        start = time.perf_counter()
        target = entrant.aim(chart)
        seconds += time.perf_counter() - start
        chart = chart.after(ocean.fire(_legal(target, chart)))
        shots += 1
        on_move()
    return Played(shots, seconds)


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
        raise ArenaError(f"the shooter fired at {LETTER_NUMBER.name(cell, chart.board)} twice")
    return cell


def _describe(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{error!r} at {Path(frame.filename).name}, line {frame.lineno}"
