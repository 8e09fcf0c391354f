"""A gamepad's direction that is held repeats, as a key does."""

from game.window.platform.events import REPEATING, Action

_FIRST_REPEAT, _NEXT_REPEAT = 20, 6  # ticks


class Repeater:
    def __init__(self) -> None:
        self.held: Action | None = None
        self._wait = 0

    def press(self, action: Action | None) -> Action | None:
        self.held, self._wait = action if action in REPEATING else None, _FIRST_REPEAT
        return action

    def release(self, action: Action | None) -> None:
        if action is self.held:
            self.held = None

    def tick(self) -> Action | None:
        self._wait -= 1
        if self._wait > 0:
            return None
        self._wait = _NEXT_REPEAT
        return self.held
