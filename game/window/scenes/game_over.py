"""The result, beside the board on which it came about."""

from typing import TYPE_CHECKING

from game.files.text_file import printable
from game.play import phrases
from game.play.session import Session
from game.rules import modes
from game.rules.game import Outcome
from game.window import theme
from game.window.battle import frame, gauges
from game.window.battle.solo import SoloScreen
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
    def __init__(self, app: "App", session: Session, screen: SoloScreen) -> None:
        super().__init__(app)
        session.close()
        assert session.game and session.game.outcome
        self.session = session
        self.game = session.game
        self.outcome = session.game.outcome
        self.screen = screen
        self._total = self.game.standing.score + self.game.bonus
        self._counter = gauges.Counter()
        screen.waters.reveal(self.game.ocean.survivors)
        screen.message = phrases.closing_line(self.game) or self._summary(), theme.TEXT
        boxes = frame.button_boxes(3 if session.mode.fixed_layout else 2)
        buttons = [
            Button(boxes[0], "Play again", "Enter", self._again, primary=True),
            Button(boxes[-1], "Title screen", "Esc", app.show_title),
        ]
        if session.mode.fixed_layout:
            buttons.insert(1, Button(boxes[1], "Try random waters", "R", self._random_waters))
        self.controls = Controls(app.audio, buttons)

    def _summary(self) -> str:
        verdict, afloat = phrases.verdict(self.outcome), len(self.game.ocean.survivors)
        if self.outcome is Outcome.LOST:
            return f"{verdict} Out of torpedoes, with {phrases.count(afloat, 'ship')} afloat."
        return verdict if self.game.ocean.layout else "No ship was placed, so there is no shooting."

    def _again(self) -> None:
        self.app.play(self.session.again())

    def _random_waters(self) -> None:
        mode = modes.hunt(classic=False, torpedoes=modes.RANDOM_WATERS_TORPEDOES)
        self.app.play(Session(mode, self.app.rng))

    @property
    def busy(self) -> bool:
        return self.screen.busy or self._counter.shown != self._total

    def enter(self) -> None:
        if self.outcome is not Outcome.STOPPED:
            self.app.audio.music("defeat" if self.outcome is Outcome.LOST else "victory", "sea")

    def update(self) -> None:
        self.screen.update()
        if self._counter.shown != self._total and self.app.ticks % 4 == 0:
            self.app.audio.play("count")
        self._counter.update(self._total, self.app.settings.speed.value)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.screen.draw(canvas, blend, None, self._draw_result)

    def facts(self) -> list[tuple[str, str]]:
        standing = self.game.standing
        facts = [
            ("Shots", str(standing.shots)),
            ("Accuracy", f"{standing.accuracy:.0%}"),
            ("Ships sunk", f"{len(standing.sunk)} of {len(self.game.ocean.layout)}"),
        ]
        if self.game.torpedoes_left is not None:
            facts.append(("Torpedoes left", str(self.game.torpedoes_left)))
        if self.game.bonus:
            facts.append(("Torpedo bonus", f"+{self.game.bonus:,}"))
        return facts

    def _draw_result(self, canvas: Canvas) -> None:
        headline, colour = _HEADLINES[self.outcome]
        box = frame.LEFT.strip(0, self.controls.widgets[0].box.y - frame.LEFT.y - 2 * theme.GAP)
        canvas.panel(box, theme.PANEL, colour, 2)
        inner = box.inset(18, 18)
        with canvas.clipped(box.inset(2, 2)):
            canvas.glow(inner.strip(0, 56).centre, 340, colour, 0.45)
        canvas.text(headline, inner.strip(0, 56), 46, colour, "centre", Face.TITLE)
        score = f"{self._counter.shown:,}"
        gauges.figure(canvas, inner.strip(70, 68), "Score", score, theme.AMBER)
        for index, (name, value) in enumerate(self.facts()):
            row = inner.strip(160 + 38 * index, 38)
            canvas.wash(row.strip(0, 1), theme.FAINT)
            canvas.text(name, row, 17, theme.DIM)
            canvas.text(value, row, 19, theme.TEXT, "right", Face.BOLD)
        if self.game.mode.drill:
            saved = printable(f"The number of shots is in {self.session.score_file.name}.")
            note, tint = self.session.trouble or saved, theme.RED
            area = inner.strip(280, inner.h - 280)
            canvas.text(note, area, 16, tint if self.session.trouble else theme.DIM, "centre")
        self.controls.draw(canvas)
