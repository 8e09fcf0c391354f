"""`Graphics`, on pygame's surfaces and fonts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pygame
from pygame import Surface, transform

from game.formats.text_file import printable
from game.window.platform import WindowError
from game.window.platform.events import Point
from game.window.platform.interface import UNSEEN, Area, Blend, Colour, Palette, Pixel, Size

_FLAGS = {
    Blend.OVER: 0,
    Blend.REPLACE: pygame.BLEND_RGBA_MAX,  # once what was there has been cleared
    Blend.MULTIPLY: pygame.BLEND_RGB_MULT,
    Blend.ADD: pygame.BLEND_RGB_ADD,
    Blend.LEAST: pygame.BLEND_RGBA_MIN,
}
_UNUSED_CHARACTER = "\ue000"


@dataclass(eq=False, slots=True)
class SdlBitmap:
    surface: Surface

    @property
    def size(self) -> Size:
        return self.surface.get_size()

    def part(self, area: Area) -> "SdlBitmap":
        return SdlBitmap(self.surface.subsurface(area))

    def copy(self) -> "SdlBitmap":
        return SdlBitmap(self.surface.convert_alpha())  # in the format that is quickest to draw

    def scaled(self, size: Size, smooth: bool = True) -> "SdlBitmap":
        scale = transform.smoothscale if smooth else transform.scale
        return SdlBitmap(scale(self.surface, size))

    def transposed(self) -> "SdlBitmap":
        return SdlBitmap(transform.flip(transform.rotate(self.surface, -90), True, False))

    def turned(self, degrees_anticlockwise: float, zoom: float) -> "SdlBitmap":
        if zoom == 1 and not degrees_anticlockwise % 90:  # far quicker, and exact
            return SdlBitmap(transform.rotate(self.surface, degrees_anticlockwise))
        return SdlBitmap(transform.rotozoom(self.surface, degrees_anticlockwise, zoom))

    def faded(self, alpha: int) -> "SdlBitmap":
        """Not by `set_alpha`: a surface that has both kinds of alpha is drawn very slowly."""
        faded = blank(self.size)
        faded.fill((255, 255, 255, alpha))
        faded.surface.blit(self.surface, (0, 0), None, pygame.BLEND_RGBA_MULT)
        return faded

    def opaque(self) -> "SdlBitmap":
        return SdlBitmap(self.surface.convert())

    def packed(self) -> "SdlBitmap":
        """Run-length encoded: slow to make, but then two or three times as quick to draw."""
        self.surface.set_alpha(255, pygame.RLEACCEL)
        return self

    def fill(self, colour: Colour, area: Area | None = None) -> None:
        self.surface.fill(colour, area)

    def circle(self, colour: Colour, centre: Pixel, radius: int) -> None:
        pygame.draw.circle(self.surface, colour, centre, radius)

    def polygon(self, colour: Colour, corners: Sequence[Point]) -> None:
        pygame.draw.polygon(self.surface, colour, corners)

    def lines(self, colour: Colour, path: Sequence[Point], thickness: int) -> None:
        pygame.draw.lines(self.surface, colour, False, path, thickness)

    def draw(self, other: "SdlBitmap", at: Pixel = (0, 0), blend: Blend = Blend.OVER) -> None:
        if blend is Blend.REPLACE:
            self.fill((0, 0, 0, 0), (*at, *other.size))
        self.surface.blit(other.surface, at, None, _FLAGS[blend])

    def draw_parts(self, parts: Iterable[tuple["SdlBitmap", Any, Any]], within: Any) -> None:
        self.surface.set_clip(within)
        self.surface.blits([(other.surface, at, part) for other, at, part in parts], doreturn=False)
        self.surface.set_clip(None)


@dataclass(eq=False, slots=True)
class SdlPaletteBitmap:
    surface: Surface

    @property
    def palette(self) -> Palette:
        return [(colour.r, colour.g, colour.b) for colour in self.surface.get_palette()]

    def square(self, number: int, side: int) -> "SdlPaletteBitmap":
        width = self.surface.get_width()
        square = self.surface.subsurface(0, number * width, width, width)
        wider = transform.rotate(_taller(transform.rotate(square, 90), side), -90)
        return SdlPaletteBitmap(_taller(wider, side))

    def coloured(self, palette: Palette) -> SdlBitmap:
        """It shares these pixels, which take a quarter of the usual memory."""
        shared = pygame.image.frombuffer(self.surface.get_buffer(), self.surface.get_size(), "P")
        shared.set_palette(palette)
        return SdlBitmap(shared)


def _taller(indexed: Surface, height: int) -> Surface:
    """Palette pictures cannot be scaled smoothly, so scale four indices as one RGBA pixel."""
    width, rows = indexed.get_size()
    packed = pygame.image.frombuffer(indexed.get_buffer(), (width // 4, rows), "RGBA")
    scaled = transform.smoothscale(packed, (width // 4, height))
    return pygame.image.frombuffer(scaled.get_buffer(), (width, height), "P")


class SdlFont:
    def __init__(self, path: Path | None, size: int) -> None:
        if path:
            self._font = pygame.font.Font(str(path), size)
        else:
            self._font = pygame.font.Font(None, round(size / 0.72) + 1)  # pygame shrinks its own
        self.ascent = self._font.get_ascent()

    def has(self, letter: str) -> bool:
        """A missing one measures the same as the font's empty box."""
        missing, found = self._font.metrics(_UNUSED_CHARACTER + letter)
        return found != missing

    def width(self, text: str) -> int:
        return self._font.size(text)[0]

    def render(self, text: str, colour: Colour) -> SdlBitmap:
        return SdlBitmap(self._font.render(text, True, colour))


rect = pygame.Rect
font = SdlFont


def blank(size: Size) -> SdlBitmap:
    return SdlBitmap(Surface(size, pygame.SRCALPHA))


def load(path: Path) -> SdlBitmap:
    try:
        return SdlBitmap(pygame.image.load(path))
    except (pygame.error, OSError):
        reason = f"the sprite {path} cannot be read; reinstall the game"
        raise WindowError(printable(reason)) from None


def load_strip(path: Path) -> tuple[SdlBitmap, list[Area]]:
    strip = load(path)
    width, side = strip.size
    squares = (strip.surface.subsurface(left, 0, side, side) for left in range(0, width, side))
    inked = (square.get_bounding_rect(UNSEEN) for square in squares)
    return strip, [(x, y, w, h) for x, y, w, h in inked]


def load_with_palette(path: Path) -> SdlPaletteBitmap:
    return SdlPaletteBitmap(load(path).surface)
