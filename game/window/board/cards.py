"""A fleet as a list of cards. The less room there is, the plainer each card."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.rules.ships import Ship
from game.window.draw import Box, Canvas, Colour, Face, Point, clamp, kept, theme
from game.window.draw.art import Icon
from game.window.widgets import Block, Span
from game.words import phrases
from game.words.language import tr

_TALLEST = 110
_WIDEST = 700
_PLAINEST = 62, 26
_TWO_DECKS = 50  # a card as tall as this has its name over its ship
_FIGURE = 22


class CardLook(NamedTuple):
    sunk: bool = False
    away: bool = False
    """It has left the dock."""
    edge: Colour = theme.FAINT
    damage: tuple[bool, ...] = ()
    """Known for the player's own ships, and where hits name the ship."""
    carries: tuple[Icon, ...] = ()
    """The abilities that would go down with it."""


class FleetCards(Block):
    """Names are shown if every one fits, and then the ships are as large as they can be."""

    def __init__(
        self,
        ships: Sequence[Ship],
        look: Callable[[Ship], CardLook] = lambda ship: CardLook(),
        handled: bool = False,
    ) -> None:
        """Cards that are `handled` must be large enough for a finger."""
        super().__init__()
        self._ships, self._look = ships, look
        self._handled, self._named = handled, False
        self.cards: dict[Ship, Box] = {}

    def measure_width(self, canvas: Canvas) -> float:
        return 170

    def measure(self, canvas: Canvas, width: float) -> Span:
        def height(card_width: float, pitch: float) -> float:
            return math.ceil(len(self._ships) / max(1, width // card_width)) * pitch

        least = max(_PLAINEST[1], canvas.least_target + 3 if self._handled else 0)
        return Span(height(_PLAINEST[0], least + 3), height(200, _TALLEST + 8))

    def place(self, canvas: Canvas, box: Box) -> None:
        self.box, count = box, len(self._ships)
        names = sorted(set(map(phrases.ship_name, self._ships)), key=len, reverse=True)

        def named(card: Box) -> bool:
            room = _parts(card, named=True)[0]
            large = room.h >= theme.SMALLEST_TEXT and room.w >= 50
            return large and all(canvas.fits(name, Face.BOLD, room.w, room.h) for name in names)

        def merit(cards: list[Box]) -> tuple[bool, bool, bool, float]:
            card = cards[0]
            legible = card.w >= _PLAINEST[0] - 8 and card.h >= _PLAINEST[1] - 4
            shown = legible and named(card)
            hull = _parts(card, shown)[1]
            even = 1 if len(cards) == count else 0.6  # a row with gaps in it looks unfinished
            graspable = self._handled and min(card.w, card.h) >= canvas.least_target
            return graspable, legible, shown, even * min(hull.h, hull.w / 5) if legible else card.h

        ways = {math.ceil(count / rows) for rows in range(1, count + 1)}
        best = max((_grid(box, count, across) for across in sorted(ways)), key=merit, default=[])
        self.cards = dict(zip(self._ships, best, strict=False))
        self._named = bool(best) and merit(best)[2]

    def ship_at(self, at: Point) -> Ship | None:
        return next((ship for ship, card in self.cards.items() if card.holds(at)), None)

    def cell_under(self, ship: Ship, at: Point) -> int:
        """Which cell of the ship on a card is nearest to a point, from 0 at the left."""
        hull = _hull(self.cards[ship], ship, self._named)
        return int(clamp((at[0] - hull.x) / hull.h, 0, ship.length - 1))

    def draw(self, canvas: Canvas) -> None:
        for ship, card in self.cards.items():
            _draw_card(canvas, card, ship, self._named, self._look(ship))


def _grid(box: Box, count: int, across: int) -> list[Box]:
    rows = math.ceil(count / across)
    gap = clamp(box.h / rows / 12, 2, 8)
    area = Box(
        box.x, box.y, min(box.w, across * _WIDEST), min(box.h, rows * (_TALLEST + gap) - gap)
    )
    area = area.moved((box.w - area.w) / 2, 0)
    return [card for row in area.rows(rows, gap) for card in row.columns(across, gap)]


def _parts(card: Box, named: bool) -> tuple[Box, Box, Box]:
    """Where the name goes, the ship, and its length."""
    inner = card.inset(min(10, card.w / 24), min(4, card.h / 12))
    name, rest = inner.part(0, 0), inner
    if named and card.h >= _TWO_DECKS:
        name = inner.strip(0, min(37, inner.h - 24))
        rest = inner.strip(name.h, inner.h - name.h)
        if card.w < 130 and rest.h >= 40:
            return (
                name,
                rest.strip(0, rest.h - 18),
                rest.strip(rest.h - 18, 18).part(rest.w - _FIGURE, _FIGURE),
            )
    elif named:
        name = card.part(inner.x - card.x, inner.w - _FIGURE - clamp(inner.w / 3, 30, 120))
        rest = inner.part(name.w + 2, inner.w - name.w - 2)
    return name, rest.part(0, rest.w - _FIGURE), rest.part(rest.w - _FIGURE, _FIGURE)


def _hull(card: Box, ship: Ship, named: bool) -> Box:
    room = _parts(card, named)[1]
    cell = max(0.1, min(room.h, room.w / max(min(5, room.w // 14), ship.length)))
    return Box(room.x, room.centre[1] - cell / 2, cell * ship.length, cell)


@kept
def _draw_card(canvas: Canvas, card: Box, ship: Ship, named: bool, look: CardLook) -> None:
    canvas.panel(
        card, theme.PANEL, look.edge, 2 if look.edge == theme.AMBER else 1, min(8, card.h / 8)
    )
    (name, _, figure), hull = _parts(card, named), _hull(card, ship, named)
    gone = look.sunk or look.away
    words = phrases.ship_name(ship)
    size = theme.SMALL_TEXT if card.w >= 150 else theme.SMALLEST_TEXT
    if named:
        canvas.text(words, name, size, theme.DIM if gone else theme.TEXT, "left", Face.BOLD)
    canvas.hull(ship, hull.centre, hull.h, wrecked=look.sunk, opacity=0.3 if look.away else 1)
    if look.sunk:
        sunk = tr("Sunk").upper()
        if canvas.measure(f"{words}  {sunk}", size, Face.BOLD)[0] <= name.w:
            canvas.text(sunk, name, size, theme.RED, "right", Face.BOLD)
        canvas.text("×", figure, 28, theme.RED, "right", Face.BOLD)
    else:
        tint = theme.DIM if gone else theme.CYAN
        canvas.text(str(ship.length), figure, theme.SMALL_TEXT, tint, "right", Face.BOLD)
        _draw_abilities(canvas, card, figure, look.carries)
        lamps = Box(hull.x, min(hull.bottom + 5, card.bottom - 6), max(hull.w, 20), 5)
        draw_lamps(canvas, lamps._replace(w=min(lamps.w, figure.x + 8 - hull.x)), look.damage)


def _draw_abilities(canvas: Canvas, card: Box, figure: Box, icons: tuple[Icon, ...]) -> None:
    """In a row that ends at the ship's length."""
    side = min(22, card.h - 4)
    for number, icon in enumerate(icons):
        canvas.stamp(*icon, [(figure.x + 6 - side * (number + 0.5), figure.centre[1])], side)


def draw_lamps(canvas: Canvas, strip: Box, damage: tuple[bool, ...]) -> None:
    """One for each cell of a ship. A damaged one is red, and flat."""
    lamps = strip.columns(len(damage), strip.w / len(damage) / 6) if damage else []
    for lamp, hit in zip(lamps, damage, strict=True):
        canvas.pill(lamp.inset(0, 1.3 if hit else 0), theme.RED if hit else theme.CYAN)
