"""A fleet being made up, with one ship in hand. The rules follow every change."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.formats.fleet.writing import storable_name
from game.play.rules_editor import RulesEditor
from game.rules import Rules
from game.rules.layouts.shuffle import any_layout
from game.rules.refusals import NoLayout
from game.rules.ships import MAX_SHIPS, Layout, fleet_of
from game.words.phrases import SHIP_NAMES

_USUAL_NAMES = "Boat", "Cruiser", "Destroyer", "Battleship", "Aircraft Carrier"


class Draft(NamedTuple):
    length: int
    typed: str = ""
    built_in: str = ""
    """One of the game's own names, which typing replaces."""

    @property
    def usual_name(self) -> str:
        return self.built_in or _USUAL_NAMES[min(self.length, len(_USUAL_NAMES)) - 1]


class FleetEditor:
    def __init__(self, rules: RulesEditor) -> None:
        self._rules = rules
        ships = [(ship.length, ship.name) for ship in rules.rules.fleet]
        self.drafts = [
            Draft(length, built_in=name) if name in SHIP_NAMES else Draft(length, name)
            for length, name in ships
        ]
        self.held = 0

    @property
    def can_add(self) -> bool:
        return len(self.drafts) < MAX_SHIPS

    @property
    def can_remove(self) -> bool:
        return len(self.drafts) > 1

    def add(self) -> None:
        self.drafts.append(Draft(self.drafts[self.held].length))
        self.held = len(self.drafts) - 1
        self._changed()

    def remove(self) -> None:
        del self.drafts[self.held]
        self.held = min(self.held, len(self.drafts) - 1)
        self._changed()

    def resize(self, length: int) -> None:
        self.drafts[self.held] = self.drafts[self.held]._replace(length=length)
        self._changed()

    def rename(self, typed: str) -> None:
        self.drafts[self.held] = self.drafts[self.held]._replace(typed=typed)
        self._changed()

    def _changed(self) -> None:
        ships = [
            (each.length, storable_name(each.typed) or each.usual_name) for each in self.drafts
        ]
        self._rules.use(fleet_of(ships))

    def example(self) -> Layout | NoLayout:
        """One way in which the fleet fits, or why there is none."""
        return _example(self._rules.rules)


@lru_cache(maxsize=1)
def _example(rules: Rules) -> Layout | NoLayout:
    try:
        return any_layout(rules, Random(0))
    except NoLayout as reason:
        return reason
