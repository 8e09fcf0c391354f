"""A refit as a card on offer, and the room that a fleet has for it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.ending import Offer, Offering, Onward
from game.rules.content.refits import FIRST_SHIPS, REFITS, Refit
from game.words.language import tr, tr_data


def name_of(refit: Refit) -> str:
    name = tr_data(refit.name)
    return tr("{weapon} II", weapon=name) if refit.improves else name


def offering(refit: Refit, take: Callable[[], Onward], note: str = "") -> Offering:
    if refit.improves and refit.perk:
        sort = tr("Upgrade: it counts twice.")
    elif refit.improves and refit.weapon and refit.weapon.id != refit.id:
        sort = tr("Upgrade: now only {number} charge.", number=refit.cost)
    elif refit.improves:
        sort = tr("Upgrade: {number} charge.", number=refit.cost)
    elif refit.weapon:
        sort = tr("Weapon: {number} charge, and no turn.", number=refit.cost)
    else:
        sort = "" if refit.perk else tr("A new ship.")
    return Offering(refit, name_of(refit), tr_data(refit.summary), f"{sort} {note}".strip(), take)


def room_for(sort: str, held: Sequence[Refit], berths: int) -> int:
    """A ship carries one weapon, and a berth one perk. Hulls and upgrades need no room."""
    ships = len(FIRST_SHIPS) + sum(each.sort == "hull" for each in held)
    return {"weapon": ships, "perk": berths}.get(sort, len(REFITS))


def making_room(
    new: Refit, held: Sequence[Refit], fate: str, drop: Callable[[Refit], Onward]
) -> Offer:
    """The player chooses which goes, with every card in view."""
    cards = [offering(each, partial(drop, each)) for each in held]
    cards.append(offering(new, partial(drop, new), tr("The new one.")))
    title = tr("No room for {refit}: which goes?", refit=name_of(new))
    return Offer(title, fate, cards, verb=tr("This one goes"))
