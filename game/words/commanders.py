"""What commanders and their abilities are called, and what they are said to do."""

from game.rules.content import weapons
from game.rules.content.commanders import MINES, NETS, Commander, Defence
from game.rules.content.weapons import Weapon
from game.words.language import tr, tr_later

_TOOLS: dict[Weapon | Defence, tuple[str, str]] = {
    weapons.SONAR: (
        tr_later("Sonar"),
        tr_later("Clears an empty 3 × 3 patch, or spots one ship cell in it."),
    ),
    weapons.DEPTH_CHARGE: (tr_later("Depth charge"), tr_later("Strikes a cross of five cells.")),
    weapons.AIR_STRIKE: (
        tr_later("Air strike"),
        tr_later("Strikes along a row or column until its first hit."),
    ),
    weapons.BROADSIDE: (
        tr_later("Broadside"),
        tr_later("Strikes 3 × 5 cells, but gives away one cell of its ship."),
    ),
    weapons.RAKING_FIRE: (
        tr_later("Raking fire"),
        tr_later("Spreads along a line for as long as it hits. Aim it at a hit."),
    ),
    weapons.DIVE_BOMBERS: (tr_later("Dive bombers"), tr_later("Strikes an X of nine cells.")),
    weapons.HOMING_TORPEDO: (
        tr_later("Homing torpedo"),
        tr_later("Hits one ship cell in a wide diamond, or clears it all."),
    ),
    weapons.SHIP_KILLER: (
        tr_later("Ship killer"),
        tr_later("Strikes one cell. If it hits, the whole ship sinks."),
    ),
    weapons.BOARDING: (
        tr_later("Boarding party"),
        tr_later("Strikes one cell. A hit spots the smallest unharmed ship."),
    ),
    weapons.SPREAD: (tr_later("Spread"), tr_later("Strikes three cells of a row, with gaps.")),
    weapons.STAR_SHELL: (tr_later("Star shell"), tr_later("Shows all that is in a wide diamond.")),
    weapons.RAM: (tr_later("Ram"), tr_later("Strikes five cells in a line.")),
    weapons.MAELSTROM: (tr_later("Maelstrom"), tr_later("Strikes a ring of eight cells.")),
    MINES: (tr_later("Mines"), tr_later("Hidden in your waters. Each costs the enemy a turn.")),
    NETS: (tr_later("Torpedo nets"), tr_later("Hidden on your ships. Each stops one hit.")),
}
_COMMANDERS = {
    "lion": (tr_later("The Lion"), tr_later("Heavy guns, and hulls that can take it.")),
    "wolf": (tr_later("The Wolf"), tr_later("Tracks its prey, and kills with one bite.")),
    "albatross": (tr_later("The Albatross"), tr_later("Searches far and wide from the air.")),
    "urchin": (tr_later("The Urchin"), tr_later("Steals secrets, and hurts to touch.")),
    "barracuda": (tr_later("The Barracuda"), tr_later("Terror of the shallows.")),
    "owl": (tr_later("The Owl"), tr_later("Nothing hides from it in the dark.")),
    "walrus": (tr_later("The Walrus"), tr_later("Thick of hide, and short of temper.")),
    "kraken": (tr_later("The Kraken"), tr_later("The storm is its doing.")),
}


def tool_name(tool: Weapon | Defence) -> str:
    return tr(_TOOLS[tool][0])


def tool_summary(tool: Weapon | Defence) -> str:
    return tr(_TOOLS[tool][1])


def commander_name(commander: Commander) -> str:
    return tr(_COMMANDERS[commander.id][0])


def commander_summary(commander: Commander) -> str:
    return tr(_COMMANDERS[commander.id][1])


def charging() -> str:
    return tr(
        "A torpedo earns a charge, and so does each hit that you take."
        " An ability spends charge and a turn, and goes down with its ship."
    )
