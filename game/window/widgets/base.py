"""What all widgets share, and the button. Each widget shows its key."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from game.window.draw import Box, Canvas, Colour, Face, Point, theme


class Look(NamedTuple):
    """How the player is touching a widget just now."""

    pointer: Point | None
    pressed: bool
    focused: bool


@dataclass(eq=False)
class Widget(ABC):
    id: str
    """What code and tests know it by, whatever its label says."""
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
        hot = look.pointer is not None and not look.pressed and not (self.lit and self.plain)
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
            right = inner.right + 2, inner.centre[1] - 10 * bool(self.note)
            cap = keycap(canvas, self.key, right, dim)
            inner = inner.part(0, inner.w - cap - 2)
        if self.note:
            top = inner.h / 2 - 25
            canvas.text(self.label.upper(), inner.strip(top, 30), 26, ink, face=Face.TITLE)
            canvas.text(self.note, Box(inner.x, inner.y + top + 30, box.w - 24, 20), 15, dim)
        else:
            canvas.text(self.label, inner.inset(0, (inner.h - 24) / 2), 18, ink, face=Face.BOLD)


class Action(NamedTuple):
    """A button that has no place yet."""

    id: str
    label: str
    key: str
    run: Callable[[], object]


def buttons(boxes: Iterable[Box], actions: Iterable[Action], primary: bool = False) -> list[Button]:
    """A button in each box. If `primary`, the first is the obvious next step."""
    made = [Button(a.id, box, a.label, a.key, a.run) for box, a in zip(boxes, actions, strict=True)]
    made[0].primary = primary
    return made
