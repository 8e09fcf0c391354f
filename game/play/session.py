"""One game from placement to its end: whose turn it is to do what, and saving as it goes."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from game.files.score_file import DEFAULT_SCORE_FILE, ScoreFile
from game.files.store import Slot, Store, history
from game.play import career
from game.play.computer import Computer
from game.rules import arcade
from game.rules.board import Cell
from game.rules.daily import daily_layout
from game.rules.game import Game, Outcome, Shot
from game.rules.modes import CLASSIC_LAYOUT, Mode
from game.rules.record import Record
from game.rules.seats import Seat
from game.rules.ships import Layout
from game.rules.shuffle import random_layout
from game.rules.weapons import Weapon


@dataclass(frozen=True)
class Setup:
    mode: Mode
    seats: tuple[Seat, ...] = (Seat(),)
    first: int = 0
    fleet_file: Path | None = None
    score_file: Path = DEFAULT_SCORE_FILE
    learns: bool = False
    """May the computer use the layouts of the player's finished duels?"""
    follows: int | None = None
    """The saved wave that this one comes after."""


class Session:
    """`game` is None until every fleet is placed. Raises NoLayout if a hidden one cannot be.

    Every move is saved before `news` tells of it.
    """

    def __init__(
        self, setup: Setup, rng: Random, store: Store, saved: tuple[Record, Slot] | None = None
    ) -> None:
        self.setup = setup
        self.mode = setup.mode
        self.seats = setup.seats
        self.rng = rng
        self.store = store
        self.game: Game | None = None
        self.assisted = False
        self.layouts: dict[int, Layout | None] = {}
        self._news: list[list[Shot]] = []
        self._score = ScoreFile(setup.score_file)
        self._asked_again = False
        learns = setup.learns and self.seats[-1].learns
        self.studied = career.past_layouts(store, self.mode) if learns else []
        """The layouts of the player's that the admiral has learnt from."""
        self._computers = {
            player: Computer(seat.level, rng, self.mode.board, self.studied)
            for player, seat in enumerate(self.seats)
            if seat.level
        }
        if saved:
            record, self.slot = saved
            self.game, self.assisted = record.game(), record.assisted
            self.layouts = dict(enumerate(record.layouts))
        else:
            self.slot = Slot(private=self._private(), follows=setup.follows)
            self._hide_fleets()
        store.flush()

    def _private(self) -> dict[str, object]:
        day, score_file = self.mode.day, self.setup.score_file
        if score_file != DEFAULT_SCORE_FILE:  # the game may be resumed from another folder
            score_file = score_file.absolute()
        return {
            "counts": not (day and history.first_try(self.store, day)),
            "learns": self.setup.learns,
            "score_file": str(score_file),
        }

    @property
    def counts(self) -> bool:
        """False for a second try at a daily challenge."""
        return bool(self.slot.private.get("counts"))

    @property
    def shared(self) -> bool:
        """Are two people looking at the one screen?"""
        return sum(seat.here for seat in self.seats) > 1

    # Placing

    def _hide_fleets(self) -> None:
        mode = self.mode
        if mode.player_places:
            self.layouts = {player: ai.hide(mode) for player, ai in self._computers.items()}
            if self.shared:
                self.shuffle()  # refuse a fleet that cannot fit before anyone starts on it
        elif mode.day:
            self.place(daily_layout(mode.day))
        else:
            self.place(CLASSIC_LAYOUT if mode.classic else self.shuffle())

    @property
    def placer(self) -> int | None:
        """The person who has a fleet to place now."""
        return next((p for p in range(self.mode.players) if p not in self.layouts), None)

    def shuffle(self) -> Layout:
        """A random layout of the whole fleet. Raises NoLayout."""
        return random_layout(self.mode, self.rng)

    def place(self, layout: Layout) -> None:
        assert self.placer is not None
        self.layouts[self.placer] = tuple(sorted(layout, key=lambda placed: placed.ship.number))
        if self.placer is None:
            self._begin()

    def place_at_random(self) -> None:
        """Every fleet still to be placed here. Raises NoLayout."""
        while self.placer is not None:
            self.place(self.shuffle())

    def _begin(self) -> None:
        self.game = self.record.opening()
        if self.mode.player_places or self.setup.follows:  # else there is nothing to lose yet
            self.save()

    # Firing

    @property
    def waiting(self) -> bool:
        """Is it the turn of someone who is not at this keyboard?"""
        return bool(self.game and not self.game.outcome and not self.seats[self.game.turn].here)

    @property
    def thinking(self) -> bool:
        return bool(self.game and self.waiting and self.game.turn in self._computers)

    @property
    def shooter(self) -> int:
        """The person who is aiming, now or next."""
        return self.game.turn if self.game and self.seats[self.game.turn].here else 0

    def fire(self, *cells: Cell) -> None:
        assert self.game
        self.announce(self.game.fire(*cells))

    def use(self, weapon: Weapon, cell: Cell, across: bool) -> None:
        assert self.game
        self.announce(self.game.use(weapon, cell, across))

    def stop(self) -> None:
        assert self.game
        self.game.stop()
        self.save()

    def resign(self) -> None:
        assert self.game
        self.game.resign(self.shooter)
        self.save()

    def assist(self) -> None:
        """The player is about to see the odds or a hint."""
        if not (self.assisted or self.over):
            self.assisted = True
            self.save()

    def work(self) -> None:
        """Give the other side a few milliseconds."""
        game = self.game
        if game and self.thinking:
            chart = game.standings[game.turn].chart
            if cells := self._computers[game.turn].think(chart, game.shots_due):
                self.fire(*cells)

    @property
    def over(self) -> bool:
        return bool(self.game and self.game.outcome)

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended for player 0, all things considered."""
        return self.game.outcome if self.game else None

    def announce(self, shots: list[Shot]) -> None:
        if not shots[0].free:
            self.save()
        self._news.append(shots)

    def news(self) -> list[list[Shot]]:
        """The turns played since the last call, by anyone."""
        news, self._news = self._news, []
        return news

    # Saving and ending

    @property
    def record(self) -> Record:
        layouts = tuple(self.layouts[player] for player in range(self.mode.players))
        moves = tuple(self.game.moves) if self.game else ()
        return Record(self.mode, self.seats, self.setup.first, layouts, moves, self.assisted)

    def save(self) -> None:
        if self.game and self.seats[0].here:  # the computer's own games are not the player's
            record = self.record
            self.store.save(self.slot, record, career.summarise(record, self.game, self.counts))
            self._write_score(final=self.over)

    def _write_score(self, final: bool) -> None:
        if self.mode.drill:
            self._score.write(self.game.standing.shots if self.game else 0, final=final)

    @property
    def score_error(self) -> str | None:
        """Why the score could not be written, as a sentence for the player."""
        return self._score.score_error

    def ask_again(self) -> None:
        """Ask for another game. `sequel` brings it, once every player has asked."""
        self._asked_again = True

    def sequel(self) -> "Session | None":
        """The same setup, or a new run. Sides take turns to start. Raises NoLayout."""
        if not self._asked_again:
            return None
        self._asked_again = False
        setup = self.setup
        if self.mode.wave:
            setup = Setup(arcade.first_wave(self.rng))
        elif self.over:
            setup = replace(setup, first=(setup.first + 1) % self.mode.players)
        return Session(setup, self.rng, self.store)

    def close(self) -> None:
        """Leave the game wherever it stands. Safe to call twice."""
        self._write_score(final=True)
        if self.game and len(self.game.moves) != self.slot.moves:  # the last save failed
            self.save()

    # The line to the other side. On one computer there is none, so nothing can go wrong with it.

    @property
    def remote(self) -> bool:
        return self.seats[-1].remote

    def poll(self) -> None:
        """Called all the time, whatever is on screen."""

    @property
    def connected(self) -> bool:
        return True

    @property
    def refusal(self) -> str:
        """Why the other side can never be reached again, if that is so."""
        return ""

    @property
    def settled(self) -> bool:
        """Is the game over, with nothing left for the two sides to exchange?"""
        return self.over

    @property
    def status(self) -> str:
        """Anything about the other side that the player should know now."""
        return ""

    @property
    def verdict(self) -> str:
        """At the end: whether the other side's answers were true, if that needs saying."""
        return ""
