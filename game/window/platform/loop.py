"""The main loop, which is the only reader of the clock, and the fixed timestep."""

import time
from collections.abc import Callable
from dataclasses import dataclass

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND
AMBIENT_TICKS = 3
"""The sea and lasting fires show a new picture every third tick."""

_MOST_CATCH_UP = 6 * TICK
_MINIMISED_FRAME = 6 * TICK
_RESTING_FRAME = 3 * TICK


@dataclass
class LoopState:
    running: bool = True
    minimised: bool = False
    resting: bool = False
    """The player is thinking, and only the sea and the fires move."""
    ticks: int = 0


def run_loop(frame: Callable[[float], None], state: LoopState) -> None:
    last = due = time.perf_counter()
    while state.running:
        now = time.perf_counter()
        frame(now - last)
        last = now
        # Keep to a schedule: Clock.tick(60) waits whole milliseconds, which gives 62 a second.
        now = time.perf_counter()
        frame_time = (
            _MINIMISED_FRAME if state.minimised else _RESTING_FRAME if state.resting else TICK
        )
        due = max(due + frame_time, now)
        time.sleep(due - now)


class Timestep:
    def __init__(self) -> None:
        self._owed = 0.0

    def advance(self, seconds: float) -> int:
        """How many ticks to run now. After a stall the lost time is dropped, not replayed."""
        self._owed += min(seconds, _MOST_CATCH_UP)
        ticks = int(self._owed / TICK + 1e-6)  # the nudge absorbs rounding in sums of 1/144
        self._owed -= ticks * TICK
        return ticks

    @property
    def blend(self) -> float:
        """How far the present lies between the last tick and the next, from 0 to 1."""
        return max(0.0, self._owed / TICK)
