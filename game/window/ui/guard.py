"""Keeps input that was meant for one scene from acting on the next."""

import math

from game.window.geometry import Point
from game.window.ui.events import NOWHERE, Event, Key, Press, Release

_PAUSE_TICKS = 27  # a double click, or the gap between two shots of a fast player
_LONGEST_HUSH = 150
_DOUBLE_CLICK_REACH = 6


class Guard:
    def __init__(self) -> None:
        self._last_act = -_PAUSE_TICKS
        self._door: Point = NOWHERE
        self._door_shuts = 0
        self._hush_ends = 0

    def changed_by(self, event: Event, now: int) -> None:
        """The player changed the scene. A second click on the same spot is no new click."""
        self._hush_ends = 0
        if isinstance(event, Press | Release):
            self._door, self._door_shuts = event.at, now + _PAUSE_TICKS

    def changed_by_itself(self, now: int) -> None:
        """A battle ended. A player who is still firing is ignored until they pause, or briefly."""
        self._hush_ends = now + _LONGEST_HUSH

    def stops(self, event: Event, now: int) -> bool:
        if not isinstance(event, Press | Key) or event == Key("Esc"):
            return False
        if now - self._last_act >= _PAUSE_TICKS:
            self._hush_ends = 0
        self._last_act = now
        near = isinstance(event, Press) and math.dist(event.at, self._door) < _DOUBLE_CLICK_REACH
        return now < self._hush_ends or (near and now < self._door_shuts)
