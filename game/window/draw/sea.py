"""Tiles of the living sea, and of the still night sea behind every screen."""

from itertools import pairwise

import pygame
from pygame import Color, Surface
from pygame.transform import rotate, smoothscale

from game.rules.content.seas import OPEN_SEA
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
        self._side = 4 * max(1, round(_TILE * scale / 4))
        self._high_contrast = high_contrast
        self._tiles: dict[int, Surface] = {}
        self._frames: dict[int, Picture] = {}
        self._usual: Palette = [(c[0], c[1], c[2]) for c in art.sheet("sea").get_palette()]
        self._colour(OPEN_SEA)

    def _colour(self, waters: str) -> None:
        """Every sea has the same waves, so a change of sea is a change of palette."""
        self._waters, self._frames = waters, {}
        self._palette = _ramp(theme.WATERS[waters]) if waters else self._usual
        if self._high_contrast:
            self._palette = [(0, 14 + level // 10, 40 + level // 6) for level in range(256)]
        self._night = Picture((self._side, self._side), self._darkened, ())

    def night(self, waters: str) -> Picture:
        if waters != self._waters:
            self._colour(waters)
        return self._night

    def frame(self, number: int) -> Picture:
        """Of the sea whose `night` was last asked for.

        It comes made, and so stays out of the cache, whose oldest picture it would always be.
        """
        number %= FRAMES
        if number not in self._frames:
            self._frames[number] = Picture(
                self._night.size, self._day, (number,), self._day(number)
            )
        return self._frames[number]

    def _day(self, frame: int) -> Surface:
        if frame not in self._tiles:
            self._tiles[frame] = self._tile(frame)
            if len(self._tiles) == FRAMES:
                self._art.release("sea")
        self._tiles[frame].set_palette(self._palette)
        return self._tiles[frame]

    def _darkened(self) -> Surface:
        """A backdrop for text, so dark and with no glints."""
        red, green, blue, _ = theme.NIGHT
        levels = [min(level, 170) for level in range(256)]
        palette = [(red + n // 50, green + n // 12, blue + n // 7) for n in levels]
        if self._waters:
            day = (self._palette[level] for level in levels)
            palette = [(2 + r * 3 // 10, 3 + g * 3 // 10, 6 + b * 3 // 10) for r, g, b in day]
        tile = self._day(0).copy()
        tile.set_palette([(0, 0, 0)] * 256 if self._high_contrast else palette)
        return tile.convert()

    def _tile(self, frame: int) -> Surface:
        sheet = self._art.sheet("sea")
        side = sheet.get_width()
        tile = sheet.subsurface(0, frame * side, side, side)
        return _taller(rotate(_taller(rotate(tile, 90), self._side), -90), self._side)


def _ramp(stops: tuple[theme.Colour, ...]) -> Palette:
    steps = 255 // (len(stops) - 1)
    shares = [step / steps for step in range(steps)]
    blends = (Color(low).lerp(high, share) for low, high in pairwise(stops) for share in shares)
    return [*((each.r, each.g, each.b) for each in blends), stops[-1][:3]]


def _taller(indexed: Surface, height: int) -> Surface:
    """Palette pictures cannot be scaled smoothly, so scale four indices as one RGBA pixel."""
    width, rows = indexed.get_size()
    packed = pygame.image.frombuffer(indexed.get_buffer(), (width // 4, rows), "RGBA")
    scaled = smoothscale(packed, (width // 4, height))
    return pygame.image.frombuffer(scaled.get_buffer(), (width, height), "P")
