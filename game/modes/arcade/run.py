"""The story of a run so far, which each of its waves carries in its record."""

import re
from random import Random
from typing import NamedTuple

SEEDS = 10**6


class Leg(NamedTuple):
    """One wave of a route."""

    sea: str
    plan: str
    """One of the `PLANS`, or a boss."""

    def __repr__(self) -> str:
        """Seeds are made from this, so it can never change."""
        return f"Stop(sea={self.sea!r}, plan={self.plan!r})"


class Run(NamedTuple):
    seed: int
    route: tuple[Leg, ...] = ()
    best_points: int = 0
    """The most that one move has scored, before the latest wave."""
    best_wave: int = 0

    def dice(self, purpose: object) -> Random:
        """The same for the same seed, wave and purpose, so that nothing can be rerolled."""
        return Random(self.lot(purpose))

    def lot(self, purpose: object) -> str:
        return f"{self.seed} {len(self.route)} {purpose}"

    def __str__(self) -> str:
        legs = " ".join(map(":".join, self.route))
        return f"{self.seed} best {self.best_points} in {self.best_wave} {legs}"

    @classmethod
    def parse(cls, text: str) -> "Run":
        """Raises ValueError."""
        if not re.fullmatch(r"\d{1,12} best \d{1,12} in \d{1,4}( [a-z]*:[a-z]+)+", text):
            raise ValueError(text)
        seed, _, points, _, wave, *legs = text.split()
        route = tuple(Leg(*leg.split(":")) for leg in legs)
        return cls(int(seed), route, int(points), int(wave))
