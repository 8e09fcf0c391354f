"""Where a target is typed."""

from game.rules.notation import Notation
from game.window.draw import Canvas, Face, theme
from game.window.geometry import Box
from game.window.platform.events import Key
from game.window.widgets import keycap

_LONGEST = 14


class TargetField:
    """It needs no focus: any character that could be part of a target goes into it."""

    def __init__(self, notation: Notation) -> None:
        self.text = ""
        self._notation = notation
        self._letters = any(c.isalpha() for c in notation.example)

    def take(self, key: Key) -> bool:
        """True if the key was typing."""
        if key.name == "Backspace":
            self.text = self.text[:-1]
        elif key.name == "Space" and self.text:
            self.text = (self.text + " ")[:_LONGEST]
        elif len(key.name) == 1 and (key.name in "0123456789,-" or self._is_letter(key.name)):
            self.text = (self.text + key.name)[:_LONGEST]
        else:
            return False
        return True

    def _is_letter(self, name: str) -> bool:
        return self._letters and name.isascii() and name.isalpha()

    def draw(self, canvas: Canvas, box: Box, aimed: str) -> None:
        """With nothing typed, it shows the cell that is `aimed` at, or how to type one."""
        canvas.panel(box, theme.NIGHT, theme.AMBER if self.text else theme.FAINT)
        inner = box.inset(min(16, box.w / 13), 10)
        if self.text or aimed:
            cap = keycap(canvas, "Enter", (inner.right + 2, inner.centre[1]))
            inner = inner.part(0, inner.w - cap - 2)
        if self.text:
            canvas.text(self.text + "_", inner, 20, theme.AMBER, face=Face.BOLD)
        elif aimed:
            canvas.text(aimed, inner, 20, face=Face.BOLD)
        else:
            verb = "Type a target, like" if box.w > 200 else "Type, like"
            canvas.text(f"{verb} {self._notation.example}", inner, 16, theme.DIM)
