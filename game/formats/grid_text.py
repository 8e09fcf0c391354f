"""A grid as people type it: with or without labels, rules and separators."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.formats.message import Line
from game.rules.board import Cell
from game.words.notation import latin_capitals

RULE = re.compile(r"[-+=|:\s]*(---|===)[-+=|:\s]*")
_CELL_SEPARATORS = "|;,\t"
_LETTER = r"(?:A[ABC]|[^\W\d_])"  # of any alphabet; AA follows Z
_ROW_LABEL = re.compile(rf"^[| ]*(0|[1-9]\d?|{_LETTER}\b)[ :)]*[,;\t]?")


class Labels(NamedTuple):
    """What a file calls its rows, from the top, and its columns."""

    rows: list[str]
    columns: list[str]

    def name(self, cell: Cell) -> str:
        row, column = self.rows[cell.row], self.columns[cell.col]
        if row.isalpha() == column.isalpha():  # then nothing says which of the two comes first
            return f"row {row}, column {column}"
        return row + column if row.isalpha() else column + row


def _are_labels(words: list[str]) -> bool:
    """Are they 0 1 2…, 1 2 3…, or an alphabet? People leave out letters, such as I or Й."""
    numbers = [str(number) for number in range(len(words) + 1)]
    if words in (numbers[:-1], numbers[1:]):
        return True
    are_letters = all(re.fullmatch(_LETTER, word) for word in words)
    return are_letters and len(set(words)) == len(words) and "A" in map(latin_capitals, words)


def column_labels(text: str) -> list[str]:
    """The labels in a line that holds nothing else."""
    words = re.findall(r"[^\s|;,]+", text)
    # Labels may be run together, but neither ABOUT nor an empty row 12 is that.
    if words == [text.strip(" ")] and re.match(r"\d|AB$|ABC|AБ|ABΓ", latin_capitals(words[0])):
        words = list(words[0])
    return words if len(words) > 1 and _are_labels(words) else []


def without_labels(grid: Sequence[Line]) -> tuple[list[Line], Labels]:
    """The rows, and the labels that they had. Either list of labels may be empty."""
    edges = [line for line in (*grid[:1], *grid[-1:]) if column_labels(line.text)]
    columns = column_labels(edges[0].text) if edges else []
    rows = [line for line in grid if line not in edges]
    matches = [_ROW_LABEL.match(text) for _, text in rows]
    firsts = [match[1] if match else "?" for match in matches]
    is_a_miss = firsts == ["0"] and not columns
    if is_a_miss or not (_are_labels(firsts) or _are_labels(firsts[::-1])):
        return rows, Labels([], columns)
    return [Line(n, _ROW_LABEL.sub("", text)) for n, text in rows], Labels(firsts, columns)


def cells_in(row: str) -> list[str]:
    """Between separators, a cell may be empty."""
    for separator in _CELL_SEPARATORS:
        if separator in row:
            row = row.removeprefix("|").removesuffix("|")
            return [cell.strip() for cell in row.split(separator)]
    return list("".join(row.split()))
