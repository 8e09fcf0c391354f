"""What every battle screen does: it acts out the turns, in order, a little behind the rules."""

from abc import ABC, abstractmethod
from collections import deque
from functools import partial
from typing import NamedTuple

from game.play import phrases
from game.play.session import Session
from game.rules.board import Cell
from game.rules.game import Shot
from game.rules.record import Record
from game.window.board import frame, gauges
from game.window.board.board_view import BoardView
from game.window.board.grid import Grid
from game.window.board.warm_up import WarmUp
from game.window.draw import CachedRegion, Canvas, Colour, Painter, theme
from game.window.geometry import Box
from game.window.scenes.scene import Context

_REPLY_GAP = 16  # ticks from one side's torpedo landing to the other's launch


class SceneParts(NamedTuple):
    """What a scene adds to the screen. `column` is drawn again only when some state changes."""

    live: Painter
    column: Painter = lambda canvas: None
    state: object = None


def _story(record: Record) -> list[Shot]:
    """The shots so far, so that a resumed game has its log and its latest marks."""
    game = record.opening()
    return [shot for move in record.moves for shot in game.replay(move)]


class BattleScreen(ABC):
    """Firing and game over both show one of these. Lists are by who is shooting."""

    column: Box
    """Where the scene's own controls go, at the foot."""
    button_height: float = theme.BUTTON_HEIGHT

    def __init__(
        self, context: Context, session: Session, grids: list[Grid], sunk_cards: list[Painter]
    ) -> None:
        assert session.game
        self.context = context
        self.session = session
        self.game = session.game
        self.views = [
            BoardView(grid, standing, session.mode.islands, context.audio, context.settings)
            for grid, standing in zip(grids, self.game.standings, strict=True)
        ]
        self.messages: list[tuple[str, Colour]] = [("", theme.TEXT)] * len(grids)
        self._launched = _story(session.record)
        for shot in self._launched:
            self.views[shot.player].mark_latest(shot)
        session.news()  # whatever happened before this screen opened is already on its boards
        self.score = gauges.Counter(self.game.standing.score)
        self._waiting: deque[list[Shot]] = deque()
        self._in_flight: list[Shot] = []
        self._quiet = 0
        self._warm_up = WarmUp(grids[0], session.mode, sunk_cards)

    @property
    def busy(self) -> bool:
        showing = any(view.show.busy for view in self.views)
        return showing or bool(self._waiting) or self.score.shown != self.views[0].standing.score

    @property
    def log(self) -> list[Shot]:
        """The shots that have landed, in the order in which they were fired."""
        flying = set(map(id, self._in_flight))
        return [shot for shot in self._launched if id(shot) not in flying]

    @property
    def turn(self) -> int:
        """Whose turn it looks like. The true one would tell a result early."""
        if self._in_flight:
            return self._in_flight[-1].player
        if self._waiting:
            return self._waiting[0][0].player
        return self._launched[-1].player if self.lingering else self.game.turn

    @property
    def lingering(self) -> bool:
        """The last shot keeps the panels if it ended the game, or while it plays out for two."""
        if not (self._launched and self.caught_up):
            return False
        last = self._launched[-1]
        playing_out = last.points and self.views[last.player].show.busy
        return bool(self.game.outcome or (self.session.shared and playing_out))

    @property
    def caught_up(self) -> bool:
        return not (self._in_flight or self._waiting)

    @property
    def tense(self) -> bool:
        """By the shots that have landed, since a win in flight must not show early."""
        shown = self.views[0].standing
        left = self.game.mode.torpedoes_left(len(shown.sunk), shown.torpedoes_fired)
        return bool(left and left <= gauges.LAST_FEW and shown.chart.afloat)

    def act_out(self, shots: list[Shot]) -> None:
        """The other side's turn waits its moment. The player's own never waits for anything."""
        if shots[0].free:
            self.views[shots[0].player].show.knock(shots[0].report.cell)
            self.messages[shots[0].player] = " ".join(phrases.answer(shots[0])), theme.AMBER
            return
        self._waiting.append(shots)
        while self._waiting and self.session.seats[shots[0].player].here:
            self._launch(self._waiting.popleft())

    def _launch(self, shots: list[Shot]) -> None:
        self._in_flight += shots
        self._launched += shots
        incoming = not self.session.seats[shots[0].player].here and len(self.views) > 1
        self.views[shots[0].player].launch(shots, partial(self._landed, volley=shots), incoming)

    def _landed(self, shot: Shot, volley: list[Shot]) -> None:
        self._in_flight.remove(shot)
        self._quiet = 0
        seat, mode = self.session.seats[shot.player], self.game.mode
        volley = volley[: volley.index(shot) + 1]  # a plane's later cells are still to come
        who = phrases.called(self.session.seats, shot.player, 20)
        if shot.strike:
            text = phrases.strike(volley)
        elif len(volley) > 1:
            text = f"{who}: {phrases.volley(volley)}"
        elif mode.players == 1 or (seat.here and not self.session.shared):
            text = " ".join(phrases.answer(shot))
        else:
            text = phrases.incoming(who, mode.notation.name(shot.report.cell, mode.board), shot)
        struck = any(each.report.struck for each in volley)
        self.messages[shot.player] = text, theme.RED if struck else theme.TEXT
        if shot.points and (seat.here or mode.players == 1):
            self.views[shot.player].show.points(shot.report.cell, shot.points)
            if 1 < shot.standing.streak < shot.standing.multiplier:
                self.context.audio.play("streak")

    def update(self) -> None:
        pace = self.context.settings.speed
        for view in self.views:
            view.show.update()
        self.score.update(self.views[0].standing.score, pace)
        self._quiet += pace
        if self._waiting and not self._in_flight and self._quiet > _REPLY_GAP:
            self._launch(self._waiting.popleft())

    def button_boxes(self, count: int) -> list[Box]:
        return frame.button_boxes(count, self.column, self.button_height)

    def draw(self, canvas: Canvas, blend: float, aim: Cell | None, own: SceneParts) -> None:
        aims = [aim if p == self.session.shooter else None for p in range(len(self.views))]
        standings = [view.standing for view in self.views]
        figures = standings, self.turn, self.lingering, len(self.game.moves)
        canvas.regions(
            self,
            CachedRegion(self.column.inset(-4, -4), (figures, own.state), own.column),
            *(view.grid.labels(aimed) for view, aimed in zip(self.views, aims, strict=True)),
            *self._regions(),
        )
        for player, view in enumerate(self.views):
            view.draw(canvas, self.context.ambient_frame, blend, self._edge(player, aims[player]))
        own.live(canvas)
        for view, aimed in zip(self.views, aims, strict=True):
            view.draw_over(canvas, blend, aimed)
        if not self.busy:
            self._warm_up.step(canvas)

    @abstractmethod
    def _regions(self) -> list[CachedRegion]:
        """The headings, the messages and the fleets."""

    @abstractmethod
    def draw_score(self, canvas: Canvas, bottom: float) -> None:
        """The part of the gauges that moves."""

    @abstractmethod
    def _edge(self, player: int, aim: Cell | None) -> Colour: ...

    @abstractmethod
    def draw_gauges(self, canvas: Canvas, bottom: float) -> None:
        """The figures shown during play, in the column down to `bottom`."""
