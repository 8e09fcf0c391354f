"""A kind of game: how it is set up, introduced, scored, filed and followed."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple, Self

from game.formats.move_text import layout_text
from game.rules import Cell, Chart, Game, Rules, random_layout
from game.rules.content.commanders import Commander
from game.rules.content.perks import Perk
from game.rules.content.weapons import Weapon
from game.rules.game import Outcome
from game.rules.layouts.shuffle import positions
from game.rules.record import Record, Seat
from game.rules.ships import Layout
from game.store import Filing, Slot, Store
from game.store.history import SavedGame
from game.words import phrases
from game.words.language import digits, tr, tr_count, tr_later
from game.words.notation import ROW_COL, Notation

_STATES = {None: "open", Outcome.WON: "won", Outcome.CLEARED: "won", Outcome.LOST: "lost"}
_MANY_LAYOUTS = 10_000
_HEADLINES = {
    Outcome.WON: tr_later("Victory"),
    Outcome.LOST: tr_later("Defeat"),
    Outcome.CLEARED: tr_later("All sunk"),
    Outcome.STOPPED: tr_later("Cease fire"),
}


class Played(NamedTuple):
    """A game as far as it has been played, and what the session knows about it."""

    game: Game
    record: Record
    outcome: Outcome | None
    """For player 0. Unlike the game's own, it allows for a cheat."""
    store: Store
    slot: Slot
    counts: bool
    studied: bool
    """Has the computer learnt from the player's earlier games?"""
    par: int | None


class Listing(NamedTuple):
    """A stored game in a few words, for lists."""

    state: str
    progress: str
    rival: str
    shots: str
    measure: int


class Tip(NamedTuple):
    words: str
    cells: tuple[Cell, ...] = ()


class Goal(NamedTuple):
    """What a star is given for."""

    words: str
    won: bool


class Step(NamedTuple):
    """Something to do after a game: one that the window knows by its id, or start `game`."""

    id: str
    label: str
    game: "Kind | None" = None


class Logbook(NamedTuple):
    """A whole run, looked back on."""

    route: tuple[tuple[str, str, str], ...]
    """Each wave's sea, id and name."""
    step: Step


@dataclass(frozen=True)
class Ending:
    """All that a result says. The first of its `steps` is the obvious one."""

    outcome: Outcome
    score: int
    headline: str
    summary: str
    facts: list[tuple[str, str]]
    steps: list[Step]
    note: str = ""
    tone: Literal["good", "plain", "bad"] = "good"
    share: str = ""
    """What `copy` copies."""
    last_words: tuple[str, ...] = ()
    """What the terminal prints after its figures."""
    logbook: Logbook | None = None
    tally: tuple[int, ...] = ()
    """How often each of two people has beaten the other."""


class Way(NamedTuple):
    """A game that lies ahead."""

    rules: Rules
    boss: Commander | None
    risky: bool


class Card(NamedTuple):
    picture: Weapon | Perk | Way | None
    """None for torpedoes."""
    name: str
    summary: str
    held: str
    take: Callable[[Random], "Kind | Offer"]


class Offer(NamedTuple):
    """A choice between this game and the next, in place of a result."""

    title: str
    note: str
    ahead: str
    cards: list[Card]
    perks: tuple[Perk, ...] = ()
    """Those that are held already."""


@dataclass(frozen=True)
class Kind(ABC):
    """The methods here suit one player against a hidden fleet. Each kind changes what it must."""

    id: ClassVar[str]
    title: ClassVar[str]
    """In English: show it by `tr`."""
    notation: ClassVar[Notation] = ROW_COL
    hints: ClassVar[bool] = False
    """May the player ask for the odds and the best shot?"""
    has_par: ClassVar[bool] = False
    needs_window: ClassVar[bool] = False

    rules: Rules
    seats: tuple[Seat, ...] = (Seat(),)
    _: KW_ONLY
    first: int = 0
    fleet_file: Path | None = None
    score_file: Path | None = None
    """Where the number of shots is written."""
    learns: bool = False
    """May the computer use the layouts of the player's finished games?"""
    follows: int | None = None
    """The saved game that this one comes after."""
    hidden: Layout | None = None
    """The enemy's layout, if the rules were made to suit it."""
    players: tuple[str, ...] = ()
    """At one screen, each seat's profile or guest."""

    # Setting up

    @classmethod
    def restore(cls, record: Record, private: dict[str, Any]) -> Self:
        learns = bool(private.get("learns"))
        return cls(record.rules, record.seats, first=record.first, learns=learns)

    @property
    def on_screen(self) -> Notation:
        """The window's. The terminal's `notation` is what scripts rely on."""
        return self.notation

    @property
    def players_place(self) -> bool:
        return len(self.seats) > 1

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        """Those that it has a button for, whether or not any is left."""
        return tuple(dict.fromkeys(self.rules.arsenal))

    def hide(self, rng: Random) -> Layout | None:
        """A lone player's target, or None if the players place the fleets. Raises NoLayout."""
        return None if self.players_place else self.hidden or random_layout(self.rules, rng)

    def commander(self, player: int) -> Commander | None:
        """The one that this player must have, if they have no choice."""
        return None

    def dice(self, usual: Random) -> Random:
        """Where the computer's luck comes from."""
        return usual

    def would_count(self, store: Store) -> bool:
        return True

    def target(self, record: Record) -> str:
        """The layout that the computer hid, unless it could come again by chance."""
        layout, board = record.layouts[-1], self.rules.board
        if not (layout and (self.seats[-1].level or not self.players_place)):
            return ""
        ways = math.prod(len(positions(board, placed.ship.length, True)) for placed in layout)
        return layout_text(layout, board) if ways >= _MANY_LAYOUTS else ""

    # Introducing

    @property
    @abstractmethod
    def subtitle(self) -> str:
        """A few words that tell this game from others of its kind."""

    @property
    def story(self) -> str:
        """What a player should know before placing a ship."""
        return ""

    def briefing(self, played: Played) -> str:
        return tr_count(
            "Welcome, Captain. {count} ship lies hidden. Choose a cell to fire at.",
            "Welcome, Captain. {count} ships lie hidden. Choose a cell to fire at.",
            len(self.rules.fleet),
        )

    def goals(self, won: set[str], game: Game | None = None) -> list[Goal]:
        """`won` is the player's awards. With a `game`, they also say how it stands."""
        return []

    # Playing

    def tip(self, game: Game) -> Tip | None:
        return None

    def habitual_shot(self, chart: Chart, rng: Random) -> Cell | None:
        """Where the computer fires without thinking, if it does."""
        return None

    # Filing

    @property
    def variant(self) -> str:
        return ""

    def bonus(self, game: Game) -> int:
        return game.bonus(0)

    def awards(self, played: Played) -> list[str]:
        """What a finished game has earned, besides medals."""
        return []

    def filing(self, played: Played) -> Filing:
        """One that does not count is kept apart, with the assisted games."""
        side = played.game.sides[0]
        return Filing(
            category=self.id,
            level=self.seats[-1].level or "",
            state=_STATES.get(played.outcome, "ended"),
            shots=side.shots,
            hits=side.hits,
            score=side.score + self.bonus(played.game),
            assisted=played.record.assisted or not played.counts,
            wave=0,
            day="",
            counts=played.counts,
            winner={Outcome.WON: 0, Outcome.LOST: 1}.get(played.outcome or Outcome.STOPPED),
            target=self.target(played.record),
        )

    @classmethod
    def listing(cls, game: SavedGame) -> Listing:
        progress = tr_count("{count} shot in", "{count} shots in", game.shots)
        rival = tr(phrases.LEVEL_NAMES[game.level]) if game.level in phrases.LEVEL_NAMES else ""
        shots = tr_count("{count} shot", "{count} shots", game.shots)
        return Listing(game.state, progress, rival, shots, game.shots)

    # Ending, and going on

    def ending(self, played: Played) -> Ending:
        game, side, outcome = played.game, played.game.sides[0], played.outcome or Outcome.STOPPED
        summary, bonus = phrases.verdict(outcome), self.bonus(game)
        if resigned := phrases.resignation(played.record):
            summary = f"{resigned} {summary}"
        elif outcome is Outcome.LOST:
            summary = f"{summary} {self._why_lost(len(side.chart.afloat))}"
        sunk, ships = len(side.sunk), len(side.sunk) + len(side.chart.afloat)
        facts = [
            (tr("Shots"), str(side.shots)),
            (tr("Accuracy"), f"{side.accuracy:.0%}"),
            (tr("Ships sunk"), tr("{sunk} of {ships}", sunk=sunk, ships=ships)),
        ]
        if bonus:
            left = tr_count("{count} torpedo left", "{count} torpedoes left", side.torpedoes or 0)
            facts.append((left, f"+{digits(bonus)}"))
        headline, steps = tr(_HEADLINES[outcome]), [Step("again", tr("Play again"))]
        note = tr("Assisted: odds or hints were used.") if played.record.assisted else ""
        return Ending(outcome, side.score + bonus, headline, summary, facts, steps, note)

    def _why_lost(self, afloat: int) -> str:
        if self.rules.torpedoes:
            return tr_count(
                "Out of torpedoes, with {count} ship still to sink.",
                "Out of torpedoes, with {count} ships still to sink.",
                afloat,
            )
        return tr_count(
            "Your fleet is gone, with {count} ship still to sink.",
            "Your fleet is gone, with {count} ships still to sink.",
            afloat,
        )

    def offer(self, played: Played) -> Offer | None:
        return None

    def may_restart(self, counts: bool) -> bool:
        """May the player drop an unfinished game for a new one?"""
        return True

    def next_game(self, finished: bool, rng: Random) -> "Kind":
        """Sides take turns to start."""
        return replace(self, first=(self.first + finished) % len(self.seats))
