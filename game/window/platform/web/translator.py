"""The one place where what `page/input.js` reports becomes the game's own events."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.rules.names import plain_text
from game.window.platform import events
from game.window.platform.events import NOWHERE, Action, Device, Event, WindowEvent
from game.window.platform.interface import Pixel
from game.window.platform.repeater import Repeater

_POINTERS = {"move": events.Motion, "press": events.Press, "release": events.Release}
_NAMED: dict[str, Action | str] = {
    "Escape": Action.BACK,
    "Enter": Action.ACCEPT,
    " ": Action.SELECT,
    "Tab": Action.NEXT,
    "Backspace": Action.BACKSPACE,
    "Delete": Action.DELETE,
    "ArrowUp": Action.UP,
    "ArrowDown": Action.DOWN,
    "ArrowLeft": Action.LEFT,
    "ArrowRight": Action.RIGHT,
    "PageUp": Action.PAGE_UP,
    "PageDown": Action.PAGE_DOWN,
    "F6": Action.SWITCH,
    "F9": Action.MUTE,
    **{sign: sign for sign in "?%*,-"},
}


class WebTranslator:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.repeater = Repeater()

    def translate(
        self, report: list[Any], to_units: Callable[[Pixel], events.Point]
    ) -> Event | WindowEvent | events.Unsaved | None:
        match report:
            case [str(kind), x, y, touch] if kind in _POINTERS:
                if kind == "release":  # at the press, new prompts would move what is pressed
                    self.device = Device.TOUCH if touch else Device.DESK
                return _POINTERS[kind](to_units((x, y)), touch)
            case ["leave", touch]:
                return events.Motion(NOWHERE, touch)
            case ["wheel", steps]:
                return events.Wheel(steps)
            case ["key", key, place, shift, held]:
                if self.device is not Device.TOUCH or key != "Enter":  # the phone's own keyboard
                    self.device = Device.DESK
                return events.keystroke(_meaning(key, place), shift, held)
            case ["action", name]:
                return Action[name]
            case ["pad", name, True]:
                self.device = Device.GAMEPAD
                return self.repeater.press(Action[name])
            case ["pad", name, False]:
                self.repeater.release(Action[name])
            case ["typed", text]:
                return events.Typed(plain_text(" ".join(text.splitlines())))
            case ["pasted", text]:
                return events.Pasted(text)
            case ["drop", path]:
                return events.Drop(Path(path))
            case ["window", name]:
                return WindowEvent[name]
            case ["unsaved", cause]:
                return events.Unsaved(cause)
        return None


def _meaning(key: str, place: str) -> Action | str:
    """The top row is always the digits, and another alphabet's letter is a US keyboard's."""
    if key in _NAMED:
        return _NAMED[key]
    if place.startswith("Digit"):
        return place[-1]
    if len(key) != 1:
        return ""
    return key.upper() if key.isascii() or not place.startswith("Key") else place[-1]
