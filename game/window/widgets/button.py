"""Things to press."""

from collections.abc import Callable

from game.window.draw import Canvas, Face, theme
from game.window.platform.events import Action
from game.window.widgets.content import Padded, Text, heading
from game.window.widgets.layout import Block, Row, Stack
from game.window.widgets.widget import Cap, Widget, sunk


class Button(Widget):
    """`primary` is the obvious next step. `lit` is for one that switches something on and off."""

    pressable = True

    def __init__(
        self,
        id: str,
        label: str | Block,
        key: Action | str,
        action: Callable[[], object],
        *,
        note: str = "",
        picture: Block | None = None,
        primary: bool = False,
        lit: bool = False,
        enabled: bool = True,
        repeats: bool = False,
    ) -> None:
        self.action, self.primary, self.lit = action, primary and enabled, lit
        self.enabled, self.repeats = enabled, repeats
        ink, dim = (theme.NIGHT, theme.AMBER_DARK) if primary else (theme.TEXT, theme.DIM)
        if not enabled:
            ink = dim = theme.LINE
        if isinstance(label, str):
            plain = Text(label, colour=ink, face=Face.BOLD, narrow=True, lines=1)
            label = heading(label, 26, ink) if note else plain
        content = self._arrange(label, Cap(key, dim, self) if key else None)
        if note:
            content = Stack(content, Text(note, theme.SMALL_TEXT, dim), gap=0, centred=True)
        if picture:
            content = Row(picture, content)
        super().__init__(id, key, Padded(content, 12 if note else 9, 5 if note else 3))
        self.tall(theme.BUTTON_HEIGHT, 72 if note else 0)

    def _arrange(self, label: Block, cap: Cap | None) -> Block:
        return Row(label, cap, gap=4)

    def step(self, direction: int) -> None:
        self.action()

    def draw(self, canvas: Canvas) -> None:
        hot = self.highlight.pointer is not None and not self.highlight.pressed
        if not self.enabled:
            fill, edge = theme.PANEL, theme.FAINT
        elif self.primary:
            fill, edge = theme.AMBER_LIT if hot else theme.AMBER, theme.AMBER_LIT
        else:
            fill = theme.AMBER_DARK if self.lit else theme.HOVERED if hot else theme.RAISED
            edge = theme.AMBER if hot or self.lit else theme.LINE
        with sunk(canvas, self.highlight.pressed):
            canvas.panel(self.box, fill, edge)
            super().draw(canvas)


class CardButton(Button):
    """A button that is mostly a picture, or a letter. Any key is at its foot."""

    def _arrange(self, label: Block, cap: Cap | None) -> Block:
        return Stack(label, cap, centred=True)
