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
from game.window.scenes.battle.duel_view import battle_view
from game.window.scenes.battle.result import ResultPanel
from game.window.scenes.routes import To, ToReview
from game.window.scenes.scene import Context, Scene
from game.window.widgets import Action, buttons


class GameOverScene(Scene):
    def __init__(self, context: Context, session: Session, boards: list[BoardView]) -> None:
        super().__init__(context)
        self.session = session
        self.view = battle_view(context, session, boards)
        self.game = game = self.view.game
        self.playback = self.view.playback
        self.result = ResultPanel(session, game, self.playback.log)
        self._counter = gauges.Counter()
        self._par = Job(par(game.mode, game.ocean.layout)) if game.mode.day else None
        self.playback.say(0, self.result.summary())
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
        boxes, column = self.view.button_boxes(len(actions)), self.view.column
        self._panel = column.strip(0, boxes[0].y - column.y - theme.GAP)
        self.offer(buttons(boxes, actions, primary=True), again=True)

    def _copy(self) -> None:
        assert self._par
        text = daily.share_text(self.session, self._par.finish())
        self.context.notice.say("Copied, ready to paste." if clipboard.copy(text) else text)

    @property
    def busy(self) -> bool:
        counting = self._counter.shown != self.result.total
        return self.playback.busy or counting or bool(self._par and not self.result.par)

    def work(self) -> None:
        if self._par:
            self.result.par = self._par.work(SLICE)

    def update(self) -> None:
        session = self.session
        # A remote fleet can surface only once it has been revealed and checked.
        layouts = session.record.layouts
        for player, board in enumerate(self.view.boards):
            layout = layouts[self.game.rival(player)] or ()
            sunk = {wreck.ship for wreck in board.standing.sunk}
            board.reveal(tuple(placed for placed in layout if placed.ship not in sunk))
        self.controls.widgets[0].enabled = session.connected and session.settled
        self.playback.say(0, self.result.summary())
        self.playback.update(self.context.settings.speed)
        if self._counter.shown != self.result.total and self.context.ticks % 4 == 0:
            self.context.audio.play("count")
        self._counter.update(self.result.total, self.context.settings.speed)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.view.draw_under(canvas, blend)
        self.result.draw(canvas, self._panel, self._counter.shown)
        self.controls.draw(canvas)
        self.view.draw_over(canvas, blend)
