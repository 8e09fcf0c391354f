"""What is said when a game is over, and what is offered next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.play.setup import Setup
from game.rules import Rules
from game.rules.content.refits import Refit
from game.rules.game import Outcome
from game.rules.twists import Perk
from game.rules.weapons import Weapon


class Step(NamedTuple):
    """Something to do after a game: one that the window knows by its id, or start `game`."""

    id: str
    label: str
    game: Setup | None = None


class Logbook(NamedTuple):
    """A whole run, looked back on."""

    route: tuple[tuple[str, str, str], ...]
    """Each wave's sea, id and name."""
    step: Step


class Way(NamedTuple):
    """A game that lies ahead."""

    rules: Rules
    risky: bool


class Offering(NamedTuple):
    picture: Refit | Weapon | Perk | Way
    name: str
    summary: str
    held: str
    take: Callable[[], "Setup | Offer | None"]
    """With nothing to follow, the voyage goes on."""


class Offer(NamedTuple):
    """A choice between this game and the next."""

    title: str
    note: str
    cards: list[Offering]
    perks: tuple[Perk, ...] = ()
    """Those that are held already."""
    verb: str = ""
    """What choosing a card does, if it is not taking it."""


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
    share: str = ""
    """What `copy` copies."""
    last_words: tuple[str, ...] = ()
    """What the terminal prints after its figures."""
    logbook: Logbook | None = None
    tally: tuple[int, ...] = ()
    """How often each of two people has beaten the other."""
    offer: Offer | None = None
    """Shown in place of all the rest."""
