"""What handicaps are called, and what they are said to do."""

from game.words.language import tr, tr_later

_WORDS = {
    "shots": (tr_later("Extra shots"), tr_later("{name} has two turns for every one.")),
    "fleet": (tr_later("Smaller fleet"), tr_later("{name} has only the longest ships to find.")),
    "hints": (
        tr_later("Hints"),
        tr_later("After two misses in a row, {name} is shown a ship."),
    ),
}


def name(sort: str) -> str:
    return tr(_WORDS[sort][0])


def summary(sort: str, helped: str) -> str:
    return tr(_WORDS[sort][1], name=helped)
