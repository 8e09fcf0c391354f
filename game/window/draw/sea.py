"""Tiles of the living sea, and of the still night sea behind every screen."""

from typing import cast

import pygame
from pygame import Surface
from pygame.transform import rotate, smoothscale

from game.window.draw import theme
from game.window.draw.art import Art
from game.window.draw.cache import Picture

FRAMES = 60
_TILE = 320

Palette = list[tuple[int, int, int]]


class Sea:
    """The sheet's looping frames, each scaled for this window when it is first shown."""

    def __init__(self, art: Art, scale: float, high_contrast: bool) -> None:
        self._art = art
        self._side = side = 4 * max(1, round(_TILE * scale / 4))
        self._high_contrast = high_contrast
        self._frames: dict[int, Picture] = {}
        self.night = Picture((side, side), self._night, ())

    def frame(self, number: int) -> Picture:
        """It comes made, and so stays out of the cache, whose oldest picture it would always be."""
        number %= FRAMES
        if number not in self._frames:
            self._frames[number] = Picture(self.night.size, self._day, (number,), self._day(number))
            if len(self._frames) == FRAMES:
                self._art.release("sea")
        return self._frames[number]

    def _day(self, frame: int) -> Surface:
        palette = [(c[0], c[1], c[2]) for c in self._art.sheet("sea").get_palette()]
        if self._high_contrast:
            palette = [(0, 14 + level // 10, 40 + level // 6) for level in range(256)]
        return self._tile(frame, palette)

    def _night(self) -> Surface:
        """A backdrop for text, so dark and with no glints."""
        red, green, blue, _ = theme.NIGHT
        levels = (min(level, 170) for level in range(256))
        palette = [(red + n // 50, green + n // 12, blue + n // 7) for n in levels]
        tile = cast(Surface, self.frame(0).surface).copy()
        tile.set_palette([(0, 0, 0)] * 256 if self._high_contrast else palette)
        return tile.convert()

    def _tile(self, frame: int, palette: Palette) -> Surface:
        sheet = self._art.sheet("sea")
        side = sheet.get_width()
        tile = sheet.subsurface(0, frame * side, side, side)
        tile = _taller(rotate(_taller(rotate(tile, 90), self._side), -90), self._side)
        tile.set_palette(palette)
        return tile


def _taller(indexed: Surface, height: int) -> Surface:
    """Palette pictures cannot be scaled smoothly, so scale four indices as one RGBA pixel."""
    width, rows = indexed.get_size()
    packed = pygame.image.frombuffer(indexed.get_buffer(), (width // 4, rows), "RGBA")
    scaled = smoothscale(packed, (width // 4, height))
    return pygame.image.frombuffer(scaled.get_buffer(), (width, height), "P")
