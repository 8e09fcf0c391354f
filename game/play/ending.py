"""What is said when a game is over, and what is offered next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.play.setup import Setup
from game.rules import Rules
from game.rules.content.refits import Refit
from game.rules.force import Force
from game.rules.game import Outcome
from game.rules.twists import Perk
from game.store.history import SavedGame


class Step(NamedTuple):
    """Something to do after a game: one that the window knows by its id, or start `game`."""

    id: str
    label: str
    game: Setup | None = None


class Offering(NamedTuple):
    picture: Refit | str
    """A card, or the id of a perk's sign."""
    name: str
    summary: str
    held: str
    take: Callable[[], "Onward"]


class Offer(NamedTuple):
    """A choice between this game and the next."""

    title: str
    note: str
    cards: list[Offering]
    perks: tuple[Perk, ...] = ()
    """Those that are held already."""
    verb: str = ""
    """What choosing a card does, if it is not taking it."""
    skip: tuple[str, Callable[[], "Onward"]] | None = None


class Waypoint(NamedTuple):
    at: tuple[float, float]
    """On the chart: across and down, from 0 to 1."""
    who: str
    """Whose crest it has. A port has none."""
    name: str
    about: str
    prize: str = ""
    rules: Rules | None = None
    hard: bool = False
    onward: tuple[int, ...] = ()
    """The places in the list of those that it leads to."""
    sailed: bool = False
    take: Callable[[], Setup | Offer] | None = None
    """If it can be sailed to now."""


class Course(NamedTuple):
    """A choice of ways through a sea."""

    title: str
    note: str
    sea: str
    waypoints: list[Waypoint]
    fleet: Force


Onward = Setup | Offer | Course | None
"""With nothing to follow, the voyage goes on."""


class Logbook(NamedTuple):
    """A whole run, looked back on."""

    route: tuple[tuple[str, str, str], ...]
    """Each battle's sea, id and name."""
    best: list[SavedGame]
    unsigned: bool
    """Is it among the `best`, with no initials yet?"""
    endless: Offer | None
    """How a run that is won can sail on."""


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
    against_par: int | None = None
    """Shots over it. If there is a figure, it stands in for the score."""
    seconds: int | None = None
    """So does a puzzle's time."""
    share: str = ""
    """What `copy` copies."""
    last_words: tuple[str, ...] = ()
    """What the terminal prints after its figures."""
    logbook: Logbook | None = None
    tally: tuple[int, ...] = ()
    """How often each of two people has beaten the other."""
    offer: Offer | None = None
    """Shown in place of all the rest, unless a boss has its downfall first."""
