"""One game from placement to its end, and what it leaves on disk."""

from pathlib import Path
from random import Random

from game.files.score_file import DEFAULT_SCORE_FILE, write_score
from game.files.text_file import printable
from game.rules.game import Game
from game.rules.modes import Mode
from game.rules.ships import Layout
from game.rules.shuffle import random_layout


class Session:
    """`game` is None while the player is still placing ships."""

    def __init__(
        self,
        mode: Mode,
        rng: Random,
        fleet_file: Path | None = None,
        score_file: Path = DEFAULT_SCORE_FILE,
    ) -> None:
        self.mode = mode
        self.rng = rng
        self.fleet_file = fleet_file
        self.score_file = score_file
        self.game: Game | None = None
        self.trouble: str | None = None
        """What went wrong on closing, as a sentence for the player."""
        self._closed = False
        if not mode.player_places:
            self.start(mode.fixed_layout or self.shuffle())

    def shuffle(self) -> Layout:
        """A random layout of the whole fleet. Raises NoLayout."""
        return random_layout(self.mode, self.rng)

    def start(self, layout: Layout) -> Game:
        self.game = Game(self.mode, layout)
        return self.game

    def again(self) -> "Session":
        """A new game with the same setup."""
        return Session(self.mode, self.rng, self.fleet_file, self.score_file)

    def close(self) -> None:
        """End the game wherever it stands, and write a drill's score. Safe to call twice."""
        if self._closed:
            return
        if self.game:
            self.game.stop()
        if self.mode.drill:
            shots = self.game.standing.shots if self.game else 0
            try:
                write_score(self.score_file, shots)
            except OSError as error:
                self.trouble = printable(
                    f"Could not write {self.score_file} ({error.strerror}). "
                    f"Your number of shots is {shots}."
                )
        self._closed = True
