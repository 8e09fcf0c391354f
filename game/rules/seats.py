"""Who plays: a person here, a person elsewhere, or the computer at one of its levels."""

from dataclasses import dataclass

LEVELS = {
    "cadet": "Fires at random, and follows up a hit only now and then.",
    "mate": "Searches at random, and finishes every ship that it finds.",
    "captain": "Weighs where the ships could still fit.",
    "admiral": "Plays the odds, plans its search, and hides its own fleet well.",
}
"""From the weakest to the strongest. They are named here so that a launch need not load numpy."""
DEFAULT_LEVEL = "mate"


@dataclass(frozen=True)
class Seat:
    name: str = "You"
    level: str | None = None
    """How well the computer plays this seat. None for a person."""
    remote: bool = False

    @property
    def here(self) -> bool:
        """Is it a person at this keyboard?"""
        return self.level is None and not self.remote

    @property
    def learns(self) -> bool:
        """Can it make use of its opponent's past layouts?"""
        return self.level == "admiral"


def computer(level: str) -> Seat:
    return Seat(level.capitalize(), level)
