"""Widgets that show a value beside a label. None keeps a copy of its value."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from game.window.draw import Box, Canvas, Face, Point, clamp, theme
from game.window.platform.events import Key
from game.window.widgets.base import Look, Widget, keycap

T = TypeVar("T")

_LABEL_HEIGHT = 34
_WORDS_HEIGHT = 92


@dataclass(eq=False)
class Row(Widget):
    """A label on the left, and a value on the right that Left and Right change."""

    _: KW_ONLY
    label_width: float = 200

    @property
    def field(self) -> Box:
        left = self.label_width
        return self.box.part(left, self.box.w - left)

    def draw_label(self, canvas: Canvas, line: Box) -> None:
        width = self.label_width - 12
        cap = keycap(canvas, self.key, (line.x + width, line.centre[1]))
        canvas.text(self.label, line.part(8, width - cap - 12), 17, face=Face.BOLD)


def draw_segment(canvas: Canvas, box: Box, chosen: bool, look: Look) -> Box:
    """One pressable part of a row. Returns where it is now, since a pressed one sinks."""
    hot = look.pointer is not None and box.holds(look.pointer)
    box = box.moved(0, 2 if hot and look.pressed else 0)
    if chosen:
        canvas.panel(box, theme.AMBER_DARK, theme.AMBER, 2)
    else:
        canvas.panel(box, theme.HOVERED if hot else theme.RAISED, theme.FAINT)
    return box


@dataclass(eq=False)
class Choice(Row, Generic[T]):
    options: Mapping[T, str]
    get: Callable[[], T]
    set: Callable[[T], object]

    def segments(self) -> list[tuple[T, Box]]:
        return list(zip(self.options, self.field.columns(len(self.options), 6), strict=True))

    def click(self, at: Point) -> None:
        for value, box in self.segments():
            if box.holds(at):
                self.set(value)

    def step(self, direction: int) -> None:
        values = list(self.options)
        index = values.index(self.get()) if self.get() in values else -1
        self.set(values[(index + direction) % len(values)])

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_label(canvas, self.box)
        for value, box in self.segments():
            chosen = value == self.get()
            line = draw_segment(canvas, box, chosen, look).inset(4, box.h / 2 - 11)
            ink, face = (theme.AMBER, Face.BOLD) if chosen else (theme.TEXT, Face.BODY)
            canvas.text(self.options[value], line, 16, ink, "centre", face)


@dataclass(eq=False)
class PictureChoice(Choice[T]):
    """A choice among cards, for the one decision that a screen is really about."""

    cards: Mapping[T, tuple[str, Callable[[Canvas, Box, bool], None]]]
    """For each option a sentence, and what draws its picture, chosen or not."""

    @property
    def field(self) -> Box:
        return self.box.strip(_LABEL_HEIGHT, self.box.h - _LABEL_HEIGHT)

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_label(canvas, self.box.strip(0, _LABEL_HEIGHT - 8))
        for value, box in self.segments():
            chosen, (words, draw_picture) = value == self.get(), self.cards[value]
            inner = draw_segment(canvas, box, chosen, look).inset(7, 7)
            picture = inner.strip(0, inner.h - _WORDS_HEIGHT)
            draw_picture(canvas, picture, chosen)
            if not chosen:
                canvas.wash(picture, theme.faded(theme.NIGHT, 70))
            text = inner.inset(5, 0).strip(picture.h + 4, _WORDS_HEIGHT - 4)
            name, tint = self.options[value].upper(), theme.AMBER if chosen else theme.TEXT
            canvas.text(name, text.strip(0, 30), 22, tint, face=Face.TITLE)
            ink = theme.TEXT if chosen else theme.DIM
            canvas.text(words, text.strip(30, text.h - 30), 14, ink, top=True)


@dataclass(eq=False)
class Slider(Row):
    values: range
    get: Callable[[], int]
    set: Callable[[int], object]
    _: KW_ONLY
    repeats: bool = True

    def parts(self) -> tuple[Box, Box, Box]:
        """The minus button, the track and the plus button."""
        field, side = self.field, self.box.h
        track = field.part(side + 56, field.w - 2 * side - 72)
        return field.part(0, side), track, field.part(field.w - side, side)

    def click(self, at: Point) -> None:
        less, _, more = self.parts()
        if less.holds(at) or more.holds(at):
            self.step(1 if more.holds(at) else -1)

    def drag(self, at: Point) -> None:
        track = self.parts()[1]
        if track.x - 14 <= at[0] <= track.right + 14:
            share = clamp((at[0] - track.x) / track.w)
            self.set(self.values[round(share * (len(self.values) - 1))])

    def step(self, direction: int) -> None:
        if self.get() + direction in self.values:
            self.set(self.get() + direction)

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_label(canvas, self.box)
        less, track, more = self.parts()
        for box, sign in ((less, "–"), (more, "+")):
            box = draw_segment(canvas, box, False, look)
            canvas.text(sign, box, 24, theme.TEXT, "centre", Face.BOLD)
        figure = Box(less.right + 2, less.y, 44, less.h)
        canvas.text(str(self.get()), figure, 22, theme.AMBER, "centre", Face.TITLE)
        bar = track.inset(0, track.h / 2 - 3)
        filled = bar.part(0, bar.w * self.values.index(self.get()) / (len(self.values) - 1))
        canvas.pill(bar, theme.FAINT)
        canvas.pill(filled, theme.AMBER)
        knob = Box.around((filled.right, bar.centre[1]), 14, 24)
        canvas.panel(knob, theme.AMBER_LIT if look.pointer else theme.AMBER, theme.NIGHT, radius=5)


@dataclass(eq=False)
class TextBox(Row):
    """While it has the focus it takes every character, so none acts as a shortcut."""

    get: Callable[[], str]
    set: Callable[[str], object]
    longest: int
    hint: str
    """What an empty box stands for, or an example."""

    def click(self, at: Point) -> None:
        """The click gave it the focus, which is all that it needs."""

    def step(self, direction: int) -> None:
        """So did its key."""

    def take(self, key: Key) -> bool:
        if key.name in ("Backspace", "Del"):
            self.set(self.get()[:-1] if key.name == "Backspace" else "")
            return True
        return key.name == "Space" or len(key.name) == 1  # its `Text` follows, unless Ctrl is held

    def write(self, text: str) -> None:
        self.set((self.get() + text)[: self.longest])

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_label(canvas, self.box)
        edge = theme.AMBER if look.focused or look.pointer else theme.LINE
        canvas.panel(self.field, theme.NIGHT, edge)
        text, inner = self.get() + "_" * look.focused, self.field.inset(12, self.box.h / 2 - 11)
        if look.focused and self.get():
            cap = keycap(canvas, "Del clears", (inner.right, inner.centre[1]))
            inner = inner.part(0, inner.w - cap - 6)
        canvas.text(text, inner, 18)
        if not self.get():
            canvas.text(self.hint, inner.moved(14 * look.focused, 0), 18, theme.DIM)


def bound(owner: object, field: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
    """The `get` and `set` for a row that shows an attribute."""
    return partial(getattr, owner, field), partial(setattr, owner, field)
