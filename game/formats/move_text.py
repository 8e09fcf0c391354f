"""Layouts and moves as short lines of text. Cells are always written like B7."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from game.rules import Board, Cell, Game, Rules
from game.rules.board import cell_name, cell_names
from game.rules.content.armoury import WEAPONS
from game.rules.echoes import SILENCE
from game.rules.moves import (
    Aim,
    Barrage,
    Cover,
    Move,
    Pencil,
    Recourse,
    Resignation,
    Stop,
    Strike,
    Volley,
)
from game.rules.ocean import Report, Result
from game.rules.ships import MAX_SHIPS, Layout, Placement, Ship
from game.words.language import tr
from game.words.notation import LETTER_NUMBER, MalformedTarget

T = TypeVar("T")
_RECOURSES = {each.value for each in Recourse}
_WAYS = {"across": True, "down": False}
_RESULTS = {result.name.lower(): result for result in Result}
_RANGES = {str(steps): steps for steps in range(1, SILENCE)} | {"none": SILENCE}


class BadText(ValueError):
    """Text that does not follow the format. The message is the cause."""


def number(word: str, least: int, most: int) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 13 and least <= int(word) <= most):
        raise BadText(tr("expected a number from {least} to {most}", least=least, most=most))
    return int(word)


def one_of(word: str, known: Mapping[str, T]) -> T:
    if word not in known:
        raise BadText(tr("expected one of: {words}", words=", ".join(filter(None, known))))
    return known[word]


def read_cell(word: str, board: Board) -> Cell:
    try:
        cell = LETTER_NUMBER.parse(word, board)
    except MalformedTarget:
        raise BadText(tr("expected a cell, like {example}", example="B7")) from None
    if cell not in board:
        raise BadText(tr("that cell is off the board"))
    return cell


def read_cells(text: str, board: Board) -> frozenset[Cell]:
    return frozenset(read_cell(word, board) for word in text.split())


def _aim_text(cell: Cell, across: bool) -> str:
    return f"{cell_name(cell)} {'across' if across else 'down'}"


def _read_aim(words: list[str], board: Board) -> tuple[Cell, bool]:
    if len(words) != 2 or words[1] not in _WAYS:
        ways = {"across": "B7 across", "down": "B7 down"}
        raise BadText(tr("expected a cell and a way, like '{across}' or '{down}'", **ways))
    return read_cell(words[0], board), _WAYS[words[1]]


def _placement_text(placed: Placement) -> str:
    text = f"{placed.ship.number} {_aim_text(placed.start, placed.across)}"
    return f"{text} flip {placed.flip}" if placed.flip else text


def _read_ship(word: str, rules: Rules, owner: int) -> Ship:
    ships = {str(ship.number): ship for ship in rules.force(owner).fleet}
    return one_of(word, ships)


def _read_placement(words: list[str], rules: Rules, owner: int) -> Placement:
    ship = _read_ship("".join(words[:1]), rules, owner)
    if ship.path and words[-2:-1] == ["flip"]:
        return Placement(ship, *_read_aim(words[1:-2], rules.board), number(words[-1], 1, 3))
    return Placement(ship, *_read_aim(words[1:], rules.board))


def layout_text(layout: Layout) -> str:
    """`1 A1 across, 2 C3 down`: each ship's number, its top-left cell and its way."""
    in_order = sorted(layout, key=lambda placed: placed.ship.number)
    return ", ".join(_placement_text(placed) for placed in in_order)


def read_layout(text: str, rules: Rules, owner: int = 0) -> Layout:
    return tuple(_read_placement(part.split(), rules, owner) for part in text.split(",") if text)


def report_text(report: Report) -> str:
    """`B7 miss`, `B7 miss echo 2`, `B7 hit`, `B7 hit 3` (a ship), or `B7 sunk 3 A7 across`."""
    if report.cause:
        return f"{report_text(replace(report, cause=''))} by {report.cause}"
    if report.result is Result.OFF_BOARD:
        return "off"
    text = f"{cell_name(report.cell)} {report.result.name.lower()}"
    if report.echo:
        return f"{text} echo {'none' if report.echo == SILENCE else report.echo}"
    if report.ship:
        return f"{text} {report.ship.number}"
    return f"{text} {_placement_text(report.wreck)}" if report.wreck else text


def read_report(text: str, rules: Rules, owner: int = 0) -> Report:
    """About the ships of `owner`."""
    match text.split():
        case [*words, "by", cause] if "by" not in words:
            return replace(read_report(" ".join(words), rules, owner), cause=cause)
        case [cell, "miss" | "mine" as result, "echo", steps]:
            echo = one_of(steps, _RANGES)
            return Report(read_cell(cell, rules.board), _RESULTS[result], echo=echo)
        case ["off"]:
            return Report(Cell(-1, -1), Result.OFF_BOARD)
        case [cell, "sunk", *wreck]:
            return Report(
                read_cell(cell, rules.board), Result.SUNK, _read_placement(wreck, rules, owner)
            )
        case [cell, "hit", ship]:
            return Report(
                read_cell(cell, rules.board), Result.HIT, ship=_read_ship(ship, rules, owner)
            )
        case [cell, result] if result in _RESULTS:
            return Report(read_cell(cell, rules.board), _RESULTS[result])
    raise BadText(tr("expected a cell and its answer, like '{example}'", example="B7 miss"))


def move_text(move: Move) -> str:
    if isinstance(move, Stop):
        return "stop"
    if isinstance(move, Resignation):
        return f"resign {move.player + 1}"
    if isinstance(move, Cover):
        return "cover" if move.ship is None else f"cover {move.ship}"
    if isinstance(move, Recourse):
        return move.value
    if isinstance(move, Pencil):
        marks = (f"{mark} {cell_names(cells)}" for mark, cells in vars(move).items() if cells)
        return f"mark {', '.join(marks)}"
    if isinstance(move, Aim):
        return f"aim {_aim_text(move.cell, move.across)}"
    answers = ", ".join(report_text(report) for report in move.reports)
    if isinstance(move, Barrage):
        return f"barrage {answers}".strip()
    if isinstance(move, Volley):
        return f"fire {answers}"
    return f"{strike_text(move)}: {answers}"


def strike_text(strike: Strike) -> str:
    """`sonar B7 across`, or `broadside B7 across shows C2` if it gives a cell away."""
    text = f"{strike.weapon.id} {_aim_text(strike.cell, strike.across)}"
    return f"{text} shows {cell_name(strike.shows)}" if strike.shows else text


def read_strike(text: str, board: Board) -> Strike:
    verb, _, rest = text.partition(" ")
    if verb not in WEAPONS:
        raise BadText(tr("expected a move, like '{example}'", example="fire B7 miss"))
    aim, shows, cell = rest.partition(" shows ")
    shown = read_cell(cell, board) if shows else None
    return Strike(WEAPONS[verb], *_read_aim(aim.split(), board), shows=shown)


def _read_pencil(text: str, board: Board) -> Pencil:
    """`ship A1 A2, water B3, blank C4`."""
    marks = vars(Pencil())
    for mark, _, cells in (part.strip().partition(" ") for part in text.split(",")):
        marks[mark] = one_of(mark, marks) | read_cells(cells, board)
    return Pencil(**marks)


def read_move(text: str, game: Game) -> Move:
    """The next one."""
    rules, players = game.rules, len(game.sides)

    def reports(answers: str) -> tuple[Report, ...]:
        return tuple(read_report(part, rules, game.rival(game.turn)) for part in answers.split(","))

    verb, _, rest = text.partition(" ")
    if text == "stop":
        return Stop()
    if verb == "resign":
        return Resignation(number(rest, 1, players) - 1)
    if verb == "cover":
        return Cover(number(rest, 1, 2 * MAX_SHIPS) if rest else None)
    if text in _RECOURSES:
        return Recourse(text)
    if verb == "mark":
        return _read_pencil(rest, rules.board)
    if verb == "aim":
        return Aim(*_read_aim(rest.split(), rules.board))
    if verb == "barrage":
        return Barrage(reports(rest) if rest else ())
    if verb == "fire":
        return Volley.answered(reports(rest))
    aim, _, answers = text.partition(":")
    return replace(read_strike(aim, rules.board), reports=reports(answers))
