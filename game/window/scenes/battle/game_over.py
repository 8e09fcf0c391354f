"""The result, beside the boards on which it came about, and what to do next."""

import math

from game.play.jobs import SLICE, Job, par
from game.play.session import Session
from game.rules.game import Outcome
from game.window.board import BoardView, gauges
from game.window.draw import Canvas, theme
from game.window.platform import clipboard
from game.window.scenes import Context, Scene
from game.window.scenes.battle.duel_view import battle_view
from game.window.scenes.battle.result_panel import draw_result
from game.window.scenes.routes import To, ToReview
from game.window.widgets import Action, buttons

_KEYS = {"again": "A", "random_waters": "W"}


class GameOverScene(Scene):
    def __init__(self, context: Context, session: Session, boards: list[BoardView]) -> None:
        super().__init__(context)
        self.session = session
        self.view = battle_view(context, session, boards)
        self.game, self.playback = self.view.game, self.view.playback
        self._counter = gauges.Counter()
        layout = self.game.target(0).layout
        self._par = Job(par(session.rules, layout)) if session.kind.has_par else None
        self._refresh()
        if self.ending.outcome is not Outcome.STOPPED:
            lost = self.ending.outcome is Outcome.LOST
            context.audio.music("defeat" if lost else "victory", "sea")

    def _refresh(self) -> None:
        self.ending = self.session.ending(self._par.answer if self._par else None)
        self.playback.say(0, self.ending.summary)

    def enter(self) -> None:
        self._refresh()
        known = {"again": To.ANOTHER_GAME, "sign": To.INITIALS}
        actions: list[Action] = []
        for id, label, game in self.ending.steps:
            run = self._copy if id == "copy" else self.leads(game or known[id])
            actions.append(Action(id, label, _KEYS[id] if actions else "Enter", run))
        actions += [
            Action("review", "Review", "R", lambda: self.go(ToReview(self.session.record))),
            Action("title", "Title screen", "Esc", self.leads(To.TITLE)),
        ]
        boxes, column = self.view.button_boxes(len(actions)), self.view.column
        self._panel = column.strip(0, boxes[0].y - column.y - theme.GAP)
        self.offer(buttons(boxes, actions, primary=True), again=True)

    def _copy(self) -> None:
        self._work_on_par(math.inf)
        text = self.ending.share
        self.context.notice.say("Copied, ready to paste." if clipboard.copy(text) else text)

    @property
    def busy(self) -> bool:
        counting = self._counter.shown != self.ending.score
        return self.playback.busy or counting or bool(self._par and not self._par.answer)

    def _work_on_par(self, seconds: float) -> None:
        if self._par and not self._par.answer and self._par.work(seconds):
            self._refresh()

    def work(self) -> None:
        self._work_on_par(SLICE)
        if remote := self.session.remote:  # its verdict may be still to come
            self._refresh()
            self.controls["again"].enabled = remote.connected and remote.match.settled

    def update(self) -> None:
        for player, board in enumerate(self.view.boards):
            # A remote fleet can surface only once it has been revealed and checked.
            layout = self.session.layouts[self.game.rival(player)] or ()
            sunk = {wreck.ship for wreck in board.side.sunk}
            board.reveal(tuple(placed for placed in layout if placed.ship not in sunk))
        self.playback.update(self.context.settings.speed)
        if self._counter.shown != self.ending.score and self.context.ticks % 4 == 0:
            self.context.audio.play("count")
        self._counter.update(self.ending.score, self.context.settings.speed)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.view.draw_under(canvas, blend)
        score, seats = self._counter.shown, self.session.seats
        draw_result(canvas, self._panel, self.ending, score, self.game, seats)
        self.controls.draw(canvas)
        self.view.draw_over(canvas, blend)
