"""A whole game as a value: its setup, its layouts and its moves."""

from dataclasses import dataclass

from game.rules.game import Game
from game.rules.modes import Mode
from game.rules.moves import Move
from game.rules.seats import Seat
from game.rules.ships import Layout


@dataclass(frozen=True)
class Record:
    """It holds no seed, so it replays the same whatever becomes of the computer player."""

    mode: Mode
    seats: tuple[Seat, ...]
    first: int
    layouts: tuple[Layout | None, ...]
    moves: tuple[Move, ...] = ()
    assisted: bool = False

    def opening(self) -> Game:
        """The game before its first move."""
        return Game(self.mode, *self.layouts, first=self.first)

    def game(self) -> Game:
        """The game after its last move."""
        game = self.opening()
        for move in self.moves:
            game.replay(move)
        return game
