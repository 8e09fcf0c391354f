"""Read `ships.txt`: choose one reading for the whole file, then check every ship."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from game.files.bundled import DATA
from game.files.fleet_headings import Column, Headings, headings_in
from game.files.fleet_list import LENGTH_FIRST, NAME_FIRST, form_of
from game.files.fleet_rows import (
    EXAMPLE,
    MAX_LINE,
    Entry,
    Reader,
    Row,
    RowError,
    rows_of,
    unquoted,
    whole_number,
)
from game.files.fleet_table import Table, table_under, table_without_headings
from game.files.text_file import GARBLED, FileError, read_lines
from game.rules.ships import MAX_LENGTH, MAX_NAME, MAX_SHIPS, Fleet, fleet_of

SHIPPED = DATA / "ships.txt"
MAX_BYTES = 64 * 1024

_LONGEST_QUOTE = 40
_MOST_TITLES = 20
# "10 10" is a board size, but a boat may well be called 109.
_NOT_A_NAME = re.compile(r"[-?.,:;= ]*(?:\d{1,2}\b[-., ]*)*")
_MIGHT_BE_A_SHIP = re.compile(r"^\W*\d|\b\d{1,3}\b")


def default_fleet_path() -> Path:
    """The working directory's `ships.txt` if there is one, else the shipped file."""
    local = Path("ships.txt")
    # A broken link counts, so that the player hears of it rather than get another fleet.
    return local.absolute() if os.path.lexists(local) else SHIPPED


def read_fleet(path: Path) -> Fleet:
    """The fleet in a file. Raises `FileError` rather than skip or guess at a line."""
    rows = list(rows_of(read_lines(path, MAX_BYTES)))
    for row in rows:
        with _blaming(path, row):
            _check_size(row)
    titles, headings, body = _sections(rows)
    for row in titles:
        with _blaming(path, row):
            _check_title(row)
    if not body:
        raise FileError(path, f"it lists no ships. A good line is: {EXAMPLE}")

    # One row past the limit is enough to refuse the file.
    reader = _reader_for(headings, [row.text for row in body[: MAX_SHIPS + 1]])
    ships: list[tuple[int, str]] = []
    for row in body:
        with _blaming(path, row, reader.example):
            ships += _ships_in(reader.read(row.text))
            _check_fleet(ships)
    return fleet_of(ships)


@contextmanager
def _blaming(path: Path, row: Row, example: str = EXAMPLE) -> Iterator[None]:
    """Turn a `RowError` into a full message about this row."""
    try:
        yield
    except RowError as error:
        quote = row.text[:_LONGEST_QUOTE] + ("..." if row.text[_LONGEST_QUOTE:] else "")
        cause = f'cannot read "{quote}": {error}. A good line is: {example}'
        raise FileError(path, cause, row.line) from error


def _sections(rows: Sequence[Row]) -> tuple[list[Row], Headings | None, list[Row]]:
    """Split the rows into titles, headings and ships. Without headings, nothing is a title."""
    content = [row for row in rows if not row.is_comment]
    top = content[: _MOST_TITLES + 1]
    for position, row in enumerate(top):
        if headings := headings_in(row.text):
            return content[:position], headings, content[position + 1 :]
    # "# Name Size" is a comment, unless the next row shows that # heads a column.
    for row, below in pairwise(rows):
        headings = headings_in(row.text) if below in top and len(row.text) <= MAX_LINE else None
        if headings and Table(*headings).fits(below.text):
            position = content.index(below)
            return content[:position], headings, content[position:]
    return [], None, content


def _reader_for(headings: Headings | None, texts: Sequence[str]) -> Reader:
    if headings is None:
        return table_without_headings(texts) or form_of(texts, headed=None)
    if len(headings.columns) > 2:
        return table_under(headings, texts)
    return form_of(texts, NAME_FIRST if headings.columns[0] is Column.NAME else LENGTH_FIRST)


def _check_size(row: Row) -> None:
    if len(row.text) > MAX_LINE and not row.is_comment:
        raise RowError(
            f"the limits are {MAX_LINE} characters a line, {MAX_NAME} a name "
            f"and a length of {MAX_LENGTH}"
        )


def _check_title(row: Row) -> None:
    if _MIGHT_BE_A_SHIP.search(row.text):
        raise RowError("it may be a ship, but is above the headings. Start a title with #")


def _check_fleet(ships: Sequence[tuple[int, str]]) -> None:
    if len(ships) > MAX_SHIPS:
        raise RowError(f"the limit is {MAX_SHIPS} ships")
    *others, (length, name) = ships
    if name.lower() in ("total", "totals", "sum") and others and length >= max(others)[0]:
        raise RowError("it looks like a total, not a ship. Start it with #")


def _ships_in(entry: Entry) -> list[tuple[int, str]]:
    name = _checked_name(entry.name)
    length = _checked_number("length", entry.length, MAX_LENGTH)
    return [(length, name)] * _checked_number("count", entry.copies, MAX_SHIPS)


def _checked_number(what: str, text: str, limit: int) -> int:
    if not text:
        raise RowError(f"it has no {what}")
    number = whole_number(text)
    if number is None or not 1 <= number <= limit:
        raise RowError(f"the {what} must be a whole number from 1 to {limit}")
    return number


def _checked_name(text: str) -> str:
    if text.startswith('"') and text.count('"') % 2:
        raise RowError("a quotation mark is not closed")
    name = " ".join(unquoted(text).replace("_", " ").split())
    if _NOT_A_NAME.fullmatch(name):
        raise RowError("it has no name")
    if not name.isprintable():
        code = next(ord(c) for c in name if not c.isprintable())
        raise RowError(f"the name holds a character that cannot be shown (U+{code:04X})")
    if GARBLED in name:
        raise RowError("the name is in an encoding that cannot be read. Save the file as UTF-8")
    if len(name) > MAX_NAME:
        raise RowError(f"the name has {len(name)} characters, and the limit is {MAX_NAME}")
    return name
