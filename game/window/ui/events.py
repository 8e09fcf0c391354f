"""Input as scenes see it: positions in design units, keys by the name shown on screen."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import pygame

from game.window.geometry import Point


@dataclass(frozen=True)
class Move:
    at: Point


@dataclass(frozen=True)
class Press:
    """The main mouse button went down."""

    at: Point


@dataclass(frozen=True)
class Release:
    at: Point


@dataclass(frozen=True)
class RightClick:
    at: Point


@dataclass(frozen=True)
class Wheel:
    steps: int


@dataclass(frozen=True)
class Key:
    """`name` is the character typed, in capitals, or a word such as `Esc` or `F11`."""

    name: str
    shift: bool = field(default=False, compare=False)
    typed: str = field(default="", compare=False)
    """The character on the key, if there is one."""


@dataclass(frozen=True)
class Text:
    """What the system made of the typing: it may take several keys, as an accent does."""

    text: str


@dataclass(frozen=True)
class Drop:
    path: Path


Event = Move | Press | Release | RightClick | Wheel | Key | Text | Drop

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}
NOWHERE: Point = (-1e6, -1e6)

_NAMES = {
    pygame.K_ESCAPE: "Esc",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: "Space",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Del",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_F9: "F9",
    pygame.K_F11: "F11",
}
_REPEATING = {*ARROWS, "Backspace"}


class Translator:
    """Turns pygame's events into the game's. This is the one place where the mouse is mapped."""

    def __init__(self) -> None:
        self._held: set[int] = set()

    def translate(
        self, event: pygame.event.Event, to_design: Callable[[tuple[int, int]], Point]
    ) -> Event | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Move(to_design(event.pos))
            case pygame.WINDOWLEAVE:
                return Move(NOWHERE)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Press(to_design(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return RightClick(to_design(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(to_design(event.pos))
            case pygame.MOUSEWHEEL if event.y:
                return Wheel(event.y)
            case pygame.DROPFILE:
                return Drop(Path(event.file))
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.TEXTINPUT if event.text.isprintable():
                return Text(event.text)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return None

    def _key(self, event: pygame.event.Event) -> Key | None:
        typed = event.unicode if event.unicode.isprintable() else ""
        name = _NAMES.get(event.key) or _character(event) or typed
        repeat = event.key in self._held
        self._held.add(event.key)
        # A held Enter must not fire twice, and Alt-Tab belongs to the desktop.
        if not name or (repeat and name not in _REPEATING):
            return None
        if event.mod & (pygame.KMOD_LALT | pygame.KMOD_GUI) and typed.isascii():
            return None
        return Key(name, bool(event.mod & pygame.KMOD_SHIFT), typed)


def _character(event: pygame.event.Event) -> str | None:
    typed: str = event.unicode
    if len(typed) == 1 and "!" <= typed <= "~":
        return typed.upper()
    # With Ctrl held or a non-Latin keyboard, go by the key itself.
    return chr(event.key).upper() if pygame.K_a <= event.key <= pygame.K_z else None
