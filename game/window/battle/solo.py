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

    def _draw_live(self, canvas: Canvas) -> None:
        frame.message(canvas, *self.messages[0])
        if self.tense:
            beat = math.cos(math.tau * self.app.ticks / TICKS_PER_SECOND)
            strength = 0.5 if self.app.settings.reduced_motion else 0.5 + 0.25 * beat
            canvas.rim(self.waters[0].grid.box, theme.RED, 44, strength)

    def _edge(self, player: int, aim: Cell | None) -> Colour:
        return theme.RED if self.tense else theme.AMBER if aim else theme.LINE

    def draw_gauges(self, canvas: Canvas, bottom: float) -> None:
        game, shown = self.game, self.waters[0].standing
        # A torpedo is gone as it is launched, but a sinking pays its bounty only as it shows.
        left = game.mode.torpedoes_left(len(shown.sunk), game.standing.torpedoes_fired)
        if left is not None:
            top = frame.LEFT.strip(0, min(196, bottom - frame.LEFT.y - 102))
            gauges.torpedoes(canvas, top, max(0, left), max(left, game.mode.torpedoes or 1))
        else:
            top = frame.LEFT.strip(0, 102)
            canvas.panel(top)
            gauges.figure(canvas, top.inset(10, 12), "Shots fired", str(game.standing.shots))
        box = frame.LEFT.strip(top.h + theme.GAP, 92)
        canvas.panel(box)
        inner = box.inset(10, 12)
        score = inner.part(0, 156).strip(0, 58)
        gauges.figure(canvas, score, "Score", f"{self.score.shown:,}", theme.AMBER)
        gauges.streak(canvas, inner.part(160, 80), shown.multiplier)
        how = f"Click to fire, or aim with the arrow keys, or type {game.mode.notation.form}"
        if self.session.seats[0].here:
            frame.footer(canvas, f"{how}; then Enter.")
