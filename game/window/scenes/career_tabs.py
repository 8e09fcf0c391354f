"""How the career sorts the stored games: a tab for each tile of the title screen."""

from typing import NamedTuple

from game.rules.record import LEVELS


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
    sections: dict[str, Section]
    question: str = ""
    """What tells its sections apart."""
    key: str = ""


_HUNTS = {
    "classic": Section("Classic layout", "classic", apart="Assisted"),
    "random": Section("Random waters", "hunt", apart="Assisted"),
}
_DUELS = {at: Section(at.capitalize() or "All", "duel", at, "Assisted") for at in ("", *LEVELS)}
_RUNS = {
    "runs": Section("Runs", "arcade", runs=True),
    "waves": Section("Every wave", "arcade", runs=True, every_wave=True),
}
_HOTSEAT_NOTE = "Wins, losses and scores are those of the player who was named first."
_PAIRS = {
    "hotseat": Section("One computer", "hotseat", note=_HOTSEAT_NOTE),
    "network": Section("Network", "network"),
}
TABS = {
    "hunt": Tab("Hunt", _HUNTS, "Waters", "W"),
    "duel": Tab("Duel", _DUELS, "Level", "L"),
    "practice": Tab("Practice", {"": Section("", "practice")}),
    "arcade": Tab("Arcade", _RUNS, "List", "L"),
    "daily": Tab("Daily", {"": Section("", "daily", apart="Later tries")}),
    "two": Tab("Two players", _PAIRS, "Where", "W"),
}


def find(category: str) -> tuple[str, str]:
    """The tab and the section where a game is shown. An unknown one leads to the first."""
    places = [(tab, section) for tab in TABS for section in TABS[tab].sections]
    return next(((t, s) for t, s in places if TABS[t].sections[s].category == category), places[0])


def title_of(category: str) -> str:
    return TABS[find(category)[0]].name
