"""What a game starts from."""

from dataclasses import dataclass
from pathlib import Path

from game.rules import Rules
from game.rules.record import Seat
from game.rules.ships import Layout


@dataclass(frozen=True)
class Setup:
    mode: str
    rules: Rules
    seats: tuple[Seat, ...] = (Seat(),)
    variant: str = ""
    """What tells it from others of its mode, such as a date. Only the mode reads it."""
    first: int = 0
    hidden: Layout | None = None
    """The enemy's layout, if it is not to be drawn by lot."""
    own: Layout | None = None
    """The player's, if they are not to place it."""
    follows: int | None = None
    """The saved game that this one comes after."""
    players: tuple[str, ...] = ()
    """At one screen, each seat's profile or guest."""
    learns: bool = False
    """May the computer use the layouts of the player's finished games?"""
    fleet_file: Path | None = None
    score_file: Path | None = None
    """Where the number of shots is written."""
