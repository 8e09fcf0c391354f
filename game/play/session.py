"""One game from placement to its end: whose turn it is to do what, and what is left on disk."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from game.files.score_file import DEFAULT_SCORE_FILE, write_score
from game.files.text_file import printable
from game.play.computer import Computer
from game.play.seats import Seat
from game.rules.board import Cell
from game.rules.game import Game, Shot
from game.rules.modes import Mode
from game.rules.ships import Layout
from game.rules.shuffle import random_layout


@dataclass(frozen=True)
class Setup:
    mode: Mode
    seats: tuple[Seat, ...] = (Seat(),)
    first: int = 0
    fleet_file: Path | None = None
    score_file: Path = DEFAULT_SCORE_FILE


class Session:
    """`game` is None until every fleet is placed. Raises NoLayout if a hidden one cannot be."""

    def __init__(self, setup: Setup, rng: Random) -> None:
        self.setup = setup
        self.mode = setup.mode
        self.seats = setup.seats
        self.rng = rng
        self.game: Game | None = None
        self.assisted = False
        """Has the player seen the odds or a hint?"""
        self.trouble: str | None = None
        """What went wrong on closing, as a sentence for the player."""
        self._news: list[list[Shot]] = []
        self._closed = False
        self._computers = {
            player: Computer(seat.level, rng)
            for player, seat in enumerate(self.seats)
            if seat.level
        }
        self._layouts: dict[int, Layout] = {}
        if not self.mode.player_places:
            self._layouts[0] = self.mode.fixed_layout or self.shuffle()
        else:
            self._layouts = {player: ai.hide(self.mode) for player, ai in self._computers.items()}
        self._start_if_ready()

    # Placing

    @property
    def placer(self) -> int | None:
        """The person who has a fleet to place now."""
        return next((p for p in range(self.mode.players) if p not in self._layouts), None)

    def shuffle(self) -> Layout:
        """A random layout of the whole fleet. Raises NoLayout."""
        return random_layout(self.mode, self.rng)

    def place(self, layout: Layout) -> None:
        assert self.placer is not None
        self._layouts[self.placer] = layout
        self._start_if_ready()

    def _start_if_ready(self) -> None:
        if self.placer is None:
            layouts = (self._layouts[player] for player in range(self.mode.players))
            self.game = Game(self.mode, *layouts, first=self.setup.first)

    # Firing

    @property
    def waiting(self) -> bool:
        """Is it the turn of someone who is not at this keyboard?"""
        return bool(self.game and not self.game.outcome and self.game.turn in self._computers)

    @property
    def shooter(self) -> int:
        """The person who is aiming, now or next."""
        return self.game.turn if self.game and self.game.turn not in self._computers else 0

    def fire(self, *cells: Cell) -> None:
        assert self.game
        self._news.append(self.game.fire(*cells))

    def work(self) -> None:
        """Give the other side a few milliseconds."""
        game = self.game
        if game and self.waiting:
            chart = game.standings[game.turn].chart
            if cells := self._computers[game.turn].think(chart, game.shots_due):
                self.fire(*cells)

    def news(self) -> list[list[Shot]]:
        """The turns played since the last call, by anyone."""
        news, self._news = self._news, []
        return news

    # Ending

    def again(self) -> Setup:
        """The same setup, except that the other side starts."""
        return replace(self.setup, first=(self.setup.first + 1) % self.mode.players)

    def close(self) -> None:
        """Leave the game wherever it stands, and write a drill's score. Safe to call twice."""
        if self.mode.drill and not self._closed:
            shots = self.game.standing.shots if self.game else 0
            try:
                write_score(self.setup.score_file, shots)
            except OSError as error:
                self.trouble = printable(
                    f"Could not write {self.setup.score_file} ({error.strerror}). "
                    f"Your number of shots is {shots}."
                )
        self._closed = True
