"""A fleet of the player's own, and every card that can change it."""

from dataclasses import dataclass, field, replace
from typing import Literal

from game.rules.content.armoury import UPGRADED, WEAPONS
from game.rules.content.perks import PERKS
from game.rules.twists import Perk
from game.rules.weapons import Weapon

MOST_SHIPS = 5
FIRST_SHIPS = (4, "Resolute"), (3, "Kestrel"), (2, "Minnow")
FIRST_WEAPON = "depth-charge"
_DEARER_UPGRADED = FIRST_WEAPON, "air-strike", "homing-torpedo"
_RARITIES = {
    "uncommon": (
        "homing-torpedo", "raking-fire", "rockets", "follow-through", "drill", "plotter",
        "prisoners", "range-finder", "otter", "albion",
    ),
    "rare": (
        "ship-killer", "spread", "star-shell", "ram", "maelstrom", "shock", "prize-crew", "decoys",
        "dead-reckoning", "bunkers", "prize-money", "early-warning", "breach", "grudge",
    ),
}  # fmt: skip


@dataclass(frozen=True)
class Refit:
    id: str
    sort: Literal["weapon", "perk", "upgrade", "hull"]
    name: str
    summary: str
    weapon: Weapon | None = None
    cost: int = 0
    """In charge."""
    perk: Perk | None = None
    length: int = 0
    """Of a new ship."""
    adds: dict[str, int] = field(default_factory=dict, hash=False)
    """To these fields of the `Force`."""

    @property
    def rarity(self) -> str:
        """An upgrade has none."""
        if self.sort == "upgrade":
            return ""
        return next((name for name, ids in _RARITIES.items() if self.id in ids), "common")

    @property
    def improves(self) -> str:
        """The id of the refit that it is an upgrade to, if any."""
        return self.id.removesuffix(UPGRADED) if self.id.endswith(UPGRADED) else ""


def _weapon(id: str, cost: int) -> Refit:
    weapon = WEAPONS[id]
    return Refit(id, "weapon", weapon.name, weapon.summary, weapon, cost)


def _perk(id: str, **adds: int) -> Refit:
    perk = PERKS[id]
    return Refit(id, "perk", perk.name, perk.summary, perk=perk, adds=adds)


def _hull(name: str, length: int, summary: str, **adds: int) -> Refit:
    return Refit(name.lower(), "hull", name, summary, length=length, adds=adds)


def _upgrade(old: Refit) -> Refit:
    """A perk twice over; a better weapon, if the armoury has one; and otherwise a cheaper."""
    id = old.id + UPGRADED
    if old.perk:
        return replace(old, id=id, sort="upgrade")
    if better := WEAPONS.get(id):
        cost = old.cost + 1 if old.id in _DEARER_UPGRADED else old.cost
        return Refit(id, "upgrade", old.name, better.summary, better, cost)
    return Refit(id, "upgrade", old.name, old.summary, old.weapon, old.cost - 1)


TROPHIES = {
    "barracuda": _weapon("spread", 2),
    "owl": _weapon("star-shell", 2),
    "walrus": _weapon("ram", 3),
    "kraken": _weapon("maelstrom", 3),
}
"""What each boss gives up. They are never on offer."""
_WEAPONS = (
    _weapon(FIRST_WEAPON, 3),
    _weapon("sonar", 1),
    _weapon("air-strike", 1),
    _weapon("homing-torpedo", 2),
    _weapon("raking-fire", 3),
    _weapon("rockets", 4),
    _weapon("ship-killer", 4),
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
    _perk("drill"),
    _perk("bunkers", first_charge=3),
    _perk("range-finder", retort=2),
    _perk("plotter"),
    _perk("cross-bearing"),
    _perk("dead-reckoning"),
    _perk("prize-money"),
    _perk("follow-through"),
    _perk("decoys"),
    _perk("grudge"),
    _perk("shock", shock=1),
    _hull(
        "Albion",
        5,
        "Large, and easy to find. Two more hull, two charge, and room for a weapon.",
        endurance=2,
        first_charge=2,
    ),
    _hull(
        "Otter",
        2,
        "Small, and hard to find. One more charge, and room for a weapon.",
        first_charge=1,
    ),
    Refit("plating", "upgrade", "Plating", "One more hull.", adds={"endurance": 1}),
    # At one charge, a star shell would leave nothing to work out.
    *(_upgrade(each) for each in _WEAPONS if each.id != "star-shell"),
)
REFITS = {refit.id: refit for refit in _ALL}
_CAN_COUNT_TWICE = (
    "prize-crew", "crows-nest", "heavy-shells", "range-finder", "cross-bearing", "dead-reckoning",
    "decoys", "grudge",
)  # fmt: skip
REFITS |= {id + UPGRADED: _upgrade(REFITS[id]) for id in _CAN_COUNT_TWICE}
