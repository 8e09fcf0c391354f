"""A whole game as a value: who played, under which rules, and every move."""

from dataclasses import dataclass, replace

from game.rules.board import Cell
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.rule_sets import Rules
from game.rules.ships import Layout

LEVELS = "cadet", "mate", "captain", "admiral"
"""From the weakest to the strongest. They are named here so that a launch need not load numpy."""
DEFAULT_LEVEL = "mate"


@dataclass(frozen=True)
class Seat:
    """A person here, a person elsewhere, or the computer at one of its levels."""

    name: str = "You"
    level: str | None = None
    """How well the computer plays this seat. None for a person."""
    remote: bool = False

    @property
    def here(self) -> bool:
        """Is it a person at this keyboard?"""
        return self.level is None and not self.remote

    @property
    def learns(self) -> bool:
        """Can it make use of its opponent's past layouts?"""
        return self.level == "admiral"


def computer(level: str) -> Seat:
    return Seat(level.capitalize(), level)


@dataclass(frozen=True)
class Record:
    """It holds no seed, so it replays the same whatever becomes of the computer player."""

    mode: str
    """An id, such as `hunt`. The rules make no use of it."""
    variant: str
    """What tells it from others of that mode, such as a date."""
    rules: Rules
    seats: tuple[Seat, ...]
    first: int
    layouts: tuple[Layout | None, ...]
    moves: tuple[Move, ...] = ()
    assisted: bool = False
    defences: tuple[frozenset[Cell], ...] = (frozenset(), frozenset())
    """Where each player's commander has laid mines or nets."""

    def placing(self, player: int, layout: Layout | None, defences: frozenset[Cell]) -> "Record":
        layouts, laid = list(self.layouts), list(self.defences)
        layouts[player], laid[player] = layout, defences
        return replace(self, layouts=tuple(layouts), defences=tuple(laid))

    def opening(self) -> Game:
        """The game before its first move."""
        return Game(self.rules, self.layouts, self.first, self.defences)

    def game(self) -> Game:
        """The game after its last move."""
        game = self.opening()
        for move in self.moves:
            game.play(move)
        return game
