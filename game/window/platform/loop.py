"""The fixed timestep: real time in, whole ticks out."""

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND
AMBIENT_TICKS = 3
"""The sea and lasting fires show a new picture every third tick."""

_MOST_CATCH_UP = 6 * TICK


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
