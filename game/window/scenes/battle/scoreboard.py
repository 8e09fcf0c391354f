"""A finished game in figures. The tables return the height that they take."""

from game.play import phrases
from game.rules.game import Game, Shot
from game.rules.seats import Seat
from game.window.board import gauges
from game.window.draw import Align, Canvas, Face, theme
from game.window.geometry import Box

_EDGES: tuple[Align, Align] = "left", "right"
_TINTS = theme.AMBER, theme.CYAN
_LINE = 32


def draw_facts(canvas: Canvas, box: Box, facts: list[tuple[str, str]]) -> float:
    for index, (name, value) in enumerate(facts):
        row = box.strip(_LINE * index, _LINE)
        _rule(canvas, row)
        canvas.text(name, row, 16, theme.DIM)
        canvas.text(value, row, 18, theme.TEXT, "right", Face.BOLD)
    return _LINE * len(facts)


def draw_head_to_head(canvas: Canvas, box: Box, game: Game, seats: tuple[Seat, ...]) -> float:
    names, *rows = box.strip(0, 4 * _LINE).rows(4, 0)
    for row, name in zip(rows, ("Shots", "Aim", "Sunk"), strict=True):
        _rule(canvas, row)
        canvas.text(name, row, 14, theme.DIM, "centre")
    for player, (standing, half) in enumerate(
        zip(game.standings, names.columns(2, 6), strict=True)
    ):
        name = phrases.called(seats, player, 9)
        canvas.text(name, half, 17, _TINTS[player], _EDGES[player], Face.BOLD)
        figures = standing.shots, f"{standing.accuracy:.0%}", len(standing.sunk)
        for row, figure in zip(rows, figures, strict=True):
            canvas.text(str(figure), row, 18, theme.TEXT, _EDGES[player], Face.BOLD)
    return 4 * _LINE


def draw_race(canvas: Canvas, box: Box, game: Game, shots: list[Shot]) -> None:
    """Each side's hits, climbing toward the whole fleet."""
    area, chart = box.strip(36, box.h - 44), game.standing.chart
    for edge in (box, area, area.moved(0, area.h)):
        _rule(canvas, edge)
    gauges.caption(canvas, "Hits, shot by shot", box.strip(8, 20))
    across = area.w / max(1, *(standing.shots for standing in game.standings))
    up = area.h / max(1, sum(chart.afloat) + len(chart.wrecks))
    for player in reversed(range(game.mode.players)):
        race = [(s.standing.shots, s.standing.hits) for s in shots if s.player == player]
        points = [(area.x + x * across, area.bottom - y * up) for x, y in [(0, 0), *race]]
        canvas.line(area, points, _TINTS[player], base=area.bottom)


def _rule(canvas: Canvas, box: Box) -> None:
    canvas.wash(box.strip(0, 1), theme.FAINT)
