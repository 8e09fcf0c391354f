"""Every weapon, and the commanders and bosses who carry them."""

from dataclasses import replace
from typing import Any

from game.rules import weapons
from game.rules.ocean import Result
from game.rules.weapons import Ability, Commander, Defence, Weapon

_WEAPONS = (
    Weapon(
        "sonar",
        "Sonar",
        "Clears an empty 3 × 3 patch, or spots one ship cell in it.",
        weapons.patch,
        weapons.listen,
        damages=False,
    ),
    Weapon("depth-charge", "Depth charge", "Strikes a cross of five cells.", weapons.cross),
    Weapon(
        "air-strike",
        "Air strike",
        "Strikes along a row or column until its first hit.",
        weapons.line,
        weapons.strike_until_hit,
        turns=True,
    ),
    Weapon(
        "homing-torpedo",
        "Homing torpedo",
        "Hits one ship cell in a wide diamond, or clears it all.",
        weapons.diamond,
        weapons.seek,
    ),
    Weapon(
        "broadside",
        "Broadside",
        "Strikes 3 × 5 cells, but gives away one cell of its ship.",
        weapons.block,
        turns=True,
        gives_away=True,
    ),
    Weapon(
        "raking-fire",
        "Raking fire",
        "Spreads along a line for as long as it hits. Aim it at a hit.",
        weapons.line,
        weapons.follow,
        turns=True,
        follows=True,
    ),
    Weapon("dive-bombers", "Dive bombers", "Strikes an X of nine cells.", weapons.diagonals),
    Weapon(
        "ship-killer",
        "Ship killer",
        "Strikes one cell. If it hits, the whole ship sinks.",
        effect=weapons.sink,
        goes_on=True,
    ),
    Weapon(
        "boarding",
        "Boarding party",
        "Strikes one cell. A hit spots the smallest unharmed ship.",
        effect=weapons.seize,
        goes_on=True,
    ),
    Weapon("rockets", "Rockets", "Strikes 3 × 3 cells.", weapons.patch),
    Weapon("spread", "Spread", "Strikes three cells of a row, with gaps.", weapons.fan),
    Weapon(
        "star-shell",
        "Star shell",
        "Shows all that is in a wide diamond.",
        weapons.diamond,
        weapons.light,
        damages=False,
    ),
    Weapon("ram", "Ram", "Strikes five cells in a line.", weapons.run, turns=True),
    Weapon("maelstrom", "Maelstrom", "Strikes a ring of eight cells.", weapons.ring),
)
WEAPONS = {weapon.id: weapon for weapon in _WEAPONS}
UPGRADED = "-ii"


def _upgrade(id: str, summary: str, **changes: Any) -> None:
    WEAPONS[id + UPGRADED] = replace(WEAPONS[id], id=id + UPGRADED, summary=summary, **changes)


_upgrade("sonar", "Shows all that is in a 3 × 3 patch.", effect=weapons.light)
_upgrade("depth-charge", "Strikes a cross of nine cells.", shape=weapons.long_cross)
_upgrade(
    "air-strike",
    "Strikes along a row or column until its second hit.",
    effect=weapons.twice(weapons.strike_until_hit),
)
_upgrade(
    "homing-torpedo", "Hits two ship cells in a wide diamond.", effect=weapons.twice(weapons.seek)
)
_upgrade("spread", "Strikes a cross of five cells, with gaps.", shape=weapons.fans)

MINES = Defence(
    "mines",
    "Mines",
    "Hidden in your waters. Each costs the enemy a turn.",
    count=3,
    answer=Result.MINE,
)
NETS = Defence(
    "nets", "Torpedo nets", "Hidden on your ships. Each stops one hit.", count=2, answer=Result.NET
)

_CARRIER, _BATTLESHIP, _CRUISER, _DESTROYER, _SUBMARINE = range(5)
_COMMANDERS = (
    Commander(
        "lion",
        "The Lion",
        "Heavy guns, and hulls that can take it.",
        (
            Ability(WEAPONS["raking-fire"], _CRUISER, 2, echo_cost=5),
            Ability(WEAPONS["broadside"], _BATTLESHIP, 7),
            Ability(NETS, _CARRIER),
            Ability(WEAPONS["rockets"], cost=8),
        ),
    ),
    Commander(
        "wolf",
        "The Wolf",
        "Tracks its prey, and kills with one bite.",
        (
            Ability(WEAPONS["sonar"], _DESTROYER, 1),
            Ability(WEAPONS["ship-killer"], _CRUISER, 2),
            Ability(WEAPONS["homing-torpedo"], _SUBMARINE, 4, echo_cost=2),
            Ability(WEAPONS["rockets"], cost=5),
        ),
    ),
    Commander(
        "albatross",
        "The Albatross",
        "Searches far and wide from the air.",
        (
            Ability(WEAPONS["raking-fire"], _CRUISER, 3),
            Ability(WEAPONS["air-strike"], _DESTROYER, 4, echo_cost=1),
            Ability(WEAPONS["dive-bombers"], _CARRIER, 6, echo_cost=4),
            Ability(WEAPONS["rockets"], cost=6, echo_cost=7),
        ),
    ),
    Commander(
        "urchin",
        "The Urchin",
        "Steals secrets, and hurts to touch.",
        (
            Ability(WEAPONS["boarding"], _CARRIER, 3, echo_cost=2),
            Ability(WEAPONS["depth-charge"], _BATTLESHIP, 4, echo_cost=2),
            Ability(MINES, _CRUISER),
            Ability(WEAPONS["rockets"], cost=6, echo_cost=7),
        ),
    ),
)
COMMANDERS = {commander.id: commander for commander in _COMMANDERS}

_FLAGSHIP = 0
_BOSSES = (
    Commander(
        "barracuda",
        "The Barracuda",
        "Terror of the shallows.",
        (Ability(WEAPONS["spread"], _FLAGSHIP, 2),),
    ),
    Commander(
        "owl",
        "The Owl",
        "Nothing hides from it in the dark.",
        (Ability(WEAPONS["star-shell"], _FLAGSHIP, 5),),
    ),
    Commander(
        "walrus",
        "The Walrus",
        "Thick of hide, and short of temper.",
        (Ability(WEAPONS["ram"], _FLAGSHIP, 3), Ability(NETS, _FLAGSHIP)),
    ),
    Commander(
        "kraken",
        "The Kraken",
        "The storm is its doing.",
        (Ability(WEAPONS["maelstrom"], _FLAGSHIP, 4),),
    ),
)
BOSSES = {boss.id: boss for boss in _BOSSES}
"""Bosses with a fleet in place of a body, as some saved games have them."""
