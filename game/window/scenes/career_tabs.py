"""How the career sorts the stored games: a tab for each mode on the title screen."""

from typing import NamedTuple

from game.play.career import CLASSIC
from game.rules import arcade
from game.rules.seats import LEVELS


class Section(NamedTuple):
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
    """What tells its sections apart."""
    sections: tuple[Section, ...]


_LEVELS = {"": "All"} | {level: level.capitalize() for level in LEVELS}
_HOTSEAT_NOTE = "Wins, losses and scores are those of the player who was named first."

TABS = (
    Tab(
        "Hunt",
        "Waters",
        (
            Section("Classic layout", CLASSIC, apart="Assisted"),
            Section("Random waters", "Hunt", apart="Assisted"),
        ),
    ),
    Tab("Duel", "Level", tuple(Section(_LEVELS[at], "Duel", at, "Assisted") for at in _LEVELS)),
    Tab("Practice", "", (Section("", "Practice"),)),
    Tab(
        "Arcade",
        "List",
        (
            Section("Runs", arcade.NAME, runs=True),
            Section("Every wave", arcade.NAME, runs=True, every_wave=True),
        ),
    ),
    Tab("Daily", "", (Section("", "Daily", apart="Later tries"),)),
    Tab(
        "Two players",
        "Where",
        (Section("One computer", "Hotseat", note=_HOTSEAT_NOTE), Section("Network", "Network")),
    ),
)


def find(category: str) -> tuple[Tab, Section]:
    """Where a game is shown. One of an unknown kind leads to the first section."""
    everywhere = [(tab, section) for tab in TABS for section in tab.sections]
    return next((at for at in everywhere if at[1].category == category), everywhere[0])


def title_of(category: str) -> str:
    return find(category)[0].name
