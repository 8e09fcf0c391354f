"""A board, a fleet and a duel's switches, while they are being chosen."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from game.formats.fleet.choice import chosen_fleet
from game.formats.text_file import FileError
from game.rules import Board
from game.rules.board import MAX_SIDE
from game.rules.content.seas import OPEN_SEA, SEAS, sea_of
from game.rules.rule_sets import DUEL_SWITCHES, MAX_SHOTS, RULE_SETS, STANDARD_FLEET
from game.rules.ships import Fleet
from game.store import Store
from game.words.phrases import named_fleet

FLEETS = {"standard": STANDARD_FLEET} | {
    name: rules.fleet for name, rules in RULE_SETS.items() if rules.fleet != STANDARD_FLEET
}
OWN = "own"

_ON_OR_OFF = [switch for switch in DUEL_SWITCHES if switch != "shots"]


class RulesEditor:
    """A bad fleet file is explained in `problem`, and the fleet stays as it was."""

    def __init__(self, store: Store, choices: str, keep: Callable[[str], object]) -> None:
        """`keep` is given the `choices` for a later editor. Any that make no sense are left out."""
        self._store, self._keep = store, keep
        self.rules = RULE_SETS["standard"]
        self.problem = ""
        self.own_fleet: Fleet | None = None
        """From a file of the player's, or from the fleet editor."""
        self._file: tuple[Fleet, Path] | None = None
        self._dropped: Path | None = None
        self._picked = ""
        """One of the `FLEETS`, or '' for the player's own if they have one."""
        self.saved = store.house_rules()
        self.name = ""
        """Of the saved rules that these were last chosen or saved as."""
        self.load()
        choices, _, name = choices.partition("\n")
        if name in self.saved:
            self.choose_saved(name)
        self._restore(choices)

    def _restore(self, choices: str) -> None:
        found = re.fullmatch(r"([0-9]{1,2})x([0-9]{1,2})((?: \w+)*)", choices)
        if not found:
            return
        rows, cols = (min(MAX_SIDE, max(1, int(side))) for side in found.group(1, 2))
        board, words = Board(rows, cols), found[3].split()
        on = {switch: switch in words for switch in _ON_OR_OFF}
        on["marks_water"] &= not on["touching"]
        counts = range(2, MAX_SHOTS + 1) if not on["salvo"] else ()
        shots = next((count for count in counts if str(count) in words), 1)
        sea = next((name for name in SEAS if name in words), OPEN_SEA)
        self.change(board=board, shots=shots, sea=sea, **on)
        self._pick(next((name for name in FLEETS if name in words), ""))

    @property
    def _choices(self) -> str:
        """Like `10x10 touching 3 boxed`. A fleet file is not among them: it is read afresh."""
        rules = self.rules
        on = [switch for switch in _ON_OR_OFF if getattr(rules, switch)]
        size, shots = f"{rules.board.rows}x{rules.board.cols}", str(rules.shots) * (rules.shots > 1)
        return " ".join(filter(None, [size, *on, shots, self._picked, rules.sea]))

    @property
    def fleet_name(self) -> str:
        """One of the `FLEETS`, or `OWN`."""
        return self._picked or (OWN if self.own_fleet else "standard")

    @property
    def own_file(self) -> Path | None:
        """The file that the fleet is from, if it is one of the player's."""
        fleet, path = self._file or ((), None)
        return path if self.fleet_name == OWN and fleet == self.rules.fleet else None

    @property
    def edited(self) -> bool:
        """Is the fleet one that no rule set has, and no file?"""
        return self.fleet_name == OWN and not self.own_file

    def change(self, **fields: Any) -> None:
        rules = replace(self.rules, **fields)
        # Each size of each sea has one chart, so that it becomes a place that players know.
        board = sea_of(rules.sea).charted(rules.board, Random(f"{rules.sea} {rules.board}"))
        self.rules = replace(rules, board=board)
        self._keep(f"{self._choices}\n{self.name}")

    def drop(self, path: Path) -> None:
        self._dropped = path
        self.load()

    def load(self, path: Path | None = None) -> None:
        """With no path, the file that was dropped, or else the usual one."""
        try:
            fleet, path = chosen_fleet(path or self._dropped)
        except FileError as error:
            self.problem = str(error)
        else:
            self._file, self.name = (fleet, path) if path else None, ""
            self.use(fleet if self._file else None)

    def use(self, fleet: Fleet | None) -> None:
        """Take a fleet as the player's own."""
        self.own_fleet, self.problem = fleet, ""
        self._pick("")

    def choose_fleet(self, name: str) -> None:
        if name == OWN and (not self.own_fleet or (self._file and self._file[0] == self.own_fleet)):
            self.load()  # the file may have changed
        self._pick("" if name == OWN else name)

    def _pick(self, name: str) -> None:
        self._picked = name
        self.change(fleet=FLEETS.get(name) or self.own_fleet or STANDARD_FLEET)

    def choose_rule_set(self, name: str | None) -> None:
        """The player's own board stays, and so does their fleet file, if the set allows."""
        assert name
        board = Board(self.rules.board.rows, self.rules.board.cols)
        self.rules, self.name = replace(RULE_SETS[name], sea=self.rules.sea), ""
        chosen = all(board != rules.board for rules in RULE_SETS.values())
        if chosen and self.rules.board == Board():
            self.change(board=board)
        if self.rules.fleet != STANDARD_FLEET:
            self._pick(name)
        elif self._file or not self.own_fleet:
            self.use(self._file[0] if self._file else None)
        else:  # an edited fleet is still there, as their own
            self._pick("standard")

    # House rules, which the profile keeps by name

    @property
    def _as_saved(self) -> str:
        ships = [[ship.length, ship.name] for ship in self.rules.fleet]
        return json.dumps([self._choices, ships])

    @property
    def chosen_saved(self) -> str:
        """The saved rules that these still are."""
        return self.name if self.saved.get(self.name) == self._as_saved else ""

    def choose_saved(self, name: str) -> None:
        with suppress(ValueError, TypeError):  # a damaged store
            choices, ships = json.loads(self.saved[name])
            self.name = name
            self.use(named_fleet(ships))
            self._restore(choices)

    def save(self, name: str) -> bool:
        """False if the store could not take them."""
        if kept := self._store.save_house_rules(name, self._as_saved):
            self.saved = self._store.house_rules()
            self.choose_saved(name)
        return kept

    def forget(self) -> None:
        self._store.forget_house_rules(self.name)
        self.saved, self.name = self._store.house_rules(), ""
