"""Help for the weaker of two players. Each is a change to the forces."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from game.rules.rule_sets import Rules
from game.rules.twists import HINT


class Handicap(NamedTuple):
    name: str
    summary: str
    give: Callable[[Rules, int], Rules]
    """To this player."""


def _smaller_target(rules: Rules, player: int) -> Rules:
    """The longer half of the fleet, since short ships are the hardest to find."""
    fleet = rules.force(player).fleet
    kept = sorted(fleet, key=lambda ship: -ship.length)[: max(1, len(fleet) // 2)]
    return rules.with_force(1 - player, fleet=tuple(ship for ship in fleet if ship in kept))


HANDICAPS = {
    "shots": Handicap(
        "Extra shots",
        "{name} has two turns for every one.",
        lambda rules, player: rules.with_force(player, turns=2),
    ),
    "fleet": Handicap(
        "Smaller fleet", "{name} has only the longest ships to find.", _smaller_target
    ),
    "hints": Handicap(
        "Hints",
        "After two misses in a row, {name} is shown a ship.",
        lambda rules, player: rules.with_force(player, twists=(HINT,)),
    ),
}


def handicap_in(rules: Rules) -> tuple[Handicap, int] | None:
    """And the player whom it helps."""
    rules = rules.without_commanders()
    for handicap, player in product(HANDICAPS.values(), (0, 1)):
        if handicap.give(rules.with_fleet(rules.force(player).fleet), player) == rules:
            return handicap, player
    return None
