"""The sentence for each of the rules' refusals."""

from game.rules.refusals import Reason, Refusal

_SENTENCES = {
    Reason.WRONG_PLAYERS: "A game has one player or two.",
    Reason.GAME_OVER: "The game is over.",
    Reason.NO_TORPEDO_LEFT: "Out of torpedoes. Choose a weapon.",
    Reason.WRONG_TARGETS: "This turn takes {due} of the cells not yet fired at.",
    Reason.NO_SUCH_WEAPON: "No such weapon is left.",
    Reason.NOTHING_TO_FIND: "There is nothing left to find there.",
    Reason.FALSE_ANSWER: "That answer does not match the layout.",
    Reason.NO_ANSWER_TO_A_TORPEDO: "A torpedo is answered with miss, hit or sunk.",
    Reason.SHIP_NOT_AFLOAT: "That ship is not afloat.",
    Reason.WRECK_NOT_ON_HITS: "The wreck does not lie on the hits.",
    Reason.NO_CELL_LEFT: "Every cell has been fired at, yet a ship is afloat.",
    Reason.NOT_IN_FLEET: "Cannot place the {ship.name}: it is not in the fleet.",
    Reason.ALREADY_PLACED: "Cannot place the {ship.name}: it is already placed.",
    Reason.OFF_BOARD: "Cannot place the {ship.name}: part of it would be off the board.",
    Reason.AGROUND: "Cannot place the {ship.name}: it would run aground.",
    Reason.OVERLAPS: "Cannot place the {ship.name}: it would overlap the {other.name}.",
    Reason.TOUCHES: "Cannot place the {ship.name}: it would touch the {other.name}.",
    Reason.SHIPS_MISSING: "Every ship must be placed.",
    Reason.FLEET_TOO_BIG: "The fleet does not fit on a {board} board.",
    Reason.FLEET_TOO_BIG_APART: "The fleet does not fit on a {board} board without touching.",
    Reason.SEARCH_GAVE_UP: "The search gave up: this fleet may be too tight for a {board} board.",
}


def explain(error: Exception) -> str:
    """The project's other errors carry their own sentence."""
    if isinstance(error, Refusal):
        return _SENTENCES[error.reason].format(**error.facts)
    return str(error)


def cause(error: Exception) -> str:
    """The same, to follow a colon."""
    sentence = explain(error).removesuffix(".")
    return sentence[:1].lower() + sentence[1:]
