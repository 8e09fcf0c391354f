"""What scenes draw on. They think in 1280 × 720; the canvas draws at the window's true size."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface

from game.rules.ships import Ship
from game.window import theme
from game.window.draw import shapes
from game.window.draw.art import Art, ship_class
from game.window.draw.cache import Cache
from game.window.draw.lettering import ALIGNMENT, Align, Lettering
from game.window.draw.sea import Sea
from game.window.geometry import Box, Point
from game.window.theme import Colour, Face


class Canvas:
    """Made anew whenever the window's size or contrast changes, which drops every cache."""

    def __init__(self, surface: Surface, art: Art, high_contrast: bool) -> None:
        self.surface = surface
        self.size = width, height = surface.get_size()
        self.art = art
        self.high_contrast = high_contrast
        self.scale = min(width / theme.SCREEN.w, height / theme.SCREEN.h)
        self._left = round((width - theme.SCREEN.w * self.scale) / 2)
        self._top = round((height - theme.SCREEN.h * self.scale) / 2)
        self._colours = theme.HIGH_CONTRAST if high_contrast else {}
        self._lettering = Lettering(max(4, self._pixels(theme.SMALLEST_TEXT)))
        self._sea = Sea(art, self.scale, high_contrast)
        self._cache = Cache(budget=7 * 4 * width * height)

    # Between design units and pixels

    def to_design(self, pixel: tuple[int, int]) -> Point:
        """The centre of a pixel, so that a click belongs to whatever was drawn on it."""
        return (pixel[0] + 0.5 - self._left) / self.scale, (pixel[1] + 0.5 - self._top) / self.scale

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale) + self._left, round(point[1] * self.scale) + self._top

    def rect(self, box: Box) -> Rect:
        left, top = self.to_pixel((box.x, box.y))
        right, bottom = self.to_pixel((box.right, box.bottom))
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    @property
    def window(self) -> Box:
        """The whole window, letterbox bars included."""
        x, y, w, h = (n / self.scale for n in (-self._left, -self._top, *self.size))
        return Box(x, y, w, h)

    def _pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.rect(box).clip(before))
        yield
        self.surface.set_clip(before)

    @contextmanager
    def shifted(self, offset: Point) -> Iterator[None]:
        before = self._left, self._top
        self._left, self._top = self.to_pixel(offset)
        yield
        self._left, self._top = before

    # Backgrounds

    def backdrop(self) -> None:
        self.surface.blit(self._cache.get(self._sea.night, self.size), (0, 0))

    def sea(self, box: Box, frame: int, drift: Point = (0, 0)) -> None:
        offset = round(drift[0] * self.scale), round(drift[1] * self.scale)
        self._sea.draw(self.surface, self.rect(box), frame, offset)

    # Shapes

    def panel(
        self,
        box: Box,
        fill: Colour = theme.PANEL,
        edge: Colour = theme.FAINT,
        thickness: float = 1,
        radius: float = theme.RADIUS,
    ) -> None:
        rect = self.rect(box)
        style = self._ink(fill), self._ink(edge), self._pixels(thickness), self._pixels(radius)
        self.surface.blit(self._cache.get(shapes.panel, rect.size, *style), rect)

    def outline(self, box: Box, colour: Colour, thickness: float, radius: float) -> None:
        """A panel with no fill. Only its edges are blitted, which matters round a board."""
        rect, band = self.rect(box), self._pixels(max(radius, thickness))
        style = theme.CLEAR, self._ink(colour), self._pixels(thickness), self._pixels(radius)
        picture = self._cache.get(shapes.panel, rect.size, *style)
        band = min(band, rect.w // 2, rect.h // 2)
        side = rect.h - 2 * band
        for x, y, w, h in (
            (0, 0, rect.w, band),
            (0, rect.h - band, rect.w, band),
            (0, band, band, side),
            (rect.w - band, band, band, side),
        ):
            self.surface.blit(picture, (rect.x + x, rect.y + y), (x, y, w, h))

    def pill(self, box: Box, colour: Colour) -> None:
        self.panel(box, colour, colour, radius=3)

    def wash(self, box: Box, colour: Colour, *alphas: int) -> None:
        """A see-through colour: even, or passing through `alphas` from left to right."""
        rect = self.rect(box)
        stops = alphas or (colour[3], colour[3])
        self.surface.blit(self._cache.get(shapes.gradient, rect.size, colour, stops), rect)

    def rim(self, box: Box, colour: Colour, depth: float, opacity: float) -> None:
        rect = self.rect(box)
        picture = self._cache.get(shapes.rim, rect.size, colour, self._pixels(depth))
        self._blit(picture, rect.topleft, opacity)

    def glow(self, at: Point, size: float, colour: Colour, opacity: float) -> None:
        self._centre(self._cache.get(shapes.glow, self._pixels(size), colour), at, opacity)

    def lattice(self, box: Box, rows: int, cols: int) -> None:
        rect = self.rect(box)
        xs = tuple(self.to_pixel((part.x, 0))[0] - rect.x for part in box.columns(cols, 0)[1:])
        ys = tuple(self.to_pixel((0, part.y))[1] - rect.y for part in box.rows(rows, 0)[1:])
        picture = self._cache.get(shapes.lattice, rect.size, xs, ys, self._ink(theme.GRID))
        self.surface.blit(picture, rect)

    # Text

    def text(
        self,
        text: str,
        box: Box,
        size: float = 18,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        face: Face = Face.BODY,
    ) -> float:
        """Draw `text` to fit `box`, centred in its height. Returns the width that it took."""
        rect = self.rect(box)
        room = self._pixels(box.w), self._pixels(box.h)
        picture = self._cache.get(
            self._lettering.render, text, face, self._pixels(size), room, self._ink(colour), align
        )
        left = rect.x + round((rect.w - picture.get_width()) * ALIGNMENT[align])
        self.surface.blit(picture, (left, rect.centery - picture.get_height() // 2))
        return picture.get_width() / self.scale

    def shout(self, text: str, box: Box, colour: Colour, opacity: float = 1) -> None:
        """Outlined title type as tall as `box`, for use over the sea."""
        picture = self._cache.get(
            self._lettering.outlined, text, self._pixels(box.h), self._pixels(box.w), colour
        )
        self._centre(picture, box.centre, opacity)

    # Sprites

    def sprite(
        self, name: str, frame: int, at: Point, size: float, opacity: float = 1, angle: float = 0
    ) -> None:
        picture = self._cache.get(self.art.frame, name, frame, self._pixels(size))
        self._centre(
            pygame.transform.rotozoom(picture, angle, 1) if angle else picture, at, opacity
        )

    def stamp(self, name: str, frame: int, points: Iterable[Point], size: float) -> None:
        """The same sprite in many places, in one call."""
        side, scale = self._pixels(size), self.scale
        picture = self._cache.get(self.art.frame, name, frame, side)
        left, top = self._left - side // 2 + 0.5, self._top - side // 2 + 0.5
        self.surface.blits(
            [(picture, (x * scale + left, y * scale + top)) for x, y in points], doreturn=False
        )

    def picture(self, name: str, at: Point, width: float) -> None:
        self._centre(self._cache.get(self.art.whole, name, self._pixels(width)), at, 1)

    def hull(
        self,
        ship: Ship,
        at: Point,
        cell: float,
        *,
        across: bool = True,
        wrecked: bool = False,
        opacity: float = 1,
        angle: float = 0,
        zoom: float = 1,
    ) -> None:
        """A ship centred on `at`, `cell` design units to each cell of its length."""
        shape = ship_class(ship), ship.length, wrecked, across, cell * self.scale
        picture = self._cache.get(self.art.hull, *shape)
        if angle or zoom != 1:
            picture = self._cache.get(pygame.transform.rotozoom, picture, angle, zoom)
        self._centre(picture, at, opacity)

    def _ink(self, colour: Colour) -> Colour:
        return self._colours.get(colour, colour)

    def _centre(self, picture: Surface, at: Point, opacity: float) -> None:
        self._blit(picture, picture.get_rect(center=self.to_pixel(at)).topleft, opacity)

    def _blit(self, picture: Surface, corner: tuple[int, int], opacity: float) -> None:
        if opacity >= 1:
            self.surface.blit(picture, corner)
        elif opacity > 0:
            picture.set_alpha(round(255 * opacity))
            self.surface.blit(picture, corner)
            picture.set_alpha(255)  # the picture is shared through the cache
