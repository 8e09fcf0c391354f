"""The battle view for a game with one ocean."""

import math
from functools import partial

from game.rules import Cell
from game.rules.ships import Ship
from game.window.board import Grid, cards, frame, gauges
from game.window.draw import Box, CachedRegion, Canvas, Colour, theme
from game.window.platform.loop import TICKS_PER_SECOND
from game.window.scenes.battle.view import BattleView


class SoloView(BattleView):
    column = frame.LEFT

    def _lay_out(self) -> list[Grid]:
        boxes = cards.card_boxes(frame.RIGHT, len(self._ships))
        self._cards = dict(zip(self._ships, boxes, strict=True))
        return [frame.grid(self.session.rules.board, self.session.kind.notation)]

    def _words(self, player: int) -> list[CachedRegion]:
        kind, shown = self.session.kind, self.boards[0].side
        afloat = f"{len(shown.chart.afloat)} of {len(self._cards)} afloat"
        whose = "Your fleet" if kind.players_place else "Enemy fleet"
        how = f"Click to fire. Or aim with the arrow keys, or type {kind.notation.form}, and Enter."
        ended = self.game.over and self.playback.caught_up
        return [
            frame.heading(frame.LEFT, kind.title, kind.subtitle),
            frame.heading(frame.RIGHT, whose, afloat),
            frame.message(*self.playback.messages[0]),
            frame.footer(how if self.session.seats[0].here and not ended else ""),
        ]

    def _card(self, player: int, ship: Ship, sunk: bool) -> CachedRegion:
        box = self._cards[ship]
        return CachedRegion(box, sunk, partial(cards.draw_card, box=box, ship=ship, sunk=sunk))

    def draw_score(self, canvas: Canvas, bottom: float) -> None:
        score = self._score_panel(bottom).inset(10, 12).part(0, 156).strip(0, 58)
        gauges.figure(canvas, score, "Score", f"{self.playback.score.shown:,}", theme.AMBER)
        if self.playback.tense:
            beat = math.cos(math.tau * self.context.ticks / TICKS_PER_SECOND)
            strength = 0.5 if self.context.settings.reduced_motion else 0.5 + 0.25 * beat
            canvas.rim(self.boards[0].grid.box, theme.RED, 44, strength)

    def _edge(self, player: int, aim: Cell | None) -> Colour:
        return theme.RED if self.playback.tense else theme.AMBER if aim else theme.LINE

    def _score_panel(self, bottom: float) -> Box:
        top = 112 if self.game.rules.torpedoes is None else min(206, bottom - frame.LEFT.y - 92)
        return frame.LEFT.strip(top, 92)

    def draw_gauges(self, canvas: Canvas, bottom: float) -> None:
        game, shown = self.game, self.boards[0].side
        box = self._score_panel(bottom)
        top = frame.LEFT.strip(0, box.y - frame.LEFT.y - theme.GAP)
        left = self.playback.torpedoes
        if left is not None:
            gauges.torpedoes(canvas, top, left, max(left, game.rules.torpedoes or 1))
        else:
            canvas.panel(top)
            gauges.figure(canvas, top.inset(10, 12), "Shots fired", str(game.sides[0].shots))
        canvas.panel(box)
        gauges.streak(canvas, box.inset(10, 12).part(160, 80), shown.multiplier)
