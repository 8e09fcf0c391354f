"""What weapons and levels are called, and what a ship's name says of it."""

import re
from collections.abc import Iterable

from game.rules.ships import MODELS, Fleet, fleet_of
from game.rules.weapons import AIR_STRIKE, DEPTH_CHARGE, SONAR

WEAPON_NAMES = {SONAR: "Sonar", DEPTH_CHARGE: "Depth charge", AIR_STRIKE: "Air strike"}
WEAPON_SUMMARIES = {
    SONAR: "Clears an empty 3 × 3 patch, or spots one ship cell in it.",
    DEPTH_CHARGE: "Strikes a cross of five cells.",
    AIR_STRIKE: "Strikes along a row or column until its first hit.",
}
LEVEL_SUMMARIES = {
    "cadet": "Fires at random, and follows up a hit only now and then.",
    "mate": "Searches at random, and finishes every ship that it finds.",
    "captain": "Weighs where the ships could still fit.",
    "admiral": "Plays the odds, plans its search, and hides its own fleet well.",
}


def named_fleet(ships: Iterable[tuple[int, str]]) -> Fleet:
    """A fleet from text, which gives each ship only a length and a name."""
    return fleet_of((length, name, _model(length, name.lower())) for length, name in ships)


def _model(length: int, name: str) -> str:
    """The one that the name suggests, if the ship is long enough; else one by length."""
    possible = [model for model, least in MODELS.items() if least <= length]
    name = re.sub(r"u-boat|\bsub\b", "submarine", name)
    return next((model for model in possible if model in name and model != "boat"), possible[0])
