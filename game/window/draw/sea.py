"""The living sea, and the still night sea behind every screen."""

import pygame
from pygame import Rect, Surface

from game.window.draw import theme
from game.window.draw.art import Art

TILE = 400
_GREYS = [(level, level, level) for level in range(256)]


class Sea:
    """The sheet's looping frames, each scaled for this window when it is first shown."""

    def __init__(self, art: Art, scale: float, high_contrast: bool) -> None:
        self._sheet = art.sheet("sea")
        self._side = max(1, round(TILE * scale))
        self._high_contrast = high_contrast
        self._tiles: dict[int, Surface] = {}
        self._palette = [(c[0], c[1], c[2]) for c in self._sheet.get_palette()]
        if high_contrast:
            self._palette = [(0, 14 + level // 10, 40 + level // 6) for level in range(256)]

    def draw(self, target: Surface, area: Rect, frame: int, drift: tuple[int, int]) -> None:
        frame %= self._sheet.get_height() // self._sheet.get_width()
        if frame not in self._tiles:
            self._tiles[frame] = self._tile(frame, self._palette)
        _cover(target, area, self._tiles[frame], drift)

    def night(self, size: tuple[int, int]) -> Surface:
        """A backdrop for text, so dark and with no glints."""
        backdrop = Surface(size).convert()
        if self._high_contrast:
            return backdrop
        red, green, blue, _ = theme.NIGHT
        levels = (min(level, 170) for level in range(256))
        palette = [(red + n // 50, green + n // 12, blue + n // 7) for n in levels]
        _cover(backdrop, backdrop.get_rect(), self._tile(0, palette), (0, 0))
        return backdrop

    def _tile(self, frame: int, palette: list[tuple[int, int, int]]) -> Surface:
        """Palette pictures cannot be scaled smoothly, so scale the indices as shades of grey."""
        side, size = self._sheet.get_width(), (self._side, self._side)
        grey = self._sheet.subsurface(0, frame * side, side, side).copy()
        grey.set_palette(_GREYS)
        scaled = pygame.transform.smoothscale(grey.convert(32), size)
        tile = pygame.image.frombytes(scaled.get_buffer().raw[1::4], size, "P")
        tile.set_palette(palette)
        return tile


def _cover(target: Surface, area: Rect, tile: Surface, drift: tuple[int, int]) -> None:
    side = tile.get_width()
    clip = target.get_clip()
    target.set_clip(area.clip(clip))
    for top in range(area.top - -drift[1] % side, area.bottom, side):
        for left in range(area.left - -drift[0] % side, area.right, side):
            target.blit(tile, (left, top))
    target.set_clip(clip)
