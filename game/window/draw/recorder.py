"""Collects a frame as a list of patches, in pixels. It moves none: the `Painter` does that."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from game.window.draw.cache import Cache, Picture
from game.window.draw.geometry import Box
from game.window.draw.painter import Patch
from game.window.draw.viewport import Viewport
from game.window.platform.events import Point
from game.window.platform.interface import Area, Bitmap, Graphics, Pixel, Size

Drawing = TypeVar("Drawing", bound=Callable[..., None])
Placing = tuple[Area, Pixel]
"""The area that may be drawn in, and how far everything is shifted."""

_OPACITIES = 16


def kept(draw: Drawing) -> Drawing:
    """For a `draw(canvas, ...)` that depends on its arguments alone: it is run once for each."""

    @wraps(draw)
    def recall(canvas: "Recorder", *args: Any, **named: Any) -> None:
        patches = canvas.recorded(draw, canvas.placing, *args, **named)
        canvas.patches += patches

    return cast(Drawing, recall)


class Replay:
    """For a drawing that depends on more than could be hashed quickly. It keeps only the latest."""

    def __init__(self) -> None:
        self._state: object = None
        self._patches: list[Patch] = []

    def draw(self, canvas: "Recorder", state: object, draw: Callable[[], None]) -> None:
        """`state` is all that the drawing depends on."""
        if (state := (canvas.era, canvas.placing, state)) == self._state:
            canvas.patches += self._patches
            return
        start = len(canvas.patches)
        draw()
        self._state, self._patches = state, canvas.patches[start:]


class Recorder(Viewport):
    def __init__(self, size: Size, text_size: float, density: float, graphics: Graphics) -> None:
        super().__init__(size, text_size, density)
        self.cache = Cache(budget=max(8 * size[0] * size[1] - 2_500_000, 4_000_000))
        self.patches: list[Patch] = []
        self.placing: Placing = (0, 0, *size), (0, 0)
        self.era = object()
        """What was drawn in another cannot be replayed."""
        self._graphics = graphics
        # The same call gives the same object, so the painter sees at a glance what has not changed.
        self.recorded = lru_cache(1000)(self._record)
        self._picture = lru_cache(1500)(Picture)
        self._tiled = lru_cache(1500)(self._tile)

    def begin(self) -> None:
        """Start a frame."""
        self.patches = []

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = limit, shift = self.placing
        x, y, w, h = self._graphics.rect(self.rect(box)).move(*shift).clip(limit)
        self.placing = (x, y, w, h), shift
        yield
        self.placing = before

    @contextmanager
    def shifted(self, offset: Point) -> Iterator[None]:
        before = limit, (x, y) = self.placing
        dx, dy = self.to_pixel(offset)
        self.placing = limit, (x + dx, y + dy)
        yield
        self.placing = before

    def _record(self, draw: Drawing, _: Placing, /, *args: Any, **named: Any) -> list[Patch]:
        frame, self.patches = self.patches, []
        draw(self, *args, **named)
        drawn, self.patches = self.patches, frame
        return drawn

    def _put(
        self, picture: Picture, x: int, y: int, area: Area | None = None, ground: bool = False
    ) -> None:
        """With its top left corner here, and repeated as far as `area` reaches."""
        self.patches += self._tiled(picture, x, y, area, ground, self.placing)

    def _tile(
        self, picture: Picture, x: int, y: int, area: Area | None, ground: bool, placing: Placing
    ) -> list[Patch]:
        (width, height), (limit, (dx, dy)) = picture.size, placing
        seen = self._graphics.rect(area or (x, y, width, height)).move(dx, dy).clip(limit)
        if not seen:
            return []
        if not area:
            return [Patch(seen, picture, seen.move(-x - dx, -y - dy), None)]
        patches, whole = [], seen if ground else None
        for top in range(seen.y - (seen.y - y - dy) % height, seen.y + seen.h, height):
            for left in range(seen.x - (seen.x - x - dx) % width, seen.x + seen.w, width):
                tile = seen.clip((left, top, width, height))
                patches.append(Patch(tile, picture, tile.move(-left, -top), whole))
        return patches

    def _centre(self, picture: Picture, at: Point, opacity: float = 1) -> None:
        if opacity > 0:
            (x, y), (w, h) = self.to_pixel(at), picture.size
            self._put(self._faded(picture, opacity), x - w // 2, y - h // 2)

    # Pictures that are made from others

    def _packed(self, picture: Picture) -> Picture:
        return self._picture(picture.size, _pack, picture)

    def _faded(self, picture: Picture, opacity: float) -> Picture:
        if opacity >= 1:
            return picture
        alpha = min(255, 256 * round(opacity * _OPACITIES) // _OPACITIES)
        return self._picture(picture.size, self._fade, picture, alpha)

    def _fade(self, picture: Picture, alpha: int) -> Bitmap:
        return self.cache.bitmap(picture).faded(alpha)

    def _mirrored(self, picture: Picture) -> Picture:
        return self._picture(picture.size[::-1], self._mirror, picture)

    def _mirror(self, picture: Picture) -> Bitmap:
        return self.cache.bitmap(picture).transposed()

    def _turned(self, picture: Picture, angle: float, zoom: float = 1) -> Picture:
        if not angle and zoom == 1:
            return picture
        (w, h), turn = picture.size, math.radians(angle)
        cos, sin = abs(math.cos(turn)) * zoom, abs(math.sin(turn)) * zoom
        size = math.ceil(w * cos + h * sin) + 2, math.ceil(w * sin + h * cos) + 2
        return self._picture(size, self._turn, picture, angle, zoom, size)

    def _turn(self, picture: Picture, angle: float, zoom: float, size: Size) -> Bitmap:
        """Centred in a size that is known before it is made."""
        turned, bitmap = self.cache.bitmap(picture).turned(angle, zoom), self._graphics.blank(size)
        w, h = turned.size
        bitmap.draw(turned, (size[0] // 2 - w // 2, size[1] // 2 - h // 2))
        return bitmap


def _pack(picture: Picture) -> Bitmap:
    bitmap = picture.bitmap.copy() if picture.bitmap else picture.make(*picture.args)
    return bitmap.packed()
