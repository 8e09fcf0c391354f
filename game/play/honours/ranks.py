"""A rank, from every mode. It is worked out from the store's totals, so old games count."""

from bisect import bisect_right
from typing import NamedTuple

from game.store import Store, history
from game.words.language import tr_later

A_WIN, A_STAR, A_MEDAL = 20, 25, 50
"""In merit. A hit is 1."""
RANKS = (
    (0, tr_later("Recruit")),
    (150, tr_later("Deckhand")),
    (450, tr_later("Able seaman")),
    (900, tr_later("Bosun")),
    (1500, tr_later("Midshipman")),
    (2300, tr_later("Lieutenant")),
    (3300, tr_later("Commodore")),
    (4800, tr_later("Vice admiral")),
    (7000, tr_later("Sea lord")),
)


class Standing(NamedTuple):
    merit: int
    stars: int
    medals: int

    @property
    def rank(self) -> int:
        """Its place in `RANKS`."""
        return max(0, bisect_right(RANKS, self.merit, key=lambda rank: rank[0]) - 1)


def standing(store: Store) -> Standing:
    sorts, (wins, hits) = [name.split()[0] for name in store.awards()], history.wins_and_hits(store)
    stars, medals = sorts.count("star"), sorts.count("medal")
    return Standing(hits + A_WIN * wins + A_STAR * stars + A_MEDAL * medals, stars, medals)
