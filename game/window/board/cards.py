"""A fleet as a list of cards. The more ships, the plainer each card."""

import math

from game.rules.ships import Fleet, Ship
from game.window.draw import Box, Canvas, Colour, Face, Point, clamp, theme
from game.window.widgets import page
from game.words.language import tr_count

_TALLEST = 110


def card_boxes(area: Box, count: int) -> list[Box]:
    """One column from the top of `area`."""
    if not count:
        return []
    gap = 8 if count <= 10 else 1
    return area.strip(0, min(area.h, count * (_TALLEST + gap) - gap)).rows(count, gap)


def draw_fleet(canvas: Canvas, fleet: Fleet) -> None:
    """In the column beside a page's form. A large fleet takes the heading's room too."""
    area = page.ASIDE._replace(y=30, h=580) if len(fleet) > 5 else page.ASIDE
    for ship, box in zip(fleet, card_boxes(area, len(fleet)), strict=True):
        draw_card(canvas, box, ship)


def draw_card(
    canvas: Canvas,
    box: Box,
    ship: Ship,
    *,
    sunk: bool = False,
    away: bool = False,
    edge: Colour = theme.FAINT,
) -> None:
    """`away` dims a ship that has left the dock."""
    fill = theme.PANEL
    if box.h < 34 and edge != theme.AMBER:  # stripes, since a frame would run into the text
        fill = edge = theme.RAISED if ship.number % 2 else theme.PANEL
    canvas.panel(box, fill, edge, 2 if edge == theme.AMBER else 1, min(8, box.h / 8))
    ink = theme.DIM if sunk or away else theme.TEXT
    if sunk:
        status, tint = "SUNK", theme.RED
    else:
        status, tint = ("SET", theme.DIM) if away else (str(ship.length), theme.CYAN)
    inner = box.inset(10, 0)
    line = inner.strip(3, 28) if box.h >= 62 else inner
    canvas.text(status, line.part(line.w - 40, 40), 15, tint, "right", Face.BOLD)
    inner = inner.part(0, inner.w - (42 if sunk or away else 22))
    if box.h >= 62:
        canvas.text(ship.name, inner.strip(3, 28), 17, ink, face=Face.BOLD)
    elif len(ship.name) <= 18:
        canvas.text(ship.name, inner.part(0, 118), 15, ink, face=Face.BOLD)
    elif sunk or away:  # the word takes the ship's place
        canvas.text(ship.name, inner, 15, ink)
        return
    else:
        canvas.text(ship.name, inner.part(0, 176), 15, ink)
    hull = _hull_box(box, ship)
    canvas.hull(ship, hull.centre, hull.h, wrecked=sunk, opacity=0.3 if away else 1)


def _hull_box(card: Box, ship: Ship) -> Box:
    if card.h >= 62:
        room = card.part(10, card.w - 24).strip(28, card.h - 31)
    else:
        room = card.part(132, card.w - 184) if len(ship.name) <= 18 else card.part(190, 40)
    cell = min(room.h, room.w / max(min(5, room.w // 19), ship.length))
    return Box(room.x, room.centre[1] - cell / 2, cell * ship.length, cell)


def cell_under(card: Box, ship: Ship, at: Point) -> int:
    """Which cell of the ship on a card is nearest to a point, from 0 at the left."""
    hull = _hull_box(card, ship)
    return int(clamp((at[0] - hull.x) / hull.h, 0, ship.length - 1))


def tile_boxes(area: Box, fleet: Fleet) -> dict[Ship, Box]:
    """Small cards in up to three rows, for under a board."""
    count = len(fleet)
    rows = 1 if count <= 6 else 2 if count <= 14 else 3
    per_row, gap = max(4, math.ceil(count / rows)), 6 if rows == 1 else 3
    boxes = [box for row in area.rows(rows, gap) for box in row.columns(per_row, gap)]
    return dict(zip(fleet, boxes, strict=False))


def draw_tile(
    canvas: Canvas, box: Box, ship: Ship, *, sunk: bool, damage: list[bool] | None = None
) -> None:
    """`damage` is known only for the player's own ships. A name shows only if it fits."""
    canvas.panel(box, radius=6)
    tall = box.h > 60
    room = box.inset(4, 3) if tall else box.inset(3, 3).part(0, box.w - 26)
    room = room.strip(0, min(26, room.h))
    cell = min(room.h, room.w / max(ship.length, 4 if tall else 3))
    canvas.hull(ship, room.centre, cell, wrecked=sunk)
    if damage and not sunk:
        _draw_pips(canvas, box, damage)
    tint = theme.RED if sunk else theme.CYAN
    if not tall:
        figure, size = ("×", 28) if sunk else (str(ship.length), 14)
        canvas.text(figure, box.part(box.w - 24, 22), size, tint, "centre", Face.BOLD)
        return
    name = box.inset(3, 0).strip(29, 30)
    if len(ship.name) <= 18 and all(len(word) * 7.4 < name.w for word in ship.name.split()):
        canvas.text(ship.name, name, 13, theme.DIM if sunk else theme.TEXT, "centre", Face.BOLD)
    if sunk or not damage:
        status = "SUNK" if sunk else tr_count("{count} cell", "{count} cells", ship.length)
        canvas.text(status, box.strip(60, 18), 13, tint, "centre", Face.BOLD)


def _draw_pips(canvas: Canvas, tile: Box, damage: list[bool]) -> None:
    """One lamp for each cell of the player's own ship. A damaged one is red, and flat."""
    width = min(tile.w - 12, 15 * len(damage))
    y, height = (tile.y + 69, 7) if tile.h > 60 else (tile.bottom - tile.h / 6, tile.h / 6)
    lamps = Box.around((tile.centre[0], y), width, height).columns(len(damage), width / 40)
    for lamp, hit in zip(lamps, damage, strict=True):
        canvas.pill(lamp.inset(0, height / 4 * hit), theme.RED if hit else theme.CYAN)
