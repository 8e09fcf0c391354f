"""Input as scenes see it: positions in design units, keys by the name shown on screen."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pygame

from game.rules.names import plain_text
from game.window.platform import clipboard
from game.window.platform.keys import key_name

Point = tuple[float, float]


@dataclass(frozen=True)
class Pointer:
    at: Point


class Move(Pointer): ...


class Press(Pointer): ...


class Release(Pointer): ...


class RightClick(Pointer): ...


class Wheel(NamedTuple):
    steps: int


@dataclass(frozen=True)
class Key:
    """`name` is what the key means, which is what a control shows: `B`, `7`, `?` or `Esc`."""

    name: str
    shift: bool = field(default=False, compare=False)


class Text(NamedTuple):
    """What was typed or pasted. It may take several keys, as an accent does."""

    text: str


class Drop(NamedTuple):
    path: Path


Event = Pointer | Wheel | Key | Text | Drop

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}
NOWHERE: Point = (-1e6, -1e6)

_REPEATING = {*ARROWS, "Backspace"}
_CTRL_KEYS = {pygame.K_LCTRL, pygame.K_RCTRL}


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
                ctrl = self._held & _CTRL_KEYS or pygame.key.get_mods() & pygame.KMOD_CTRL
                return (RightClick if ctrl else Press)(to_design(event.pos))  # as on a Mac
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
            case pygame.TEXTINPUT:
                return Text(plain_text(event.text))
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return None

    def _key(self, event: pygame.event.Event) -> Key | Text | None:
        name = key_name(event.key, getattr(event, "scancode", 0), event.mod)
        shift, repeat = bool(event.mod & pygame.KMOD_SHIFT), event.key in self._held
        self._held.add(event.key)
        if not name or (repeat and name not in _REPEATING):  # a held Enter must not fire twice
            return None
        if name == "Enter" and event.mod & pygame.KMOD_ALT:  # macOS keeps F11 for itself
            return Key("F11")
        # Windows reports AltGr, which types a character, as Ctrl and Alt.
        ctrl = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
        if (name == "V" and ctrl) or (name == "Insert" and shift):
            return Text(plain_text(clipboard.paste()))
        if event.mod & (pygame.KMOD_LALT | pygame.KMOD_GUI):  # these belong to the desktop
            return None
        return Key(name, shift)
