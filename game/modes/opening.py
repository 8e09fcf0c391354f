"""What a front end can be asked to show first."""

from typing import NamedTuple

from game.modes.campaign.voyage import Voyage
from game.modes.lobby import Lobby
from game.play.session import Session
from game.rules.record import Record


class Reviewing(NamedTuple):
    record: Record
    player: int = 0


Opening = Session | Lobby | Reviewing | Voyage | None
"""None is the title screen."""
