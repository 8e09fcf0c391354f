"""Input as scenes see it, whichever device it came from."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import NamedTuple

Point = tuple[float, float]
NOWHERE: Point = (-1e6, -1e6)


class Device(Enum):
    """What the player last used, and so which prompts they are shown."""

    DESK = auto()
    """A keyboard and a mouse."""
    TOUCH = auto()
    GAMEPAD = auto()


class Action(StrEnum):
    """What the player wants. Its value is the key that stands for it on screen."""

    UP = "Up"
    DOWN = "Down"
    LEFT = "Left"
    RIGHT = "Right"
    SELECT = "Space"
    """Whatever has the focus: a control, or a cell."""
    ACCEPT = "Enter"
    """The focused button, or else the obvious next step."""
    START = "Start"
    """The obvious next step, wherever the focus is. With none, the menu."""
    BACK = "Esc"
    NEXT = "Tab"
    PREVIOUS = "Shift-Tab"
    SWITCH = "F6"
    """Between a board and the controls beside it."""
    TURN = "R"
    BACKSPACE = "Backspace"
    DELETE = "Del"
    PAGE_UP = "PgUp"
    PAGE_DOWN = "PgDn"
    MUTE = "F9"
    FULL_SCREEN = "F11"


DIRECTIONS = {Action.UP: (-1, 0), Action.DOWN: (1, 0), Action.LEFT: (0, -1), Action.RIGHT: (0, 1)}
"""As steps of row and column."""
REPEATING = {*DIRECTIONS, Action.BACKSPACE, Action.PAGE_UP, Action.PAGE_DOWN}
"""Those that act again while their key or button is held."""


@dataclass(frozen=True)
class Pointer:
    at: Point
    touch: bool = False
    """A finger cannot hover, so it shows what it means only by pressing."""


class Motion(Pointer): ...


class Press(Pointer): ...


class Release(Pointer): ...


class Wheel(NamedTuple):
    steps: int


@dataclass(frozen=True)
class Key:
    """A shortcut, or part of a typed target: a capital, a digit or a sign, on any layout."""

    name: str
    shift: bool = field(default=False, compare=False)


def keystroke(meaning: Action | str, shift: bool, held: bool) -> Action | Key | None:
    """The event for a key that has this meaning, and is pressed or is still `held`."""
    if not meaning or (held and meaning not in REPEATING):  # a held Enter must not fire twice
        return None
    if isinstance(meaning, Action):
        return Action.PREVIOUS if meaning is Action.NEXT and shift else meaning
    return Key(meaning, shift)


class Typed(NamedTuple):
    """What was typed. It may take several keys, as an accent does."""

    text: str


class Pasted(NamedTuple):
    """From the clipboard, or a link that was followed. It is not yet plain."""

    text: str


class Drop(NamedTuple):
    path: Path


Event = Action | Pointer | Wheel | Key | Typed | Pasted | Drop


class Unsaved(NamedTuple):
    """The platform could not keep what the store wrote."""

    cause: str


class WindowEvent(Enum):
    """What befalls the window itself. No scene sees these."""

    CLOSED = auto()
    MINIMISED = auto()
    RESTORED = auto()
    EXPOSED = auto()
    """It has lost its picture."""
    OTHER = auto()
    """It means nothing, except that a frame is worth drawing."""
