"""Keeps input that was meant for one scene from acting on the next."""

import math

from game.window.geometry import Point
from game.window.ui.events import NOWHERE, Event, Key, Press, Release

_PAUSE_TICKS = 27  # a double click, or the gap between two shots of a fast player
_DOUBLE_CLICK_REACH = 6


class Guard:
    def __init__(self) -> None:
        self._last_act = -_PAUSE_TICKS
        self._door: Point = NOWHERE
        self._door_shuts = 0
        self._hushed = False

    def changed_by(self, event: Event, now: int) -> None:
        """The player changed the scene. A second click on the same spot is no new click."""
        if isinstance(event, Press | Release):
            self._door, self._door_shuts = event.at, now + _PAUSE_TICKS

    def changed_by_itself(self) -> None:
        """A battle ended. A player who is still firing must pause before anything else counts."""
        self._hushed = True

    def stops(self, event: Event, now: int) -> bool:
        if not isinstance(event, Press | Key) or event == Key("Esc"):
            return False
        self._hushed &= now - self._last_act < _PAUSE_TICKS
        self._last_act = now
        if isinstance(event, Press) and now < self._door_shuts:
            return self._hushed or math.dist(event.at, self._door) < _DOUBLE_CLICK_REACH
        return self._hushed
