"""Aiming and firing. The rules answer at once, and the screen catches up."""

from typing import TYPE_CHECKING

from game.play import phrases
from game.play.session import Session
from game.rules.board import Cell
from game.rules.notation import MalformedTarget
from game.window import theme
from game.window.battle import frame
from game.window.battle.solo import SoloScreen
from game.window.battle.target_field import TargetField
from game.window.draw.canvas import Canvas
from game.window.scenes.game_over import GameOverScene
from game.window.scenes.pause import PauseScene
from game.window.scenes.scene import Scene
from game.window.timestep import TICKS_PER_SECOND
from game.window.ui.controls import Controls
from game.window.ui.events import ARROWS, Drop, Event, Key, Move, Press
from game.window.ui.widgets import Button

if TYPE_CHECKING:
    from game.window.app import App


class FiringScene(Scene):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        assert session.game
        self.session = session
        self.game = session.game
        self.screen = SoloScreen(app, self.game)
        self.grid = self.screen.waters.grid
        self.screen.message = self._greeting(), theme.TEXT
        self.field = TargetField(self.game.mode.notation)
        self.aim: Cell | None = None
        drill = self.game.mode.drill
        self._field_box, *boxes = frame.button_boxes(4 if drill else 2)
        buttons = [Button(boxes[-1], "Menu", "Esc", self._pause)]
        if drill:
            self._hide = Button(boxes[0], "Hide ships", "H", self._toggle_ships)
            buttons += [self._hide, Button(boxes[1], "Finish", "*", self.game.stop)]
            self.screen.waters.ships = self.game.ocean.layout
        self.controls = Controls(app.audio, buttons, menu=False)

    def _greeting(self) -> str:
        if self.game.mode.torpedoes:
            ships = phrases.count(len(self.game.mode.fleet), "ship")
            return f"Welcome, Captain. {ships} lie hidden. Click a cell to fire."
        return "Open fire: click a cell. Every shot counts."

    @property
    def busy(self) -> bool:
        return self.screen.busy

    def enter(self) -> None:
        self.app.audio.music("sea")

    def handle(self, event: Event) -> None:
        if self.controls.handle(event):
            return
        grid = self.grid
        match event:
            case Move(at):
                self._aim_at(grid.cell_at(at))
            case Press(at) if cell := grid.cell_at(at):
                self.aim, self.field.text = cell, ""
                self._fire(cell)
            case Key(name) if name in ARROWS:
                self.field.text = ""
                self._aim_at(grid.stepped(self.aim or self.screen.waters.latest, ARROWS[name]))
            case Key() if self.field.take(event):
                typed = self._typed()
                self._aim_at(typed if typed and typed in grid.board else None)
            case Key("Enter") if self.field.text:
                self._fire_typed()
            case Key("Enter" | "Space"):
                if self.aim:
                    self._fire(self.aim)
                else:
                    self._aim_at(grid.stepped(None, (0, 0)))
            case Drop():
                super().handle(event)

    def _aim_at(self, cell: Cell | None) -> None:
        if cell and cell != self.aim:
            self.app.audio.play("tick")
        self.aim = cell

    def _typed(self) -> Cell | None:
        try:
            return self.game.mode.notation.parse(self.field.text, self.game.mode.board)
        except MalformedTarget:
            return None

    def _fire_typed(self) -> None:
        text, self.field.text = self.field.text, ""
        try:
            self._fire(self.game.mode.notation.parse(text, self.game.mode.board))
        except MalformedTarget as error:
            self.screen.message = str(error), theme.AMBER
            self.app.audio.play("knock")

    def _fire(self, cell: Cell) -> None:
        if not self.game.outcome:
            self.screen.launch(self.game.fire(cell))

    def _toggle_ships(self) -> None:
        waters = self.screen.waters
        waters.ships = () if waters.ships else self.game.ocean.layout
        self._hide.label = "Hide ships" if waters.ships else "Show ships"

    def _pause(self) -> None:
        self.app.show(PauseScene(self.app, self, self.session))

    def update(self) -> None:
        self.screen.update()
        if self.screen.tense and self.app.ticks % TICKS_PER_SECOND == 0:
            self.app.audio.play("pulse")
        if self.game.outcome and not self.screen.busy:
            self.app.show(GameOverScene(self.app, self.session, self.screen))

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.screen.draw(canvas, blend, self.aim, self._draw_column)

    def _draw_column(self, canvas: Canvas) -> None:
        mode = self.game.mode
        self.screen.draw_gauges(canvas)
        aimed = mode.notation.name(self.aim, mode.board) if self.aim else ""
        self.field.draw(canvas, self._field_box, aimed)
        self.controls.draw(canvas)
        frame.footer(
            canvas,
            f"Click to fire, or aim with the arrow keys, or type {mode.notation.form}; then Enter.",
        )
