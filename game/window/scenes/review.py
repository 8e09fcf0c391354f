"""Going over a game: the odds before each shot, the shot taken, and the best one."""

import math
import time
from functools import partial
from itertools import accumulate
from pathlib import Path

from game.files.records import write_record
from game.play.jobs import SLICE, Job
from game.play.review import Review
from game.rules.record import Record
from game.window.board import BoardView, Grid, advice, frame
from game.window.draw import Box, CachedRegion, Canvas, Face, theme
from game.window.platform.events import Event, Key
from game.window.scenes import Context, Scene, career_tabs
from game.window.scenes.routes import To, ToReview
from game.window.widgets import Action, Button, Slider, Widget, buttons
from game.window.widgets.plot import draw_plot
from game.words import phrases

_TICKS_A_TURN = 45


class ReviewScene(Scene):
    def __init__(self, context: Context, record: Record, player: int) -> None:
        super().__init__(context)
        self.review = Review(record, player)
        self.turn = 0
        self._record = record
        self._job = Job(self.review.thinking())
        self._playing = False
        rules = record.rules
        grid = Grid(Box(384, 96, 512, 512), rules.board, self.review.kind.notation)
        self.view = BoardView(grid, self.review.final, context.audio, context.settings)
        actions = [
            Action("play", "Play", "Space", self._toggle_play),
            Action("export", "Export", "E", self._export),
        ]
        if len(record.seats) > 1:
            other = self.leads(To.BACK, ToReview(record, 1 - player))
            actions.append(Action("other", "The other side", "O", other))
        actions.append(Action("back", "Back", "Esc", self.leads(To.BACK)))
        widgets: list[Widget] = [*buttons(frame.button_boxes(len(actions)), actions)]
        if len(self.review.steps) > 1:
            turns, box = range(1, len(self.review.steps) + 1), Box(340, 640, 600, 36)
            get, put = lambda: self.turn + 1, self._scrub
            widgets.append(Slider("turn", box, "Turn", "Right", turns, get, put, label_width=124))
        self.offer(widgets, menu=False)
        who = phrases.called(record.seats, player)
        self._whose = "Your shots" if phrases.is_you(record.seats, player) else f"{who}’s shots"

    @property
    def busy(self) -> bool:
        return not self._job.answer

    @property
    def _plotted(self) -> int:
        """While they fill in, the plots grow ten turns at a time, to spare the frames."""
        judged = len(self.review.judgements)
        return judged - judged % 10 if self.busy else judged

    def _scrub(self, number: int) -> None:
        self.turn = max(0, min(len(self.review.steps), number) - 1)

    def _toggle_play(self) -> None:
        self._playing = not self._playing
        self.controls["play"].label = "Pause" if self._playing else "Play"
        if self._playing and self.turn + 1 >= len(self.review.steps):
            self.turn = 0

    def _export(self) -> None:
        name = time.strftime("naval-battle-%Y%m%d-%H%M%S.txt")
        for folder in (Path(), self.context.store.path.parent):
            try:
                write_record(folder / name, self._record)
            except OSError as error:
                self.context.notice.say(f"The record cannot be written ({error.strerror}).")
            else:
                self.context.notice.say(f"The record is in {(folder / name).absolute()}")
                return

    def handle(self, event: Event) -> None:
        if event == Key("Left"):
            self._scrub(self.turn)
        else:
            super().handle(event)

    def work(self) -> None:
        if self.busy and self._job.work(SLICE):
            boxes = frame.button_boxes(3, frame.RIGHT)
            for rank, turn in enumerate(self.review.costliest()):
                label = f"Turn {turn + 1}: {self.review.judgements[turn].cost:.2f} hits lost"
                go_there = partial(self._scrub, turn + 1)
                button = Button(f"costly_{rank + 1}", boxes[rank], label, str(rank + 1), go_there)
                self.controls.widgets.append(button)

    def update(self) -> None:
        if self._playing and self.context.ticks % _TICKS_A_TURN == 0:
            self._scrub(self.turn + 2)
            if self.turn + 1 >= len(self.review.steps):
                self._toggle_play()

    def draw(self, canvas: Canvas, blend: float) -> None:
        review = self.review
        words = review.turn_words(self.turn) if review.steps else "No shot was fired."
        about = f"{career_tabs.title_of(review.kind.id)}: {review.kind.subtitle}"
        verdict = frame.LEFT.strip(0, self.controls["play"].box.y - frame.LEFT.y - theme.GAP)
        canvas.regions(
            self,
            frame.heading(frame.LEFT, "Review", about),
            frame.heading(frame.RIGHT, "Skill and luck", self._whose),
            frame.message(words, theme.TEXT),
            frame.footer("White rings the shot taken, and blue a better one. Left and Right step."),
            self.view.grid.labels(),
            CachedRegion(verdict, self.busy, partial(self._draw_verdict, verdict)),
            CachedRegion(frame.RIGHT, (self.turn, self._plotted, self.busy), self._draw_plots),
        )
        self._draw_board(canvas)
        if self.busy:
            bar = verdict.inset(18, 0).strip(verdict.h / 2 + 14, 10)
            canvas.pill(bar, theme.FAINT)
            canvas.pill(bar.part(0, bar.w * review.progress), theme.AMBER)
        self.controls.draw(canvas)

    def _draw_plots(self, canvas: Canvas) -> None:
        review = self.review
        skill = [100 * share for share in review.skill_so_far()[: self._plotted]]
        luck = list(accumulate(judged.luck for judged in review.judgements[: self._plotted]))
        reach = max(2, math.ceil(max(map(abs, luck), default=0)))
        top, bottom = frame.RIGHT.strip(0, 384).rows(2, theme.GAP)
        plot = partial(draw_plot, canvas, slots=len(review.steps), marked=self.turn)
        plot(top, "Skill so far, per cent", skill, (0, 100), theme.CYAN)
        plot(bottom, "Luck so far, in hits", luck, (-reach, reach), theme.AMBER)
        caption = "Costliest shots" if self.busy or review.costliest() else "No costly shots"
        canvas.text(caption, frame.RIGHT.strip(396, 26), 16, theme.DIM)

    def _draw_board(self, canvas: Canvas) -> None:
        review, view, grid = self.review, self.view, self.view.grid
        step = review.steps[self.turn] if review.steps else None
        view.side = step.before if step else review.final
        view.draw(canvas, self.context.ambient_frame, 0, theme.LINE)
        if step and self.turn < len(review.judgements):
            judged = review.judgements[self.turn]
            advice.draw_odds(canvas, grid, step.before.chart, judged.odds)
            for cell in judged.best if judged.cost >= Review.NEGLIGIBLE else ():
                advice.draw_ring(canvas, grid, cell, theme.CYAN)
        for shot in step.shots if step else ():
            if shot.report.cell in grid.board:
                advice.draw_ring(canvas, grid, shot.report.cell, theme.TEXT)

    def _draw_verdict(self, box: Box, canvas: Canvas) -> None:
        review = self.review
        if self.busy or not review.steps:
            canvas.panel(box)
            words = "Working out the odds…" if self.busy else "There is nothing to judge."
            canvas.text(words, box.strip(box.h / 2 - 28, 30), 18, theme.DIM, "centre")
            return
        verdicts = [
            ("Skill", f"{review.skill():.0%}", review.skill_words(), theme.CYAN),
            ("Luck", f"{review.luck():+z.1f}", review.luck_words(), theme.AMBER),
        ]
        if review.par:
            verdicts.append(("Par", str(review.par), review.par_words(), theme.TEXT))
        for card, (name, figure, words, tint) in zip(box.rows(3, 8), verdicts, strict=False):
            canvas.panel(card)
            inner = card.inset(14, 6)
            head = inner.strip(0, inner.h * 0.42)
            canvas.text(name.upper(), head, 20, tint, face=Face.TITLE)
            canvas.text(figure, head, 36, tint, "right", Face.TITLE)
            canvas.text(words, inner.strip(head.h, inner.h - head.h), 16, top=True)
