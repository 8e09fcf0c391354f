"""How a game ended, and the table of best runs. A table of figures returns its height."""

from game.files.store.history import SavedGame
from game.play.kinds.kind import Ending
from game.rules.game import Game, Outcome
from game.rules.record import Seat
from game.window.board import gauges
from game.window.draw import Align, Box, Canvas, Face, theme
from game.words import phrases

_EDGES: tuple[Align, Align] = "left", "right"
_TINTS = theme.AMBER, theme.CYAN
_LINE = 32
_NOTE_HEIGHT = 84
_OUTCOMES = {Outcome.LOST: theme.RED, Outcome.STOPPED: theme.TEXT}
_TONES = {"good": theme.CYAN, "plain": theme.DIM, "bad": theme.RED}


def draw_result(
    canvas: Canvas, box: Box, ending: Ending, score: int, game: Game, seats: tuple[Seat, ...]
) -> None:
    """`score` is as far as it has been counted up."""
    colour = _OUTCOMES.get(ending.outcome, theme.AMBER)
    canvas.panel(box, theme.PANEL, colour, 2)
    inner = box.inset(box.w / 15, 12)
    with canvas.clipped(box.inset(2, 2)):
        canvas.glow(inner.strip(0, 56).centre, 340, colour, 0.45)
    canvas.text(ending.headline.upper(), inner.strip(0, 54), 46, colour, "centre", Face.TITLE)
    gauges.figure(canvas, inner.strip(56, 64), "Score", f"{score:,}", theme.AMBER)
    rest = inner.strip(128, inner.h - 128)
    if len(seats) > 1:
        used = _draw_head_to_head(canvas, rest, game, seats)
    else:
        used = _draw_facts(canvas, rest, ending.facts)
    room = min(270, rest.h - used - _NOTE_HEIGHT * bool(ending.note))
    if room >= 90 and game.turns:
        _draw_race(canvas, rest.strip(used, room), game)
        used += room
    canvas.text(ending.note, rest.strip(used, rest.h - used), 16, _TONES[ending.tone], "centre")


def _draw_facts(canvas: Canvas, box: Box, facts: list[tuple[str, str]]) -> float:
    for index, (name, value) in enumerate(facts):
        row = box.strip(_LINE * index, _LINE)
        _rule(canvas, row)
        canvas.text(name, row, 16, theme.DIM)
        canvas.text(value, row, 18, theme.TEXT, "right", Face.BOLD)
    return _LINE * len(facts)


def _draw_head_to_head(canvas: Canvas, box: Box, game: Game, seats: tuple[Seat, ...]) -> float:
    names, *rows = box.strip(0, 4 * _LINE).rows(4, 0)
    for row, name in zip(rows, ("Shots", "Aim", "Sunk"), strict=True):
        _rule(canvas, row)
        canvas.text(name, row, 14, theme.DIM, "centre")
    for player, (side, half) in enumerate(zip(game.sides, names.columns(2, 6), strict=True)):
        name = phrases.called(seats, player, 9)
        canvas.text(name, half, 17, _TINTS[player], _EDGES[player], Face.BOLD)
        figures = side.shots, f"{side.accuracy:.0%}", len(side.sunk)
        for row, figure in zip(rows, figures, strict=True):
            canvas.text(str(figure), row, 18, theme.TEXT, _EDGES[player], Face.BOLD)
    return 4 * _LINE


def _draw_race(canvas: Canvas, box: Box, game: Game) -> None:
    """Each side's hits, climbing toward the whole fleet."""
    area, chart = box.strip(36, box.h - 44), game.chart(0)
    for edge in (box, area, area.moved(0, area.h)):
        _rule(canvas, edge)
    gauges.caption(canvas, "Hits, shot by shot", box.strip(8, 20))
    across = area.w / max(1, *(side.shots for side in game.sides))
    up = area.h / max(1, sum(chart.afloat) + len(chart.wrecks))
    for player in reversed(range(len(game.sides))):
        sides = [shot.side for turn in game.turns for shot in turn if shot.player == player]
        race = [(side.shots, side.hits) for side in sides]
        points = [(area.x + x * across, area.bottom - y * up) for x, y in [(0, 0), *race]]
        canvas.line(area, points, _TINTS[player], base=area.bottom)


def _rule(canvas: Canvas, box: Box) -> None:
    canvas.wash(box.strip(0, 1), theme.FAINT)


def draw_top_ten(canvas: Canvas, box: Box, runs: list[SavedGame], lit: int | None = None) -> None:
    canvas.panel(box)
    heading, *rows = box.inset(18, 12).rows(11, 0)
    size = heading.h * 0.58
    canvas.text("BEST RUNS", heading, size, theme.AMBER, "centre", Face.TITLE)
    for place, row in enumerate(rows):
        canvas.text(str(place + 1), row.part(0, row.w * 0.09), size * 0.9, theme.DIM, "right")
    for run, row in zip(runs, rows, strict=False):
        ink = theme.AMBER if run.id == lit else theme.TEXT
        canvas.text(run.initials or "---", row.moved(row.w * 0.14, 0), size, ink, face=Face.BOLD)
        canvas.text(f"wave {run.wave}", row.moved(row.w * 0.38, 0), size * 0.8, theme.DIM)
        canvas.text(f"{run.score:,}", row, size, ink, "right", Face.BOLD)
