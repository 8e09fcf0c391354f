"""How the career sorts the stored games: a tab for each mode on the title screen."""

from typing import NamedTuple

from game.play.career import CLASSIC
from game.rules import arcade
from game.rules.seats import LEVELS


class Shelf(NamedTuple):
    label: str
    category: str
    level: str = ""
    apart: str = ""
    """The heading for the scores that are kept apart, if any are."""
    runs: bool = False
    every_wave: bool = False
    note: str = "Choose a past game to review it, or an unfinished one to go on."


class Tab(NamedTuple):
    name: str
    question: str
    """What tells its shelves apart."""
    shelves: tuple[Shelf, ...]


_LEVELS = {"": "All"} | {level: level.capitalize() for level in LEVELS}
_HOTSEAT_NOTE = "Wins, losses and scores are those of the player who was named first."

TABS = (
    Tab(
        "Hunt",
        "Waters",
        (
            Shelf("Classic layout", CLASSIC, apart="Assisted"),
            Shelf("Random waters", "Hunt", apart="Assisted"),
        ),
    ),
    Tab("Duel", "Level", tuple(Shelf(_LEVELS[at], "Duel", at, "Assisted") for at in _LEVELS)),
    Tab("Practice", "", (Shelf("", "Practice"),)),
    Tab(
        "Arcade",
        "List",
        (
            Shelf("Runs", arcade.NAME, runs=True),
            Shelf("Every wave", arcade.NAME, runs=True, every_wave=True),
        ),
    ),
    Tab("Daily", "", (Shelf("", "Daily", apart="Later tries"),)),
    Tab(
        "Two players",
        "Where",
        (Shelf("One computer", "Hotseat", note=_HOTSEAT_NOTE), Shelf("Network", "Network")),
    ),
)


def find(category: str) -> tuple[Tab, Shelf]:
    """Where a game is shown. One of an unknown kind leads to the first shelf."""
    everywhere = [(tab, shelf) for tab in TABS for shelf in tab.shelves]
    return next((at for at in everywhere if at[1].category == category), everywhere[0])


def title_of(category: str) -> str:
    return find(category)[0].name
