"""What scenes draw on. They think in 1280 × 720; the canvas draws at the window's true size."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.rules.ships import Ship
from game.window.draw import shapes, theme
from game.window.draw.art import Art
from game.window.draw.cache import Cache, Maker
from game.window.draw.geometry import Box, Point
from game.window.draw.lettering import ALIGNMENT, Align, Lettering
from game.window.draw.sea import Sea
from game.window.draw.theme import Colour, Face

_TIE = 1e-6  # drawing and clicking must agree about an edge that runs through a pixel's centre


Painter = Callable[["Canvas"], None]


class CachedRegion(NamedTuple):
    """A part of a screen that looks the same for as long as `state` does. No two may overlap."""

    box: Box
    state: object
    draw: Painter


class Canvas:
    """Made anew whenever the window's size or contrast changes, which drops every cache."""

    def __init__(self, surface: Surface, art: Art, high_contrast: bool) -> None:
        self.surface = surface
        self.size = width, height = surface.get_size()
        self.art = art
        self.high_contrast = high_contrast
        self.scale = min(width / theme.SCREEN.w, height / theme.SCREEN.h)
        art.suit(self.scale)
        self._left = round((width - theme.SCREEN.w * self.scale) / 2)
        self._top = round((height - theme.SCREEN.h * self.scale) / 2)
        self._colours = theme.HIGH_CONTRAST if high_contrast else {}
        self._lettering = Lettering(max(4, self._pixels(theme.SMALLEST_TEXT)))
        self._sea = Sea(art, self.scale, high_contrast)
        self._cache = Cache(budget=5 * 4 * width * height)
        self._layer: Surface | None = None
        self._layer_owner: object = None
        self._layer_states: list[object] = []

    def suits(self, surface: Surface, high_contrast: bool) -> bool:
        same = self.size == surface.get_size() and self.high_contrast == high_contrast
        return same and surface is self.surface

    # Between design units and pixels

    def to_design(self, pixel: tuple[int, int]) -> Point:
        """The centre of a pixel, so that a click belongs to whatever was drawn on it."""
        x, y = pixel[0] + 0.5 + _TIE - self._left, pixel[1] + 0.5 + _TIE - self._top
        return x / self.scale, y / self.scale

    def to_pixel(self, point: Point) -> tuple[int, int]:
        x, y = point[0] * self.scale - _TIE, point[1] * self.scale - _TIE
        return round(x) + self._left, round(y) + self._top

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

    def regions(self, owner: object, *parts: CachedRegion) -> None:
        """Start a frame with the backdrop and `parts`, drawing only those that have changed."""
        states = [part.state for part in parts]
        if self._layer and owner is self._layer_owner:
            self.surface.blit(self._layer, (0, 0))
            for part, old in zip(parts, self._layer_states, strict=True):
                if part.state != old:
                    with self.clipped(part.box):
                        self.backdrop()
                        part.draw(self)
                    self._layer.blit(self.surface, self.rect(part.box), self.rect(part.box))
        else:
            self.backdrop()
            for part in parts:
                with self.clipped(part.box):
                    part.draw(self)
            self._layer = self._layer or self.surface.copy()
            self._layer.blit(self.surface, (0, 0))
        self._layer_owner, self._layer_states = owner, states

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
        self.surface.blit(self._cache.packed(shapes.panel, rect.size, *style), rect)

    def outline(self, box: Box, colour: Colour, thickness: float, radius: float) -> None:
        self.panel(box, theme.CLEAR, colour, thickness, radius)

    def pill(self, box: Box, colour: Colour) -> None:
        self.panel(box, colour, colour, radius=3)

    def wash(self, box: Box, colour: Colour, *alphas: int) -> None:
        """A see-through colour: even, or passing through `alphas` from left to right."""
        rect = self.rect(box)
        stops = alphas or (colour[3], colour[3])
        size = self._pixels(box.w), self._pixels(box.h)  # the same wherever the box slides to
        self.surface.blit(self._cache.get(shapes.gradient, size, self._ink(colour), stops), rect)

    def rim(self, box: Box, colour: Colour, depth: float, opacity: float) -> None:
        """A glow along the inside of the box's edges."""
        rect = self.rect(box)
        band = min(self._pixels(depth), rect.w // 2, rect.h // 2)
        picture = self._cache.get(shapes.rim, rect.size, colour, band)
        picture.set_alpha(round(255 * opacity))
        side = rect.h - 2 * band
        for x, y, w, h in (  # fading is slow, so leave out the empty middle
            (0, 0, rect.w, band),
            (0, rect.h - band, rect.w, band),
            (0, band, band, side),
            (rect.w - band, band, band, side),
        ):
            self.surface.blit(picture, (rect.x + x, rect.y + y), (x, y, w, h))

    def glow(self, at: Point, size: float, colour: Colour, opacity: float) -> None:
        self._centre(at, opacity, shapes.glow, self._pixels(size), colour)

    def line(self, box: Box, points: Sequence[Point], colour: Colour, base: float) -> None:
        """A line within `box`, tinted as far as the height `base`."""
        if len(points) > 1:
            rect, reach = self.rect(box.inset(-2, -2)), self._pixels(2)
            ends = (points[0][0], base), (points[-1][0], base)
            path = tuple(
                (x - rect.x, y - rect.y) for x, y in map(self.to_pixel, [ends[0], *points, ends[1]])
            )
            picture = self._cache.get(shapes.line, rect.size, path, self._ink(colour), reach)
            self.surface.blit(picture, rect)

    def heat(self, box: Box, cols: int, levels: bytes) -> None:
        rect = self.rect(box)
        self.surface.blit(self._cache.get(shapes.heat, rect.size, cols, levels), rect)

    def lattice(self, box: Box, rows: int, cols: int) -> None:
        self.surface.blit(self._cache.packed(self._lattice, box, rows, cols), self.rect(box))

    def _lattice(self, box: Box, rows: int, cols: int) -> Surface:
        rect = self.rect(box)
        xs = tuple(self.to_pixel((box.x + box.w * n / cols, 0))[0] - rect.x for n in range(1, cols))
        ys = tuple(self.to_pixel((0, box.y + box.h * n / rows))[1] - rect.y for n in range(1, rows))
        return shapes.lattice(rect.size, xs, ys, self._ink(theme.GRID))

    # Text

    def text(
        self,
        text: str,
        box: Box,
        size: float = 18,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        face: Face = Face.BODY,
        top: bool = False,
    ) -> None:
        """Draw `text` to fit `box`: centred in its height, or at its `top`."""
        room = self._pixels(box.w), self._pixels(box.h)
        picture = self._cache.packed(
            self._lettering.render, text, face, self._pixels(size), room, self._ink(colour), align
        )
        share = ALIGNMENT[align]
        x, y = self.to_pixel((box.x + box.w * share, box.y if top else box.centre[1]))
        width, height = picture.get_size()
        rise = self._pixels(size) // 3 if top else height // 2  # the picture has a margin
        self.surface.blit(picture, (x - round(width * share), y - rise))

    def outlined_text(self, text: str, box: Box, colour: Colour, opacity: float = 1) -> None:
        """Outlined title type as tall as `box`, for use over the sea."""
        size, width = self._pixels(box.h), self._pixels(box.w)
        self._centre(box.centre, opacity, self._lettering.outlined, text, size, width, colour)

    # Sprites

    def sprite(
        self, name: str, frame: int, at: Point, size: float, opacity: float = 1, angle: float = 0
    ) -> None:
        recipe = self.art.frame, name, frame, self._pixels(size)
        if angle:
            self._centre(at, opacity, self._turned, round(angle) % 360, 1, *recipe)
        else:
            self._centre(at, opacity, *recipe)

    def stamp(
        self, name: str, frame: int, points: Iterable[Point], size: float, angle: int = 0
    ) -> None:
        """The same sprite in many places, in one call."""
        recipe, scale = (self.art.frame, name, frame, self._pixels(size)), self.scale
        if angle:
            picture = self._cache.packed(self._turned, angle, 1, *recipe)
        else:
            picture = self._cache.packed(*recipe)
        left = self._left - picture.get_width() // 2 + 0.5
        top = self._top - picture.get_height() // 2 + 0.5
        self.surface.blits(
            [(picture, (x * scale + left, y * scale + top)) for x, y in points], doreturn=False
        )

    def picture(self, name: str, at: Point, width: float) -> None:
        self._centre(at, 1, self.art.whole, name, self._pixels(width))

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
        recipe = self.art.hull, ship.model, ship.length, wrecked, across, cell * self.scale
        if angle or zoom != 1:
            self._centre(at, opacity, self._turned, angle, zoom, *recipe)
        else:
            self._centre(at, opacity, *recipe)

    def _ink(self, colour: Colour) -> Colour:
        return self._colours.get(colour, colour)

    def _turned(self, angle: float, zoom: float, make: Maker, *args: Hashable) -> Surface:
        return pygame.transform.rotozoom(self._cache.get(make, *args), angle, zoom)

    def _centre(self, at: Point, opacity: float, make: Maker, *args: Hashable) -> None:
        if opacity >= 1:
            picture = self._cache.packed(make, *args)
            self.surface.blit(picture, picture.get_rect(center=self.to_pixel(at)))
        elif opacity > 0:
            picture = self._cache.get(make, *args)
            picture.set_alpha(round(255 * opacity))
            self.surface.blit(picture, picture.get_rect(center=self.to_pixel(at)))
            picture.set_alpha(255)  # it is shared through the cache
