"""The result, beside the boards on which it came about, and what to do next."""

import math

from game.play.jobs import LONG_SLICE, Job, par
from game.play.session import Session
from game.rules.game import Outcome
from game.window.board import BoardView, gauges
from game.window.draw import Box, Canvas, theme
from game.window.platform import clipboard
from game.window.platform.events import Action, Event, Move, Release
from game.window.scenes import Context, Scene
from game.window.scenes.battle.duel_gauges import speech
from game.window.scenes.battle.duel_view import battle_view
from game.window.scenes.battle.moment import Moment
from game.window.scenes.battle.result_panel import result
from game.window.scenes.routes import To, ToReview
from game.window.widgets import Block, Button, page
from game.words.language import tr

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
        self._moment: Moment | None = None
        self._sum_up()
        self.playback.line = self.playback.banter.ending(self.ending.outcome)
        if self.ending.outcome is not Outcome.STOPPED:
            lost = self.ending.outcome is Outcome.LOST
            context.audio.music("defeat" if lost else "victory", "sea")
            if len(session.seats) > 1:
                crest, still = (
                    self.view.crest(self.game.winner or 0),
                    context.settings.reduced_motion,
                )
                colour = theme.RED if lost else theme.AMBER
                self._moment = Moment(self.ending.headline, colour, crest, still)

    def _sum_up(self) -> None:
        self.ending = self.session.ending(self._par.answer if self._par else None)
        self.playback.say(0, self.ending.summary)

    def enter(self) -> None:
        self._sum_up()
        self.controls.start_at(self.ending.steps[0].id)

    def layout_state(self) -> object:
        return self.ending, self._may_go_on, self.view.layout_state()

    @property
    def _may_go_on(self) -> bool:
        remote = self.session.remote
        return not remote or (remote.connected and remote.match.settled)

    def layout(self, room: Box) -> Block:
        known = {"again": To.ANOTHER_GAME, "sign": To.INITIALS}
        buttons: list[Button] = []
        for id, label, game in self.ending.steps:
            run = self._copy if id == "copy" else self.leads(game or known[id])
            key = _KEYS[id] if buttons else Action.ACCEPT
            buttons.append(
                Button(id, label, key, run, primary=not buttons, enabled=self._may_go_on)
            )
        buttons += [
            Button("review", tr("Review"), "R", lambda: self.go(ToReview(self.session.record))),
            Button("title", tr("Title screen"), Action.BACK, self.leads(To.TITLE)),
        ]
        small, seats = page.shape(room) is not page.Shape.WIDE, self.session.seats
        panel = result(
            self.ending,
            lambda: self._counter.shown,
            self.game,
            seats,
            small,
            speech(self.playback, not small),
        )
        return self.view.layout(room, panel, buttons)

    def handle(self, event: Event) -> None:
        """Anything skips the announcement, and still does what it would have done."""
        if self._moment and not isinstance(event, Move | Release):
            self._moment.skip()
        super().handle(event)

    def _copy(self) -> None:
        self._work_on_par(math.inf)
        text = self.ending.share
        self.context.notice.say(tr("Copied, ready to paste.") if clipboard.copy(text) else text)

    @property
    def busy(self) -> bool:
        counting = self._counter.shown != self.ending.score
        counting = counting or bool(self._moment and self._moment.showing)
        return self.playback.busy or counting or bool(self._par and not self._par.answer)

    def _work_on_par(self, seconds: float) -> None:
        if self._par and not self._par.answer and self._par.work(seconds):
            self._sum_up()

    def work(self) -> None:
        self._work_on_par(LONG_SLICE)
        remote = self.session.remote
        if remote and remote.verdict != self.ending.note:  # it may come after the last shot
            self._sum_up()

    def update(self) -> None:
        for player, board in enumerate(self.view.boards):
            # A remote fleet can surface only once it has been revealed and checked.
            layout = self.session.layouts[self.game.rival(player)] or ()
            sunk = {wreck.ship for wreck in board.side.sunk}
            board.reveal(tuple(placed for placed in layout if placed.ship not in sunk))
        self.playback.update(self.context.settings.speed)
        if self._moment:
            self._moment.update(self.context.settings.speed)
        if self._counter.shown != self.ending.score and self.context.ticks % 4 == 0:
            self.context.audio.play("count")
        self._counter.update(self.ending.score, self.context.settings.speed)

    def draw(self, canvas: Canvas) -> None:
        self.view.show()
        super().draw(canvas)
        if self._moment:
            self._moment.draw(canvas)
