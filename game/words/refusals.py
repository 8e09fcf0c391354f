"""The sentence for each of the rules' refusals."""

from game.rules.refusals import Reason, Refusal
from game.rules.ships import Ship
from game.words.language import english, tr, tr_later
from game.words.phrases import ship_name

_SENTENCES = {
    Reason.WRONG_PLAYERS: tr_later("A game has one player or two."),
    Reason.GAME_OVER: tr_later("The game is over."),
    Reason.NO_TORPEDO_LEFT: tr_later("Out of torpedoes. Choose a weapon."),
    Reason.WRONG_TARGETS: tr_later("This turn takes {due} of the cells not yet fired at."),
    Reason.NO_SUCH_WEAPON: tr_later("No such weapon is left."),
    Reason.NOTHING_TO_FIND: tr_later("There is nothing left to find there."),
    Reason.NOT_ENOUGH_CHARGE: tr_later("That takes a charge of {cost}, and you have {charge}."),
    Reason.ABILITY_LOST: tr_later("That ability went down with the {ship}."),
    Reason.NOTHING_TO_COVER: tr_later("Nothing is coming that cover could stop."),
    Reason.PLATED: tr_later("Only torpedoes can pierce the lit cells."),
    Reason.ONCE_A_TURN: tr_later("One weapon a turn. Send a torpedo first."),
    Reason.NOT_A_PUZZLE: tr_later("Only a puzzle can be marked."),
    Reason.NOT_DUE: tr_later("That move is out of turn."),
    Reason.NOT_YET_RIGGED: tr_later("That comes only once another ability has gone down."),
    Reason.FALSE_ANSWER: tr_later("That answer does not match the layout."),
    Reason.NO_ANSWER_TO_A_TORPEDO: tr_later("A torpedo is answered with miss, hit or sunk."),
    Reason.NO_ANSWER_TO_THAT_WEAPON: tr_later("That weapon could not have had that result."),
    Reason.SHIP_WAS_SPOTTED: tr_later("A ship had been spotted in that cell."),
    Reason.HIT_NAMED: tr_later("Under these rules a hit names no ship."),
    Reason.HIT_NOT_NAMED: tr_later("Under these rules every hit names its ship."),
    Reason.HITS_NOT_ON_ONE_SHIP: tr_later("That ship cannot lie afloat on all of its hits."),
    Reason.SHIP_NOT_AFLOAT: tr_later("That ship is not afloat."),
    Reason.WRECK_NOT_ON_HITS: tr_later("The wreck does not lie on the hits."),
    Reason.IMPOSSIBLE_ECHO: tr_later("The echoes cannot all be true."),
    Reason.NO_CELL_LEFT: tr_later("Every cell has been fired at, yet a ship is afloat."),
    Reason.NOT_IN_FLEET: tr_later("Cannot place the {ship}: it is not in the fleet."),
    Reason.ALREADY_PLACED: tr_later("Cannot place the {ship}: it is already placed."),
    Reason.OFF_BOARD: tr_later("Cannot place the {ship}: part of it would be off the board."),
    Reason.AGROUND: tr_later("Cannot place the {ship}: it would run aground."),
    Reason.OVERLAPS: tr_later("Cannot place the {ship}: it would overlap the {other}."),
    Reason.TOUCHES: tr_later("Cannot place the {ship}: it would touch the {other}."),
    Reason.SHIPS_MISSING: tr_later("Every ship must be placed."),
    Reason.BAD_DEFENCES: tr_later("That commander cannot have defences in those cells."),
    Reason.FLEET_TOO_BIG: tr_later("The fleet does not fit on a {board} board."),
    Reason.FLEET_TOO_BIG_APART: tr_later(
        "The fleet does not fit on a {board} board without touching."
    ),
    Reason.SEARCH_GAVE_UP: tr_later(
        "The search gave up: this fleet may be too tight for a {board} board."
    ),
}


def explain(error: Exception) -> str:
    """The project's other errors carry their own sentence."""
    if not isinstance(error, Refusal):
        return str(error)
    ships = {key: ship_name(fact) for key, fact in error.facts.items() if isinstance(fact, Ship)}
    return tr(_SENTENCES[error.reason], **error.facts | ships)


def cause(error: Exception) -> str:
    """The same, to follow a colon. A translation keeps its capital, which may be a noun's."""
    if not isinstance(error, Refusal):
        return str(error)
    with english():
        original = explain(error)
    sentence = explain(error)
    if sentence == original:
        sentence = sentence[:1].lower() + sentence[1:]
    return sentence.removesuffix(".")
