"""The battle screen for a game with two oceans, and a log between them."""

from collections.abc import Iterator
from functools import partial

from game.play import phrases
from game.play.session import Session
from game.rules.board import Cell
from game.window.board import cards, frame, gauges
from game.window.board.grid import Grid
from game.window.draw import CachedRegion, Canvas, Colour, Face, Painter, theme
from game.window.geometry import Box
from game.window.scenes.battle.duel_layout import layout_for
from game.window.scenes.battle.screen import BattleScreen
from game.window.scenes.scene import Context

_LOG_LINE = 21


class DuelScreen(BattleScreen):
    button_height = 38

    def __init__(self, context: Context, session: Session) -> None:
        mode = session.mode
        self.column, self._sides = layout_for(mode.board)
        grids = [Grid(s.sea, mode.board, mode.notation, s.align == "right") for s in self._sides]
        self._tiles = [cards.tile_boxes(side.fleet, mode.fleet) for side in self._sides]
        sunk_cards: list[Painter] = [
            partial(cards.draw_tile, box=box, ship=ship, sunk=True)
            for ship, box in self._tiles[0].items()
        ]
        super().__init__(context, session, grids, sunk_cards)
        if not session.shared:  # with two people at one screen, neither fleet may show
            self.views[1].ships = self.game.oceans[1].layout

    def _regions(self) -> list[CachedRegion]:
        status = self.session.status
        messages = [self.messages[0], (status, theme.AMBER)] if status else self.messages
        regions = []
        for player, side in enumerate(self._sides):
            regions += [
                CachedRegion(side.title.inset(-2, 0), None, partial(self._draw_title, player)),
                CachedRegion(side.note, None, partial(self._draw_note, player)),
                frame.message(*messages[player], side.message),
                *self._fleet(player),
            ]
        return regions

    def _is_own(self, player: int) -> bool:
        """Does `player` shoot at the fleet of the one person at this screen?"""
        return player == 1 and not self.session.shared

    def _draw_title(self, player: int, canvas: Canvas) -> None:
        side, title = self._sides[player], ("Enemy waters", "Your fleet")[player]
        if self.session.shared:
            title = f"{self.session.seats[1 - player].name}’s fleet"
        canvas.text(title.upper(), side.title, 30, align=side.align, face=Face.TITLE)

    def _draw_note(self, player: int, canvas: Canvas) -> None:
        side, rival = self._sides[player], "" if self.session.shared else self.session.seats[1].name
        note = phrases.setting(self.game.mode) if player else rival
        canvas.text(note, side.note, 15, theme.DIM, "right" if side.align == "left" else "left")

    def _fleet(self, player: int) -> Iterator[CachedRegion]:
        shown = self.views[player].standing
        wrecks = {wreck.ship.number for wreck in shown.sunk}
        own = self.game.oceans[player].layout if self._is_own(player) else ()
        hits = {p.ship.number: [cell in shown.chart.hits for cell in p.cells] for p in own}
        for ship, box in self._tiles[player].items():
            sunk, damage = ship.number in wrecks, hits.get(ship.number)
            draw = partial(cards.draw_tile, box=box, ship=ship, sunk=sunk, damage=damage)
            yield CachedRegion(box, (sunk, damage), draw)

    def _edge(self, player: int, aim: Cell | None) -> Colour:
        if player != self.turn or (self.game.outcome and self.caught_up):
            return theme.LINE
        return theme.AMBER if self.session.seats[player].here else theme.RED

    def draw_score(self, canvas: Canvas, bottom: float) -> None:
        column, seats = self.column, self.session.seats
        standing = self.views[self.turn if self.session.shared else 0].standing
        score = standing.score if self.session.shared else self.score.shown
        whose = f"{phrases.called(seats, self.turn, 9)}: score" if self.session.shared else "Score"
        gauges.figure(canvas, column.strip(0, 64), whose, f"{score:,}", theme.AMBER)

    def draw_gauges(self, canvas: Canvas, bottom: float) -> None:
        column, seat = self.column, self.session.seats[self.turn]
        standing = self.views[self.turn if self.session.shared else 0].standing
        box, tint = column.strip(107, 58), theme.AMBER if seat.here else theme.RED
        canvas.panel(box, theme.AMBER_DARK if seat.here else theme.PANEL, tint)
        if self.session.shared:
            headline = phrases.called(self.session.seats, self.turn, 12)
            detail = "has fired" if self.lingering else "to fire"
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
            who = phrases.called(self.session.seats, shot.player, 9)
            result = "sunk" if report.wreck else "hit" if report.struck else "miss"
            canvas.text(who, row.part(0, 72), 14, theme.DIM if shot.player else theme.AMBER)
            canvas.text(mode.notation.name(report.cell, mode.board), row.part(76, 44), 15)
            canvas.text(result, row, 15, theme.RED if report.struck else theme.DIM, "right")
