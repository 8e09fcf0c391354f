"""What an idle title screen turns into: the admiral on a hunt, thinking aloud."""

from pathlib import Path
from random import Random

from game.play.jobs import Adviser
from game.play.kinds import Hunt
from game.play.kinds.arcade import top_ten
from game.play.session import Session
from game.rules import Rules
from game.rules.record import computer
from game.window.board import advice, frame
from game.window.draw import Canvas, Face, theme
from game.window.platform.events import Event, Key, Press
from game.window.scenes import Context, Scene
from game.window.scenes.battle.result_panel import draw_top_ten
from game.window.scenes.battle.solo_view import SoloView
from game.window.scenes.routes import To, ToPracticeSetup

_TICKS_A_SHOT = 50


class DemoScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        hunt = Hunt(Rules(torpedoes=60), (computer("admiral"),), classic=False)
        self.session = Session(hunt, Random(), context.store)  # own dice, so a seed repeats
        self.view = SoloView(context, self.session, None)
        self._adviser = Adviser()
        self._top_ten = top_ten(context.store)
        self._ticks = 0

    @property
    def busy(self) -> bool:
        return self.view.playback.busy

    def handle(self, event: Event) -> None:
        if isinstance(event, Press | Key):
            self.go(To.TITLE)

    def dropped(self, path: Path) -> None:
        self.go(To.TITLE, ToPracticeSetup(path))

    def work(self) -> None:
        if self._ticks >= _TICKS_A_SHOT and self.session.waiting:
            moves = len(self.view.game.moves)
            self.session.poll()
            if len(self.view.game.moves) > moves:
                self._ticks = 0
        else:
            self._adviser.work(self.view.boards[0].side.chart)

    def update(self) -> None:
        self._ticks += 1
        self.view.playback.update(self.context.settings.speed)
        if self.view.game.over and self._ticks > 5 * _TICKS_A_SHOT:
            self.go(To.TITLE)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.view.draw_under(canvas, blend)
        self._draw_own(canvas)
        self.view.draw_over(canvas, blend)

    def _draw_own(self, canvas: Canvas) -> None:
        board, column = self.view.boards[0], frame.LEFT
        if self._adviser.odds and board.side.chart.afloat:
            advice.draw_odds(canvas, board.grid, board.side.chart, self._adviser.odds)
        if self._top_ten:
            draw_top_ten(canvas, column.strip(0, 340), self._top_ten)
        else:
            self.view.draw_gauges(canvas, column.bottom)
            self.view.draw_score(canvas, column.bottom)
        note = "The admiral is playing. It sees only what you would: the figures are its odds."
        canvas.text(note, column.strip(350, 120), 18, theme.DIM, "centre")
        box = column.strip(column.h - 90, 90)
        canvas.panel(box, theme.AMBER_DARK, theme.AMBER, 2)
        canvas.text("CLICK OR PRESS A KEY", box.inset(20, 8), 26, theme.AMBER, "centre", Face.TITLE)
