"""A game at one screen belongs to both players' careers."""

from contextlib import closing

from game.modes import Kind
from game.play.mode import Played
from game.play.profiles import everyone
from game.store import Slot, Store


def share_result(kind: Kind, played: Played) -> None:
    """File it with any other profile that had a seat, as that seat's."""
    for profile in everyone(played.store):
        if profile.id in kind.players and profile.path != played.store.path:
            with closing(Store(profile.path)) as store:
                filing = kind.filing(played._replace(store=store))
                store.save(Slot(private=played.slot.private), played.record, filing)
