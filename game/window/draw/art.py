"""The sprite sheets, and cutting pictures of any size from them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.formats.text_file import printable
from game.rules.ships import MODELS, Ship
from game.window.draw import theme
from game.window.platform import WindowError

# A ship's sheet holds as many cells as its model's least length, then two spare midsections.
_STRIPS = ("explosion_1", "explosion_2", "splash", "fire", "smoke", "foam", "debris", "marks")
_ON_DEMAND = ("islands", "floes", "weather", "weapons", "sonar", "abilities", "crests", "honours")
SHEETS = ("sea", "logo", "icon", *_ON_DEMAND, *MODELS, *_STRIPS)

MISS, HIT, RETICLE, LATEST, TORPEDO = range(5)
"""The frames of the `marks` sheet."""

_UNSEEN = 4  # of 255
_ENOUGH_WHEN_SMALL = {
    **dict.fromkeys([*MODELS, "logo"], 0.5),
    **dict.fromkeys([*_STRIPS, "abilities"], 0.75),
}
"""A window of ordinary size has no use for more than this share of each sheet's width."""


class Icon(NamedTuple):
    sheet: str
    frame: int


class _Strip(NamedTuple):
    """Square frames, each without its clear margins, which are about half of it."""

    side: int
    frames: list[Surface]
    places: list[Rect]


class Art:
    """Sheets load on first use, so that the window opens at once."""

    def __init__(self, folder: Path) -> None:
        self._paths = {name: folder / f"{name}.png" for name in SHEETS}
        self._sheets: dict[str, Surface] = {}
        self._strips: dict[str, _Strip] = {}
        self._small = False
        for path in self._paths.values():
            if not path.is_file():
                raise WindowError(printable(f"the sprite {path} is missing; reinstall the game"))

    def load(self, name: str) -> Surface:
        """The file as it is, read afresh."""
        path = self._paths[name]
        try:
            return pygame.image.load(path)
        except (pygame.error, OSError):
            raise WindowError(
                printable(f"the sprite {path} cannot be read; reinstall the game")
            ) from None

    def sheet(self, name: str) -> Surface:
        if not (sheet := self._sheets.get(name)):
            loaded = self.load(name)
            # The sea keeps its palette: a quarter of the memory, and recoloured for free.
            sheet = loaded if name == "sea" else self._suited(name, loaded).convert_alpha()
            self._sheets[name] = sheet
        return sheet

    def _suited(self, name: str, sheet: Surface) -> Surface:
        if self._small and name in _ENOUGH_WHEN_SMALL:
            return pygame.transform.smoothscale_by(sheet, _ENOUGH_WHEN_SMALL[name])
        return sheet

    def _strip(self, name: str) -> _Strip:
        if not (strip := self._strips.get(name)):
            sheet = self._suited(name, self.load(name))
            width, side = sheet.get_size()
            squares = [sheet.subsurface(left, 0, side, side) for left in range(0, width, side)]
            seen = (square.get_bounding_rect(_UNSEEN).inflate(4, 4) for square in squares)
            places = [place.clip(0, 0, side, side) for place in seen]
            frames = [s.subsurface(p).convert_alpha() for s, p in zip(squares, places, strict=True)]
            strip = self._strips[name] = _Strip(side, frames, places)
        return strip

    def release(self, name: str) -> None:
        """It will not be needed again unless the window changes."""
        del self._sheets[name]

    def suit(self, scale: float) -> None:
        if self._small != (scale <= 1):
            self._small = scale <= 1
            for name in _ENOUGH_WHEN_SMALL:
                self._sheets.pop(name, None)
                self._strips.pop(name, None)

    def preload(self, names: Iterable[str] = (*_STRIPS, *MODELS)) -> None:
        """So that no frame has to wait for them. Another thread may do it."""
        with suppress(WindowError):  # it is reported when the sheet is needed
            for name in names:
                (self._strip if name in _STRIPS else self.sheet)(name)

    def frames(self, name: str) -> int:
        return len(self._strip(name).frames)

    def place(self, name: str, index: int, side: int) -> Rect:
        """Where a frame's picture lies, in a square of this side."""
        strip = self._strip(name)
        place, scale = strip.places[index], side / strip.side
        left, top = round(place.x * scale), round(place.y * scale)
        right, bottom = round(place.right * scale), round(place.bottom * scale)
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    def frame(self, name: str, index: int, side: int) -> Surface:
        return smoothscale(self._strip(name).frames[index], self.place(name, index, side).size)

    def square_frame(self, name: str, index: int, side: int) -> Surface:
        """With its margins, so that it can be turned about its centre."""
        square = Surface((side, side), pygame.SRCALPHA)
        square.blit(self.frame(name, index, side), self.place(name, index, side))
        return square

    def whole(self, name: str, size: tuple[int, int]) -> Surface:
        return smoothscale(self.sheet(name), size)

    def hull(
        self, ship: Ship, wrecked: bool, across: bool, livery: str, size: tuple[int, int]
    ) -> Surface:
        """A ship of any length. `size` is as it lies across."""
        sheet, own, length = self.sheet(ship.model), MODELS[ship.model], ship.length
        side = sheet.get_height() // 2
        row = sheet.subsurface(0, side * wrecked, sheet.get_width(), side)
        if length == own:
            hull = smoothscale(row.subsurface(0, 0, own * side, side), size)
        else:
            hull = smoothscale(_lengthened(row, own, length, size[1]), size)
        if livery in theme.PAINTS:
            hull.blit(_paint(theme.PAINTS[livery], size), (0, 0), None, pygame.BLEND_RGB_MULT)
            hull.blit(hull.copy(), (0, 0), None, pygame.BLEND_RGB_ADD)
        if across:
            return hull
        # A mirror in the diagonal, unlike a turn, leaves the light at the top left.
        return pygame.transform.flip(pygame.transform.rotate(hull, -90), True, False)


def _paint(colours: tuple[theme.Colour, ...], size: tuple[int, int]) -> Surface:
    """Bands that lean one way and then the other."""
    paint, (long, wide) = Surface(size), size
    for band in range(-1, 3 * long // wide + 1):
        top, foot = (band + 0.6 * (-1) ** (band // 3)) * wide / 3, band * wide / 3
        corners = (top, 0), (long, 0), (long, wide), (foot, wide)
        pygame.draw.polygon(paint, colours[band % len(colours)], corners)
    return paint


def _lengthened(row: Surface, own: int, length: int, cell: int) -> Surface:
    """It repeats the spare midsections."""
    side = min(row.get_height(), 2 * cell + 2)  # joining at twice the final size is as sharp
    row = smoothscale(row, (side * (own + 2), side))
    middle = [own + index % 2 for index in range(length - own)]
    joined = Surface((side * length, side), pygame.SRCALPHA)
    for slot, piece in enumerate([*range(own // 2), *middle, *range(own // 2, own)]):
        joined.blit(row, (slot * side, 0), (piece * side, 0, side, side))
    return joined
