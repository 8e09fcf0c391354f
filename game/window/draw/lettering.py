"""Measuring and setting text. To fit a box it wraps, then shrinks, and only then is cut short."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache, partial
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import Literal, NamedTuple

from game.formats.text_file import printable
from game.window.draw import shapes, theme
from game.window.draw.theme import Face
from game.window.platform.interface import Bitmap, Blend, Colour, Font, Graphics

Align = Literal["left", "centre", "right"]
ALIGNMENT: dict[Align, float] = {"left": 0.0, "centre": 0.5, "right": 1.0}
LINE_HEIGHT = 1.25
CAP_HEIGHT = 0.7
ANY = 10**6
"""A width or a height that sets no limit."""

_NO_BREAK = "\N{NO-BREAK SPACE}"
_IN_EVERY_FACE = f"×–’“”…{_NO_BREAK}"  # asking a font takes milliseconds
_UNSEEN = re.compile("[\u200c\u200d\ufe00-\ufe0f]")  # joiners and variation selectors


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    face: Face | None
    """None is the platform's own font, which is the last resort."""
    size: int
    width: int
    cut: bool
    broken: bool
    """Was a word too long for a line?"""

    @property
    def pitch(self) -> int:
        return round(self.size * LINE_HEIGHT)

    @property
    def height(self) -> int:
        return self.pitch * len(self.lines)

    @property
    def margin(self) -> int:
        """Above and below, in its picture: for accents, descenders and an outline."""
        return self.size // 4

    @property
    def outline(self) -> int:
        return max(1, self.size // 12)


class Lettering:
    """Everything here is in pixels. `smallest` is the size below which text never shrinks."""

    def __init__(self, graphics: Graphics, smallest: int) -> None:
        self._graphics, self._smallest = graphics, smallest
        self._font = lru_cache(48)(self._load_font)  # each holds on to the letters it has drawn
        self._width = lru_cache(2048)(self._measure)
        self._has = lru_cache(1024)(self._has_letter)
        self.fit = lru_cache(2048)(self._fit)

    def _fit(self, text: str, face: Face, size: int, width: int, height: int) -> Fitted:
        text = _drawable(text)
        usable = next((f for f in (face, theme.STAND_INS[face]) if self._covers(f, text)), None)
        size = max(size, self._smallest)
        while True:
            measure, last_resort = partial(self._width, usable, size), size == self._smallest
            room = max(1, height // round(size * LINE_HEIGHT))
            lines = _wrap(text, measure, width, break_words=last_resort)
            broken, cut = " ".join(lines).split() != text.split(), len(lines) > room
            if last_resort and cut:
                lines[room - 1 :] = [lines[room - 1][:-2] + "…"]
            widest = max(map(measure, lines))
            if last_resort or (not cut and widest <= width):
                return Fitted(tuple(lines), usable, size, widest, cut, broken)
            size = max(self._smallest, size - 1 - size // 10)

    def _measure(self, face: Face | None, size: int, text: str) -> int:
        return self._font(face, size).width(text)

    def render(self, fitted: Fitted, colour: Colour, align: Align) -> Bitmap:
        """Each line's capitals are centred in its height."""
        font = self._font(fitted.face, fitted.size)
        bitmap = self._graphics.blank((fitted.width, fitted.height + 2 * fitted.margin))
        baseline = fitted.margin + round((fitted.pitch + fitted.size * CAP_HEIGHT) / 2)
        for index, words in enumerate(fitted.lines):
            if self._width(fitted.face, fitted.size, words):  # or there is nothing to render
                line = font.render(words, colour)
                left = round((fitted.width - line.size[0]) * ALIGNMENT[align])
                bitmap.draw(line, (left, baseline + index * fitted.pitch - font.ascent))
        return bitmap

    def outlined(self, fitted: Fitted, colour: Colour, align: Align) -> Bitmap:
        """So that it can be read over fire and foam."""
        ink, edge = self.render(fitted, colour, align), fitted.outline
        dark = shapes.block(self._graphics, ink.size, theme.NIGHT)
        dark.draw(ink, blend=Blend.LEAST)
        bitmap = self._graphics.blank((fitted.width + 2 * edge, ink.size[1]))
        for corner in product((0, 2 * edge), (-edge, edge)):
            bitmap.draw(dark, corner)
        bitmap.draw(ink, (edge, 0))
        return bitmap

    def _covers(self, face: Face, text: str) -> bool:
        unusual = (c for c in set(text) if not (c.isascii() or c in _IN_EVERY_FACE))
        return all(self._has(face, letter) for letter in unusual)

    def _has_letter(self, face: Face, letter: str) -> bool:
        return self._font(face, 97).has(letter)  # so large that no two shapes measure the same

    def _load_font(self, face: Face | None, size: int) -> Font:
        return self._graphics.font(_font_file(face) if face else None, size)


@lru_cache
def _font_file(face: Face) -> Path:
    package, name = face.split("/")
    found = find_spec(package)  # to import it would take longer than to load the font
    assert found and found.origin
    return Path(found.origin).parent / "files" / name


@lru_cache(1024)
def _drawable(text: str) -> str:
    """Every text passes here. Fonts raise on some characters, and show boxes for unseen ones."""
    seen = _UNSEEN.sub("", unicodedata.normalize("NFC", printable(text)))
    # The font's space is so narrow that the target `2 5` would read as 25.
    seen = re.sub(r"(?<=\d) (?=\d)", 2 * _NO_BREAK, seen).replace(" × ", f"{_NO_BREAK}×{_NO_BREAK}")
    return "".join(c if c <= "\uffff" else "\ufffd" for c in seen)  # as far as fonts go


def _wrap(text: str, measure: Callable[[str], int], width: int, break_words: bool) -> list[str]:
    if measure(text) <= width:
        return [text]
    lines = [""]
    for word in text.split(" "):
        longer = f"{lines[-1]} {word}" if lines[-1] else word
        must_break = break_words and measure(word) > width
        if not lines[-1] or must_break or measure(longer) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
        while break_words and len(lines[-1]) > 1 and measure(lines[-1]) > width:
            line, cut = lines[-1], 1
            while measure(line[: cut + 1]) <= width:
                cut += 1
            lines[-1:] = [line[:cut], line[cut:].lstrip()]
    return lines
