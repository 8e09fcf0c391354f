"""A board, a fleet and a duel's switches, while they are being chosen."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from game.formats.fleet.choice import chosen_fleet
from game.formats.move_text import BadText
from game.formats.rules import read_rules, rules_lines
from game.formats.text_file import FileError
from game.rules import Board, Rules
from game.rules.content.seas import sea_of
from game.rules.rule_sets import RULE_SETS, STANDARD_FLEET
from game.rules.ships import Fleet
from game.store import Store

FLEETS = {"standard": STANDARD_FLEET} | {
    name: rules.fleet for name, rules in RULE_SETS.items() if rules.fleet != STANDARD_FLEET
}
OWN = "own"


class RulesEditor:
    """A bad fleet file is explained in `problem`, and the fleet stays as it was."""

    def __init__(self, store: Store, choices: str, keep: Callable[[str], object]) -> None:
        """`keep` is given the `choices` for a later editor."""
        self._store, self._keep = store, keep
        self.rules = RULE_SETS["standard"]
        self.saved = store.house_rules()
        self.problem = ""
        self.own_fleet: Fleet | None = None
        """From a file of the player's, or from the fleet editor."""
        self._in_file = STANDARD_FLEET
        self._file: Path | None = None
        self._dropped: Path | None = None
        self.load()
        self._restore(choices)

    def _restore(self, text: str) -> None:
        """With no force among them, the fleet is the file's."""
        lines = text.splitlines()
        picked = "force" in lines
        with suppress(BadText):  # then nothing has been chosen yet
            self.rules = read_rules(lines if picked else [*lines, *rules_lines(Rules())])
            self.use(self.rules.fleet if picked else self._in_file)

    @property
    def fleet_name(self) -> str:
        """One of the `FLEETS`, or `OWN`."""
        return next((name for name, fleet in FLEETS.items() if fleet == self.rules.fleet), OWN)

    @property
    def own_file(self) -> Path | None:
        """The file that the fleet is from, if it is one of the player's."""
        return self._file if self.rules.fleet == self._in_file else None

    def change(self, **fields: Any) -> None:
        rules = replace(self.rules, **fields)
        # Each size of each sea has one chart, so that it becomes a place that players know.
        board = sea_of(rules.sea).charted(rules.board, Random(f"{rules.sea} {rules.board}"))
        self.rules = replace(rules, board=board)
        # A fleet file is not remembered, but read afresh.
        forces = () if self.rules.fleet == self._in_file else self.rules.forces
        self._keep(_text(replace(self.rules, forces=forces)))

    def drop(self, path: Path) -> None:
        self._dropped = path
        self.load()

    def load(self) -> None:
        """The file that was dropped, or else the usual one."""
        try:
            self._in_file, self._file = chosen_fleet(self._dropped)
        except FileError as error:
            self.problem = str(error)
        else:
            self.problem = ""
            self.use(self._in_file)

    def use(self, fleet: Fleet) -> None:
        if fleet not in FLEETS.values():
            self.own_fleet = fleet
        self.change(forces=self.rules.with_fleet(fleet).forces)

    def choose_fleet(self, name: str) -> None:
        if name == OWN and self.own_fleet in (None, self._in_file):
            self.load()  # the file may have changed
        else:
            self.problem = ""
            self.use(FLEETS.get(name) or self.own_fleet or STANDARD_FLEET)

    def choose_rule_set(self, name: str | None) -> None:
        """The player's own board stays, and so does their fleet file, if the set allows."""
        assert name
        board = Board(self.rules.board.rows, self.rules.board.cols)
        self.rules = replace(RULE_SETS[name], sea=self.rules.sea, echo=self.rules.echo)
        chosen = all(board != rules.board for rules in RULE_SETS.values())
        if chosen and self.rules.board == Board():
            self.change(board=board)
        self.use(self._in_file if self.rules.fleet == STANDARD_FLEET else self.rules.fleet)

    # House rules, which the profile keeps by name

    @property
    def chosen_saved(self) -> str:
        """The saved rules that these are, if any."""
        return next((name for name, text in self.saved.items() if text == _text(self.rules)), "")

    def choose_saved(self, name: str) -> None:
        self._restore(self.saved[name])

    def save(self, name: str) -> bool:
        """False if the store could not take them."""
        kept = self._store.save_house_rules(name, _text(self.rules))
        self.saved = self._store.house_rules()
        return kept

    def forget(self) -> None:
        self._store.forget_house_rules(self.chosen_saved)
        self.saved = self._store.house_rules()


def _text(rules: Rules) -> str:
    return "\n".join(rules_lines(rules))
