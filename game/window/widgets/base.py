"""Buttons, choices and sliders. Each shows its key, and none keeps a copy of its value."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from game.window.draw import theme
from game.window.draw.canvas import Canvas
from game.window.draw.theme import Colour, Face
from game.window.geometry import Box, Point, clamp
from game.window.platform.events import Key

T = TypeVar("T")


class Look(NamedTuple):
    """How the player is touching a widget just now."""

    pointer: Point | None
    pressed: bool
    focused: bool


@dataclass(eq=False)
class Widget(ABC):
    box: Box
    label: str
    key: str
    _: KW_ONLY
    enabled: bool = True
    repeats: bool = False
    """Is a double click two clicks?"""

    @abstractmethod
    def click(self, at: Point) -> None: ...

    @abstractmethod
    def step(self, direction: int) -> None:
        """Its key was pressed: 1, or -1 with Shift."""

    def drag(self, at: Point) -> None:
        """The pointer moved while holding the widget. Most wait for the release."""
        return

    def take(self, key: Key) -> bool:
        """A key pressed while it has the focus. True if it was typing."""
        return False

    def write(self, text: str) -> None:
        """Text typed while it has the focus."""
        return

    @abstractmethod
    def draw(self, canvas: Canvas, look: Look) -> None: ...


def keycap(canvas: Canvas, key: str, right: Point, colour: Colour = theme.DIM) -> float:
    """Draw a key's name in a frame that ends at `right`. Returns its width."""
    width = max(22, 12 + 7.5 * len(key))
    box = Box(right[0] - width, right[1] - 11, width, 22)
    canvas.outline(box, theme.faded(colour, 110), 1, radius=5)
    if key == "*":  # small, and high in its line
        canvas.text(key, box.moved(0, 8), 32, colour, "centre", Face.BOLD)
    else:
        canvas.text(key, box, 13, colour, "centre", Face.BOLD)
    return width


@dataclass(eq=False)
class Button(Widget):
    action: Callable[[], object]
    _: KW_ONLY
    primary: bool = False
    lit: bool = False
    """For a button that switches something on and off."""
    note: str = ""
    plain: bool = False
    """A letter key, or a card that its scene draws on: centred, with any key at the foot."""

    def click(self, at: Point) -> None:
        self.action()

    def step(self, direction: int) -> None:
        self.action()

    def draw(self, canvas: Canvas, look: Look) -> None:
        box = self.box.moved(0, 2) if look.pressed else self.box
        hot = look.pointer is not None and not look.pressed
        if not self.enabled:
            fill, edge, ink, dim = theme.PANEL, theme.FAINT, theme.LINE, theme.LINE
        elif self.primary:
            fill = theme.AMBER_LIT if hot else theme.AMBER
            edge, ink, dim = theme.AMBER_LIT, theme.NIGHT, theme.AMBER_DARK
        else:
            fill = theme.HOVERED if hot else theme.AMBER_DARK if self.lit else theme.RAISED
            edge = theme.AMBER if hot or self.lit else theme.LINE
            ink, dim = theme.TEXT, theme.TEXT if hot else theme.DIM
        canvas.panel(box, fill, edge)
        inner = box.inset(min(16, box.w / 13), 4)
        if self.plain:
            canvas.text(self.label, box, 28, ink, "centre", Face.BOLD)
            if self.key:
                keycap(canvas, self.key, (box.centre[0] + 11, box.bottom - 30), dim)
            return
        if self.key:
            cap = keycap(
                canvas, self.key, (inner.right + 2, inner.centre[1] - 10 * bool(self.note)), dim
            )
            inner = inner.part(0, inner.w - cap - 2)
        if self.note:
            top = inner.h / 2 - 25
            canvas.text(self.label.upper(), inner.strip(top, 30), 26, ink, face=Face.TITLE)
            canvas.text(self.note, Box(inner.x, inner.y + top + 30, box.w - 24, 20), 15, dim)
        else:
            canvas.text(self.label, inner.inset(0, (inner.h - 24) / 2), 18, ink, face=Face.BOLD)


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


def bound(owner: object, field: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
    """The `get` and `set` for a row that shows an attribute."""
    return partial(getattr, owner, field), partial(setattr, owner, field)


OFF_ON = {False: "Off", True: "On"}
