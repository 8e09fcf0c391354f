"""Echoes on a board: the water that they clear, and the rings where a ship must be."""

from itertools import groupby
from typing import NamedTuple

from game.rules import Cell, Chart
from game.rules.echoes import SILENCE, Echo
from game.window.board.grid import Grid
from game.window.draw import Box, Canvas, Colour, Face, Point, clamp, kept, theme

TICKS_A_STEP = 7
SOUNDS = {1: "echo_near", 2: "echo_middle", 3: "echo_far", SILENCE: "echo_none"}


class Ripple(NamedTuple):
    """It spreads a step at a time, and stops on its ring."""

    echo: Echo

    @property
    def life(self) -> float:
        return TICKS_A_STEP * (self.echo.range + 2)

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        with canvas.clipped(grid.box):
            for half_steps in range(1, 2 * min(self.echo.range, SILENCE - 1) + 1):
                since = age / TICKS_A_STEP - half_steps / 2
                if 0 <= since < 1.5:
                    at, reach = grid.centre(self.echo.cell), half_steps / 2 * grid.cell
                    canvas.diamond(at, reach, theme.TEXT, 4, 1 - since / 1.5)


class Explained(NamedTuple):
    """A ring fades once a ship has been found on it."""

    echo: Echo
    life: float = 50

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        at, reach = grid.centre(self.echo.cell), self.echo.range * grid.cell
        with canvas.clipped(grid.box):
            canvas.diamond(at, reach, theme.ECHOES[self.echo.range], 4, 1 - age / self.life)


@kept
def draw_cleared(canvas: Canvas, grid: Grid, cells: frozenset[Cell]) -> None:
    """Water that needs no shot."""
    in_order = enumerate(sorted(cells))
    for _, run in groupby(in_order, key=lambda each: (each[1].row, each[1].col - each[0])):
        squares = [grid.square(cell) for _, cell in run]
        canvas.wash(squares[0].part(0, len(squares) * grid.cell), theme.CLEARED)


@kept
def draw_echoes(
    canvas: Canvas,
    grid: Grid,
    chart: Chart,
    aim: Cell | None,
    signs: bool = True,
    lines: bool = True,
) -> None:
    """Only the latest, or any that is pointed at, has its whole ring drawn, or they tangle.

    Among smoke, even the latest has no `lines`.
    """
    asked = [e for e in chart.echoes if aim and (e.cell == aim or e in chart.echoes_on(aim))]
    foremost = asked or chart.echoes[-1:]
    with canvas.clipped(grid.box):
        for echo in chart.echoes:
            _draw_ring(canvas, grid, chart, echo, echo in foremost, bool(asked))
            if echo in foremost and (lines or asked):
                line, tint = clamp(grid.cell / 20, 1, 3), theme.ECHOES[echo.range]
                canvas.diamond(grid.centre(echo.cell), echo.range * grid.cell, tint, line, 0.8)
    for cell in sorted({cell for echo in chart.echoes for cell in chart.ring(echo) if signs}):
        echoes, at = chart.echoes_on(cell), grid.centre(cell)
        if any(len(chart.ring(echo)) == 1 for echo in echoes):
            _draw_certainty(canvas, at, grid.cell)
        elif len(echoes) > 1:
            draw_crossing(canvas, at, grid.cell)
        else:
            draw_bead(canvas, at, grid.cell, echoes[0].range, echoes[0] in foremost)
    for echo in chart.echoes:
        draw_figure(canvas, grid.centre(echo.cell), grid.cell, echo.range)


def _draw_ring(
    canvas: Canvas, grid: Grid, chart: Chart, echo: Echo, foremost: bool, asked: bool
) -> None:
    colour = theme.ECHOES[echo.range]
    for cell in chart.ring(echo):
        square = grid.square(cell).inset(1, 1)
        canvas.wash(square, theme.faded(colour, 110 if foremost and asked else 60))
        if foremost and asked:
            canvas.outline(square, colour, 2, 3)


def draw_bead(canvas: Canvas, at: Point, cell: float, steps: int, foremost: bool = True) -> None:
    """A cell where a ship may be. Those of an older ring shrink, so that crossings stand out."""
    side = max(0.4 * cell, min(0.55 * cell, 20)) * (1 if foremost else 0.5)
    canvas.panel(Box.around(at, side, side), theme.ECHOES[steps], theme.NIGHT, 1, side / 5)
    if foremost:
        _draw_sign(canvas, at, 0.9 * side, "?", theme.NIGHT)


def draw_crossing(canvas: Canvas, at: Point, cell: float) -> None:
    """A ship there would explain more than one echo."""
    canvas.panel(Box.around(at, 0.8 * cell, 0.6 * cell), theme.TEXT, theme.NIGHT, 2, cell / 7)
    _draw_sign(canvas, at, 0.54 * cell, "??", theme.NIGHT)


def _draw_certainty(canvas: Canvas, at: Point, cell: float) -> None:
    """The one cell that is left on a ring."""
    side = 0.76 * cell
    canvas.panel(Box.around(at, side, side), theme.AMBER_LIT, theme.NIGHT, 2, side / 5)
    _draw_sign(canvas, at, 0.9 * side, "!", theme.NIGHT)


def draw_figure(canvas: Canvas, at: Point, cell: float, steps: int) -> None:
    side, colour = 0.76 * cell, theme.ECHOES[steps]
    canvas.panel(Box.around(at, side, side), theme.NIGHT, colour, 2, side / 2)
    _draw_sign(canvas, at, 0.8 * side, str(steps), colour)


def _draw_sign(canvas: Canvas, at: Point, size: float, sign: str, ink: Colour) -> None:
    """A small board has only the shapes."""
    if size >= theme.SMALLEST_TEXT:
        canvas.text(sign, Box.around(at, 2 * size, 2 * size), size // 1, ink, "centre", Face.BOLD)
