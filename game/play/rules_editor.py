"""A board, a fleet and a duel's switches, while they are being chosen."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.files.fleet import SHIPPED, default_fleet_path, read_fleet
from game.files.text_file import FileError
from game.rules import Board, rule_sets
from game.rules.board import MAX_SIDE


class RulesEditor:
    """A bad fleet file is explained in `problem`, and the fleet stays as it was."""

    def __init__(self, choices: str, keep: Callable[[str], object]) -> None:
        """`keep` is given the `choices` for a later editor. Any that make no sense are left out."""
        self._keep = keep
        self.rules = rule_sets.RULE_SETS["standard"]
        self.path = SHIPPED
        self.problem = ""
        self.uses_file = True
        self._file_fleet = self.rules.fleet
        self._dropped: Path | None = None
        self.load()
        if found := re.fullmatch(r"([0-9]{1,2})x([0-9]{1,2})((?: \w+)*)", choices):
            rows, cols = (min(MAX_SIDE, max(1, int(side))) for side in found.group(1, 2))
            on = {word: word in found[3].split() for word in rule_sets.DUEL_SWITCHES}
            on["marks_water"] &= not on["touching"]
            self.change(board=Board(rows, cols), **on)
            self._use_file("russian" not in found[3].split())

    @property
    def _choices(self) -> str:
        """Like `10x10 touching salvo`. A fleet file is not among them: it is read afresh."""
        rules = self.rules
        on = [switch for switch in rule_sets.DUEL_SWITCHES if getattr(rules, switch)]
        size = f"{rules.board.rows}x{rules.board.cols}"
        fleet = [] if self.uses_file else ["russian"]
        return " ".join([size, *on, *fleet])

    @property
    def own_file(self) -> Path | None:
        """The file that the fleet is from, if it is one of the player's."""
        return self.path if self.uses_file and self.path != SHIPPED else None

    def change(self, **fields: Any) -> None:
        self.rules = replace(self.rules, **fields)
        self._keep(self._choices)

    def drop(self, path: Path) -> None:
        self._dropped = path
        self.load()

    def load(self, path: Path | None = None) -> None:
        """With no path, the file that was dropped, or else the usual one."""
        path = path or self._dropped or default_fleet_path()
        try:
            self._file_fleet, self.path, self.problem = read_fleet(path), path, ""
        except FileError as error:
            self.problem = str(error)
        else:
            self._use_file(True)

    def choose_fleet(self, from_file: bool) -> None:
        self.load()
        self._use_file(from_file)

    def _use_file(self, used: bool) -> None:
        self.uses_file = used
        self.change(fleet=self._file_fleet if used else rule_sets.RUSSIAN_FLEET)

    def choose_rule_set(self, name: str | None) -> None:
        """Its board and its fleet count only if they are its own."""
        assert name
        board, self.rules = self.rules.board, rule_sets.RULE_SETS[name]
        if self.rules.board == Board():
            self.change(board=board)
        self.uses_file = self.rules.fleet == rule_sets.STANDARD_FLEET
        self.change(fleet=self._file_fleet if self.uses_file else self.rules.fleet)
