"""What a key means, on any keyboard layout.

A key means the Latin letter or the sign that it types. The top row is always the digits, and a
key of another alphabet means what a US keyboard has in its place.
"""

import sys
from string import ascii_uppercase

import pygame

from game.window.platform.events import Action

_NAMED: dict[int, Action | str] = {
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_RETURN: Action.ACCEPT,
    pygame.K_KP_ENTER: Action.ACCEPT,
    pygame.K_SPACE: Action.SELECT,
    pygame.K_TAB: Action.NEXT,
    pygame.K_BACKSPACE: Action.BACKSPACE,
    pygame.K_DELETE: Action.DELETE,
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_PAGEUP: Action.PAGE_UP,
    pygame.K_PAGEDOWN: Action.PAGE_DOWN,
    pygame.K_F6: Action.SWITCH,
    pygame.K_F9: Action.MUTE,
    pygame.K_F11: Action.FULL_SCREEN,
    pygame.K_KP_MULTIPLY: "*",
    pygame.K_KP_MINUS: "-",
    # For keyboards that `_SHIFTED` does not know.
    pygame.K_F1: "?",
    pygame.K_F2: "%",
    pygame.K_F3: "*",
}
_KEYPAD = {getattr(pygame, f"K_KP_{n}"): str(n) for n in range(10)} | {pygame.K_KP_PERIOD: ","}
_WITHOUT_NUM_LOCK = {
    "8": Action.UP,
    "2": Action.DOWN,
    "4": Action.LEFT,
    "6": Action.RIGHT,
    "9": Action.PAGE_UP,
    "3": Action.PAGE_DOWN,
    ",": Action.DELETE,
}

# By scancode, which names a place on the keyboard.
_US = dict(enumerate(ascii_uppercase + "1234567890", start=pygame.KSCAN_A))
_US[pygame.KSCAN_COMMA] = ","
_EVERY_PLACE = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]

# Outside a text box, SDL does not say what Shift makes of a key. Each family of layouts is known
# by one key in one place, and lists the signs that the game needs.
_SHIFTED = {
    ("ю", pygame.KSCAN_PERIOD): {"7": "?", "5": "%", "8": "*", ".": ","},  # Russian, Ukrainian
    ("-", pygame.KSCAN_MINUS): {"/": "?", "5": "%", "8": "*"},  # US, and the many like it
    (")", pygame.KSCAN_MINUS): {",": "?", "ù": "%", "$": "*"},  # French, Belgian
    ("ß", pygame.KSCAN_MINUS): {"ß": "?", "5": "%", "+": "*"},  # German
    ("'", pygame.KSCAN_MINUS): {"'": "?", "5": "%", "+": "*"},  # Spanish, Italian, Portuguese
    ("+", pygame.KSCAN_MINUS): {"+": "?", "5": "%", "'": "*"},  # Nordic
}


def key_meaning(key: int, place: int, modifiers: int) -> Action | str:
    """An action; or a capital, a digit or a sign. Empty if the key means nothing."""
    if key in _NAMED:
        return _NAMED[key]
    if key in _KEYPAD:
        if modifiers & pygame.KMOD_NUM or sys.platform == "darwin":  # a Mac has no Num Lock
            return _KEYPAD[key]
        return _WITHOUT_NUM_LOCK.get(_KEYPAD[key], "")
    name = _unshifted(key, place)
    if modifiers & pygame.KMOD_SHIFT:
        family = (signs for (char, at), signs in _SHIFTED.items() if _place_of(char) == at)
        return next(family, {}).get(name, name)
    return name


def _unshifted(key: int, place: int) -> str:
    own = chr(key) if ord(" ") < key <= sys.maxunicode else ""
    if us := _US.get(place):
        latin = own and own.isascii() and (own.isalpha() or _place_of(us.lower()))
        if us.isdigit() or not latin:
            return us
    return own.upper() if own.isascii() else own


def _place_of(character: str) -> int:
    """Where the layout in use has this character, or 0 if it has none."""
    return int(_EVERY_PLACE[ord(character)])
