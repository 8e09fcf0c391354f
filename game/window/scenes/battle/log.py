"""The score, and every move that has landed, for a player who asks."""

from itertools import groupby

from game.rules.game import Shot
from game.rules.ocean import Result
from game.window.draw import Box, theme
from game.window.scenes import Context, Scene, To
from game.window.scenes.battle.playback import Playback
from game.window.widgets import Block, Row, Stack, Text, heading, page
from game.window.widgets.content import rule
from game.words import phrases
from game.words.language import digits, tr, tr_data, tr_later

_MOST_LINES = 60
_RESULTS = {
    Result.SUNK: tr_later("sunk"),
    Result.HIT: tr_later("hit"),
    Result.MINE: tr_later("mine"),
    Result.NET: tr_later("net"),
    Result.ICE: tr_later("ice"),
    Result.COVERED: tr_later("covered"),
    Result.SPOTTED: tr_later("found"),
    Result.CLEAR: tr_later("clear"),
    Result.MISS: tr_later("miss"),
}
"""The most notable first."""


class LogScene(Scene):
    overlay = True

    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__(context)
        self._playback, self._session = playback, playback.session

    def layout(self, room: Box) -> Block:
        shots = [s for s in self._playback.log if s.report.struck or not s.report.cause]
        moves = [list(move) for _, move in groupby(shots, key=lambda s: id(s.strike or s))]
        scores = (
            tr("{name}: {result}", name=self._name(player), result=digits(side.score))
            for player, side in enumerate(self._playback.position.sides)
        )
        note = tr("Score. {scores}", scores=", ".join(scores))
        lines = Stack(*map(self._line, moves[::-1][:_MOST_LINES]), gap=2)
        head = Row(heading(tr("Log"), 32), page.back(self.leads(To.BACK)).wide(150))
        return page.dialogue(room, 560, head, Text(note, colour=theme.DIM), rule(), lines)

    def _name(self, player: int) -> str:
        return phrases.called(self._session.seats, player, 12)

    def _line(self, move: list[Shot]) -> Block:
        results = [shot.report.result for shot in move]
        result = tr(next((_RESULTS[each] for each in _RESULTS if each in results), "miss"))
        hits, shot = sum(shot.report.struck for shot in move), move[0]
        aim, board = shot.strike.cell if shot.strike else shot.report.cell, shot.side.chart.board
        target = self._session.mode.notation.name(aim, board) if aim in board else "–"
        if shot.strike:
            target = f"{target}, {tr_data(shot.strike.weapon.name)}"
        return Row(
            Text(self._name(shot.player), colour=theme.DIM if shot.player else theme.AMBER).wide(
                150
            ),
            Text(target).wide(220),
            Text(
                f"{result} ×{hits}" if hits > 1 else result, colour=theme.RED if hits else theme.DIM
            ),
        )
