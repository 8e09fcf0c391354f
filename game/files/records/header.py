"""A mode as lines of text, one fact a line."""

from dataclasses import replace
from datetime import date
from typing import Any

from game.files.text_file import printable
from game.rules.board import MAX_SIDE, Board
from game.rules.modes import Mode
from game.rules.move_text import WEAPON_WORDS, BadText, cell_text, number, read_cell
from game.rules.notation import LETTER_NUMBER, ROW_COL, X_Y
from game.rules.ships import MAX_LENGTH, MAX_NAME, MAX_SHIPS, Ship

_NOTATIONS = {"row-column": ROW_COL, "x-y": X_Y, "letter-number": LETTER_NUMBER}
# These words are in saved games, so they stay even if the fields are renamed.
_SWITCHES = {
    "touching": "touching",
    "marks-water": "marks_water",
    "salvo": "salvo",
    "hit-again": "hit_again",
    "player-places": "player_places",
    "free-repeats": "free_repeats",
    "drill": "drill",
    "hints": "hints",
    "classic": "classic",
}
_NUMBERS = {
    "torpedoes": "torpedoes",
    "bounty": "bounty",
    "wave": "wave",
    "opening-score": "opening_score",
}

BLANK = Mode("", Board(), (), LETTER_NUMBER)
"""What `read_mode_line` builds on."""


def mode_lines(mode: Mode) -> list[str]:
    board = mode.board
    notation = next(word for word, known in _NOTATIONS.items() if known is mode.notation)
    switches = [word for word, field in _SWITCHES.items() if getattr(mode, field)]
    lines = [f"mode {mode.name}", f"board {board.rows} {board.cols}", f"notation {notation}"]
    lines.append(" ".join(["switches", *switches]))
    for word, field in _NUMBERS.items():
        if getattr(mode, field) != getattr(BLANK, field):
            lines.append(f"{word} {getattr(mode, field)}")
    if mode.day:
        lines.append(f"day {mode.day}")
    if mode.islands:
        lines.append(" ".join(["islands", *(cell_text(c, board) for c in sorted(mode.islands))]))
    if mode.arsenal:
        lines.append(" ".join(["arsenal", *(weapon.word for weapon in mode.arsenal)]))
    return lines + [f"ship {ship.length} {ship.name}" for ship in mode.fleet]


def read_mode_line(mode: Mode, line: str) -> Mode:
    """`mode` with one more line's fact. Raises BadText."""
    key, _, rest = line.partition(" ")
    return replace(mode, **_fields(mode, key, rest))


def read_name(text: str) -> str:
    if not 1 <= len(text) <= MAX_NAME or printable(text) != text or text != text.strip():
        raise BadText(f"a name is 1 to {MAX_NAME} plain characters")
    return text


def _fields(mode: Mode, key: str, rest: str) -> dict[str, Any]:
    words = rest.split()
    match key, words:
        case "mode", _:
            return {"name": read_name(rest)}
        case "board", [rows, cols]:
            return {"board": Board(number(rows, 1, MAX_SIDE), number(cols, 1, MAX_SIDE))}
        case "notation", [word] if word in _NOTATIONS:
            return {"notation": _NOTATIONS[word]}
        case "switches", _ if set(words) <= set(_SWITCHES):
            return {field: word in words for word, field in _SWITCHES.items()}
        case _, [word] if key in _NUMBERS:
            return {_NUMBERS[key]: number(word, 0, 10**12 - 1)}
        case "day", [word]:
            try:
                return {"day": date.fromisoformat(word)}
            except ValueError:
                raise BadText("expected a date, like 2026-12-25") from None
        case "islands", _:
            return {"islands": frozenset(read_cell(word, mode.board) for word in words)}
        case "arsenal", _ if set(words) <= set(WEAPON_WORDS):
            return {"arsenal": tuple(WEAPON_WORDS[word] for word in words)}
        case "ship", [length, _, *_]:
            if len(mode.fleet) == MAX_SHIPS:
                raise BadText(f"a fleet has at most {MAX_SHIPS} ships")
            name = read_name(rest.partition(" ")[2])
            ship = Ship(len(mode.fleet) + 1, number(length, 1, MAX_LENGTH), name)
            return {"fleet": (*mode.fleet, ship)}
    raise BadText("expected a fact about the game, like 'board 10 10'")
