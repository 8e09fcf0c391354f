"""What is said of perks and combos."""

from game.rules.content.combos import COMBOS
from game.rules.content.perks import PERKS, Perk
from game.words.language import tr_count, tr_data

DESCRIBED = {twist.id: twist for twist in (*PERKS.values(), *COMBOS)}


def name(id: str) -> str:
    return tr_data(DESCRIBED[id].name)


def summary(id: str) -> str:
    return tr_data(DESCRIBED[id].summary)


def price(perk: Perk) -> str:
    fewer = -perk.torpedoes
    words = tr_count("Price: {count} torpedo a wave.", "Price: {count} torpedoes a wave.", fewer)
    return words if fewer > 0 else ""
