"""What an idle title screen turns into: the admiral on a hunt, thinking aloud."""

from dataclasses import replace
from pathlib import Path
from random import Random

from game import modes
from game.modes import hunt
from game.modes.arcade import top_ten
from game.play.jobs import Adviser
from game.rules.record import computer
from game.window.board import Grid, advice
from game.window.draw import Box, Canvas, Face, theme
from game.window.platform.events import Action, Device, Event, Key, Press
from game.window.scenes import Context, Scene
from game.window.scenes.battle.arrangement import arranged
from game.window.scenes.battle.panels import standing
from game.window.scenes.battle.result_panel import best_runs
from game.window.scenes.battle.view import BattleView
from game.window.scenes.routes import To, ToPracticeSetup
from game.window.widgets import Block, Panel, Stack, Text, page
from game.words.language import tr

_TICKS_A_SHOT = 50


class DemoScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        setup = replace(hunt.new(classic=False, torpedoes=60), seats=(computer("admiral"),))
        self.session = modes.start(setup, Random(), context.store)  # own dice, so a seed repeats
        self.view = BattleView(context, self.session)
        self._adviser = Adviser()
        self._top_ten = top_ten(context.store)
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
            self._adviser.work(self.view.playback.position.sides[0].chart)

    def update(self) -> None:
        self._ticks += 1
        self.view.playback.update(self.context.settings.speed)
        if self.view.game.over and self._ticks > 5 * _TICKS_A_SHOT:
            self.go(To.TITLE)

    def layout_state(self) -> object:
        return self.view.layout_state()

    def layout(self, room: Box) -> Block:
        roomy = page.shape(room) is page.WindowShape.WIDE
        figures = (
            best_runs(self._top_ten, detailed=False)
            if self._top_ten
            else standing(self.view, roomy)
        )
        note = tr("The admiral is playing. It sees only what you would: the figures are its odds.")
        info = Stack(figures, Text(note, colour=theme.DIM, align="centre"))
        touch = self.context.device is Device.TOUCH
        way_out = tr("Title screen") if touch else tr("Press any button")
        call = Text(way_out.upper(), 24, theme.AMBER, align="centre", face=Face.TITLE)
        buttons = [Panel(call, theme.AMBER_DARK, theme.AMBER)]
        return arranged(self.view, room, info, buttons)

    def draw(self, canvas: Canvas) -> None:
        self.view.show(aids=self._draw_odds)
        super().draw(canvas)

    def _draw_odds(self, canvas: Canvas, grid: Grid) -> None:
        chart = self.view.playback.position.sides[0].chart
        if self._adviser.odds and chart.afloat:
            advice.draw_odds(canvas, grid, chart, self._adviser.odds)
