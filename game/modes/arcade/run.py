"""The story of a run so far, which each of its waves carries in its record."""

from random import Random
from typing import NamedTuple

SEEDS = 10**6


class Stop(NamedTuple):
    """One wave of a route."""

    sea: str
    plan: str
    """One of the `PLANS`, or a boss."""


class Run(NamedTuple):
    seed: int
    route: tuple[Stop, ...] = ()
    best_points: int = 0
    """The most that one move has scored, before the latest wave."""
    best_wave: int = 0

    def dice(self, purpose: object) -> Random:
        """The same for the same seed, wave and purpose, so that nothing can be rerolled."""
        return Random(f"{self.seed} {len(self.route)} {purpose}")

    def __str__(self) -> str:
        stops = " ".join(map(":".join, self.route))
        return f"{self.seed} best {self.best_points} in {self.best_wave} {stops}"

    @classmethod
    def parse(cls, text: str) -> "Run":
        seed, _, points, _, wave, *stops = text.split()
        route = tuple(Stop(*stop.split(":")) for stop in stops)
        return cls(int(seed), route, int(points), int(wave))
