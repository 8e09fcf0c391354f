"""The screen for a game with one ocean. Firing and game over both show it."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.play import phrases
from game.rules.board import Cell
from game.rules.game import Game, Shot
from game.window import theme
from game.window.battle import cards, frame, gauges
from game.window.battle.rehearsal import Rehearsal
from game.window.battle.waters import Waters
from game.window.draw.canvas import Canvas
from game.window.theme import Colour
from game.window.timestep import TICKS_PER_SECOND

if TYPE_CHECKING:
    from game.window.app import App


class SoloScreen:
    def __init__(self, app: "App", game: Game) -> None:
        self._app = app
        self._game = game
        self.waters = Waters(frame.grid(game.mode), game.standing, app.audio, app.settings)
        self.message: tuple[str, Colour] = ("", theme.TEXT)
        ships = sorted((placed.ship for placed in game.ocean.layout), key=lambda s: s.number)
        self._fleet = dict(zip(ships, cards.card_boxes(frame.RIGHT, len(ships)), strict=True))
        self._rehearsal = Rehearsal(self.waters.grid, self._fleet)
        self._score = gauges.Counter(game.standing.score)

    @property
    def busy(self) -> bool:
        return self.waters.show.busy or self._score.shown != self.waters.standing.score

    @property
    def tense(self) -> bool:
        """By the shots that have landed, since a win in flight must not show early."""
        budget, shown = self._game.mode.torpedoes, self.waters.standing
        return bool(budget and 0 < budget - shown.shots <= gauges.LAST_FEW and shown.chart.afloat)

    def launch(self, shot: Shot) -> None:
        self.waters.launch(shot, self._landed)

    def _landed(self, shot: Shot) -> None:
        colour = theme.AMBER if shot.free else theme.RED if shot.report.struck else theme.TEXT
        self.message = " ".join(phrases.answer(shot)), colour
        if shot.report.struck and 1 < shot.standing.streak < shot.standing.multiplier:
            self._app.audio.play("streak")

    def update(self) -> None:
        self.waters.show.update()
        self._score.update(self.waters.standing.score, self._app.settings.speed.value)

    def draw(
        self, canvas: Canvas, blend: float, aim: Cell | None, column: Callable[[Canvas], None]
    ) -> None:
        """`column` draws the left-hand column, which is the scene's own."""
        canvas.layer((self, self.waters.standing.sunk, aim), partial(self._draw_still, aim=aim))
        frame.message(canvas, *self.message)
        column(canvas)
        edge = theme.RED if self.tense else theme.AMBER if aim else theme.LINE
        self.waters.draw(canvas, self._app.ambient_frame, blend, aim, edge)
        if self.tense:
            beat = math.cos(math.tau * self._app.ticks / TICKS_PER_SECOND)
            strength = 0.5 if self._app.settings.reduced_motion else 0.5 + 0.25 * beat
            canvas.rim(self.waters.grid.box, theme.RED, 44, strength)
        self.waters.show.draw(canvas, blend)
        if not self.busy:
            self._rehearsal.step(canvas)

    def _draw_still(self, canvas: Canvas, aim: Cell | None) -> None:
        mode, standing = self._game.mode, self.waters.standing
        canvas.backdrop()
        self.waters.grid.draw_labels(canvas, aim)
        afloat = f"{len(standing.chart.afloat)} of {len(self._fleet)} afloat"
        fleet = "Your fleet" if mode.player_places else "Enemy fleet"
        frame.headings(canvas, mode.name, phrases.setting(mode), fleet, afloat)
        sunk = {wreck.ship for wreck in standing.sunk}
        for ship, box in self._fleet.items():
            cards.draw_card(canvas, box, ship, sunk=ship in sunk)

    def draw_gauges(self, canvas: Canvas) -> None:
        game, shown = self._game, self.waters.standing
        if game.mode.torpedoes and game.torpedoes_left is not None:
            top = frame.LEFT.strip(0, 196)
            gauges.torpedoes(canvas, top, game.torpedoes_left, game.mode.torpedoes)
        else:
            top = frame.LEFT.strip(0, 102)
            canvas.panel(top)
            gauges.figure(canvas, top.inset(10, 12), "Shots fired", str(game.standing.shots))
        box = frame.LEFT.strip(top.h + theme.GAP, 92)
        canvas.panel(box)
        inner = box.inset(10, 12)
        score = inner.part(0, 156).strip(0, 58)
        gauges.figure(canvas, score, "Score", f"{self._score.shown:,}", theme.AMBER)
        gauges.streak(canvas, inner.part(160, 80), shown.multiplier)
