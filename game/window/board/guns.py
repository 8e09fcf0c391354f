"""Guns on a board: their smoke on the enemy's, their marks on the player's, and ice on both."""

import math

from game.rules import Cell
from game.rules.content.guns import GUNS
from game.rules.guns import Battery, Gun, Threat
from game.rules.smoke import Smoke
from game.window.board.grid import Grid
from game.window.draw import Box, Canvas, Colour, Face, Point, art, clamp, kept, theme
from game.window.draw.art import Icon

_ORDER = list(GUNS)
SEEN = Icon("guns", _ORDER.index("glare"))
COVER = Icon("honours", 8)


def icon(gun: Gun) -> Icon:
    return Icon("guns", _ORDER.index(gun.id))


def colour(ship: int) -> Colour:
    """What ties a ship's card, smoke, hits and marks together."""
    return theme.GUNS[ship % len(theme.GUNS)]


def _stretch(grid: Grid, smoke: Smoke) -> Box:
    first, last = grid.square(smoke.first), grid.square(smoke.last)
    return Box(first.x, first.y, last.right - first.x, last.bottom - first.y)


@kept
def draw_haze(canvas: Canvas, grid: Grid, smoke: Smoke) -> None:
    """Only one smoke is filled, or they could not be told apart."""
    box, tint = _stretch(grid, smoke), colour(smoke.ship.number)
    canvas.wash(box, theme.faded(tint, 40))
    with canvas.clipped(box):
        puffs = (grid.centre(cell) for cell in grid.board if smoke.holds(cell) and sum(cell) % 2)
        canvas.stamp("weather", 1, puffs, 3 * grid.cell // 1)
    canvas.rim(box, tint, 0.3 * grid.cell, 0.5)


@kept
def draw_edge(canvas: Canvas, grid: Grid, smoke: Smoke, foremost: bool) -> None:
    """Each ship's is drawn a little further in, so that two on one line both show."""
    inset, tint = 2 + smoke.ship.number % 3 * 3, colour(smoke.ship.number)
    box = _stretch(grid, smoke).inset(inset, inset)
    if foremost:
        canvas.outline(box.inset(-1, -1), theme.NIGHT, 6, 9)
        canvas.outline(box, tint, 4, 8)
        return
    canvas.outline(box, theme.faded(tint, 130), 2, 8)
    arm = 0.3 * grid.cell
    for x in box.x, box.right - arm:
        for y in box.y, box.bottom - arm:
            with canvas.clipped(Box(x, y, arm, arm)):
                canvas.outline(box, tint, 3, 8)


@kept
def draw_labels(
    canvas: Canvas, grid: Grid, smokes: tuple[Smoke, ...], guns: tuple[Battery, ...]
) -> None:
    """The count of each gun that is aimed, on a corner of its smoke, where it hides no mark."""
    side, taken = clamp(0.46 * grid.cell, 18, 30), list[Point]()
    for smoke in smokes:
        box = _stretch(grid, smoke)
        corners = [(x, y) for y in (box.bottom, box.y) for x in (box.right, box.x)]
        corners.sort(key=lambda at: -round(math.dist(at, grid.box.centre)))  # clear of a boss
        for battery in (each for each in guns if each.aim and each.ship == smoke.ship.number):
            taken.append(next((at for at in corners if at not in taken), corners[0]))
            (x, y), room = taken[-1], grid.box.inset(side / 3, side / 3)
            x, y = clamp(x, room.x, room.right), clamp(y, room.y, room.bottom)
            _draw_figure(canvas, Box.around((x, y), side, side), battery)


def _draw_figure(canvas: Canvas, box: Box, battery: Battery) -> None:
    if battery.aim:
        canvas.panel(box, colour(battery.ship), theme.NIGHT, 1, box.h / 4)
    ink, size = (
        theme.NIGHT if battery.aim else theme.DIM,
        max(theme.SMALLEST_TEXT, 0.85 * box.h // 1),
    )
    canvas.text(str(max(1, battery.count)), box.inset(-8, -8), size, ink, "centre", Face.BOLD)


def draw_count(canvas: Canvas, box: Box, battery: Battery) -> None:
    """It is filled once the gun has taken aim."""
    canvas.panel(box, theme.NIGHT, colour(battery.ship), 2, box.h / 4)
    sign, figure = box.columns(2, 0)
    canvas.stamp(*icon(battery.gun), [sign.centre], 0.8 * min(sign.w, sign.h) // 1)
    _draw_figure(canvas, figure, battery)


@kept
def draw_threat(canvas: Canvas, grid: Grid, threat: Threat, beat: int) -> None:
    """Cells that would be harmed are red, and beat in the last turn. One corner has the count."""
    battery, tint = threat.battery, colour(threat.battery.ship)
    beat = beat if battery.count <= 1 else 0
    for cell in threat.marks:
        square = grid.square(cell).inset(1, 1)
        if threat.harms and cell in threat.on_ships:
            fill = theme.faded(theme.DANGER if battery.gun.damages else theme.AMBER, 130)
            canvas.panel(square.inset(-beat, -beat), fill, tint, 3, 4)
            canvas.stamp("marks", art.RETICLE, [square.centre], 0.8 * grid.cell // 1)
        else:
            canvas.outline(square.inset(2, 2), theme.faded(tint, 150), 1, 4)
        if battery.covered and cell in threat.on_ships:
            canvas.stamp(*COVER, [square.centre], 0.9 * grid.cell // 1)
    for cell in threat.on_ships[:1] if threat.harms else ():
        square, side = grid.square(cell), clamp(0.6 * grid.cell, 16, 26)
        _draw_figure(
            canvas, Box.around((square.x + side / 4, square.y + side / 4), side, side), battery
        )


@kept
def draw_ice(canvas: Canvas, grid: Grid, ice: frozenset[Cell]) -> None:
    for cell in sorted(ice):
        canvas.stamp("thin_ice", (3 * cell.row + cell.col) % 4, [grid.centre(cell)], grid.cell)
