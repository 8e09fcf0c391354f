"""Text that always fits its box: it wraps, then shrinks, and only then is cut short."""

import re
import unicodedata
from importlib import resources
from typing import Literal, NamedTuple

import pygame
from pygame import Surface
from pygame.font import Font

from game.files.text_file import printable
from game.window.draw import theme
from game.window.draw.theme import Colour, Face

Align = Literal["left", "centre", "right"]

_CAP_HEIGHT = 0.7
_UNUSED_CHARACTER = "\ue000"
_UNSEEN = re.compile("[\u200c\u200d\ufe00-\ufe0f]")  # joiners and variation selectors


class Fitted(NamedTuple):
    lines: list[str]
    font: Font
    size: int
    pitch: int


class Lettering:
    """Everything here is in pixels. `smallest` is the size below which text never shrinks."""

    def __init__(self, smallest: int) -> None:
        self._smallest = smallest
        self._fonts: dict[tuple[Face | None, int], Font] = {}

    def fit(self, text: str, face: Face, size: int, width: int, height: int) -> Fitted:
        text = _drawable(text)
        usable = face if self._covers(face, text) else None
        # The font's space is so narrow that the target `2 5` would read as 25.
        text = re.sub(r"(?<=\d) (?=\d)", "\N{NO-BREAK SPACE}" * 2, text)
        size = max(size, self._smallest)
        while True:
            font = self._font(usable, size)
            last_resort = size == self._smallest
            pitch = round(size * (1.0 if last_resort and height < 2.6 * size else 1.3))
            room = max(1, height // pitch)
            lines = _wrap(text, font, width, break_words=last_resort)
            if len(lines) <= room and all(font.size(line)[0] <= width for line in lines):
                return Fitted(lines, font, size, pitch)
            if last_resort:
                lines = lines[:room]
                lines[-1] = lines[-1][:-2] + "…"
                return Fitted(lines, font, size, pitch)
            size = max(self._smallest, size - 1 - size // 16)

    def render(
        self, text: str, face: Face, size: int, box: tuple[int, int], colour: Colour, align: Align
    ) -> Surface:
        """A picture just wide enough, with the capitals centred in its height."""
        fitted = self.fit(text, face, size, *box)
        font = fitted.font  # it raises on a line that has no width
        lines = [font.render(s if font.size(s)[0] else " ", True, colour) for s in fitted.lines]
        width = max(line.get_width() for line in lines)
        spare = fitted.size // 3  # for accents and descenders
        picture = Surface((width, len(lines) * fitted.pitch + 2 * spare), pygame.SRCALPHA)
        baseline = spare + round((fitted.pitch + fitted.size * _CAP_HEIGHT) / 2)
        for index, line in enumerate(lines):
            left = round((width - line.get_width()) * ALIGNMENT[align])
            top = baseline + index * fitted.pitch - font.get_ascent()
            picture.blit(line, (left, top), special_flags=pygame.BLEND_RGBA_MAX)
        return picture

    def outlined(self, text: str, size: int, width: int, colour: Colour) -> Surface:
        """One line of title type that can be read over fire and foam."""
        ink, dark = (
            self.render(text, Face.TITLE, size, (width, size), shade, "centre")
            for shade in (colour, theme.NIGHT)
        )
        edge = max(1, size // 12)
        picture = Surface(ink.get_rect().inflate(2 * edge, 2 * edge).size, pygame.SRCALPHA)
        picture.blits([(dark, (x * edge, y * edge)) for x in range(3) for y in range(3)])
        picture.blit(ink, (edge, edge))
        return picture

    def _font(self, face: Face | None, size: int) -> Font:
        """`None` is pygame's own font, which has Greek and Cyrillic."""
        if (face, size) not in self._fonts:
            if face:
                package, name = face.value
                font = Font(str(resources.files(package) / "files" / name), size)
            else:
                font = Font(None, round(size / 0.72) + 1)  # pygame shrinks its own font
            self._fonts[face, size] = font
        return self._fonts[face, size]

    def _covers(self, face: Face, text: str) -> bool:
        if text.isascii():
            return True
        # A missing letter measures the same as the font's empty box.
        missing, *metrics = self._font(face, 97).metrics(_UNUSED_CHARACTER + text)
        return missing not in metrics


ALIGNMENT: dict[Align, float] = {"left": 0.0, "centre": 0.5, "right": 1.0}


def _drawable(text: str) -> str:
    """Every text passes here. Fonts raise on some characters, and show boxes for unseen ones."""
    seen = _UNSEEN.sub("", unicodedata.normalize("NFC", printable(text)))
    return "".join(c if c <= "\uffff" else "\ufffd" for c in seen)  # pygame's limit


def _wrap(text: str, font: Font, width: int, break_words: bool) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        longer = f"{lines[-1]} {word}" if lines[-1] else word
        must_break = break_words and font.size(word)[0] > width
        if not lines[-1] or must_break or font.size(longer)[0] <= width:
            lines[-1] = longer
        else:
            lines.append(word)
        while break_words and len(lines[-1]) > 1 and font.size(lines[-1])[0] > width:
            line, cut = lines[-1], 1
            while font.size(line[: cut + 1])[0] <= width:
                cut += 1
            lines[-1:] = [line[:cut], line[cut:].lstrip()]
    return lines
