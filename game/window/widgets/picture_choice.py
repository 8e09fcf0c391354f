"""A choice among cards, for the one decision that a setup screen is really about."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from game.window.board.vignette import Vignette, draw_vignette
from game.window.draw import theme
from game.window.draw.canvas import Canvas
from game.window.draw.theme import Face
from game.window.geometry import Box
from game.window.widgets.base import Choice, Look, draw_segment

T = TypeVar("T")

_LABEL_HEIGHT = 34
_WORDS_HEIGHT = 92


@dataclass(eq=False)
class PictureChoice(Choice[T]):
    cards: Mapping[T, tuple[str, Vignette]]
    """A sentence and a picture for each option."""
    frame: Callable[[], int]

    @property
    def field(self) -> Box:
        return self.box.strip(_LABEL_HEIGHT, self.box.h - _LABEL_HEIGHT)

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_label(canvas, self.box.strip(0, _LABEL_HEIGHT - 8))
        for value, box in self.segments():
            chosen, (words, vignette) = value == self.get(), self.cards[value]
            inner = draw_segment(canvas, box, chosen, look).inset(7, 7)
            picture = inner.strip(0, inner.h - _WORDS_HEIGHT)
            cell = max(32, picture.h // 4.6)
            draw_vignette(canvas, picture, vignette, cell, self.frame() if chosen else 0)
            if not chosen:
                canvas.wash(picture, theme.faded(theme.NIGHT, 70))
            text = inner.inset(5, 0).strip(picture.h + 4, _WORDS_HEIGHT - 4)
            name, tint = self.options[value].upper(), theme.AMBER if chosen else theme.TEXT
            canvas.text(name, text.strip(0, 30), 22, tint, face=Face.TITLE)
            ink = theme.TEXT if chosen else theme.DIM
            canvas.text(words, text.strip(30, text.h - 30), 14, ink, top=True)
