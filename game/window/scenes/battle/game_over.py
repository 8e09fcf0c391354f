"""The result, beside the boards on which it came about, and what to do next."""

import math

from game.play.honours.rewards import take_news
from game.play.jobs import LONG_SLICE
from game.rules.game import Outcome
from game.window.board import gauges, honours
from game.window.draw import Box, Canvas, Face, theme
from game.window.platform.events import Action, Event
from game.window.scenes import Context, Scene
from game.window.scenes.battle import announcements
from game.window.scenes.battle.arrangement import arranged
from game.window.scenes.battle.moment import Moments
from game.window.scenes.battle.panels import rival, to_the_friend
from game.window.scenes.battle.result_panel import result
from game.window.scenes.battle.view import BattleView
from game.window.scenes.routes import Route, To, ToLedger, ToReview
from game.window.widgets import Block, Button, Image, Row, Stack, Text, page
from game.words.language import tr

_KEYS = {
    "again": "A",
    "evener": "E",
    "random_waters": "W",
    "voyage": "V",
    "calendar": "C",
    "copy": "C",
    "puzzles": "S",
}


class GameOverScene(Scene):
    def __init__(self, context: Context, view: BattleView) -> None:
        super().__init__(context)
        self.view = view
        self.session = session = view.session
        self.game, self.playback = self.view.game, self.view.playback
        self._counter = gauges.Counter()
        self._par, self.playback.at_an_end = view.par, True
        self.news = take_news(context.store)
        self.playback.say(len(view.boards) - 1, "")
        self._sum_up()
        won = self.ending.outcome is Outcome.WON
        self._goals = session.mode.goals(context.store.awards()) if won else []
        self.playback.line = self.playback.banter.ending(self.ending.outcome)
        moments = [announcements.award(news) for news in self.news if news.sort != "sea"]
        if self.ending.outcome is not Outcome.STOPPED:
            lost = self.ending.outcome is Outcome.LOST
            context.audio.music("defeat" if lost else "victory", session.rules.sea or "sea")
            if len(session.seats) > 1 or self._goals:
                crest = self.view.crest(self.game.winner or 0)
                moments.insert(0, announcements.outcome(self.ending, crest, self._goals))
        if won and (boss := session.rules.force(1).body):
            moments.insert(0, announcements.downfall(boss))
        self._moments = Moments(moments, context.audio, context.settings.reduced_motion)

    def _sum_up(self) -> None:
        self.ending = self.session.ending(self._par.answer if self._par else None)
        self.playback.say(0, self.ending.summary)

    def enter(self) -> None:
        self._sum_up()
        self.controls.start_at(self.ending.steps[0].id)

    def layout_state(self) -> object:
        contact = self.session.opponent.contact
        friend = contact.may_rematch, contact.offered, contact.asked, contact.stuck
        return self.ending, friend, self.view.layout_state(), self.playback.position

    def layout(self, room: Box) -> Block:
        known: dict[str, Route] = {
            "prize": self.ending.offer or To.TITLE,
            "again": To.ANOTHER_GAME,
            "evener": To.EVENER_GAME,
            "voyage": To.VOYAGE,
            "homecoming": To.HOMECOMING,
            "logbook": To.LOGBOOK,
            "puzzles": To.PUZZLE_SETUP,
            "calendar": ToLedger("daily"),
        }
        buttons: list[Button] = []
        contact = self.session.opponent.contact
        for id, label, game in self.ending.steps[: 1 if contact.offered or contact.asked else None]:
            label = tr("Accept the rematch") if contact.offered else label
            run = self._copy if id == "copy" else self.leads(game or known[id])
            key = _KEYS[id] if buttons else Action.ACCEPT
            buttons.append(
                Button(
                    id,
                    label,
                    key,
                    run,
                    primary=not buttons,
                    enabled=contact.may_rematch and not contact.asked,
                )
            )
        if self.session.online:
            buttons.append(to_the_friend(self, contact))
        way_out = "" if self.ending.logbook else Action.BACK  # no stray key skips a logbook
        if not self.game.rules.puzzle:  # its shots were not the player's
            review = Button(
                "review", tr("Review"), "R", lambda: self.go(ToReview(self.session.record))
            )
            buttons.append(review)
        buttons.append(Button("title", tr("Title screen"), way_out, self.leads(To.TITLE)))
        if page.is_phone(room):  # the next step is under the right thumb, as on every page
            buttons.reverse()
        small, seats = page.shape(room) is not page.WindowShape.WIDE, self.session.seats
        panel = result(
            self.ending,
            lambda: self._counter.shown,
            self.game,
            seats,
            small,
            self._earned() if self._goals or self.news else None,
            rival(self.view) if self.playback.line else None,
        )
        return arranged(self.view, room, panel, buttons)

    def _earned(self) -> Block:
        lines = (
            Row(
                Image(announcements.emblem(news)).wide(20).tall(24),
                Text(news.headline, theme.SMALL_TEXT, theme.CYAN, face=Face.BOLD, lines=1).wants(
                    90
                ),
                gap=2,
            )
            for news in self.news
        )
        return Stack(honours.goal_list(self._goals), *lines, gap=3)

    def handle(self, event: Event) -> None:
        self._moments.skip_for(event)
        super().handle(event)

    def _copy(self) -> None:
        self._work_on_par(math.inf)
        text = self.ending.share
        self.context.send(text)

    @property
    def busy(self) -> bool:
        counting = self._counter.shown != self.ending.score
        counting = counting or self._moments.showing
        return self.playback.busy or counting or bool(self._par and not self._par.answer)

    def _work_on_par(self, seconds: float) -> None:
        if self._par and not self._par.answer and self._par.work(seconds):
            self._sum_up()

    def work(self) -> None:
        self._work_on_par(LONG_SLICE)
        contact = self.session.opponent.contact
        if (
            contact.verdict and contact.verdict != self.ending.note
        ):  # it may come after the last shot
            self._sum_up()
        if contact.offered or contact.asked or contact.refusal:
            self.playback.say(0, contact.status, theme.AMBER)

    def update(self) -> None:
        self.view.reveal()
        self.playback.update(self.context.settings.speed)
        self._moments.update(self.context.settings.speed)
        counting = self._counter.shown != self.ending.score and self.ending.against_par is None
        if counting and self.context.ticks % 4 == 0:
            self.context.audio.play("count")
        self._counter.update(self.ending.score, self.context.settings.speed)

    def draw(self, canvas: Canvas) -> None:
        self.view.show()
        super().draw(canvas)
        self._moments.draw(canvas, self.view.stage)
