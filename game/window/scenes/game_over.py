"""The result, beside the boards on which it came about."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.files.text_file import printable
from game.play import phrases
from game.play.session import Session, Setup
from game.rules import modes
from game.rules.game import Outcome
from game.window import theme
from game.window.battle import gauges
from game.window.battle.screen import BattleScreen
from game.window.draw.canvas import Canvas
from game.window.scenes.scene import Scene
from game.window.theme import Face
from game.window.ui.controls import Controls
from game.window.ui.widgets import Button

if TYPE_CHECKING:
    from game.window.app import App

_HEADLINES = {
    Outcome.WON: ("VICTORY", theme.AMBER),
    Outcome.LOST: ("DEFEAT", theme.RED),
    Outcome.CLEARED: ("ALL SUNK", theme.AMBER),
    Outcome.STOPPED: ("CEASE FIRE", theme.TEXT),
}


class GameOverScene(Scene):
    def __init__(self, app: "App", session: Session, screen: BattleScreen) -> None:
        super().__init__(app)
        session.close()
        self.session = session
        self.screen = screen
        self.game = screen.game
        assert self.game.outcome
        self.outcome = self.game.outcome
        self._total = self.game.standing.score + self.game.bonus
        self._counter = gauges.Counter()
        for waters, ocean in zip(screen.waters, self.game.oceans, strict=True):
            waters.reveal(ocean.survivors)
        screen.messages[-1] = "", theme.TEXT
        screen.messages[0] = phrases.closing_line(self.game) or self._summary(), theme.TEXT
        actions = self._actions()
        boxes = screen.button_boxes(len(actions))
        buttons = [Button(box, *action) for box, action in zip(boxes, actions, strict=True)]
        buttons[0].primary = True
        self._panel = screen.column.strip(0, boxes[0].y - screen.column.y - theme.GAP)
        self.controls = Controls(app.audio, buttons)

    def _actions(self) -> list[tuple[str, str, Callable[[], None]]]:
        mode = self.game.mode
        actions = [("Rematch" if mode.players > 1 else "Play again", "Enter", self._again)]
        if mode.fixed_layout:
            actions.append(("Try random waters", "R", self._random_waters))
        return [*actions, ("Title screen", "Esc", self.app.show_title)]

    def _summary(self) -> str:
        verdict = phrases.verdict(self.outcome)
        afloat = phrases.count(len(self.game.ocean.survivors), "ship")
        if self.outcome is Outcome.LOST:
            cause = "Out of torpedoes" if self.game.mode.torpedoes else "Your fleet is gone"
            return f"{verdict} {cause}, with {afloat} still to sink."
        return verdict if self.game.ocean.layout else "No ship was placed, so there is no shooting."

    def _again(self) -> None:
        self.app.start(self.session.again())

    def _random_waters(self) -> None:
        self.app.start(Setup(modes.hunt(classic=False, torpedoes=modes.RANDOM_WATERS_TORPEDOES)))

    @property
    def busy(self) -> bool:
        return self.screen.busy or self._counter.shown != self._total

    def enter(self) -> None:
        if self.outcome is not Outcome.STOPPED and not self._counter.shown:
            self.app.audio.music("defeat" if self.outcome is Outcome.LOST else "victory", "sea")

    def update(self) -> None:
        self.screen.update()
        if self._counter.shown != self._total and self.app.ticks % 4 == 0:
            self.app.audio.play("count")
        self._counter.update(self._total, self.app.settings.speed.value)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.screen.draw(canvas, blend, None, self._draw_result)

    def _facts(self) -> list[tuple[str, str]]:
        standing = self.game.standing
        facts = [
            ("Shots", str(standing.shots)),
            ("Accuracy", f"{standing.accuracy:.0%}"),
            ("Ships sunk", f"{len(standing.sunk)} of {len(self.game.mode.fleet)}"),
        ]
        if self.game.mode.drill:
            facts[2] = "Ships sunk", f"{len(standing.sunk)} of {len(self.game.ocean.layout)}"
        for rival in self.game.standings[1:]:
            facts += [("Ships lost", str(len(rival.sunk))), ("Their shots", str(rival.shots))]
        if self.game.bonus:
            facts.append((f"{self.game.torpedoes_left} torpedoes left", f"+{self.game.bonus:,}"))
        return facts

    def _note(self) -> tuple[str, theme.Colour]:
        if self.session.trouble:
            return self.session.trouble, theme.RED
        if self.game.mode.drill:
            name = printable(self.session.setup.score_file.name)
            return f"The number of shots is in {name}.", theme.DIM
        return "Assisted: odds or hints were used." * self.session.assisted, theme.CYAN

    def _draw_result(self, canvas: Canvas) -> None:
        headline, colour = _HEADLINES[self.outcome]
        box = self._panel
        canvas.panel(box, theme.PANEL, colour, 2)
        inner = box.inset(box.w / 15, 14)
        with canvas.clipped(box.inset(2, 2)):
            canvas.glow(inner.strip(0, 56).centre, 340, colour, 0.45)
        canvas.text(headline, inner.strip(0, 56), 46, colour, "centre", Face.TITLE)
        gauges.figure(canvas, inner.strip(62, 66), "Score", f"{self._counter.shown:,}", theme.AMBER)
        top = 140
        for name, value in self._facts():
            row, top = inner.strip(top, 34), top + 34
            canvas.wash(row.strip(0, 1), theme.FAINT)
            canvas.text(name, row, 16, theme.DIM)
            canvas.text(value, row, 18, theme.TEXT, "right", Face.BOLD)
        note, tint = self._note()
        canvas.text(note, inner.strip(top, inner.h - top), 16, tint, "centre")
        self.controls.draw(canvas)
