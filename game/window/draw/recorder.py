"""Collects a frame as a list of patches, in pixels. It moves none: the `Painter` does that."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

import pygame
from pygame import Rect, Surface

from game.window.draw.cache import Cache, Maker, Picture
from game.window.draw.geometry import Box, Point
from game.window.draw.painter import Patch
from game.window.draw.viewport import Pixels, Viewport

Drawing = TypeVar("Drawing", bound=Callable[..., None])

_MOST_KEPT = 1500
_OPACITIES = 16


def kept(draw: Drawing) -> Drawing:
    """For a `draw(canvas, ...)` that depends on its arguments alone: it is run once for each."""

    @wraps(draw)
    def recall(canvas: "Recorder", *args: Any, **named: Any) -> None:
        key = (
            (draw, canvas.setting, args, *named.items()) if named else (draw, canvas.setting, args)
        )
        patches = canvas.drawings.get(key)
        if patches is None:
            patches = canvas.older_drawings.get(key)
            if patches is None:
                start = len(canvas.patches)
                draw(canvas, *args, **named)
                canvas.drawings[key] = canvas.patches[start:]
                return
            canvas.drawings[key] = patches
        canvas.patches += patches

    return cast(Drawing, recall)


class Recorder(Viewport):
    def __init__(self, size: tuple[int, int], text_size: float) -> None:
        super().__init__(size, text_size)
        self.cache = Cache(budget=max(8 * size[0] * size[1] - 2_500_000, 4_000_000))
        self.patches: list[Patch] = []
        self.drawings: dict[Hashable, list[Patch]] = {}
        self.older_drawings: dict[Hashable, list[Patch]] = {}
        self.setting = 0, 0, *size, 0, 0
        """The area that may be drawn in, and how far everything is shifted."""
        self._picture = lru_cache(_MOST_KEPT)(_picture)
        self._patches = lru_cache(_MOST_KEPT)(_patches)

    def begin(self) -> None:
        """Start a frame."""
        self.patches = []
        if len(self.drawings) > _MOST_KEPT / 3:
            self.older_drawings, self.drawings = self.drawings, {}

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.setting
        x, y, w, h = Rect(self.rect(box)).move(before[4:]).clip(before[:4])
        self.setting = x, y, w, h, *before[4:]
        yield
        self.setting = before

    @contextmanager
    def shifted(self, offset: Point) -> Iterator[None]:
        before, (dx, dy) = self.setting, self.to_pixel(offset)
        self.setting = *before[:4], before[4] + dx, before[5] + dy
        yield
        self.setting = before

    def _put(
        self, picture: Picture, x: int, y: int, area: Pixels | None = None, ground: bool = False
    ) -> None:
        """With its top left corner here, and repeated as far as `area` reaches."""
        self.patches += self._patches(picture, x, y, area, ground, self.setting)

    def _centre(self, picture: Picture, at: Point, opacity: float = 1) -> None:
        if opacity > 0:
            (x, y), (w, h) = self.to_pixel(at), picture.size
            self._put(
                picture if opacity >= 1 else self._faded(picture, opacity), x - w // 2, y - h // 2
            )

    # Pictures that are made from others

    def _packed(self, picture: Picture) -> Picture:
        """Run-length encoded: slow to make, but then two or three times as quick to paint."""
        return self._picture(picture.size, self._pack, picture)

    def _pack(self, picture: Picture) -> Surface:
        surface = picture.surface.copy() if picture.surface else picture.make(*picture.args)
        surface.set_alpha(255, pygame.RLEACCEL)
        return surface

    def _faded(self, picture: Picture, opacity: float) -> Picture:
        level = min(255, 256 * round(opacity * _OPACITIES) // _OPACITIES)
        return self._picture(picture.size, self._fade, picture, level)

    def _fade(self, picture: Picture, level: int) -> Surface:
        """pygame paints a surface that has both kinds of alpha very slowly."""
        surface = Surface(picture.size, pygame.SRCALPHA)
        surface.fill((255, 255, 255, level))
        surface.blit(self.cache.surface(picture), (0, 0), None, pygame.BLEND_RGBA_MULT)
        return surface

    def _turned(self, picture: Picture, angle: float, zoom: float = 1) -> Picture:
        if not angle and zoom == 1:
            return picture
        return self._picture(
            _turned_size(picture.size, angle, zoom), self._turn, picture, angle, zoom
        )

    def _turn(self, picture: Picture, angle: float, zoom: float) -> Surface:
        turned = pygame.transform.rotozoom(self.cache.surface(picture), angle, zoom)
        surface = Surface(_turned_size(picture.size, angle, zoom), pygame.SRCALPHA)
        surface.blit(turned, turned.get_rect(center=surface.get_rect().center))
        return surface


@lru_cache(512)
def _turned_size(size: tuple[int, int], angle: float, zoom: float) -> tuple[int, int]:
    (w, h), turn = size, math.radians(angle)
    cos, sin = abs(math.cos(turn)) * zoom, abs(math.sin(turn)) * zoom
    return math.ceil(w * cos + h * sin) + 2, math.ceil(w * sin + h * cos) + 2


def _picture(size: tuple[int, int], make: Maker, *args: Hashable) -> Picture:
    return Picture(size, make, args)


def _patches(
    picture: Picture, x: int, y: int, area: Pixels | None, ground: bool, setting: tuple[int, ...]
) -> list[Patch]:
    (width, height), (dx, dy) = picture.size, setting[4:]
    seen = Rect(area or (x, y, width, height)).move(dx, dy).clip(setting[:4])
    if not seen:
        return []
    patches = []
    for top in range(seen.top - (seen.top - y - dy) % height, seen.bottom, height):
        for left in range(seen.left - (seen.left - x - dx) % width, seen.right, width):
            tile = seen.clip(left, top, width, height)
            patches.append(Patch(tile, picture, tile.move(-left, -top), seen if ground else None))
    return patches
