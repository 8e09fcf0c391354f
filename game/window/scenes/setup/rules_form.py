"""The rules for a duel while they are being chosen, whoever it is against."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.files.fleet import SHIPPED
from game.play import phrases
from game.play.session import Setup
from game.rules import modes
from game.rules.board import Board
from game.rules.modes import Mode
from game.rules.seats import Seat
from game.rules.shuffle import plainly_too_big
from game.window.board import cards
from game.window.draw import theme
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.scenes.setup.board_picker import BoardPicker
from game.window.scenes.setup.fleet_picker import FleetPicker
from game.window.widgets import page
from game.window.widgets.base import Button, Choice, Widget

_RULE_SETS: dict[str | None, str] = {name: name.capitalize() for name in modes.RULE_SETS}
_SHOTS = {False: "One a turn", True: "One for each ship afloat"}
_HITS = {False: "Turn passes", True: "Shoot again"}
_SPACING = {
    (True, False): "May touch",
    (False, False): "Apart",
    (False, True): "Apart, water marked",
}


class RulesForm:
    def __init__(self) -> None:
        self.size = BoardPicker()
        self._file = FleetPicker()
        self._rules = replace(modes.RULE_SETS["standard"], fleet=self._file.fleet)

    @property
    def mode(self) -> Mode:
        return replace(self._rules, board=self.size.board)

    @property
    def _from_file(self) -> bool:
        return self._rules.fleet is self._file.fleet

    def setup(self, *seats: Seat) -> Setup:
        return Setup(self.mode, seats, fleet_file=self._file.path if self._from_file else None)

    def summary_row(self, box: Box, open_house_rules: Callable[[], None]) -> list[Widget]:
        """The rule sets, and the way to every single switch."""
        sets, more = box.part(0, box.w - 190), box.part(box.w - 174, 174)
        return [
            Choice(sets, "Rule set", "R", _RULE_SETS, self._rule_set, self._use_rule_set),
            Button(more, "House rules", "H", open_house_rules),
        ]

    def switches(self, shots: Box, hits: Box, spacing: Box, fleet: Box) -> list[Widget]:
        fleets = {False: "Standard" if self._file.path == SHIPPED else "My own", True: "Russian"}
        return [
            Choice(shots, "Shots", "S", _SHOTS, lambda: self._rules.salvo, self._use_salvo),
            Choice(hits, "After a hit", "A", _HITS, lambda: self._rules.hit_again, self._use_again),
            Choice(spacing, "Ships", "T", _SPACING, self._spacing, self._use_spacing),
            Choice(fleet, "Fleet", "F", fleets, lambda: not self._from_file, self._use_fleet),
        ]

    def drop(self, path: Path) -> None:
        self._file.drop(path)
        if not self._file.problem:
            self._rules = replace(self._rules, fleet=self._file.fleet)

    def _use_salvo(self, on: bool) -> None:
        self._rules = replace(self._rules, salvo=on)

    def _use_again(self, on: bool) -> None:
        self._rules = replace(self._rules, hit_again=on)

    def _rule_set(self) -> str | None:
        return modes.rule_set_of(self._rules)

    def _use_rule_set(self, name: str | None) -> None:
        assert name
        self._rules = rules = modes.RULE_SETS[name]  # its board and fleet count if they are its own
        if rules.board != Board():
            self.size.board = rules.board
        if rules.fleet == modes.STANDARD_FLEET:
            self._rules = replace(rules, fleet=self._file.fleet)

    def _spacing(self) -> tuple[bool, bool]:
        return self._rules.touching, self._rules.marks_water

    def _use_spacing(self, spacing: tuple[bool, bool]) -> None:
        self._rules = replace(self._rules, touching=spacing[0], marks_water=spacing[1])

    def _use_fleet(self, russian: bool) -> None:
        self._file.reload()
        fleet = modes.RUSSIAN_FLEET if russian else self._file.fleet
        self._rules = replace(self._rules, fleet=fleet)

    @property
    def summary(self) -> tuple[str, theme.Colour]:
        size = phrases.size(self.size.board)
        if plainly_too_big(self.mode):
            return f"{size}. This fleet needs a larger board.", theme.RED
        house = "" if self._rule_set() else "House rules: "
        return f"{house}{size}. {phrases.rules(self._rules)}", theme.DIM

    def draw_fleet(self, canvas: Canvas) -> None:
        """The ships, and where they were read from."""
        fleet = self._rules.fleet
        cards.draw_fleet(canvas, page.fleet_area(len(fleet)), fleet)
        if (self._from_file and self._file.path != SHIPPED) or self._file.problem:
            source = f"The fleet is from {self._file.path}."
            tint = theme.RED if self._file.problem else theme.DIM
            canvas.text(self._file.problem or source, page.NOTE, 16, tint, "centre")
