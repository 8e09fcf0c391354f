"""The battle screen for a game with two oceans, and a log between them."""

from typing import TYPE_CHECKING

from game.play import phrases
from game.play.session import Session
from game.rules.board import Cell
from game.window import theme
from game.window.battle import cards, frame, gauges
from game.window.battle.grid import Grid
from game.window.battle.screen import BattleScreen
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.theme import Colour, Face

if TYPE_CHECKING:
    from game.window.app import App

AREAS = Box(742, 130, 480, 480), Box(58, 130, 480, 480)  # player 0 shoots to the right
_LOG_LINE = 21


class DuelScreen(BattleScreen):
    column = Box(554, 20, 172, 686)
    button_height = 38

    def __init__(self, app: "App", session: Session) -> None:
        mode = session.mode
        grids = [Grid(area, mode.board, mode.notation, area is AREAS[0]) for area in AREAS]
        tiles = [cards.tile_boxes(area.strip(494, 82), mode.fleet) for area in AREAS]
        super().__init__(app, session, grids, tiles)
        if not session.shared:  # with two people at one screen, neither fleet may show
            self.waters[1].ships = self.game.oceans[1].layout

    def _draw_still(self, canvas: Canvas, aims: list[Cell | None]) -> None:
        canvas.backdrop()
        seats = self.session.seats
        titles = ["Enemy waters", "Your fleet"]
        notes = [seats[1].name, phrases.setting(self.game.mode)]
        if self.session.shared:
            titles, notes[0] = [f"{seat.name}’s fleet" for seat in reversed(seats)], ""
        for player, (area, waters) in enumerate(zip(AREAS, self.waters, strict=True)):
            head = area.strip(-114, 40)
            if player:
                canvas.text(titles[1].upper(), head.part(0, 330), 30, face=Face.TITLE)
                canvas.text(notes[1], head.part(335, 145), 15, theme.DIM, "right")
            else:
                canvas.text(
                    titles[0].upper(), head.part(150, 330), 30, align="right", face=Face.TITLE
                )
                canvas.text(notes[0], head.part(0, 145), 15, theme.DIM)
            waters.grid.draw_labels(canvas, aims[player])
            sunk = {wreck.ship for wreck in waters.standing.sunk}
            own = player == 1 and not self.session.shared
            for ship, box in self.cards[player].items():
                cards.draw_tile(canvas, box, ship, sunk=ship in sunk, pips=own)
        self._draw_news(canvas)

    def _draw_news(self, canvas: Canvas) -> None:
        status = self.session.status
        messages = [self.messages[0], (status, theme.AMBER)] if status else self.messages
        for area, (text, colour) in zip(AREAS, messages, strict=True):
            frame.message(canvas, text, colour, area.strip(-74, 38))
        own = self.waters[1]
        if not self.session.shared:
            for placed in self.game.oceans[1].layout:
                if placed not in own.standing.sunk:
                    damage = [cell in own.standing.chart.hits for cell in placed.cells]
                    cards.draw_pips(canvas, self.cards[1][placed.ship], damage)

    def _edge(self, player: int, aim: Cell | None) -> Colour:
        if player != self.turn or (self.game.outcome and self.caught_up):
            return theme.LINE
        return theme.AMBER if self.session.seats[player].here else theme.RED

    def draw_score(self, canvas: Canvas, bottom: float) -> None:
        column, seat = self.column, self.session.seats[self.turn]
        standing = self.waters[self.turn if self.session.shared else 0].standing
        score = standing.score if self.session.shared else self.score.shown
        whose = f"{seat.name[:12]}: score" if self.session.shared else "Score"
        gauges.figure(canvas, column.strip(0, 64), whose, f"{score:,}", theme.AMBER)

    def draw_gauges(self, canvas: Canvas, bottom: float) -> None:
        column, seat = self.column, self.session.seats[self.turn]
        standing = self.waters[self.turn if self.session.shared else 0].standing
        box, tint = column.strip(107, 58), theme.AMBER if seat.here else theme.RED
        canvas.panel(box, theme.AMBER_DARK if seat.here else theme.PANEL, tint)
        if self.session.shared:
            headline, detail = seat.name, "to fire"
        else:
            headline = "Your shot" if seat.here else "Incoming"
            detail = f"{phrases.count(standing.shots, 'shot')} fired"
        canvas.text(headline.upper(), box.inset(8, 6).strip(0, 26), 19, tint, "centre", Face.BOLD)
        canvas.text(detail, box.strip(32, 20), 14, align="centre")
        gauges.streak(canvas, column.strip(176, 62), standing.multiplier)
        self._draw_log(canvas, Box(column.x + 6, column.y + 254, column.w - 12, bottom - 274))

    def _draw_log(self, canvas: Canvas, box: Box) -> None:
        mode = self.game.mode
        gauges.caption(canvas, "Log", box.strip(0, 20))
        lines = int((box.h - 22) // _LOG_LINE)
        for index, shot in enumerate(self.log[::-1][:lines]):  # the latest first
            row, report = box.strip(22 + index * _LOG_LINE, _LOG_LINE), shot.report
            who = self.session.seats[shot.player].name
            result = "sunk" if report.wreck else "hit" if report.struck else "miss"
            canvas.text(who[:8], row.part(0, 72), 14, theme.DIM if shot.player else theme.AMBER)
            canvas.text(mode.notation.name(report.cell, mode.board), row.part(76, 44), 15)
            canvas.text(result, row, 15, theme.RED if report.struck else theme.DIM, "right")
