"""The battle screen for a game with one ocean."""

import math
from typing import TYPE_CHECKING

from game.play import phrases
from game.play.session import Session
from game.rules.board import Cell
from game.window import theme
from game.window.battle import cards, frame, gauges
from game.window.battle.screen import BattleScreen
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.theme import Colour
from game.window.timestep import TICKS_PER_SECOND

if TYPE_CHECKING:
    from game.window.app import App


class SoloScreen(BattleScreen):
    column = frame.LEFT

    def __init__(self, app: "App", session: Session) -> None:
        assert session.game
        ships = sorted((p.ship for p in session.game.ocean.layout), key=lambda ship: ship.number)
        fleet = dict(zip(ships, cards.card_boxes(frame.RIGHT, len(ships)), strict=True))
        super().__init__(app, session, [frame.grid(session.mode)], [fleet])

    def _draw_still(self, canvas: Canvas, aims: list[Cell | None]) -> None:
        mode, waters, fleet = self.game.mode, self.waters[0], self.cards[0]
        canvas.backdrop()
        waters.grid.draw_labels(canvas, aims[0])
        afloat = f"{len(waters.standing.chart.afloat)} of {len(fleet)} afloat"
        whose = "Your fleet" if mode.player_places else "Enemy fleet"
        frame.headings(canvas, mode.name, phrases.setting(mode), whose, afloat)
        sunk = {wreck.ship for wreck in waters.standing.sunk}
        for ship, box in fleet.items():
            cards.draw_card(canvas, box, ship, sunk=ship in sunk)
        frame.message(canvas, *self.messages[0])

    def draw_score(self, canvas: Canvas, bottom: float) -> None:
        score = self._score_panel(bottom).inset(10, 12).part(0, 156).strip(0, 58)
        gauges.figure(canvas, score, "Score", f"{self.score.shown:,}", theme.AMBER)
        if self.tense:
            beat = math.cos(math.tau * self.app.ticks / TICKS_PER_SECOND)
            strength = 0.5 if self.app.settings.reduced_motion else 0.5 + 0.25 * beat
            canvas.rim(self.waters[0].grid.box, theme.RED, 44, strength)

    def _edge(self, player: int, aim: Cell | None) -> Colour:
        return theme.RED if self.tense else theme.AMBER if aim else theme.LINE

    def _score_panel(self, bottom: float) -> Box:
        top = 112 if self.game.mode.torpedoes is None else min(206, bottom - frame.LEFT.y - 92)
        return frame.LEFT.strip(top, 92)

    def draw_gauges(self, canvas: Canvas, bottom: float) -> None:
        game, shown = self.game, self.waters[0].standing
        box = self._score_panel(bottom)
        top = frame.LEFT.strip(0, box.y - frame.LEFT.y - theme.GAP)
        # A torpedo is gone as it is launched, but a sinking pays its bounty only as it shows.
        left = game.mode.torpedoes_left(len(shown.sunk), game.standing.torpedoes_fired)
        if left is not None:
            gauges.torpedoes(canvas, top, max(0, left), max(left, game.mode.torpedoes or 1))
        else:
            canvas.panel(top)
            gauges.figure(canvas, top.inset(10, 12), "Shots fired", str(game.standing.shots))
        canvas.panel(box)
        gauges.streak(canvas, box.inset(10, 12).part(160, 80), shown.multiplier)
        how = f"Click to fire, or aim with the arrow keys, or type {game.mode.notation.form}"
        if self.session.seats[0].here:
            frame.footer(canvas, f"{how}; then Enter.")
