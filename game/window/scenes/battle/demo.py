"""What an idle title screen turns into: the admiral on a hunt, thinking aloud."""

from pathlib import Path
from random import Random

from game.modes import Arcade, Hunt
from game.modes.arcade.top_ten import top_ten
from game.play.jobs import Adviser
from game.play.session import Session
from game.rules import Rules
from game.rules.record import computer
from game.window.board import BoardView, advice
from game.window.draw import Box, Canvas, Face, theme
from game.window.platform.events import Action, Event, Key, Press
from game.window.scenes import Context, Scene
from game.window.scenes.battle.result_panel import best_runs
from game.window.scenes.battle.solo_view import SoloView
from game.window.scenes.routes import To, ToPracticeSetup
from game.window.widgets import Block, Panel, Stack, Text
from game.words.language import tr

_TICKS_A_SHOT = 50


class DemoScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        hunt = Hunt(Rules(torpedoes=60), (computer("admiral"),), classic=False)
        self.session = Session(hunt, Random(), context.store)  # own dice, so a seed repeats
        self.view = SoloView(context, self.session, None)
        self.view.boards[0].overlay = self._draw_odds
        self._adviser = Adviser()
        self._top_ten = top_ten(context.store, Arcade.id)
        self._ticks = 0

    @property
    def busy(self) -> bool:
        return self.view.playback.busy

    def handle(self, event: Event) -> None:
        if isinstance(event, Press | Key | Action):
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

    def layout_state(self) -> object:
        return self.view.layout_state()

    def layout(self, room: Box) -> Block:
        figures = best_runs(self._top_ten) if self._top_ten else self.view.gauges(room)
        note = tr("The admiral is playing. It sees only what you would: the figures are its odds.")
        info = Stack(figures, Text(note, colour=theme.DIM, align="centre"))
        call = Text(
            tr("Press any button").upper(), 24, theme.AMBER, align="centre", face=Face.TITLE
        )
        return self.view.layout(room, info, [Panel(call, theme.AMBER_DARK, theme.AMBER)])

    def draw(self, canvas: Canvas) -> None:
        self.view.show()
        super().draw(canvas)

    def _draw_odds(self, canvas: Canvas, board: BoardView) -> None:
        if self._adviser.odds and board.side.chart.afloat:
            advice.draw_odds(canvas, board.grid, board.side.chart, self._adviser.odds)
