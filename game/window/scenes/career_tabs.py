"""How the career sorts the stored games: a tab for each tile of the title screen."""

from typing import NamedTuple

from game.modes import arcade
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
    "hotseat": Section(tr_later("One computer"), "hotseat", alike=True, note=_HOTSEAT_NOTE),
    "network": Section(tr_later("Network"), "network", alike=True),
}
TABS = {
    "hunt": Tab(tr_later("Hunt"), _HUNTS, tr_later("Waters"), "W"),
    "duel": Tab(tr_later("Duel"), _DUELS, tr_later("Level"), "L"),
    "practice": Tab(tr_later("Practice"), {"": Section("", "practice", alike=True)}),
    "arcade": Tab(tr_later("Arcade"), _RUNS, tr_later("List"), "L"),
    "daily": Tab(
        tr_later("Daily"), {"": Section("", "daily", calendar=True, apart=tr_later("Later tries"))}
    ),
    "puzzle": Tab(tr_later("Puzzle"), {"": Section("", "puzzle", timed=True, note=_PUZZLE_NOTE)}),
    "two": Tab(tr_later("Two players"), _PAIRS, tr_later("Where"), "W"),
    "campaign": Tab(tr_later("Campaign"), {"": Section("", "campaign", scored=False)}),
}


def find(category: str) -> tuple[str, str]:
    """The tab and the section where a game is shown. An unknown one leads to the first."""
    places = [(tab, section) for tab in TABS for section in TABS[tab].sections]
    return next(((t, s) for t, s in places if TABS[t].sections[s].category == category), places[0])


def title_of(category: str) -> str:
    return tr(TABS[find(category)[0]].name)
