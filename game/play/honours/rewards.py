"""Liveries, crests and seas: which a player has, and the news of anything just won."""

from typing import NamedTuple

from game.play.honours.medals import MEDALS
from game.play.honours.ranks import RANKS, standing
from game.rules.content.armoury import BOSSES, COMMANDERS
from game.rules.content.refits import TROPHIES
from game.rules.content.seas import SEAS
from game.store import Store
from game.words import phrases
from game.words.language import tr, tr_data, tr_later

LIVERIES = {
    "": (0, tr_later("Grey")),
    "dazzle": (1, tr_later("Dazzle")),
    "crimson": (3, tr_later("Crimson")),
    "jade": (5, tr_later("Jade")),
    "gold": (7, tr_later("Gold")),
}
"""Each with the rank that brings it."""


def liveries(store: Store) -> list[str]:
    rank = standing(store).rank
    return [id for id, (needed, _) in LIVERIES.items() if needed <= rank]


def crests(store: Store) -> list[str]:
    """Those taken from bosses."""
    won = store.awards()
    return [id for id in BOSSES if f"crest {id}" in won]


def open_seas(store: Store) -> list[str]:
    won = store.awards()
    return [id for id in SEAS if f"sea {id}" in won]


class News(NamedTuple):
    sort: str
    id: str
    headline: str
    note: str


def take_news(store: Store) -> list[News]:
    """Whatever has been won since this was last asked, stars aside."""
    rank = standing(store).rank
    if rank:
        store.award([f"rank {rank}"])
    return list(filter(None, (_news(*name.split(" ", 1)) for name in store.take_awards())))


def _news(sort: str, id: str = "") -> News | None:
    if sort == "medal" and id in MEDALS:
        return News(sort, id, tr(MEDALS[id].name), tr(MEDALS[id].deed))
    if sort == "sea" and id in SEAS:
        return News(sort, id, phrases.sea_name(id), tr("This sea is now yours to duel in."))
    if sort == "crest" and id in BOSSES:
        name = tr("New weapon: {weapon}", weapon=tr_data(TROPHIES[id].name))
        return News(sort, id, name, tr_data(TROPHIES[id].summary))
    if sort == "commander" and id in COMMANDERS:
        return News(
            sort, id, tr_data(COMMANDERS[id].name), tr("A new commander for your next run.")
        )
    if sort == "tier" and id.isdecimal():
        return News(sort, id, tr("Tier {number}", number=id), tr("A harder run is open."))
    if sort == "rank" and id in map(str, range(len(RANKS))):
        note = tr("You are promoted.")
        if any(needed == int(id) for needed, _ in LIVERIES.values()):
            note = tr("You are promoted. A new livery waits in Career.")
        return News(sort, id, tr(RANKS[int(id)][1]), note)
    return None
