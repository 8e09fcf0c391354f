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
def draw_smoke(canvas: Canvas, grid: Grid, smoke: Smoke, aimed: bool) -> None:
    """Under the marks. That of a gun which is reloading has thinned."""
    tint, inset = colour(smoke.ship.number), 2 + smoke.ship.number % 3 * 2
    box = _stretch(grid, smoke).inset(inset, inset)
    if aimed:
        canvas.wash(box, theme.faded(tint, 34))
        canvas.rim(box, tint, 0.3 * grid.cell, 0.5)
        canvas.outline(box.inset(-1, -1), theme.NIGHT, 5, 9)
    canvas.outline(box, tint, 3 if aimed else 1, 8)


@kept
def draw_labels(
    canvas: Canvas, grid: Grid, smokes: tuple[Smoke, ...], guns: tuple[Battery, ...]
) -> None:
    """Each gun's sign and count, on the far edge of its smoke."""
    height, taken = clamp(0.5 * grid.cell, 20, 32), list[Point]()
    for smoke in smokes:
        box = _stretch(grid, smoke)
        x, y = box.centre[0], box.bottom - height / 4
        if box.w > box.h:
            x, y = box.right - 0.7 * height, box.y + height / 4
        while any(abs(x - other[0]) < 2 * height and abs(y - other[1]) < height for other in taken):
            x += 2 * height * (1 if box.centre[0] < grid.box.centre[0] else -1)
        taken.append((x, y))
        for battery in (each for each in guns if each.ship == smoke.ship.number):
            draw_count(canvas, Box.around((x, y), 1.9 * height, height), battery)


def draw_count(canvas: Canvas, box: Box, battery: Battery) -> None:
    """It is filled once the gun has taken aim."""
    tint = colour(battery.ship)
    canvas.panel(box, theme.NIGHT, tint, 2, box.h / 4)
    sign, figure = box.columns(2, 0)
    if battery.aim:
        canvas.panel(figure, tint, tint, 2, box.h / 4)
    canvas.stamp(*icon(battery.gun), [sign.centre], 0.8 * min(sign.w, sign.h) // 1)
    ink, size = theme.NIGHT if battery.aim else theme.DIM, 0.85 * box.h // 1
    canvas.text(str(max(1, battery.count)), figure.inset(-8, -8), size, ink, "centre", Face.BOLD)


def draw_threat(canvas: Canvas, grid: Grid, threat: Threat, frame: int) -> None:
    """The count is written on each cell that would be harmed, and the last turn's cells beat."""
    battery, tint = threat.battery, colour(threat.battery.ship)
    for cell in threat.marks:
        square = grid.square(cell).inset(1, 1)
        canvas.panel(square, theme.faded(tint, 70), tint, 2, 4)
        if battery.covered:
            canvas.stamp(*COVER, [square.centre], 0.9 * grid.cell // 1)
        elif cell in threat.on_ships:
            beat = round(1 + math.sin(frame / 2)) if battery.count <= 1 else 0
            _draw_danger(canvas, square.inset(-beat, -beat), battery)
        else:
            canvas.stamp("marks", art.RETICLE, [square.centre], 0.6 * grid.cell // 1)


def _draw_danger(canvas: Canvas, square: Box, battery: Battery) -> None:
    fill = theme.faded(theme.DANGER if battery.gun.damages else theme.NIGHT, 200)
    canvas.panel(square, fill, colour(battery.ship), 3, 4)
    if (size := 0.8 * square.h // 1) >= theme.SMALLEST_TEXT:
        count = str(max(1, battery.count))
        canvas.text(count, square.inset(-8, -8), size, theme.TEXT, "centre", Face.BOLD)


@kept
def draw_ice(canvas: Canvas, grid: Grid, ice: frozenset[Cell]) -> None:
    for cell in sorted(ice):
        canvas.stamp("thin_ice", (3 * cell.row + cell.col) % 4, [grid.centre(cell)], grid.cell)
