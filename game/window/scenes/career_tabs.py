"""How the career sorts the stored games: a tab for each mode."""

from typing import NamedTuple

from game.modes import arcade
from game.window.board import honours, weapon_effects
from game.window.draw.art import Icon
from game.words.language import tr, tr_later
from game.words.phrases import LEVEL_NAMES


class Section(NamedTuple):
    label: str
    category: str
    level: str = ""
    apart: str = ""
    """The heading for the scores that are kept apart, if any are."""
    runs: bool = False
    every_wave: bool = False
    scored: bool = True
    timed: bool = False
    calendar: bool = False
    optional: bool = False
    """Is it shown only to those who have such a game?"""
    alike: bool = False
    """Do its games differ in their rules, so that only those set up alike can be compared?"""
    note: str = tr_later("Choose a past game to review it, or an unfinished one to go on.")


class Tab(NamedTuple):
    name: str
    icon: Icon
    sections: dict[str, Section]
    question: str = ""
    """What tells its sections apart."""
    key: str = ""


_HUNTS = {
    "classic": Section(tr_later("Classic layout"), "classic", apart=tr_later("Assisted")),
    "random": Section(tr_later("Random waters"), "hunt", apart=tr_later("Assisted"), alike=True),
}
_DUELS = {
    at: Section(name, "duel", at, tr_later("Assisted"), alike=True)
    for at, name in {"": tr_later("All"), **LEVEL_NAMES}.items()
}
_RUNS = {
    "runs": Section(tr_later("Runs"), arcade.RUNS, runs=True),
    "endless": Section(tr_later("Endless"), arcade.ENDLESS, runs=True, optional=True),
    "former": Section(tr_later("Earlier rules"), arcade.FORMER, runs=True, optional=True),
    "first": Section(tr_later("First rules"), "arcade", runs=True, every_wave=True, optional=True),
}
_HOTSEAT_NOTE = tr_later("Each profile that plays gets the game, with its own wins and scores.")
_PUZZLE_NOTE = tr_later("Choose an unfinished puzzle to go on with it.")
_PAIRS = {
    "hotseat": Section(tr_later("One screen"), "hotseat", alike=True, note=_HOTSEAT_NOTE),
    "network": Section(tr_later("Network"), "network", alike=True),
}
_DAILIES = {"": Section("", "daily", calendar=True, apart=tr_later("Later tries"))}
_PUZZLES = {"": Section("", "puzzle", timed=True, note=_PUZZLE_NOTE)}
_MISSIONS = {"": Section("", "campaign", scored=False)}
_PRACTICES = {"": Section("", "practice", alike=True)}
TABS = {
    "hunt": Tab(tr_later("Hunt"), honours.SIGHT, _HUNTS, tr_later("Waters"), "W"),
    "practice": Tab(tr_later("Practice"), weapon_effects.TURRET, _PRACTICES),
    "daily": Tab(tr_later("Daily"), weapon_effects.FLARE, _DAILIES),
    "campaign": Tab(tr_later("Campaign"), honours.STAR, _MISSIONS),
    "duel": Tab(tr_later("Duel"), honours.CUTLASSES, _DUELS, tr_later("Level"), "L"),
    "arcade": Tab(tr_later("Arcade"), honours.BOLT, _RUNS, tr_later("List"), "L"),
    "puzzle": Tab(tr_later("Puzzle"), honours.JIGSAW, _PUZZLES),
    "two": Tab(tr_later("Two players"), honours.FLAG, _PAIRS, tr_later("Where"), "W"),
}


def find(category: str) -> str:
    """The tab where a game is shown. An unknown one leads to the first."""
    for id, tab in TABS.items():
        if any(section.category == category for section in tab.sections.values()):
            return id
    return next(iter(TABS))


def title_of(category: str) -> str:
    return tr(TABS[find(category)].name)
