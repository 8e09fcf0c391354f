"""The rows that set a duel's rules, whoever it is against."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from game.play import phrases
from game.play.session import Setup
from game.rules import modes
from game.rules.board import MAX_SIDE, Board
from game.rules.seats import Seat
from game.window import theme
from game.window.battle import cards
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.ui.fleet_picker import FleetPicker
from game.window.ui.widgets import Choice, Slider, Widget

_SIDES = range(1, MAX_SIDE + 1)
_PRESETS: dict[str | None, str] = {name: name.capitalize() for name in modes.RULE_SETS}
_SHOTS = {False: "One a turn", True: "One for each ship afloat"}
_HITS = {False: "Turn passes", True: "Shoot again"}
_SPACING = {
    (True, False): "May touch",
    (False, False): "Apart",
    (False, True): "Apart, water marked",
}
_FLEETS = {False: "Fleet file", True: "Russian"}


class RulesForm:
    ROWS = 7

    def __init__(self) -> None:
        self._picker = FleetPicker()
        self.mode = replace(modes.RULE_SETS["standard"], fleet=self._picker.fleet)

    @property
    def _russian(self) -> bool:
        return self.mode.fleet is modes.RUSSIAN_FLEET

    def setup(self, *seats: Seat) -> Setup:
        return Setup(self.mode, seats, fleet_file=None if self._russian else self._picker.path)

    def widgets(self, boxes: list[Box]) -> list[Widget]:
        box, change = iter(boxes), self._change
        return [
            Choice(next(box), "Rule set", "R", _PRESETS, self._preset, self._use_preset),
            Choice(
                next(box),
                "Shots",
                "S",
                _SHOTS,
                lambda: self.mode.salvo,
                lambda on: change(salvo=on),
            ),
            Choice(
                next(box),
                "After a hit",
                "A",
                _HITS,
                lambda: self.mode.hit_again,
                lambda on: change(hit_again=on),
            ),
            Choice(next(box), "Ships", "T", _SPACING, self._spacing, self._use_spacing),
            Choice(next(box), "Fleet", "F", _FLEETS, lambda: self._russian, self._use_fleet),
            Slider(next(box), "Rows", "Y", _SIDES, lambda: self.mode.board.rows, self._set_rows),
            Slider(next(box), "Columns", "X", _SIDES, lambda: self.mode.board.cols, self._set_cols),
        ]

    def drop(self, path: Path) -> None:
        self._picker.drop(path)
        self._change(fleet=self._picker.fleet)

    def _change(self, **fields: Any) -> None:
        self.mode = replace(self.mode, **fields)

    def _preset(self) -> str | None:
        return modes.rule_set_of(self.mode)

    def _use_preset(self, name: str | None) -> None:
        assert name
        preset = modes.RULE_SETS[name]  # its board and fleet apply only if they are its own
        board = self.mode.board if preset.board == Board() else preset.board
        fleet = self._picker.fleet if preset.fleet == modes.STANDARD_FLEET else preset.fleet
        self.mode = replace(preset, board=board, fleet=fleet)

    def _spacing(self) -> tuple[bool, bool]:
        return self.mode.touching, self.mode.marks_water

    def _use_spacing(self, spacing: tuple[bool, bool]) -> None:
        self._change(touching=spacing[0], marks_water=spacing[1])

    def _use_fleet(self, russian: bool) -> None:
        self._picker.reload()
        self._change(fleet=modes.RUSSIAN_FLEET if russian else self._picker.fleet)

    def _set_rows(self, rows: int) -> None:
        self._change(board=Board(rows, self.mode.board.cols))

    def _set_cols(self, cols: int) -> None:
        self._change(board=Board(self.mode.board.rows, cols))

    def draw(self, canvas: Canvas, fleet_area: Box, note_area: Box) -> None:
        fleet = self.mode.fleet
        for ship, box in zip(fleet, cards.card_boxes(fleet_area, len(fleet)), strict=True):
            cards.draw_card(canvas, box, ship)
        note, tint = phrases.rules(self.mode), theme.DIM
        if not self._russian:
            note += f" The fleet is from {phrases.fleet_source(self._picker.path)}."
            if self._picker.problem:
                note, tint = self._picker.problem, theme.RED
        canvas.text(note, note_area, 16, tint, "centre")
