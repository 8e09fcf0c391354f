"""Time as the game counts it: in ticks of one length, whatever the rate of frames."""

from dataclasses import dataclass

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND
AMBIENT_TICKS = 3
"""The sea and lasting fires show a new picture every third tick."""

_MOST_CATCH_UP = 6 * TICK


@dataclass
class LoopState:
    running: bool = True
    minimised: bool = False
    resting: bool = False
    """The player is thinking, and only the sea and the fires move."""
    at_the_start: bool = True
    """Is there no screen to go back to?"""
    ticks: int = 0

    @property
    def frame_time(self) -> float:
        """How long a platform should leave between two frames."""
        if self.minimised:
            return 6 * TICK
        return AMBIENT_TICKS * TICK if self.resting else TICK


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
