"""Who plays."""

from dataclasses import dataclass

LEVELS = {
    "cadet": "Fires at random, and follows up a hit only now and then.",
    "mate": "Searches at random, and finishes every ship that it finds.",
    "captain": "Weighs where the ships could still fit.",
    "admiral": "Counts the odds, looks ahead, and hides its own fleet well.",
}
"""Named here, and not in `game.ai`, so that starting the game need not wait for numpy."""
DEFAULT_LEVEL = "mate"


@dataclass(frozen=True)
class Seat:
    name: str = "You"
    level: str | None = None
    """How well the computer plays this seat. None for a person."""

    @property
    def here(self) -> bool:
        """Is it a person at this keyboard?"""
        return self.level is None


def computer(level: str) -> Seat:
    return Seat(level.capitalize(), level)
