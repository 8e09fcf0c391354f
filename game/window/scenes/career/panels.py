"""The figures, tables and lines of the career screen."""

import time

from game.files.store.history import SavedGame, Totals
from game.play.kinds import listing
from game.window.board import gauges
from game.window.draw import Box, Canvas, Face, theme

_BADGES = {
    "open": ("GO ON", theme.CYAN),
    "won": ("WON", theme.AMBER),
    "passed": ("CLEARED", theme.AMBER),
    "lost": ("LOST", theme.RED),
    "over": ("RUN OVER", theme.TEXT),
    "ended": ("ENDED", theme.DIM),
}
_MEDALS = theme.AMBER, theme.TEXT, theme.BRONZE


def draw_totals(canvas: Canvas, box: Box, totals: Totals, runs: bool) -> None:
    figures = [
        ("Games", f"{totals.games:,}", theme.TEXT),
        ("Wins", f"{totals.wins:,}", theme.AMBER),
        ("Win streak", str(totals.streak), theme.TEXT),
        ("Best streak", str(totals.best_streak), theme.TEXT),
        ("Accuracy", f"{totals.hits / max(1, totals.shots):.0%}", theme.CYAN),
    ]
    if runs:  # a run always ends in a loss
        figures[:4] = ("Runs", *figures[0][1:]), ("Hits", f"{totals.hits:,}", theme.AMBER)
    for part, figure in zip(box.columns(len(figures), 6), figures, strict=True):
        canvas.panel(part)
        gauges.figure(canvas, part.inset(4, 10), *figure)


def draw_scores(canvas: Canvas, box: Box, name: str, games: list[SavedGame]) -> None:
    canvas.panel(box)
    heading, *rows = box.inset(14, 8).rows(1 + len(_MEDALS), 0)
    canvas.text(name, heading, 15, theme.AMBER, face=Face.BOLD)
    for place, (row, metal) in enumerate(zip(rows, _MEDALS, strict=True)):
        medal, tint = Box.around((row.x + 10, row.centre[1]), 20, 20), metal
        if place >= len(games):
            tint = theme.FAINT
        else:
            game = games[place]
            about = filter(None, (game.initials, _day(game), listing(game).rival))
            canvas.text(",  ".join(about), row.moved(30, 0), 15, theme.DIM)
            canvas.text(f"{game.score:,}", row, 18, metal, "right", Face.BOLD)
        canvas.panel(medal, tint, tint, radius=10)
        canvas.text(str(place + 1), medal, 13, theme.NIGHT, "centre", Face.BOLD)


def draw_game(canvas: Canvas, box: Box, game: SavedGame) -> None:
    """The words on a past game's button."""
    about = listing(game)
    word, tint = _BADGES[about.state]
    badge = box.inset(8, 8).part(0, 78)
    canvas.panel(badge, theme.faded(tint, 40), tint, radius=5)
    canvas.text(word, badge, 13, tint, "centre", Face.BOLD)
    details = about.rival, about.shots, "assisted" * game.assisted
    line = box.inset(0, box.h / 2 - 11)
    canvas.text(_day(game), line.part(96, 60), 15, theme.DIM)
    canvas.text(", ".join(filter(None, details)), line.part(158, 184), 16)
    canvas.text(f"{game.score:,}", line.part(344, 70), 16, align="right", face=Face.BOLD)


def _day(game: SavedGame) -> str:
    return time.strftime("%d %b", time.localtime(game.played))
