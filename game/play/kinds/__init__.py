"""The kinds of game, a module each. Nothing outside this package asks which one it has."""

from typing import Any

from game.files.store.history import SavedGame
from game.play.kinds.arcade import Arcade
from game.play.kinds.campaign import Campaign
from game.play.kinds.daily import Daily
from game.play.kinds.duel import Duel, Hotseat, Network
from game.play.kinds.hunt import Hunt
from game.play.kinds.kind import Kind, Listing
from game.play.kinds.practice import Practice
from game.rules.record import Record

__all__ = [
    "Arcade",
    "Campaign",
    "Daily",
    "Duel",
    "Hotseat",
    "Hunt",
    "Kind",
    "Network",
    "Practice",
    "kind_of",
]

_KINDS: dict[str, type[Kind]] = {
    kind.id: kind for kind in (Hunt, Practice, Duel, Hotseat, Network, Arcade, Daily, Campaign)
}


def kind_of(record: Record, private: dict[str, Any] | None = None) -> Kind:
    return _KINDS[record.kind].restore(record, private or {})


def listing(game: SavedGame) -> Listing:
    return _KINDS.get(game.category, Hunt).listing(game)  # the classic Hunt is filed apart
