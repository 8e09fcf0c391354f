"""Keeps one gesture from acting twice, and keys meant for one scene from acting on the next."""

import math

from game.window.platform.events import NOWHERE, Action, Event, Key, Press, Release, Wheel

_PAUSE_TICKS = 27  # a double click, or the gap between two shots of a fast player
_CLICK_REACH, _FINGER_REACH = 6, 14
_SWIPE_GAP_TICKS = 12


class InputGuard:
    """It is shown every event, with the time in ticks."""

    def __init__(self) -> None:
        self._pressed_at = NOWHERE
        self._last_press = self._last_wheel = self._last_key = -math.inf
        self._hush_ends = 0.0

    def is_repeat(self, event: Event, now: int) -> bool:
        """Is this the second click of a double click, or the rest of a trackpad's swipe?"""
        match event:
            case Press(at, touch):
                near = math.dist(at, self._pressed_at) < (_FINGER_REACH if touch else _CLICK_REACH)
                soon = now - self._last_press < _PAUSE_TICKS
                if not (near and soon):
                    self._pressed_at, self._last_press = at, now
                return near and soon
            case Release(at) if math.dist(at, self._pressed_at) > _FINGER_REACH:
                self._pressed_at = NOWHERE  # that was a drag
            case Wheel():
                soon = now - self._last_wheel < _SWIPE_GAP_TICKS
                self._last_wheel = now
                return soon
        return False

    def hush(self, until: float) -> None:
        """The scene changed by itself. Keys are ignored until the player pauses, or `until`."""
        self._hush_ends = until

    def is_hushed(self, event: Event, now: int) -> bool:
        if not isinstance(event, Key | Action) or event is Action.BACK:
            return False
        if now - self._last_key >= _PAUSE_TICKS:
            self._hush_ends = 0
        self._last_key = now
        return now < self._hush_ends
