"""Anything can be asked what it is: by hovering, by holding, or by giving it the focus."""

from collections.abc import Callable

from game.window.draw import Box, Canvas, clamp, theme
from game.window.widgets.content import Panel
from game.window.widgets.layout import Block
from game.window.widgets.widget import Widget

_WIDTH = 300


class Token(Widget):
    """A picture that answers, with no button round it. Pressing it may do something too."""

    pressable = True

    def __init__(
        self,
        id: str,
        picture: Block,
        about: Callable[[], Block],
        action: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(id, "", picture)
        self.about, self._action = about, action

    def step(self, direction: int) -> None:
        if self._action:
            self._action()


def answer(canvas: Canvas, about: Block, asked: Box) -> Block:
    """A panel beside what was asked, or failing that over it or under it."""
    window, panel = canvas.window.inset(4, 4), Panel(about, theme.NIGHT, theme.CYAN, pad=8)
    width = min(_WIDTH, window.w)
    height = panel.span(canvas, width).least
    x, y = asked.centre[0] - width / 2, asked.y - height - theme.GAP
    if y < window.y:
        y = asked.bottom + theme.GAP
    if window.w > 3 * width:  # so that it hides none of its neighbours in a column
        on_the_left = asked.centre[0] < window.centre[0]
        x = asked.right + theme.GAP if on_the_left else asked.x - width - theme.GAP
        y = asked.centre[1] - height / 2
    x, y = clamp(x, window.x, window.right - width), clamp(y, window.y, window.bottom - height)
    panel.place(canvas, Box(x, y, width, height))
    return panel
