"""Sentences that both front ends say. Scripts rely on those that the manual lists."""

import re
from collections.abc import Iterable

from game.rules import Board
from game.rules.game import Outcome, Shot
from game.rules.moves import Resignation
from game.rules.names import MAX_NAME
from game.rules.ocean import Result
from game.rules.record import Record, Seat
from game.rules.rule_sets import Rules, rule_set_of
from game.rules.ships import MODELS, Fleet, Ship, fleet_of
from game.rules.weapons import AIR_STRIKE, DEPTH_CHARGE, SONAR

WEAPON_NAMES = {SONAR: "Sonar", DEPTH_CHARGE: "Depth charge", AIR_STRIKE: "Air strike"}
WEAPON_SUMMARIES = {
    SONAR: "Clears an empty 3 × 3 patch, or spots one ship cell in it.",
    DEPTH_CHARGE: "Strikes a cross of five cells.",
    AIR_STRIKE: "Strikes along a row or column until its first hit.",
}
LEVEL_SUMMARIES = {
    "cadet": "Fires at random, and follows up a hit only now and then.",
    "mate": "Searches at random, and finishes every ship that it finds.",
    "captain": "Weighs where the ships could still fit.",
    "admiral": "Plays the odds, plans its search, and hides its own fleet well.",
}


def placed(ship: Ship) -> str:
    return f"Placed the {ship.name}."


def answer(shot: Shot) -> list[str]:
    """What came of the player's shot: the verdict, then any detail."""
    report = shot.report
    if report.wreck:
        return ["Hit!", f"You sunk the {report.wreck.ship.name}!"]
    if report.result is Result.REPEAT:
        return ["You already fired there."] if shot.free else ["Miss.", "That shot was a repeat."]
    if report.result is Result.ISLAND:
        return ["That is an island."]
    if report.result is Result.OFF_BOARD:
        return ["That is off the board."] if shot.free else ["Miss.", "That was off the board."]
    return ["Hit!" if report.struck else "Miss."]


def incoming(name: str, target: str, shot: Shot) -> str:
    """The other side's shot, in words that a script will not take for the player's own."""
    if shot.report.wreck:
        return f"{name} fires at {target} and sinks your {shot.report.wreck.ship.name}."
    return f"{name} fires at {target} and {'hits' if shot.report.struck else 'misses'}."


def volley(shots: list[Shot]) -> str:
    """A salvo in one line."""
    hits = sum(shot.report.struck for shot in shots)
    wrecks = [shot.report.wreck.ship.name for shot in shots if shot.report.wreck]
    sunk = wrecks[0] if len(wrecks) == 1 else count(len(wrecks), "ship")
    tally = f"{count(hits, 'hit')} from {count(len(shots), 'shot')}."
    return f"{tally} Sunk: {sunk}." if wrecks else tally


def strike(shots: list[Shot]) -> str:
    """What a special weapon did."""
    result = shots[0].report.result
    if result is Result.CLEAR:
        return "Nothing there. The patch is clear."
    if all(shot.report.result is Result.MISS for shot in shots):
        return "Nothing struck."
    return "Contact! The marked cell holds a ship." if result is Result.SPOTTED else volley(shots)


def switches(rules: Rules) -> str:
    """A duel's switches, in sentences."""
    said = ["One shot for each of your ships afloat." if rules.salvo else "One shot a turn."]
    if rules.hit_again:
        said.append("A hit earns another shot.")
    said.append("Ships may touch." if rules.touching else "Ships never touch, even at corners.")
    if rules.marks_water:
        said.append("The water round a wreck is marked for you.")
    return " ".join(said)


def verdict(outcome: Outcome) -> str:
    return {
        Outcome.WON: "You win!",
        Outcome.LOST: "You lose.",
        Outcome.CLEARED: "Every ship is destroyed.",
        Outcome.STOPPED: "The game has ended.",
    }[outcome]


def is_you(seats: tuple[Seat, ...], player: int) -> bool:
    return seats[player].here and sum(seat.here for seat in seats) == 1


def called(seats: tuple[Seat, ...], player: int, longest: int = MAX_NAME) -> str:
    """`You` for the only person at this screen, or as many words of the name as fit."""
    if is_you(seats, player):
        return "You"
    name = seats[player].name
    words = f"{name} "[: longest + 1].rpartition(" ")[0]
    return words or f"{name[: longest - 1]}…"


def resignation(record: Record) -> str:
    match record.moves[-1:]:
        case (Resignation(player),):
            return f"{called(record.seats, player)} resigned."
    return ""


def count(number: int, one: str, many: str = "") -> str:
    """`1 shot`, `2 shots`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def size(board: Board) -> str:
    return f"{count(board.rows, 'row')}, {count(board.cols, 'column')}"


def rule_set(rules: Rules) -> str:
    return f"{(rule_set_of(rules) or 'house').capitalize()} rules"


def named_fleet(ships: Iterable[tuple[int, str]]) -> Fleet:
    """A fleet from text, which gives each ship only a length and a name."""
    return fleet_of((length, name, _model(length, name.lower())) for length, name in ships)


def _model(length: int, name: str) -> str:
    """The one that the name suggests, if the ship is long enough; else one by length."""
    possible = [model for model, least in MODELS.items() if least <= length]
    name = re.sub(r"u-boat|\bsub\b", "submarine", name)
    return next((model for model in possible if model in name and model != "boat"), possible[0])
