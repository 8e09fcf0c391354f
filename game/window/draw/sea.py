"""Tiles of the living sea, and of the still night sea behind every screen."""

from itertools import pairwise

from game.rules.content.seas import OPEN_SEA
from game.window.draw import theme
from game.window.draw.art import Art
from game.window.draw.cache import Picture
from game.window.platform.interface import Bitmap, Colour, Palette, PaletteBitmap

FRAMES = 60
_TILE = 320


class SeaTiles:
    """The sheet's looping frames, each scaled for this window when it is first shown."""

    def __init__(self, art: Art, scale: float, high_contrast: bool) -> None:
        self._art = art
        self._side = 4 * max(1, round(_TILE * scale / 4))
        self._high_contrast = high_contrast
        self._tiles: dict[int, PaletteBitmap] = {}
        self._frames: dict[int, Picture] = {}
        self._usual = art.waves().palette
        self._colour(OPEN_SEA)

    def _colour(self, waters: str) -> None:
        """Every sea has the same waves, so a change of sea is a change of palette."""
        self._waters, self._frames = waters, {}
        self._palette = _ramp(theme.WATERS[waters]) if waters else self._usual
        if self._high_contrast:
            self._palette = [(0, 14 + level // 10, 40 + level // 6) for level in range(256)]
        self._night = Picture((self._side, self._side), self._darkened)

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
            picture = self._frames[number] = Picture(self._night.size, self._day, number)
            picture.bitmap = self._day(number)
        return self._frames[number]

    def release(self) -> None:
        self._tiles.clear()
        for picture in self._frames.values():
            picture.bitmap = None

    def _day(self, number: int) -> Bitmap:
        return self._tile(number).coloured(self._palette)

    def _tile(self, number: int) -> PaletteBitmap:
        if number not in self._tiles:
            self._tiles[number] = self._art.waves().square(number, self._side)
            if len(self._tiles) == FRAMES:
                self._art.release_waves()
        return self._tiles[number]

    def _darkened(self) -> Bitmap:
        """A backdrop for text, so dark and with no glints."""
        levels = [min(level, 170) for level in range(256)]
        if self._high_contrast:
            palette = [(0, 0, 0)] * 256
        elif self._waters:
            day = (self._palette[level] for level in levels)
            palette = [(2 + r * 3 // 10, 3 + g * 3 // 10, 6 + b * 3 // 10) for r, g, b in day]
        else:
            red, green, blue, _ = theme.NIGHT
            palette = [(red + n // 50, green + n // 12, blue + n // 7) for n in levels]
        return self._tile(0).coloured(palette).opaque()


def _ramp(stops: tuple[Colour, ...]) -> Palette:
    steps = 255 // (len(stops) - 1)
    shares = [step / steps for step in range(steps)]
    blends = [theme.mixed(low, high, share) for low, high in pairwise(stops) for share in shares]
    return [colour[:3] for colour in (*blends, stops[-1])]
