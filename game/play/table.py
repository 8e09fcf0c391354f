"""A game at one screen belongs to both players' careers."""

from contextlib import closing

from game.files.store import Slot, Store
from game.play.kinds import kind_of
from game.play.kinds.kind import Played
from game.play.profiles import everyone


def share_result(played: Played) -> None:
    """File it with any other profile that is named as one of its players is, as theirs."""
    others = {each.name: each for each in everyone(played.store) if each.path != played.store.path}
    for record in played.record, played.record.mirrored():
        if profile := others.pop(record.seats[0].name, None):
            game, slot = record.game(), Slot(private={"counts": True})
            theirs = played._replace(game=game, record=record, outcome=game.outcome(0))
            with closing(Store(profile.path)) as store:
                store.save(slot, record, kind_of(record).filing(theirs))
