"""The computer's levels, named apart from `game.ai` so that a launch need not wait for numpy."""

from game.rules.record import Seat

LEVELS = {
    "cadet": "Fires at random, and follows up a hit only now and then.",
    "mate": "Searches at random, and finishes every ship that it finds.",
    "captain": "Weighs where the ships could still fit.",
    "admiral": "Plays the odds, plans its search, and hides its own fleet well.",
}
DEFAULT_LEVEL = "mate"


def computer(level: str) -> Seat:
    return Seat(level.capitalize(), level)
