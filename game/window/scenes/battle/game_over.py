"""The result, beside the boards on which it came about, and what to do next."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.play import career, daily
from game.play.computer import SLICE, Job, par
from game.play.session import Session, Setup
from game.rules import modes
from game.rules.game import Outcome
from game.window.board import gauges
from game.window.draw import theme
from game.window.draw.canvas import Canvas
from game.window.platform import clipboard
from game.window.scenes.battle.initials import InitialsScene
from game.window.scenes.battle.result import ResultPanel
from game.window.scenes.battle.screen import BattleScreen, SceneParts
from game.window.scenes.review import ReviewScene
from game.window.scenes.scene import Scene
from game.window.widgets.base import Button
from game.window.widgets.controls import Controls

if TYPE_CHECKING:
    from game.window.app import App


class GameOverScene(Scene):
    def __init__(self, app: "App", session: Session, screen: BattleScreen) -> None:
        super().__init__(app)
        self.session = session
        self.screen = screen
        self.game = game = screen.game
        self.result = ResultPanel(session, game, screen.log)
        self._counter = gauges.Counter()
        self._par = Job(par(game.mode, game.ocean.layout)) if game.mode.day else None
        self._top_ten = career.top_ten(app.store) if game.mode.wave else []
        self._to_sign = any(run.id == session.slot.id for run in self._top_ten)
        screen.messages[-1] = "", theme.TEXT
        screen.messages[0] = self.result.summary(), theme.TEXT
        self._lay_out_buttons()
        if self.result.outcome is not Outcome.STOPPED:
            app.audio.music("defeat" if self.result.outcome is Outcome.LOST else "victory", "sea")

    def _lay_out_buttons(self) -> None:
        mode, again = self.game.mode, self.app.play_again
        actions: list[tuple[str, str, Callable[[], None]]] = []
        if self._to_sign:
            actions.append(("Sign the top ten", "Enter", self._sign))
        elif mode.day:
            actions += [("Copy the result", "Enter", self._copy), ("Try again", "A", again)]
        elif mode.classic and self.result.outcome is Outcome.LOST:  # every ship is now on show
            actions += [
                ("Try random waters", "Enter", self._random_waters),
                ("Play again", "A", again),
            ]
        elif mode.classic:
            actions += [
                ("Play again", "Enter", again),
                ("Try random waters", "W", self._random_waters),
            ]
        else:
            actions.append(("Rematch" if mode.players > 1 else "Play again", "Enter", again))
        actions += [("Review", "R", self._review), ("Title screen", "Esc", self.app.show_title)]
        boxes = self.screen.button_boxes(len(actions))
        buttons = [Button(box, *action) for box, action in zip(boxes, actions, strict=True)]
        buttons[0].primary = True
        column = self.screen.column
        self._panel = column.strip(0, boxes[0].y - column.y - theme.GAP)
        self.controls = Controls(self.app.audio, buttons)

    def _random_waters(self) -> None:
        self.app.start(Setup(modes.hunt(classic=False, torpedoes=modes.RANDOM_WATERS_TORPEDOES)))

    def _review(self) -> None:
        self.app.show(ReviewScene(self.app, self.session.record, self))

    def _sign(self) -> None:
        def signed() -> None:
            self._to_sign = False
            self._lay_out_buttons()
            self.app.show(self)

        assert self.session.slot.id
        self.app.show(InitialsScene(self.app, self._top_ten, self.session.slot.id, signed))

    def _copy(self) -> None:
        assert self._par
        text = daily.share_text(self.session, self._par.finish())
        self.app.notice.say("Copied, ready to paste." if clipboard.copy(text) else text)

    @property
    def busy(self) -> bool:
        counting = self._counter.shown != self.result.total
        return self.screen.busy or counting or bool(self._par and not self.result.par)

    def work(self) -> None:
        if self._par:
            self.result.par = self._par.work(SLICE)

    def update(self) -> None:
        session, screen = self.session, self.screen
        # A remote fleet can surface only once it has been revealed and checked.
        layouts = session.record.layouts
        for player, view in enumerate(screen.views):
            layout = layouts[self.game.rival(player)] or ()
            sunk = {wreck.ship for wreck in view.standing.sunk}
            view.reveal(tuple(placed for placed in layout if placed.ship not in sunk))
        self.controls.widgets[0].enabled = session.connected and session.settled
        screen.messages[0] = self.result.summary(), theme.TEXT
        screen.update()
        if self._counter.shown != self.result.total and self.app.ticks % 4 == 0:
            self.app.audio.play("count")
        self._counter.update(self.result.total, self.app.settings.speed)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.screen.draw(canvas, blend, None, SceneParts(self._draw_own))

    def _draw_own(self, canvas: Canvas) -> None:
        self.result.draw(canvas, self._panel, self._counter.shown)
        self.controls.draw(canvas)
