"""A run that began under earlier rules: its waves' names, and what it sails on with."""

from game.modes.arcade.kits import KITS
from game.modes.arcade.run import Run
from game.rules.content.refits import FIRST_SHIPS, REFITS
from game.rules.side import Side
from game.words.language import tr_later

WAVES = {
    "patrol": tr_later("Patrol"),
    "convoy": tr_later("Convoy"),
    "picket": tr_later("Picket line"),
    "pack": tr_later("Wolf pack"),
    "deep": tr_later("Deep water"),
    "raid": tr_later("Raid"),
    "needle": tr_later("Needle"),
}
HEIRS = {
    "hydrophone": "close-ear",
    "ping": "shock",
    "spotter": "plotter",
    "prisoners": "prisoners",
    "lookout": "crows-nest",
    "coastwatcher": "early-warning",
    "searchlight": "range-finder",
    "twin-tubes": "follow-through",
    "shrapnel": "heavy-shells",
    "wildfire": "incendiary",
    "fire-control": "drill",
    "flooding": "breach",
    "hot-streak": "dead-reckoning",
    "salvage": "prize-crew",
    "patience": "cross-bearing",
    "last-stand": "grudge",
    "scavenger": "decoys",
    "gambler": "prize-money",
    "flight-deck": "air-strike",
    "deep-hold": "bunkers",
}
"""Most of the old perks dealt in torpedoes, which are no longer counted."""
_A_SPARE_TORPEDO = 100  # points


def sailing_on(run: Run, side: Side) -> Run:
    """Its ships take the first commander's weapon, and then those that were left in the rack."""
    heirs = [REFITS[HEIRS[perk.id]] for perk in side.force.perks if perk.id in HEIRS]
    rack = (REFITS[weapon.id] for weapon in side.arsenal if weapon.id in REFITS)
    every = dict.fromkeys([*heirs, *KITS[run.commander].refits, *rack])
    weapons = [refit for refit in every if refit.weapon][: len(FIRST_SHIPS)]
    refits = *weapons, *(refit for refit in heirs if refit.perk)
    return run._replace(refits=refits, score=side.score + _A_SPARE_TORPEDO * (side.torpedoes or 0))
