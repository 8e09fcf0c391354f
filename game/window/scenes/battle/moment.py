"""Two seconds in which something is announced: a boss, a result, a medal."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.window.draw import Box, Canvas, Colour, clamp, ease_out, theme
from game.window.platform.audio import Audio
from game.window.platform.events import Event, Motion, Release

_TICKS = 130
_PAUSE = 44


class Moment(NamedTuple):
    words: str
    colour: Colour
    emblem: Callable[[Canvas, Box], None] | None = None
    note: str = ""
    sound: str = ""


class Moments:
    """They take turns. If `still`, each appears without moving."""

    def __init__(self, moments: list[Moment], audio: Audio, still: bool) -> None:
        self._waiting, self._audio, self._still = moments, audio, still
        self._age = 0

    @property
    def showing(self) -> bool:
        return bool(self._waiting)

    def add(self, moment: Moment) -> None:
        """It waits for the blast that brought it on."""
        if not self._waiting:
            self._age = -_PAUSE
        self._waiting.append(moment)

    def update(self, pace: int) -> None:
        if self._waiting:
            if self._age <= 0 < self._age + pace:
                self._audio.play(self._waiting[0].sound)
            self._age += pace
            if self._age >= _TICKS:
                self._next()

    def skip_for(self, event: Event) -> None:
        """Anything skips one, and still does what it would have done."""
        if not isinstance(event, Motion | Release):
            self._next()

    def _next(self) -> None:
        self._waiting, self._age = self._waiting[1:], 0

    def draw(self, canvas: Canvas, stage: Box) -> None:
        if not self._waiting or self._age <= 0:
            return
        moment = self._waiting[0]
        opened = 1 if self._still else ease_out(min(self._age, _TICKS - self._age) / 14)
        height = min(190, canvas.window.h / 3)
        band = Box.around(stage.centre, stage.w, height)
        seen = Box.around(stage.centre, stage.w, max(4, height * opened // 4 * 4))
        with canvas.clipped(seen):
            canvas.wash(
                band, theme.mixed(theme.NIGHT, moment.colour, 0.08), 170, 245, 245, 245, 170
            )
            for top in 0, seen.h - 3:
                canvas.wash(seen.strip(top, 3), moment.colour, 0, 255, 255, 0)
            if not self._still:
                self._draw_sparks(canvas, band, moment.colour)
            _draw_words(canvas, moment, band)

    def _draw_sparks(self, canvas: Canvas, band: Box, colour: Colour) -> None:
        """They fly out from the middle, each by its own golden angle."""
        reach, (x, y) = ease_out(self._age / _TICKS), band.centre
        for number in range(36):
            turn, far = number * 2.4, reach * (0.35 + number % 7 / 10)
            at = x + far * band.w / 2 * math.cos(turn), y + far * band.h / 2 * math.sin(turn)
            canvas.glow(at, 10 + number % 3 * 6, colour, clamp(2.2 - 2 * reach))


def _draw_words(canvas: Canvas, moment: Moment, band: Box) -> None:
    """Its emblem is over them, or if they come with a note, beside them."""
    room = band.inset(8, 0.08 * band.h)
    if moment.emblem and moment.note:
        side = min(room.h, room.w / 4)
        moment.emblem(canvas, room.part(0, side))
        room = room.part(side, room.w - side)
    elif moment.emblem:
        moment.emblem(canvas, room.strip(0, room.h / 2))
        room = room.strip(room.h / 2, room.h / 2)
    under = room.h / 2 if moment.note else 0
    words = room.strip(0, room.h - under)
    canvas.outlined_text(moment.words.upper(), words, min(60, 0.7 * words.h), moment.colour)
    if moment.note:
        canvas.text(moment.note, room.strip(words.h, under), theme.LARGE_TEXT, align="centre")
