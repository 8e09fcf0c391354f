"""The battle screen for a game with one ocean."""

import math
from collections.abc import Iterator
from functools import partial

from game.play import phrases
from game.play.session import Session
from game.rules.board import Cell
from game.window.board import cards, frame, gauges
from game.window.draw import CachedRegion, Canvas, Colour, Painter, theme
from game.window.geometry import Box
from game.window.platform.loop import TICKS_PER_SECOND
from game.window.scenes.battle.screen import BattleScreen
from game.window.scenes.scene import Context


class SoloScreen(BattleScreen):
    column = frame.LEFT

    def __init__(self, context: Context, session: Session) -> None:
        assert session.game
        ships = sorted((p.ship for p in session.game.ocean.layout), key=lambda ship: ship.number)
        self._cards = dict(zip(ships, cards.card_boxes(frame.RIGHT, len(ships)), strict=True))
        sunk_cards: list[Painter] = [
            partial(cards.draw_card, box=box, ship=ship, sunk=True)
            for ship, box in self._cards.items()
        ]
        super().__init__(context, session, [frame.grid(session.mode)], sunk_cards)

    def _regions(self) -> list[CachedRegion]:
        mode, shown = self.game.mode, self.views[0].standing
        afloat = f"{len(shown.chart.afloat)} of {len(self._cards)} afloat"
        whose = "Your fleet" if mode.player_places else "Enemy fleet"
        how = f"Click to fire. Or aim with the arrow keys, or type {mode.notation.form}, and Enter."
        playing = self.session.seats[0].here and not (self.game.outcome and self.caught_up)
        return [
            frame.heading(frame.LEFT, mode.name, phrases.setting(mode)),
            frame.heading(frame.RIGHT, whose, afloat),
            frame.message(*self.messages[0]),
            frame.footer(how if playing else ""),
            *self._fleet(),
        ]

    def _fleet(self) -> Iterator[CachedRegion]:
        wrecks = {wreck.ship.number for wreck in self.views[0].standing.sunk}
        for ship, box in self._cards.items():
            sunk = ship.number in wrecks
            yield CachedRegion(box, sunk, partial(cards.draw_card, box=box, ship=ship, sunk=sunk))

    def draw_score(self, canvas: Canvas, bottom: float) -> None:
        score = self._score_panel(bottom).inset(10, 12).part(0, 156).strip(0, 58)
        gauges.figure(canvas, score, "Score", f"{self.score.shown:,}", theme.AMBER)
        if self.tense:
            beat = math.cos(math.tau * self.context.ticks / TICKS_PER_SECOND)
            strength = 0.5 if self.context.settings.reduced_motion else 0.5 + 0.25 * beat
            canvas.rim(self.views[0].grid.box, theme.RED, 44, strength)

    def _edge(self, player: int, aim: Cell | None) -> Colour:
        return theme.RED if self.tense else theme.AMBER if aim else theme.LINE

    def _score_panel(self, bottom: float) -> Box:
        top = 112 if self.game.mode.torpedoes is None else min(206, bottom - frame.LEFT.y - 92)
        return frame.LEFT.strip(top, 92)

    def draw_gauges(self, canvas: Canvas, bottom: float) -> None:
        game, shown = self.game, self.views[0].standing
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
