"""The kinds of game, a module each. Nothing outside this package asks which one it has."""

from typing import Any

from game.files.store import Store
from game.files.store.history import History, SavedGame
from game.play.kinds.arcade import Arcade
from game.play.kinds.campaign import Campaign
from game.play.kinds.daily import Daily
from game.play.kinds.duel import Duel, Hotseat, Network
from game.play.kinds.hunt import Hunt
from game.play.kinds.kind import Kind, Listing
from game.play.kinds.old_arcade import OldArcade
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
    kind.id: kind
    for kind in (Hunt, Practice, Duel, Hotseat, Network, Arcade, OldArcade, Daily, Campaign)
}


def kind_of(record: Record, private: dict[str, Any] | None = None) -> Kind:
    return _KINDS[record.kind].restore(record, private or {})


def listing(game: SavedGame) -> Listing:
    return _KINDS.get(game.category, Hunt).listing(game)  # the classic Hunt is filed apart


def open_run(store: Store) -> SavedGame | None:
    """The latest run, if it is still going. One from the first release waits until it is done."""
    latest = (run for kind in (Arcade, OldArcade) for run in History(store, kind.id).recent(1))
    return next((run for run in latest if run.state == "open"), None)
