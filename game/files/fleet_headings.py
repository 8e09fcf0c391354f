"""Recognise a row of column headings, such as `Length,Name` or `<size> <name>`."""

import re
from enum import Enum
from itertools import groupby
from typing import NamedTuple

DELIMITERS = ("\t", "|", ";", ",")
SPACE = " "
WIDE_GAP = "  "


class Column(Enum):
    """What a column holds. The values are samples, for showing a good line."""

    LENGTH = "5"
    NAME = "Aircraft Carrier"
    COUNT = "1"
    INDEX = "7"
    OTHER = "A"
    UNHEADED = ""


# In order of precedence: "Ship length" is a length, and "Ship ID" is not a name.
_WORDS = {
    Column.LENGTH: "length lengths len size sizes cells squares spaces holes "
    "länge größe longueur taille longitud tamaño",
    Column.COUNT: "count quantity qty amount copies many anzahl quantité cantidad",
    Column.INDEX: "# no nr num number index id",
    Column.OTHER: "letter symbol char code colour color",
    Column.NAME: "name names ship ships shipname class type vessel boat "
    "schiff nom navire nombre barco",
}
_LINKING_WORDS = {"of", "the", "in"}


class Headings(NamedTuple):
    """The columns of a file from left to right, and what separates them."""

    delimiter: str
    columns: tuple[Column, ...]


def cells_of(text: str, delimiter: str) -> list[str]:
    """Split a row into cells. Quotes are kept, and a delimiter between them splits nothing."""
    gap = {SPACE: r"\s+", WIDE_GAP: r"\s{2,}"}.get(delimiter, re.escape(delimiter))
    cells, start = [], 0
    for match in re.finditer(rf'"[^"]*"|“[^”]*”|({gap})', text):
        if match[1]:
            cells.append(text[start : match.start()].strip())
            start = match.end()
    return [*cells, text[start:].strip()]


def headings_in(text: str) -> Headings | None:
    """The headings in a row, if it names both a length and a name and holds no number."""
    if re.search(r"(?<!\w)\d", text):
        return None
    for delimiter in (*DELIMITERS, WIDE_GAP):
        columns = _columns_of(cells_of(text, delimiter))
        if Column.LENGTH in columns and Column.NAME in columns:
            return Headings(delimiter, columns)
    return _spaced_headings(text)


def _spaced_headings(text: str) -> Headings | None:
    """With only spaces to go by, every word must be known: "Full Size Ship" is a ship."""
    phrase = re.sub(r"\bship (?=length|size)", "", " ".join(_words_of(text)))
    found = [_column_of(word) for word in phrase.split()]
    known = tuple(column for column, _ in groupby(found) if column)
    if None in found or known.count(Column.LENGTH) != 1 or known.count(Column.NAME) != 1:
        return None
    return Headings(SPACE, known)


def _columns_of(cells: list[str]) -> tuple[Column, ...]:
    columns = [_column_of(cell) or (Column.OTHER if cell else Column.UNHEADED) for cell in cells]
    # Beside a column called "Name" or "Ship", one called "Class" or "Type" is only a remark.
    names = {n: _words_of(cells[n]) for n, column in enumerate(columns) if column is Column.NAME}
    for word in ("name", "ship"):
        if any(word in words for words in names.values()):
            remarks = {n for n, words in names.items() if word not in words}
            return tuple(Column.OTHER if n in remarks else c for n, c in enumerate(columns))
    return tuple(columns)


def _column_of(heading: str) -> Column | None:
    words = set(_words_of(heading))
    if "ships" in words and words & {"number", "no", "num", "#"}:
        return Column.COUNT
    return next((column for column, known in _WORDS.items() if words & set(known.split())), None)


def _words_of(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text)  # shipLength
    words = re.findall(r"#|[^\W\d_]+", spaced.lower())
    return [word for word in words if word not in _LINKING_WORDS]
