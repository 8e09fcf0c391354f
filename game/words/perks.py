"""What perks and combos are called, and what they are said to do."""

from game.rules.perks import Perk
from game.words.language import tr, tr_count, tr_later

_WORDS = {
    "hydrophone": (
        tr_later("Hydrophone"),
        tr_later("Every fourth miss in a row hears any ship beside it."),
    ),
    "ping": (tr_later("Ping"), tr_later("A sinking shows all that lies beside the wreck.")),
    "spotter": (tr_later("Spotter"), tr_later("A lone hit shows the four cells beside it.")),
    "prisoners": (
        tr_later("Prisoners"),
        tr_later("The first sinking spots the shortest unharmed ship."),
    ),
    "lookout": (
        tr_later("Lookout"),
        tr_later("Each wave starts with its two longest ships spotted."),
    ),
    "coastwatcher": (
        tr_later("Coast watch"),
        tr_later("A miss on the edge shows the next edge cell each way."),
    ),
    "searchlight": (tr_later("Flares"), tr_later("Every fourteenth torpedo shows its whole row.")),
    "twin-tubes": (
        tr_later("Twin tubes"),
        tr_later("Every fourth torpedo also strikes the opposite cell."),
    ),
    "shrapnel": (
        tr_later("Shrapnel"),
        tr_later("Every tenth torpedo also strikes its four corners."),
    ),
    "wildfire": (
        tr_later("Wildfire"),
        tr_later("In a streak, each torpedo's hit spreads to the next cell."),
    ),
    "fire-control": (
        tr_later("Fire control"),
        tr_later("A sonar each wave. Whatever a move spots is struck for free."),
    ),
    "flooding": (tr_later("Flooding"), tr_later("A ship with one cell left sinks by itself.")),
    "hot-streak": (
        tr_later("Hot streak"),
        tr_later("From the third hit in a row, torpedoes that hit come back."),
    ),
    "salvage": (tr_later("Salvage"), tr_later("Each sinking earns one more torpedo.")),
    "patience": (
        tr_later("Patience"),
        tr_later("Every sixth miss in a row gives back two torpedoes."),
    ),
    "last-stand": (tr_later("Last stand"), tr_later("Down to two torpedoes, each hit earns two.")),
    "scavenger": (
        tr_later("Scavenger"),
        tr_later("A mine, or a hit by a perk or by lightning, earns a torpedo."),
    ),
    "gambler": (
        tr_later("Gambler"),
        tr_later("A sinking earns three more torpedoes, but five misses in a row cost four."),
    ),
    "flight-deck": (tr_later("Flight deck"), tr_later("Two air strikes each wave.")),
    "deep-hold": (
        tr_later("Deep hold"),
        tr_later("Three more torpedoes each wave, and six more can carry over."),
    ),
    "clean-kill": (
        tr_later("Clean kill"),
        tr_later("Sink a ship with no miss from its first hit."),
    ),
    "rampage": (tr_later("Rampage"), tr_later("Keep a streak going from one ship into the next.")),
    "chain": (tr_later("Chain"), tr_later("Have a perk or the lightning sink a ship.")),
    "whisker": (
        tr_later("By a whisker"),
        tr_later("Sink the last ship with two torpedoes or fewer."),
    ),
}


def name(id: str) -> str:
    return tr(_WORDS[id][0])


def summary(id: str) -> str:
    return tr(_WORDS[id][1])


def price(perk: Perk) -> str:
    fewer = -perk.torpedoes
    words = tr_count("Price: {count} torpedo a wave.", "Price: {count} torpedoes a wave.", fewer)
    return words if fewer > 0 else ""
