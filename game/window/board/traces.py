"""What shots leave on a board: splashes, hits, fires and wrecks."""

from game.rules import Cell, Chart
from game.rules.ships import Placement
from game.window.board import guns
from game.window.board.grid import Grid
from game.window.board.weapon_effects import SPOTTED
from game.window.draw import Box, Canvas, Face, art, clamp, ease_out, kept, theme
from game.window.draw.art import Icon
from game.words.phrases import ship_name

_LIST_DEGREES = 14


@kept
def draw_names(canvas: Canvas, grid: Grid, chart: Chart, armed: bool) -> None:
    """On each hit that named its ship: the start of the name, or else the length."""
    for named in sorted(chart.named, key=lambda each: min(each.hits)):
        lettered = named.ship and not named.ship.path and grid.cell >= 34
        name = ship_name(named.ship).split()[-1][:3].upper() if named.ship and lettered else ""
        edge = guns.colour(named.ship.number) if named.ship and armed else theme.RED
        for cell in sorted(named.hits):
            x, y = grid.centre(cell)
            tag = Box.around((x, y + max(0, grid.cell / 2 - 10)), 36 if name else 16, 17)
            canvas.panel(tag, theme.NIGHT, edge, 2 if armed else 1, 5)
            text = name or str(named.length)
            canvas.text(text, tag, theme.SMALLEST_TEXT, theme.TEXT, "centre", Face.BOLD)


@kept
def draw_wreck(
    canvas: Canvas, grid: Grid, wreck: Placement, share: float, seen: bool, livery: str
) -> None:
    """`share` is of its sinking. One that was not `seen` before comes into view first."""
    if canvas.high_contrast:
        canvas.outline(grid.footprint(wreck).inset(2, 2), theme.RED, 2, 6)
    if share < 0.45:  # the ship shows whole, then chars under the blasts
        grid.draw_ship(canvas, wreck, 1 if seen else min(1, share * 12), livery)
    settled = round(ease_out((share - 0.45) / 0.55) * 14) / 14
    # Long ships list less, so that their ends stay in their own cells.
    lean = _LIST_DEGREES / max(2, wreck.ship.length) * (-1) ** wreck.ship.number
    canvas.hull(
        wreck.ship,
        grid.midships(wreck),
        grid.cell,
        across=wreck.across,
        wrecked=True,
        opacity=clamp((share - 0.2) / 0.25),
        angle=lean * settled,
        zoom=1 - settled * 0.14 / max(2, wreck.ship.length),
    )


@kept
def draw_water_marks(
    canvas: Canvas, grid: Grid, splashes: frozenset[Cell], spotted: frozenset[Cell], sign: Icon
) -> None:
    size = max(grid.cell, min(grid.cell * 1.4, 36))
    canvas.stamp("marks", art.MISS, map(grid.centre, sorted(splashes)), size)
    if spotted:
        canvas.stamp(
            *sign, map(grid.centre, sorted(spotted)), grid.cell * (1 if sign == SPOTTED else 0.7)
        )


@kept
def draw_fires(canvas: Canvas, grid: Grid, sheet: str, cells: tuple[Cell, ...], frame: int) -> None:
    frames = canvas.art.frames(sheet)
    for cell in cells:  # each out of step with its neighbours
        step = (frame + 7 * cell.row + 3 * cell.col) % frames
        canvas.stamp(sheet, step, [grid.centre(cell)], 2 * grid.cell)


@kept
def draw_hit_marks(canvas: Canvas, grid: Grid, chart: Chart, latest: Cell | None) -> None:
    size = grid.cell
    canvas.stamp("marks", art.HIT, map(grid.centre, sorted(chart.hits)), size)
    canvas.stamp(
        "marks", art.HIT, map(grid.centre, sorted(chart.wrecks)), max(size * 0.46, min(size, 15))
    )
    if latest:
        canvas.stamp("marks", art.LATEST, [grid.centre(latest)], size)
