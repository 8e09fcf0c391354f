"""Choosing the board and the fleet for Practice."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.files.fleet_file import SHIPPED, default_fleet_path, read_fleet
from game.files.text_file import FileError
from game.play import phrases
from game.play.session import Session
from game.rules import modes
from game.rules.board import MAX_SIDE, Board
from game.rules.notation import X_Y
from game.window import theme
from game.window.battle import cards
from game.window.battle.grid import Grid
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.scenes.scene import Scene
from game.window.ui import page
from game.window.ui.controls import Controls
from game.window.ui.events import Drop, Event
from game.window.ui.widgets import Button, Slider

if TYPE_CHECKING:
    from game.window.app import App

_FORM = page.BODY.part(0, 836)
_INNER = _FORM.inset(24, 24).part(0, 540)
_PREVIEW = Box(_FORM.right - 244, _FORM.y + 24, 220, 220)
_FLEET = Box(page.BODY.right - 260, 30, 260, 580)
_SIDES = range(1, MAX_SIDE + 1)


class PracticeSetup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.board = Board()
        self.fleet = modes.STANDARD_FLEET
        self.fleet_file = SHIPPED
        self.problem = ""
        self._wanted = default_fleet_path()
        self._load(self._wanted)
        rows, cols = page.row_boxes(_INNER, 2)
        again, standard = _INNER.strip(186, theme.BUTTON_HEIGHT).inset(8, 0).columns(2, theme.GAP)
        self.controls = Controls(
            app.audio,
            [
                Slider(rows, "Rows", "R", _SIDES, lambda: self.board.rows, self._set_rows),
                Slider(cols, "Columns", "C", _SIDES, lambda: self.board.cols, self._set_cols),
                Button(again, "Read the file again", "F", self._reload),
                Button(standard, "Standard fleet", "S", lambda: self._load(SHIPPED)),
                Button(page.BACK, "Back", "Esc", app.show_title),
                Button(page.FORWARD, "Place the fleet", "Enter", self._start, primary=True),
            ],
        )

    def _set_rows(self, rows: int) -> None:
        self.board = Board(rows, self.board.cols)

    def _set_cols(self, cols: int) -> None:
        self.board = Board(self.board.rows, cols)

    def _reload(self) -> None:
        self._load(default_fleet_path() if self._wanted == SHIPPED else self._wanted)

    def _load(self, path: Path) -> None:
        """A bad file is explained, and the fleet stays as it was."""
        try:
            self.fleet, self.fleet_file, self.problem = read_fleet(path), path, ""
        except FileError as error:
            self.problem = str(error)

    def _start(self) -> None:
        mode = modes.practice(self.board, self.fleet)
        self.app.play(Session(mode, self.app.rng, self.fleet_file))

    def handle(self, event: Event) -> None:
        if isinstance(event, Drop):
            self._wanted = event.path
            self._load(event.path)
            self.app.audio.play("knock" if self.problem else "place")
        else:
            self.controls.handle(event)

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "Practice", "Place a fleet, then shoot at it. There is no opponent.")
        canvas.panel(_FORM)
        Grid(_PREVIEW, self.board, X_Y).draw_sea(canvas, self.app.ambient_frame)
        ships = phrases.count(len(self.fleet), "ship")
        source = f"{ships}, from {phrases.fleet_source(self.fleet_file)}"
        canvas.text(source, _INNER.strip(126, 52).inset(8, 0), 18)
        tray = Box(_INNER.x + 8, _FORM.y + 280, _FORM.w - 56, 166)
        canvas.panel(tray, theme.NIGHT, theme.RED if self.problem else theme.FAINT)
        canvas.text(self._advice(), tray.inset(24, 12), 18, self._tint(), "centre")
        area = _FLEET if len(self.fleet) > 5 else _FLEET.strip(110, 470)
        for ship, box in zip(self.fleet, cards.card_boxes(area, len(self.fleet)), strict=True):
            cards.draw_card(canvas, box, ship)
        self.controls.draw(canvas)

    def _too_big(self) -> bool:
        lengths, board = [ship.length for ship in self.fleet], self.board
        return max(lengths) > max(board.rows, board.cols) or sum(lengths) > board.rows * board.cols

    def _advice(self) -> str:
        if self.problem:
            return self.problem
        if self._too_big():
            return "This fleet does not all fit on this board. You can still place what fits."
        return (
            "Drop a fleet file on this window to use your own ships. Write one ship a line,"
            " the length and then the name, like: 5 Aircraft Carrier"
        )

    def _tint(self) -> theme.Colour:
        return theme.RED if self.problem else theme.AMBER if self._too_big() else theme.DIM
