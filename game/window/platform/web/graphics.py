"""`Graphics`, as orders to `page/pictures.js`. A bitmap here is a number; its pixels are there."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

import page

from game.window.platform.events import Point
from game.window.platform.interface import Area, Blend, Colour, Palette, Pixel, Size
from game.window.platform.web.orders import draw, facts_of
from game.window.platform.web.rect import WebRect

SCREEN = 0
_ids = count(SCREEN + 1)
_ASCENT, _DESCENT = 1.1, 0.4  # of a font's size: room for any accent, and any tail


class WebBitmap:
    __slots__ = "id", "size", "source", "whole"

    def __init__(self, id: int, area: Area, whole: "WebBitmap | None" = None) -> None:
        """A part keeps the `whole` alive, and can only be read."""
        self.id, self.size, self.whole = id, (area[2], area[3]), whole
        self.source = id, *area

    def __del__(self) -> None:
        if self.whole is None and self.id != SCREEN:
            draw("free", self.id)

    def part(self, area: Area) -> "WebBitmap":
        (_, left, top, _, _), (x, y, w, h) = self.source, area
        return WebBitmap(self.id, (left + x, top + y, w, h), self)

    def copy(self) -> "WebBitmap":
        return self.faded(255)

    def scaled(self, size: Size, smooth: bool = True) -> "WebBitmap":
        return _made(size, "scale", self.source, smooth)

    def transposed(self) -> "WebBitmap":
        return _made((self.size[1], self.size[0]), "transpose", self.source)

    def turned(self, degrees_anticlockwise: float, zoom: float) -> "WebBitmap":
        (w, h), turn = self.size, math.radians(degrees_anticlockwise)
        cos, sin = abs(math.cos(turn)) * zoom, abs(math.sin(turn)) * zoom
        size = math.ceil(w * cos + h * sin), math.ceil(w * sin + h * cos)
        return _made(size, "turn", self.source, -turn, zoom)

    def faded(self, alpha: int) -> "WebBitmap":
        return _made(self.size, "fade", self.source, alpha / 255)

    def opaque(self) -> "WebBitmap":
        return self.copy()  # so that it lasts, even if it was a tile of the sea

    def packed(self) -> "WebBitmap":
        return self

    def fill(self, colour: Colour, area: Area | None = None) -> None:
        draw("fill", self.id, colour, area or (0, 0, *self.size))

    def circle(self, colour: Colour, centre: Pixel, radius: int) -> None:
        draw("circle", self.id, colour, centre, radius)

    def polygon(self, colour: Colour, corners: Sequence[Point]) -> None:
        draw("path", self.id, colour, corners, 0)

    def lines(self, colour: Colour, path: Sequence[Point], thickness: int) -> None:
        draw("path", self.id, colour, path, thickness)

    def draw(self, other: "WebBitmap", at: Pixel = (0, 0), blend: Blend = Blend.OVER) -> None:
        draw("draw", self.id, other.source, at, blend.name)

    def draw_parts(self, parts: Iterable[tuple["WebBitmap", Any, Any]], within: Any) -> None:
        figures: list[int] = []
        for other, at, (x, y, w, h) in parts:
            id, left, top, _, _ = other.source
            figures += id, left + x, top + y, w, h, at[0], at[1]
        draw("parts", self.id, within, figures)


@dataclass(frozen=True)
class WebPaletteBitmap:
    """Only the sea is one. The page colours each as it is drawn, and keeps only the last few."""

    palette: Palette
    number: int = 0
    side: int = 0

    def square(self, number: int, side: int) -> "WebPaletteBitmap":
        return WebPaletteBitmap(self.palette, number, side)

    def coloured(self, palette: Palette) -> WebBitmap:
        bitmap = WebBitmap(next(_ids), (0, 0, self.side, self.side))
        colours = bytes(channel for colour in palette for channel in colour).hex()
        draw("tile", bitmap.id, self.side, self.number, colours)
        return bitmap


class WebFont:
    def __init__(self, path: Path | None, size: int) -> None:
        self._path, self._size, self.ascent = path, size, math.ceil(_ASCENT * size)
        self._style = f"{size}px {f'{path.stem}, ' if path else ''}sans-serif"

    def has(self, letter: str) -> bool:
        return not self._path or letter in _letters(self._path)

    def width(self, text: str) -> int:
        return int(page.width(self._style, text))

    def render(self, text: str, colour: Colour) -> WebBitmap:
        size = self.width(text), self.ascent + math.ceil(_DESCENT * self._size)
        return _made(size, "write", self._style, text, colour, self.ascent)


rect = WebRect._make
font = WebFont


def blank(size: Size) -> WebBitmap:
    bitmap = WebBitmap(next(_ids), (0, 0, *size))
    draw("blank", bitmap.id, *size)
    return bitmap


def load(path: Path) -> WebBitmap:
    return _made(facts_of(path)["size"], "load", path.stem)


def load_strip(path: Path) -> tuple[WebBitmap, list[Area]]:
    return load(path), facts_of(path)["inked"]


def load_with_palette(path: Path) -> WebPaletteBitmap:
    return WebPaletteBitmap(facts_of(path)["palette"])


def _made(size: Size, how: str, *arguments: object) -> WebBitmap:
    bitmap = blank(size)
    draw(how, bitmap.id, *arguments)
    return bitmap


@cache
def _letters(font: Path) -> str:
    return str(facts_of(font)["letters"])
