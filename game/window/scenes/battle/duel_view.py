"""The battle view for a game with two oceans, and a log between them.

The oceans lie side by side or, if they are very wide, one over the other.
"""

from functools import partial
from typing import NamedTuple

from game.play.session import Session
from game.rules import Board, Cell
from game.rules.ships import Ship
from game.window.board import BoardView, Grid, cards, frame, gauges
from game.window.draw import Align, Box, CachedRegion, Canvas, Colour, Face, theme
from game.window.scenes import Context
from game.window.scenes.battle.solo_view import SoloView
from game.window.scenes.battle.view import BattleView
from game.words import phrases
from game.words.language import tr_count

_LOG_LINE = 21


class Half(NamedTuple):
    title: Box
    note: Box
    message: Box
    sea: Box
    fleet: Box
    align: Align = "left"


class DuelLayout(NamedTuple):
    column: Box
    halves: tuple[Half, Half]
    """By who is shooting."""


def _beside(x: float, align: Align) -> Half:
    sea = Box(x, 130, 480, 480)
    head = sea.strip(-114, 40)
    title, note = (0, 335) if align == "left" else (150, 0)
    bars = head.part(title, 330), head.part(note, 145), sea.strip(-74, 38)
    return Half(*bars, sea, sea.strip(494, 82), align)


def _stacked(y: float) -> Half:
    area = Box(256, y, 992, 336)
    head = area.strip(0, 40)
    bars = head.part(0, 330), head.part(335, 145), head.part(490, 502)
    return Half(*bars, area.strip(78, 166), area.strip(254, 82))


_LAYOUTS = (
    DuelLayout(Box(554, 20, 172, 686), (_beside(742, "right"), _beside(58, "left"))),
    DuelLayout(Box(28, 20, 172, 686), (_stacked(16), _stacked(370))),
)


def layout_for(board: Board) -> DuelLayout:
    """Whichever gives the larger cells."""

    def cell(layout: DuelLayout) -> float:
        sea = layout.halves[0].sea
        return min(sea.w / board.cols, sea.h / board.rows, 48)  # any larger gains nothing

    return max(_LAYOUTS, key=cell)


class DuelView(BattleView):
    button_height = 38

    def _lay_out(self) -> list[Grid]:
        rules = self.session.rules
        self.column, self._halves = layout_for(rules.board)
        self._tiles = [cards.tile_boxes(half.fleet, rules.fleet) for half in self._halves]
        board, notation = rules.board, self.session.kind.notation
        return [Grid(half.sea, board, notation, half.align == "right") for half in self._halves]

    def _words(self, player: int) -> list[CachedRegion]:
        half, session = self._halves[player], self.session
        title, note = "Enemy waters", session.seats[1].name
        if player:
            title, note = "Your fleet", session.kind.subtitle
        if session.shared:
            title, note = f"{session.seats[1 - player].name}’s fleet", note if player else ""
        message = self.playback.messages[player]
        if player and session.status:
            message = session.status, theme.AMBER
        inward: Align = "right" if half.align == "left" else "left"

        def heading(canvas: Canvas) -> None:
            canvas.text(title.upper(), half.title, 30, align=half.align, face=Face.TITLE)

        return [
            CachedRegion(half.title.inset(-2, 0), None, heading),
            CachedRegion(half.note, None, lambda c: c.text(note, half.note, 15, theme.DIM, inward)),
            frame.message(*message, half.message),
        ]

    def _card(self, player: int, ship: Ship, sunk: bool) -> CachedRegion:
        box, hits = self._tiles[player][ship], self.boards[player].side.chart.hits
        own = (p for p in self._own_fleet(player) if p.ship.number == ship.number)
        damage = [cell in hits for placed in own for cell in placed.cells]
        draw = partial(cards.draw_tile, box=box, ship=ship, sunk=sunk, damage=damage)
        return CachedRegion(box, (sunk, damage), draw)

    def _edge(self, player: int, aim: Cell | None) -> Colour:
        if player != self.playback.turn or (self.game.over and self.playback.caught_up):
            return theme.LINE
        return theme.AMBER if self.session.seats[player].here else theme.RED

    def draw_score(self, canvas: Canvas, bottom: float) -> None:
        column, seats = self.column, self.session.seats
        side = self.boards[self.playback.turn if self.session.shared else 0].side
        score = side.score if self.session.shared else self.playback.score.shown
        name = phrases.called(seats, self.playback.turn, 9)
        whose = f"{name}: score" if self.session.shared else "Score"
        gauges.figure(canvas, column.strip(0, 64), whose, f"{score:,}", theme.AMBER)

    def draw_gauges(self, canvas: Canvas, bottom: float) -> None:
        column, seat = self.column, self.session.seats[self.playback.turn]
        side = self.boards[self.playback.turn if self.session.shared else 0].side
        box, tint = column.strip(107, 58), theme.AMBER if seat.here else theme.RED
        canvas.panel(box, theme.AMBER_DARK if seat.here else theme.PANEL, tint)
        if self.session.shared:
            headline = phrases.called(self.session.seats, self.playback.turn, 12)
            detail = "has fired" if self.playback.lingering else "to fire"
        else:
            headline = "Your shot" if seat.here else "Incoming"
            detail = f"{tr_count('{count} shot', '{count} shots', side.shots)} fired"
        canvas.text(headline.upper(), box.inset(8, 6).strip(0, 26), 19, tint, "centre", Face.BOLD)
        canvas.text(detail, box.strip(32, 20), 14, align="centre")
        gauges.streak(canvas, column.strip(176, 62), side.multiplier)
        self._draw_log(canvas, Box(column.x + 6, column.y + 254, column.w - 12, bottom - 274))

    def _draw_log(self, canvas: Canvas, box: Box) -> None:
        grid = self.boards[0].grid
        gauges.caption(canvas, "Log", box.strip(0, 20))
        lines = int((box.h - 22) // _LOG_LINE)
        for index, shot in enumerate(self.playback.log[::-1][:lines]):  # the latest first
            row, report = box.strip(22 + index * _LOG_LINE, _LOG_LINE), shot.report
            who = phrases.called(self.session.seats, shot.player, 9)
            result = "sunk" if report.wreck else "hit" if report.struck else "miss"
            canvas.text(who, row.part(0, 72), 14, theme.DIM if shot.player else theme.AMBER)
            canvas.text(grid.notation.name(report.cell, grid.board), row.part(76, 44), 15)
            canvas.text(result, row, 15, theme.RED if report.struck else theme.DIM, "right")


def battle_view(
    context: Context, session: Session, boards: list[BoardView] | None = None
) -> BattleView:
    return (DuelView if len(session.seats) > 1 else SoloView)(context, session, boards)
