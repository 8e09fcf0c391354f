"""How a run can start: each commander's kit, and each tier's change."""

from collections.abc import Callable
from typing import NamedTuple

from game.play import deeds
from game.rules import Game
from game.rules.content.refits import REFITS, Refit
from game.words.language import tr_later


class Kit(NamedTuple):
    ids: tuple[str, ...]
    hull: int
    """More than is usual."""
    advice: str
    deed: str = ""
    """What earns it, in any battle of a run that is won."""
    done: Callable[[Game], object] = lambda game: False

    @property
    def refits(self) -> tuple[Refit, ...]:
        return tuple(REFITS[id] for id in self.ids)


KITS = {
    "lion": Kit(
        ("raking-fire", "heavy-shells"),
        0,
        tr_later("Beat a gun back with one hit, then rake the ship from end to end."),
    ),
    "wolf": Kit(
        ("ship-killer", "crows-nest", "dead-reckoning"),
        0,
        tr_later("Start on a sure hit, kill it, and find the next without a miss."),
        tr_later("Beat a boss."),
        lambda game: game.rules.force(1).body,
    ),
    "albatross": Kit(
        ("air-strike", "prize-money"),
        -1,
        tr_later("Search from the air: here it is weapons that earn."),
        tr_later("Beat the Owl or the Walrus."),
        lambda game: game.rules.force(1).boss in ("owl", "walrus"),
    ),
    "urchin": Kit(
        ("depth-charge", "range-finder", "early-warning"),
        0,
        tr_later("Let them aim, and cover: a cover can show a ship."),
        tr_later("Win a battle in which you cover six times."),
        lambda game: deeds.covers(game) >= 6,
    ),
}


class Tier(NamedTuple):
    change: str
    scouts: int = 0
    mending: int = 0
    haste: int = 0
    lances: int = 0
    charge: int = 0


TIERS = (
    Tier(tr_later("The usual run.")),
    Tier(tr_later("Each battle starts with two less charge."), charge=-2),
    Tier(tr_later("Every squadron has a lance, which goes through cover."), lances=1),
    Tier(tr_later("Their guns reload a turn sooner."), haste=1),
    Tier(tr_later("They have spotted one more of your ships."), scouts=1),
    Tier(tr_later("Ports and bosses mend one less."), mending=-1),
)


def tier_of(number: int) -> Tier:
    """With the changes of all the tiers before it."""
    _, *changes = zip(*TIERS[:number], strict=True)
    return Tier(TIERS[number - 1].change, *map(sum, changes))


def open_commanders(awards: set[str]) -> list[str]:
    return [id for id, kit in KITS.items() if not kit.deed or f"commander {id}" in awards]


def open_tiers(awards: set[str]) -> list[int]:
    return [n for n in range(1, len(TIERS) + 1) if n == 1 or f"tier {n}" in awards]
