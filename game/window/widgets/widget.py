"""What all controls share. Each shows the key, or the gamepad's button, that works it."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from game.window.draw import Box, Canvas, Colour, Face, Point, kept, theme
from game.window.platform.events import Action, Device
from game.window.widgets.layout import Block, Span
from game.words.language import tr, tr_later

GAMEPAD_BUTTONS = {
    Action.SELECT: "A",
    Action.BACK: "B",
    Action.TURN: "X",
    Action.ACCEPT: "Start",
}
"""Those that work a control wherever the focus is."""

_KEY_NAMES = {
    Action.ACCEPT: tr_later("Enter"),
    Action.BACK: tr_later("Esc"),
    Action.SELECT: tr_later("Space"),
    Action.BACKSPACE: tr_later("Backspace"),
    Action.DELETE: tr_later("Del"),
    Action.RIGHT: tr_later("Right"),
}
_BUTTON_COLOURS: dict[str, Colour] = {
    "A": (112, 214, 120, 255),
    "B": theme.RED,
    "X": theme.CYAN,
    "Y": theme.AMBER_LIT,
}
_CAP = 22


class Highlight(NamedTuple):
    """How the player is touching a control just now."""

    pointer: Point | None = None
    pressed: bool = False
    focused: bool = False
    button: str = ""
    """The gamepad's button that reaches it, because of where the focus is."""


class Widget(Block):
    """It keeps no state, since it is made anew each time that its screen is laid out."""

    highlight = Highlight()
    enabled = True
    repeats = False
    """Is a double click two clicks?"""
    about: Callable[[], Block] | None = None
    """What it says of itself when it is asked."""

    def __init__(self, id: str, key: Action | str, content: Block) -> None:
        """`id` is what code and tests know it by, whatever its label says."""
        super().__init__(content)
        self.id, self.key = id, key

    def to_reveal(self, height: float) -> Box:
        """What to scroll to, when only so much can be seen at once."""
        return self.box

    def click(self, at: Point) -> None:
        self.step(1)

    def step(self, direction: int) -> None:
        """Its key was pressed: 1, or -1 with Shift."""

    def drag(self, at: Point) -> bool:
        """The pointer is holding it. True if it follows the pointer; most wait for the release."""
        return False


def sunk(canvas: Canvas, pressed: bool) -> AbstractContextManager[None]:
    """Whatever is being pressed is drawn a little lower."""
    return canvas.shifted((0, 2)) if pressed else nullcontext()


class Cap(Block):
    """A key's name in a frame, a gamepad's button, or for a finger nothing."""

    grow = 0

    def __init__(
        self, key: Action | str, colour: Colour = theme.DIM, owner: Widget | None = None
    ) -> None:
        super().__init__()
        self._key, self._colour, self._owner = key, colour, owner
        self._name = ""

    def measure_width(self, canvas: Canvas) -> float:
        key = self._key
        if canvas.device is Device.TOUCH:
            return 0
        if canvas.device is Device.GAMEPAD:
            self._name = GAMEPAD_BUTTONS.get(key, "") if isinstance(key, Action) else ""
        else:
            self._name = _KEY_NAMES.get(key, key) if isinstance(key, Action) else key
        if self._name.isalpha() and len(self._name) > 1:
            self._name = tr(self._name)
        return _width(canvas, self._name)

    def measure(self, canvas: Canvas, width: float) -> Span:
        return Span(_CAP, _CAP) if self.width(canvas) else Span(0, 0)

    def draw(self, canvas: Canvas) -> None:
        gamepad = canvas.device is Device.GAMEPAD
        name = (gamepad and self._owner and self._owner.highlight.button) or self._name
        if name and not (gamepad and self._owner and not self._owner.enabled):
            _draw_cap(canvas, self.box, name, self._colour, gamepad)


def _width(canvas: Canvas, name: str) -> float:
    return max(_CAP, canvas.measure(name, theme.SMALLEST_TEXT, Face.BOLD)[0] + 10)


@kept
def _draw_cap(canvas: Canvas, room: Box, name: str, colour: Colour, gamepad: bool) -> None:
    box = Box.around(room.centre, _width(canvas, name), _CAP)
    if gamepad:
        colour = _BUTTON_COLOURS.get(name, theme.TEXT)
        canvas.panel(box, theme.NIGHT, colour, 1, _CAP / 2)
    else:
        canvas.outline(box, theme.faded(colour, 110), 1, 5)
    if name == "*":  # small, and high in its line
        canvas.text(name, box.moved(0, 6), 26, colour, "centre", Face.BOLD)
    else:
        canvas.text(name, box, theme.SMALLEST_TEXT, colour, "centre", Face.BOLD)
