"""What the seas are called, and what is said of their rules."""

from game.rules.content.seas import OPEN_SEA
from game.words.language import tr, tr_later

_SEAS = {
    OPEN_SEA: (tr_later("Open sea"), ""),
    "lagoon": (tr_later("Coral Lagoon"), tr_later("No ship can lie on an island.")),
    "night": (
        tr_later("Blackout Strait"),
        tr_later("A hidden mine costs two torpedoes (in a duel, a turn), but lights nearby cells."),
    ),
    "ice": (tr_later("Frozen Sound"), tr_later("Pack ice leaves the ships few places to lie.")),
    "storm": (
        tr_later("Cape Thunder"),
        tr_later("Every fifth torpedo draws lightning to the four cells beside it."),
    ),
}


def name(sea: str) -> str:
    return tr(_SEAS[sea][0])


def rule(sea: str) -> str:
    return tr(_SEAS[sea][1]) if sea else ""
