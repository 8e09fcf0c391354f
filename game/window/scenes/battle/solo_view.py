"""The battle view for a game with one ocean."""

import math
from collections.abc import Sequence

from game.window.board import Sight, frame, gauges
from game.window.board.honours import goal_list
from game.window.draw import Box, Canvas, Colour, theme
from game.window.platform.loop import AMBIENT_TICKS, TICKS_PER_SECOND
from game.window.scenes.battle.view import BattleView
from game.window.widgets import Block, FirstFit, Image, Panel, Row, Stack, Text, Wrap, page
from game.words.language import digits, tr


class SoloView(BattleView):
    def layout_state(self) -> object:
        return self.playback.tense

    def layout(self, room: Box, info: Block, buttons: Sequence[Block], hint: str = "") -> Block:
        mode, board = self.session.mode, self.boards[0]
        sea = Block(board, Image(self._draw_alarm) if self.playback.tense else None)
        middle = Stack(frame.message(room, lambda: self.playback.messages[0]), sea, gap=0)
        whose = tr("Your fleet") if mode.rules.drill else tr("Enemy fleet")
        left = frame.Column(tr(mode.title), mode.briefing().subtitle, info)
        right = frame.Column(whose, self._afloat(0), self._fleet(0))
        return frame.around(room, middle, left, right, buttons, hint)

    def _draw_alarm(self, canvas: Canvas, box: Box) -> None:
        beat = math.cos(math.tau * canvas.ambient_frame * AMBIENT_TICKS / TICKS_PER_SECOND)
        strength = 0.5 if self.context.settings.reduced_motion else round(0.5 + 0.25 * beat, 2)
        canvas.rim(self.boards[0].grid.box, theme.RED, 36, strength)

    def _framed(self, player: int, sight: Sight) -> Sight:
        usual = theme.AMBER if sight.aim else theme.LINE
        return sight._replace(edge=theme.RED if self.playback.tense else usual)

    def gauges(self, room: Box) -> Block:
        playback, roomy = self.playback, page.shape(room) is page.WindowShape.WIDE or room.h > 1000
        size, edge = 32 if roomy else 24, theme.RED if playback.tense else theme.FAINT
        budget = self.game.rules.force().torpedoes
        name = tr("Shots fired") if budget is None else tr("Torpedoes left")
        count = gauges.figure(name, self._count, 50 if roomy else size)
        score = gauges.figure(
            tr("Score"), lambda: (digits(playback.score.shown), theme.AMBER), size
        )
        streak = gauges.streak(lambda: playback.position.sides[0].multiplier, size)
        goals = goal_list(self.goals())
        if not roomy:
            figures = Panel(Wrap(count, score, streak, gap=2), edge=edge, pad=6)
            return Stack(figures, self._perks(named=False), goals, gap=theme.SMALL_GAP)
        tallest = 14 if self.game.rules.force().perks else 88
        rack = Image(self._draw_rack).tall(14, tallest) if budget else None
        left = Panel(Stack(count, rack, gap=4), edge=edge)
        story = Text(self.session.mode.briefing().story, theme.SMALL_TEXT, theme.DIM)
        reminder = FirstFit(story, Block()) if self.game.rules.puzzle else None
        return Stack(left, Panel(Row(score, streak)), self._perks(named=True), goals, reminder)

    def _count(self) -> tuple[str, Colour]:
        left = self.playback.torpedoes
        if left is None:
            return str(self.game.sides[0].shots), theme.TEXT
        return str(left), theme.RED if left <= gauges.LAST_FEW else theme.TEXT

    def _draw_rack(self, canvas: Canvas, box: Box) -> None:
        left = self.playback.torpedoes or 0
        gauges.draw_rack(canvas, box, left, max(left, self.game.rules.force().torpedoes or 1))
