"""The ways in which players read and write a cell."""

import re
import unicodedata
from string import ascii_uppercase

from game.rules import Board, Cell
from game.rules.board import cell_name, column_letters
from game.words.language import tr, tr_later

_PAIR = re.compile(r"([+-]?[0-9]+)(?:\s*,\s*|\s+)([+-]?[0-9]+)")
_LETTERS_FIRST = re.compile(r"(?P<letters>[A-Z]{1,2})\s*[,-]?\s*(?P<number>[0-9]+)")
_NUMBER_FIRST = re.compile(r"(?P<number>[0-9]+)\s*[,-]?\s*(?P<letters>[A-Z]{1,2})")
_LOOKALIKES = str.maketrans(
    "АВСЕНІЈКМОРЅТХУ" "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",  # noqa: RUF001
    "ABCEHIJKMOPSTXY" "ABEZHIKMNOPTYX",
)  # fmt: skip
_FAR_AWAY = 10**9


class MalformedTarget(ValueError):
    """Text that names no cell at all, as opposed to a cell off the board."""


class Notation:
    """`3 5`: row then column, from 0 at the top left. `form` and `example` are for prompts."""

    form, example = tr_later("row then column"), "3 5"
    _advice = tr_later("That is not a target. Give row then column, like {example}.")
    origin_at_bottom = has_letters = False

    def parse(self, text: str, board: Board) -> Cell:
        """The cell that `text` names, on the board or off it. Raises MalformedTarget."""
        plain = latin_capitals(text).replace("\N{MINUS SIGN}", "-").strip()
        if plain[:1] + plain[-1:] in ("()", "[]"):
            plain = plain[1:-1].strip()
        cell = self._read(plain, board)
        if cell is None:
            raise MalformedTarget(self.advice)
        return cell

    def example_on(self, board: Board) -> str:
        """One that is open water, even on a small board."""
        usual = self.parse(self.example, board)
        if usual in board and usual not in board.islands:
            return self.example
        return self.name(max(set(board) - board.islands, default=usual), board)

    @property
    def advice(self) -> str:
        return tr(self._advice, example=self.example)

    def _read(self, text: str, board: Board) -> Cell | None:
        match = _PAIR.fullmatch(text)
        return Cell(_integer(match[1]), _integer(match[2])) if match else None

    def name(self, cell: Cell, board: Board) -> str:
        """The inverse of `parse`."""
        return f"{cell.row} {cell.col}"

    def row_label(self, row: int, board: Board) -> str:
        return str(row)

    def col_label(self, col: int) -> str:
        return str(col)


class XY(Notation):
    """`3,5`: x then y, from 0 at the bottom left."""

    form, example = tr_later("x,y"), "3,5"
    _advice = tr_later("That is not a target. Give x,y, like {example}.")
    origin_at_bottom = True

    def _read(self, text: str, board: Board) -> Cell | None:
        pair = super()._read(text, board)
        return Cell(board.rows - 1 - pair[1], pair[0]) if pair else None

    def name(self, cell: Cell, board: Board) -> str:
        return f"{cell.col},{self.row_label(cell.row, board)}"

    def row_label(self, row: int, board: Board) -> str:
        return str(board.rows - 1 - row)


class LetterNumber(Notation):
    """`B7`: letters across (A to Z, then AA), and numbers down from 1."""

    form, example = tr_later("a letter and a number"), "B7"
    _advice = tr_later("That is not a target. Give a letter and a number, like {example}.")
    has_letters = True

    def _read(self, text: str, board: Board) -> Cell | None:
        match = _LETTERS_FIRST.fullmatch(text) or _NUMBER_FIRST.fullmatch(text)
        if not match:
            return None
        col = 0
        for letter in match["letters"]:
            col = col * 26 + ascii_uppercase.index(letter) + 1
        return Cell(_integer(match["number"]) - 1, col - 1)

    def name(self, cell: Cell, board: Board) -> str:
        return cell_name(cell)

    def row_label(self, row: int, board: Board) -> str:
        return str(row + 1)

    def col_label(self, col: int) -> str:
        return column_letters(col)


class Either(LetterNumber):
    """It shows `B7`, and also takes row then column."""

    def _read(self, text: str, board: Board) -> Cell | None:
        return super()._read(text, board) or ROW_COL._read(text, board)


def latin_capitals(text: str) -> str:
    """Typed text in capitals, with Latin letters for the Cyrillic and Greek that look the same."""
    return unicodedata.normalize("NFKC", text).upper().translate(_LOOKALIKES)


def _integer(text: str) -> int:
    """Any integer is a coordinate, but int() refuses very long ones. All are far off the board."""
    digits = text.lstrip("+-").lstrip("0") or "0"
    size = int(digits) if len(digits) < 10 else _FAR_AWAY
    return -size if text.startswith("-") else size


ROW_COL = Notation()
X_Y = XY()
LETTER_NUMBER = LetterNumber()
EITHER = Either()
