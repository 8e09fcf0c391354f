"""What a front end is asked to show first."""

from game.play.network import Lobby
from game.play.session import Session
from game.rules.record import Record

Opening = Session | Lobby | Record | None
"""None is the title screen."""
