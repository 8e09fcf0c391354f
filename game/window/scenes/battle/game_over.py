"""The result, beside the boards on which it came about, and what to do next."""

from game.play import career, daily
from game.play.computer import SLICE, Job, par
from game.play.session import Session, Setup
from game.rules import modes
from game.rules.game import Outcome
from game.window.board import gauges
from game.window.board.board_view import BoardView
from game.window.draw import Canvas, theme
from game.window.platform import clipboard
from game.window.scenes.battle.duel import DuelScreen
from game.window.scenes.battle.result import ResultPanel
from game.window.scenes.battle.screen import SceneParts
from game.window.scenes.battle.solo import SoloScreen
from game.window.scenes.routes import To, ToReview
from game.window.scenes.scene import Context, Scene
from game.window.widgets import Action, buttons


class GameOverScene(Scene):
    def __init__(self, context: Context, session: Session, boards: list[BoardView]) -> None:
        super().__init__(context)
        self.session = session
        self.screen = screen = (SoloScreen if session.mode.players == 1 else DuelScreen)(
            context, session
        )
        screen.views = boards
        self.game = game = screen.game
        self.result = ResultPanel(session, game, screen.log)
        self._counter = gauges.Counter()
        self._par = Job(par(game.mode, game.ocean.layout)) if game.mode.day else None
        screen.messages[-1] = "", theme.TEXT
        screen.messages[0] = self.result.summary(), theme.TEXT
        if self.result.outcome is not Outcome.STOPPED:
            context.audio.music(
                "defeat" if self.result.outcome is Outcome.LOST else "victory", "sea"
            )

    def enter(self) -> None:
        mode, again, game = self.game.mode, self.leads(To.ANOTHER_GAME), self.session.slot.id
        anew = self.leads(Setup(modes.hunt(classic=False, torpedoes=modes.RANDOM_WATERS_TORPEDOES)))
        actions = [Action("again", "Rematch" if mode.players > 1 else "Play again", "A", again)]
        if any(run.id == game and not run.initials for run in career.top_ten(self.context.store)):
            actions = [Action("sign", "Sign the top ten", "", self.leads(To.INITIALS))]
        elif mode.day:
            actions = [
                Action("copy", "Copy the result", "", self._copy),
                Action("again", "Try again", "A", again),
            ]
        elif mode.classic:
            actions.insert(
                self.result.outcome is not Outcome.LOST,
                Action("random_waters", "Try random waters", "W", anew),
            )
        actions[0] = actions[0]._replace(key="Enter")
        actions += [
            Action("review", "Review", "R", lambda: self.go(ToReview(self.session.record))),
            Action("title", "Title screen", "Esc", self.leads(To.TITLE)),
        ]
        boxes, column = self.screen.button_boxes(len(actions)), self.screen.column
        self._panel = column.strip(0, boxes[0].y - column.y - theme.GAP)
        self.offer(buttons(boxes, actions, primary=True), again=True)

    def _copy(self) -> None:
        assert self._par
        text = daily.share_text(self.session, self._par.finish())
        self.context.notice.say("Copied, ready to paste." if clipboard.copy(text) else text)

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
        if self._counter.shown != self.result.total and self.context.ticks % 4 == 0:
            self.context.audio.play("count")
        self._counter.update(self.result.total, self.context.settings.speed)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.screen.draw(canvas, blend, None, SceneParts(self._draw_own))

    def _draw_own(self, canvas: Canvas) -> None:
        self.result.draw(canvas, self._panel, self._counter.shown)
        self.controls.draw(canvas)
