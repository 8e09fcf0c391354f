"""Every gun that a rival's ship, or a boss's part, can have."""

from game.rules import weapons
from game.rules.guns import Gun

_ALL = (
    Gun("cannon", "Cannon", "Strikes two cells.", weapons.pair, turns=True, reload=4),
    Gun(
        "battery", "Battery", "Strikes three cells in a line.", weapons.three, turns=True, reload=5
    ),
    Gun("mortar", "Mortar", "Strikes a cross of five cells.", weapons.cross, reload=6),
    Gun(
        "searchlight",
        "Searchlight",
        "Does no harm, but shows the other guns all that it lights.",
        weapons.diamond,
        weapons.light,
        damages=False,
        reload=5,
        warning=2,
    ),
    Gun(
        "lance",
        "Lance",
        "Goes through cover and ice. Only a hit holds it back.",
        weapons.three,
        weapons.pierce_all,
        turns=True,
        reload=6,
        warning=4,
        pierces=True,
    ),
    Gun(
        "turret",
        "Turret",
        "A hit does not hold it. Sink it, or cover.",
        weapons.four,
        reload=5,
        steady=True,
    ),
    # The bosses'
    Gun("bite", "Bite", "Strikes three cells, with gaps.", weapons.fan, reload=5, steady=True),
    Gun("frenzy", "Frenzy", "Strikes four cells, and often.", weapons.four, reload=4, steady=True),
    Gun(
        "glare",
        "Glare",
        "Does no harm, but shows the other guns all that it lights.",
        weapons.diamond,
        weapons.light,
        damages=False,
        reload=4,
        warning=2,
        steady=True,
    ),
    Gun(
        "wingbeat",
        "Wingbeat",
        "While it is aimed, your misses have no echo.",
        weapons.three,
        turns=True,
        reload=7,
        warning=2,
        hushes=True,
    ),
    Gun("stoop", "Stoop", "Strikes an X of nine cells.", weapons.diagonals, reload=4, steady=True),
    Gun(
        "gore",
        "Gore",
        "Goes through cover and ice. Only a hit holds it back.",
        weapons.three,
        weapons.pierce_all,
        turns=True,
        reload=7,
        warning=4,
        pierces=True,
    ),
    Gun(
        "stampede",
        "Stampede",
        "Strikes five cells in a line.",
        weapons.run,
        turns=True,
        reload=4,
        steady=True,
    ),
    Gun(
        "grip",
        "Grip",
        "If it hits, you lose all your charge.",
        weapons.pair,
        turns=True,
        reload=8,
        drains=True,
    ),
    Gun(
        "whirlpool",
        "Maelstrom",
        "Strikes a ring of eight cells.",
        weapons.ring,
        reload=5,
        steady=True,
    ),
)
GUNS = {gun.id: gun for gun in _ALL}
