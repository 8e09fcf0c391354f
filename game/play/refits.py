"""A refit, as a card on offer."""

from collections.abc import Callable

from game.play.ending import Offer, Offering
from game.play.setup import Setup
from game.rules.content.refits import Refit
from game.words.language import tr, tr_data


def offering(refit: Refit, note: str, take: Callable[[], Setup | Offer | None]) -> Offering:
    name = tr_data(refit.name)
    if refit.sort == "upgrade":
        name, sort = tr("{weapon} II", weapon=name), tr("Upgrade.")
    elif refit.weapon:
        sort = tr("Weapon: {number} charge, and no turn.", number=refit.cost)
    else:
        sort = tr("A perk.") if refit.perk else tr("A new ship.")
    return Offering(refit, name, tr_data(refit.summary), f"{sort} {note}".strip(), take)
