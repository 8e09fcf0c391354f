"""What the computer may know of the player's finished games on the same board, oldest first."""

from contextlib import suppress

from game.formats.records import parse
from game.play.setup import Setup
from game.rules import Cell
from game.rules.chart_text import BadLine
from game.rules.record import Record
from game.rules.ships import Layout
from game.store import Store, history

_LAYOUTS_STUDIED = 20
_SEARCHES_STUDIED = 10


def layouts(store: Store, setup: Setup) -> list[Layout]:
    """Where the player put their fleet."""
    return [own for _, past in _alike(store, setup, _LAYOUTS_STUDIED) if (own := past.layouts[0])]


def searches(store: Store, setup: Setup) -> list[list[Cell]]:
    """The player's shots in order, game by game."""
    found = []
    for game, _ in _alike(store, setup, _SEARCHES_STUDIED):
        if saved := store.load(game):
            found.append([shot.report.cell for shot in saved.game.shots(0)])
    return found


def _alike(store: Store, setup: Setup, count: int) -> list[tuple[int, Record]]:
    """By their ids, and without their moves."""
    found = []
    for game, header in history.headers(store, setup.mode, count):
        with suppress(BadLine):
            past, _ = parse(header)
            if (past.rules.board, past.rules.touching) == (setup.rules.board, setup.rules.touching):
                found.append((game, past))
    return found
