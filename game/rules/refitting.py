"""The force that a set of refits makes of the player's own fleet."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.content.refits import FIRST_SHIPS, Refit
from game.rules.force import Force
from game.rules.ships import fleet_of
from game.rules.weapons import Ability

_HULL, _CHARGE, _COVER = 5, 3, 2


def as_fitted(refit: Refit, held: Sequence[Refit]) -> Refit:
    """Its upgrade, if that is held."""
    return next((each for each in held if each.improves == refit.id), refit)


def force_of(refits: Sequence[Refit]) -> Force:
    """The ships take the weapons in order, as far as there are ships."""
    ids = {"", *(each.id for each in refits)}
    refits = [each for each in refits if each.improves in ids]  # or its card is not aboard
    ships = [*FIRST_SHIPS, *((each.length, each.name) for each in refits if each.length)]
    arms = [as_fitted(each, refits) for each in refits if each.sort == "weapon"][: len(ships)]
    force = Force(
        fleet_of(ships),
        mounted=tuple(
            Ability(each.weapon, place, each.cost) for place, each in enumerate(arms) if each.weapon
        ),
        twists=tuple(each.perk for each in refits if each.perk),
        endurance=_HULL,
        first_charge=_CHARGE,
        cover=_COVER,
    )
    for refit in refits:
        force = replace(force, **{k: getattr(force, k) + more for k, more in refit.adds.items()})
    return force
