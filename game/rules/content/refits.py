"""A fleet of the player's own, and every card that can change it."""

from dataclasses import dataclass, field
from typing import Literal

from game.rules.content.armoury import WEAPONS
from game.rules.content.perks import FLEET_PERKS
from game.rules.twists import Perk
from game.rules.weapons import Weapon

MOST_SHIPS = 5
FIRST_SHIPS = (4, "Resolute"), (3, "Kestrel"), (2, "Minnow")
FIRST_WEAPON = "depth-charge"


@dataclass(frozen=True)
class Refit:
    id: str
    sort: Literal["weapon", "perk", "upgrade", "hull"]
    name: str
    summary: str
    weapon: Weapon | None = None
    """For an upgrade, the one that it is to."""
    cost: int = 0
    """In charge."""
    perk: Perk | None = None
    length: int = 0
    """Of a new ship."""
    adds: dict[str, int] = field(default_factory=dict, hash=False)
    """To these fields of the `Force`."""


def _weapon(id: str, cost: int) -> Refit:
    weapon = WEAPONS[id]
    return Refit(id, "weapon", weapon.name, weapon.summary, weapon, cost)


def _perk(id: str, **adds: int) -> Refit:
    perk = FLEET_PERKS[id]
    return Refit(id, "perk", perk.name, perk.summary, perk=perk, adds=adds)


def _hull(name: str, length: int, summary: str, **adds: int) -> Refit:
    return Refit(name.lower(), "hull", name, summary, length=length, adds=adds)


def _upgrade(old: Refit) -> Refit:
    return Refit(f"{old.id}-ii", "upgrade", old.name, "It costs one charge less.", old.weapon)


TROPHIES = {
    "barracuda": _weapon("spread", 3),
    "owl": _weapon("star-shell", 3),
    "walrus": _weapon("ram", 4),
    "kraken": _weapon("maelstrom", 4),
}
"""What each boss gives up. They are never on offer."""
_WEAPONS = (
    _weapon(FIRST_WEAPON, 4),
    _weapon("sonar", 1),
    _weapon("air-strike", 3),
    _weapon("homing-torpedo", 3),
    _weapon("raking-fire", 4),
    _weapon("rockets", 5),
    _weapon("ship-killer", 5),
    *TROPHIES.values(),
)
_ALL = (
    *_WEAPONS,
    _perk("close-ear"),
    _perk("prisoners"),
    _perk("prize-crew"),
    _perk("breach"),
    _perk("incendiary"),
    _perk("crows-nest", scouts=1),
    _perk("heavy-shells", stagger=1),
    _perk("early-warning", foresight=2),
    _perk("drill", cover=-1, first_charge=-3),
    _perk("bunkers", first_charge=3),
    _perk("range-finder", retort=1),
    _hull(
        "Albion", 5, "Large, and easy to find. Two more hull, and room for a weapon.", endurance=2
    ),
    _hull(
        "Otter",
        2,
        "Small, and hard to find. One more hull, one charge, and room for a weapon.",
        endurance=1,
        first_charge=1,
    ),
    Refit("plating", "upgrade", "Plating", "One more hull.", adds={"endurance": 1}),
    *(_upgrade(each) for each in _WEAPONS if each.cost > 3),  # a cheaper one would pay for itself
)
REFITS = {refit.id: refit for refit in _ALL}
