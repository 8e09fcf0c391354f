"""The two seconds in which a duel's result is announced."""

import math

from game.window.draw import Box, Canvas, Colour, Face, clamp, ease_out, theme
from game.window.draw.art import Icon

_TICKS = 130


class Moment:
    def __init__(self, words: str, colour: Colour, crest: Icon | None, still: bool) -> None:
        """`crest` is the winner's. If `still`, it appears without moving."""
        self._words, self._colour, self._crest, self._still = words.upper(), colour, crest, still
        self._age = 0

    @property
    def showing(self) -> bool:
        return self._age < _TICKS

    def update(self, pace: int) -> None:
        self._age += pace

    def skip(self) -> None:
        self._age = _TICKS

    def draw(self, canvas: Canvas) -> None:
        if not self.showing:
            return
        window = canvas.window
        opened = 1 if self._still else ease_out(min(self._age, _TICKS - self._age) / 14)
        height = min(190, window.h / 3)
        band = Box.around(window.centre, window.w, max(4, height * opened // 4 * 4))
        canvas.wash(band, theme.NIGHT, 170, 240, 240, 240, 170)
        for top in 0, band.h - 3:
            canvas.wash(band.strip(top, 3), self._colour, 0, 255, 255, 0)
        side = 0.8 * height if self._crest else 0
        size = min(0.46 * height, window.w / 11)
        width = min(canvas.measure(self._words, size, Face.TITLE)[0] + 30, window.w - side - 20)
        line = Box.around(window.centre, side + width, height)
        with canvas.clipped(band):
            canvas.glow(window.centre, 2.4 * height, self._colour, 0.35)
            if not self._still:
                self._draw_sparks(canvas, band)
            if self._crest:
                canvas.stamp(*self._crest, [line.part(0, side).centre], side // 1)
            canvas.outlined_text(self._words, line.part(side, width), size, self._colour)

    def _draw_sparks(self, canvas: Canvas, band: Box) -> None:
        """They fly out from the middle, each by its own golden angle."""
        reach, (x, y) = ease_out(self._age / _TICKS), band.centre
        for number in range(36):
            turn, far = number * 2.4, reach * (0.35 + number % 7 / 10)
            at = x + far * band.w / 2 * math.cos(turn), y + far * band.h / 2 * math.sin(turn)
            canvas.glow(at, 10 + number % 3 * 6, self._colour, clamp(2.2 - 2 * reach))
