"""A fleet as a list of cards. The more ships, the plainer each card."""

from game.rules.ships import Ship
from game.window import theme
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.theme import Colour, Face

_TALLEST = 110


def card_boxes(area: Box, count: int) -> list[Box]:
    """One column from the top of `area`."""
    if not count:
        return []
    gap = 8 if count <= 10 else 1
    return area.strip(0, min(area.h, count * (_TALLEST + gap) - gap)).rows(count, gap)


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
    canvas.panel(box, theme.PANEL, edge, 2 if edge == theme.AMBER else 1)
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
        name, berth = inner.strip(3, 28), inner.strip(28, inner.h - 31)
    elif len(ship.name) <= 18:
        name, berth = inner.part(0, 118), inner.part(122, box.w - 184)
    else:
        canvas.text(ship.name, inner, 15, ink)
        return
    canvas.text(ship.name, name, 17 if box.h >= 62 else 15, ink, face=Face.BOLD)
    room = box.w - 24 if box.h >= 62 else berth.w
    cell = min(berth.h, room / max(5 if box.h >= 62 else 4, ship.length))
    at = berth.x + cell * ship.length / 2, berth.centre[1]
    canvas.hull(ship, at, cell, wrecked=sunk, opacity=0.3 if away else 1)
