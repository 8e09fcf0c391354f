"""A line of text that the player can type."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.names import plain_text
from game.window.draw import theme
from game.window.draw.canvas import Canvas
from game.window.geometry import Point
from game.window.platform.events import Key
from game.window.widgets.base import Look, Row, keycap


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
        self.set((self.get() + plain_text(text))[: self.longest])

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
