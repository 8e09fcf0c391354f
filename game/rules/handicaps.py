"""Help for the weaker of two players. Each is a change to the forces."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from game.rules.rule_sets import Rules
from game.rules.twists import HINTS

STRENGTHS = "light", "usual", "strong"
USUAL = STRENGTHS.index("usual")


class Sort(NamedTuple):
    name: str
    summaries: tuple[str, str, str]
    """For each strength."""
    give: Callable[[Rules, int, int], Rules]
    """To this player, at this strength."""


def _more_turns(rules: Rules, player: int, strength: int) -> Rules:
    if strength < USUAL:
        return rules.with_force(player, extra_turn_after=3)
    return rules.with_force(player, turns=1 + strength)


def _smaller_target(rules: Rules, player: int, strength: int) -> Rules:
    """The longest ships stay, since short ones are the hardest to find."""
    fleet = rules.force(player).fleet
    count = (len(fleet) - 1, len(fleet) // 2, 1)[strength]
    kept = sorted(fleet, key=lambda ship: -ship.length)[: max(1, count)]
    return rules.with_force(1 - player, fleet=tuple(ship for ship in fleet if ship in kept))


HANDICAPS = {
    "shots": Sort(
        "Extra shots",
        (
            "{name} has three turns for every two.",
            "{name} has two turns for every one.",
            "{name} has three turns for every one.",
        ),
        _more_turns,
    ),
    "fleet": Sort(
        "Smaller fleet",
        (
            "{name} has one ship fewer to find.",
            "{name} has only the longest ships to find.",
            "{name} has only one ship to find.",
        ),
        _smaller_target,
    ),
    "hints": Sort(
        "Hints",
        (
            "After four misses in a row, {name} is shown a ship.",
            "After two misses in a row, {name} is shown a ship.",
            "After any miss, {name} is shown a ship.",
        ),
        lambda rules, player, strength: rules.with_force(player, twists=(HINTS[strength],)),
    ),
}


class Handicap(NamedTuple):
    sort: str
    helped: int
    strength: int = USUAL

    @property
    def summary(self) -> str:
        return HANDICAPS[self.sort].summaries[self.strength]

    def added_to(self, rules: Rules) -> Rules:
        given = HANDICAPS[self.sort].give(rules, self.helped, self.strength)
        return given if given.force(0) != given.force(1) else rules  # one ship has none to spare


def _level(rules: Rules, helped: int) -> Rules:
    return rules.with_fleet(rules.force(helped).fleet)


def handicap_in(rules: Rules) -> Handicap | None:
    rules = rules.without_commanders()
    every = map(Handicap._make, product(HANDICAPS, (0, 1), (USUAL, 0, 2)))
    found = (each for each in every if each.added_to(_level(rules, each.helped)) == rules)
    return next(found, None) if len(rules.forces) > 1 else None


def evener(rules: Rules, winner: int) -> Rules | None:
    """With a step more help after the helped player's loss, and a step less after a win."""
    rules = rules.without_commanders()
    if not (handicap := handicap_in(rules)):
        return None
    level, strength = _level(rules, handicap.helped), handicap.strength
    won = winner == handicap.helped
    onward = range(strength - 1, -1, -1) if won else range(strength + 1, len(STRENGTHS))
    steps = (handicap._replace(strength=each).added_to(level) for each in onward)
    return next((each for each in steps if each != rules), level if won else None)


def can_be_played_apart(rules: Rules) -> bool:
    """That is, with one layout kept elsewhere."""
    alike = rules.without_commanders().forces == _level(rules, 0).forces
    return (alike or bool(handicap_in(rules))) and not (rules.puzzle or rules.drill or rules.ice)


def from_the_other_side(rules: Rules) -> Rules:
    return replace(rules, forces=rules.forces[::-1])
