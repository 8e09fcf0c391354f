"""Making a turn's pictures while its torpedo is in flight, so that the landing has none to make."""

from collections.abc import Iterator

from game.rules.game import Shot
from game.window.board.board_view import BoardView
from game.window.draw import Canvas

_LEAD = 26  # ticks; all that is made in so many has to be held in memory
_STRIDE = 2  # ticks; no effect has a new picture more often


class Rehearsal:
    """An understudy of the board acts the turn out a little ahead, unseen and unheard."""

    def __init__(self, board: BoardView, shots: list[Shot], incoming: bool, ticks: float) -> None:
        """As for `BoardView.launch`."""
        self._board, self._understudy = board, board.understudy()
        self._lands_in = self._understudy.launch(shots, incoming, None, ticks)
        self._began = board.effects.timeline.now

    @property
    def _ahead(self) -> float:
        shown = self._board.effects.timeline.now - self._began
        return self._understudy.effects.timeline.now - shown

    @property
    def over(self) -> bool:
        return not (self._understudy.effects.busy and self._board.effects.busy)

    def steps(self, canvas: Canvas) -> Iterator[None]:
        """Each is short. They end when it is far enough ahead."""
        understudy = self._understudy
        while not self.over and self._ahead < _LEAD:
            for _ in range(_STRIDE):
                for shot in understudy.update():
                    enemy = understudy.sight.enemy and shot.position.sides[-1]
                    understudy.show(understudy.sight._replace(side=shot.side, enemy=enemy))
            if self._ahead > 0 and understudy.effects.timeline.now >= self._lands_in:
                canvas.prepare(round(self._ahead), understudy.draw)
                yield
