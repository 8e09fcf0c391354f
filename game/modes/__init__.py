"""The kinds of game, a module each. Nothing outside this package asks which one it has."""

from typing import Any

from game.modes.arcade import Arcade
from game.modes.campaign import Campaign
from game.modes.daily import Daily
from game.modes.duel import Duel, Hotseat, Network
from game.modes.hunt import Hunt
from game.modes.old_arcade import OldArcade
from game.modes.practice import Practice
from game.play.mode import Kind, Listing
from game.rules.record import Record
from game.store import Store
from game.store.history import History, SavedGame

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
