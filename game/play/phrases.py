"""Sentences that both front ends say. Scripts rely on those that the manual lists."""

from pathlib import Path

from game.files.fleet import SHIPPED
from game.files.text_file import printable
from game.rules.arcade import wave_plan
from game.rules.board import Board
from game.rules.game import Game, Outcome, Shot
from game.rules.modes import Mode, rule_set_of
from game.rules.moves import Resignation
from game.rules.ocean import Result
from game.rules.record import Record
from game.rules.seats import Seat
from game.rules.ships import MAX_NAME, Ship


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


def rules(mode: Mode) -> str:
    """A duel's switches, in sentences."""
    said = ["One shot for each of your ships afloat." if mode.salvo else "One shot a turn."]
    if mode.hit_again:
        said.append("A hit earns another shot.")
    said.append("Ships may touch." if mode.touching else "Ships never touch, even at corners.")
    if mode.marks_water:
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


def closing_line(game: Game) -> str | None:
    """A drill's last words, if any ship was destroyed."""
    if game.mode.drill and game.standing.sunk:
        return f"The last ship you sunk was of type: {game.standing.sunk[-1].ship.name}"
    return None


def count(number: int, one: str, many: str = "") -> str:
    """`1 shot`, `2 shots`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def size(board: Board) -> str:
    return f"{count(board.rows, 'row')}, {count(board.cols, 'column')}"


def setting(mode: Mode) -> str:
    """A few words that tell this game from others of its mode."""
    if mode.players > 1:
        return f"{(rule_set_of(mode) or 'house').capitalize()} rules"
    if mode.player_places:
        return size(mode.board)
    if mode.wave:
        return f"Wave {mode.wave}: {wave_plan(mode.wave).name.lower()}"
    if mode.day:
        return f"The challenge for {mode.day}"
    return "Classic layout" if mode.classic else "Random waters"


def fleet_source(path: Path) -> str:
    return "the standard ships.txt" if path == SHIPPED else printable(str(path))
