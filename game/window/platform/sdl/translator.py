"""The one place where keys, mouse, touch and gamepads become the game's own events."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.rules.names import plain_text
from game.window.platform.events import (
    NOWHERE,
    Action,
    Device,
    Drop,
    Event,
    Key,
    Motion,
    Pasted,
    Point,
    Press,
    Release,
    Typed,
    Wheel,
    WindowEvent,
    keystroke,
)
from game.window.platform.sdl import clipboard
from game.window.platform.sdl.gamepads import Gamepads
from game.window.platform.sdl.keys import key_meaning

_CTRL_KEYS = {pygame.K_LCTRL, pygame.K_RCTRL}
_POINTER_EVENTS = {pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}
_SIGNS_OF_LIFE = {
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
    pygame.MOUSEBUTTONDOWN,
    pygame.KEYDOWN,
}


class Translator:
    def __init__(self) -> None:
        self.device = Device.DESK
        self.gamepads = Gamepads()
        self.minimised = False
        self._held: set[int] = set()

    def wakes(self, event: pygame.event.Event) -> bool:
        """Is the window back? macOS does not always say when one leaves the Dock."""
        if self.minimised and event.type in _SIGNS_OF_LIFE:
            self.minimised = False
            return True
        return False

    def translate(
        self, event: pygame.event.Event, to_units: Callable[[tuple[int, int]], Point]
    ) -> Event | WindowEvent | None:
        match event.type:
            case pygame.QUIT:
                return WindowEvent.CLOSED
            case pygame.WINDOWMINIMIZED:
                self.minimised = True
                return WindowEvent.MINIMISED
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.VIDEORESIZE:
                return WindowEvent.EXPOSED
            case kind if kind in _POINTER_EVENTS:
                return self._pointer(event, to_units(event.pos))
            case pygame.WINDOWLEAVE:
                return Motion(NOWHERE, self.device is Device.TOUCH)
            case pygame.MOUSEWHEEL if event.y:
                return Wheel(event.y)
            case pygame.DROPFILE:
                return Drop(Path(event.file))
            case pygame.KEYDOWN:
                self.device = Device.DESK
                return self._key(event)
            case pygame.TEXTINPUT:
                return Typed(plain_text(event.text))
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self.gamepads.let_go()
            case _ if action := self.gamepads.translate(event):
                self.device = Device.GAMEPAD
                return action
            case pygame.CONTROLLERDEVICEREMOVED if not self.gamepads.connected:
                self.device = Device.DESK
        return None

    def _pointer(self, event: pygame.event.Event, at: Point) -> Event | None:
        touch = bool(getattr(event, "touch", False))  # SDL makes a mouse of the first finger
        if event.type == pygame.MOUSEMOTION:
            return Motion(at, touch)
        left = event.button == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONUP:
            # Not at the press, or new prompts would move a control from under the finger.
            self.device = Device.TOUCH if touch else Device.DESK
            return Release(at, touch) if left else None
        ctrl = self._held & _CTRL_KEYS or pygame.key.get_mods() & pygame.KMOD_CTRL  # as on a Mac
        if event.button == pygame.BUTTON_RIGHT or (left and ctrl):
            return Action.TURN
        return Press(at, touch) if left else None

    def _key(self, event: pygame.event.Event) -> Action | Key | Pasted | None:
        meaning = key_meaning(event.key, getattr(event, "scancode", 0), event.mod)
        shift, held = bool(event.mod & pygame.KMOD_SHIFT), event.key in self._held
        self._held.add(event.key)
        if meaning is Action.ACCEPT and event.mod & pygame.KMOD_ALT:  # macOS keeps F11 for itself
            return keystroke(Action.FULL_SCREEN, shift, held)
        # Windows reports AltGr, which types a character, as Ctrl and Alt.
        ctrl = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
        if (meaning == "V" and ctrl) or (event.key == pygame.K_INSERT and shift):
            return None if held else Pasted(clipboard.paste())
        if event.mod & (pygame.KMOD_LALT | pygame.KMOD_GUI):  # the desktop's
            return None
        return keystroke(meaning, shift, held)
