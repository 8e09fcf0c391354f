"""Read `ships.txt`: try each layout of columns on the whole file, and take the one that fits."""

import os
import re
from itertools import pairwise
from pathlib import Path

from game.files import DATA
from game.files.fleet.layouts import LENGTH_NAME, NUMBERED, PLAIN, Layout, Listing, layouts_under
from game.files.fleet.rows import EXAMPLE, Row, headings_in, masked, rows_in
from game.files.text_file import FileError
from game.rules.ships import MAX_SHIPS, Fleet
from game.words.language import tr, tr_count
from game.words.phrases import named_fleet

SHIPPED = DATA / "ships.txt"

_MOST_TITLES = 20
_CELL = r"[a-w]\d\d?"
_GAP = r"[-–\s,;:|()]++"
_WAY = r"(?:h|v|across|down|up|left|right|north|south|east|west|horiz\w*|vert(?:ical\w*)?)"
_PLACEMENTS = (
    rf"{_CELL}(?:{_GAP}\d+)?(?:{_GAP})?{_WAY}|{_CELL} [nsewudlr](?!-)",  # C2 H
    rf"{_WAY}{_GAP}(?:\d+ |at |from )?{_CELL}",  # down from C2
    rf"\d+[,\s]+\d+{_GAP}{_WAY}(?! \w)",  # 8,1 H
    rf"\w+({_GAP}){_WAY}\1\(?\d+[,\s]+\d+",  # 1 H 8,1
    rf"[a-o]\d\d?{_GAP}(?:to )?[a-o]\d\d?",  # A1 A5, but not R2-D2
)


def default_fleet_path() -> Path:
    """The working directory's `ships.txt` if there is one, else the shipped file."""
    local = Path("ships.txt")
    # A broken link counts, so that the player hears of it rather than get another fleet.
    return local.absolute() if os.path.lexists(local) else SHIPPED


def read_fleet(path: Path) -> Fleet:
    """The fleet in a file. Raises `FileError` rather than skip or guess at a line."""
    headed, rows = _split_headings(list(rows_in(path)))
    if not rows:
        raise FileError(path, tr("it lists no ships. A good line is: {example}", example=EXAMPLE))
    rows = rows[: MAX_SHIPS + 1]  # One row past the limit is enough to refuse the file.
    layout = headed[0] if len(headed) == 1 else _best_layout(headed, rows)
    listings = []
    for row in rows:
        if isinstance(found := layout.read(row), str):
            raise row.refusal(found, layout.example)
        listings.append(found)
    are_counts = _numbers_are_counts(listings, layout)
    ships: list[tuple[int, str]] = []
    for row, length, name, numeral, number in listings:
        count = number if numeral and are_counts else 1
        if count is None or count < 1:
            cause = tr("the count must be from 1 to {most}", most=MAX_SHIPS)
            raise row.refusal(cause, layout.example)
        if len(ships) + count > MAX_SHIPS:
            cause = tr_count("the limit is {count} ship", "the limit is {count} ships", MAX_SHIPS)
            raise row.refusal(cause, layout.example)
        if name.lower() in ("total", "totals", "sum") and ships and length >= max(ships)[0]:
            cause = tr("it looks like a total, not a ship. Start it with #")
            raise row.refusal(cause, layout.example)
        ships += [(length, name)] * count
    return named_fleet(ships)


def _split_headings(rows: list[Row]) -> tuple[list[Layout], list[Row]]:
    """The layouts that the headings allow, if there are any, and the rows of ships."""
    content = [row for row in rows if not row.is_comment]
    top = content[: _MOST_TITLES + 1]
    for row, below in pairwise(rows + rows[-1:]):
        if not (row in top or below in top) or not (headings := headings_in(row.text)):
            continue
        allowed, columns = layouts_under(*headings), headings[0]
        # "# Name Size" is a comment, unless the next row shows that # heads a column.
        has_hash = columns[0] in ("number", "count") and columns.count("count") < 2
        if row.is_comment and not (has_hash and allowed[0].fields(below.text)):
            continue
        for title in top:
            if title.line < row.line and re.search(r"^\W*\d|\b\d{1,3}\b", title.text):
                raise title.refusal(
                    tr("it may be a ship, but is above the headings. Start it with #")
                )
        if max(map(columns.count, ("length", "name", "count"))) > 1:
            cause = tr(
                "its columns are unclear. Head just one {length}, {name} and {count}",
                length="Length",
                name="Name",
                count="Count",
            )
            raise row.refusal(cause)
        return allowed, [ship for ship in content if ship.line > row.line]
    return [], content


def _best_layout(headed: list[Layout], rows: list[Row]) -> Layout:
    """The layout that suits most rows. Refuses a file that two suit, and one of placements."""
    if row := next(filter(_is_placement, rows), None):
        raise row.refusal(tr("it places a ship, so this is not a fleet. If it is a name, quote it"))
    if rows[1:] and all(re.fullmatch(rf"(?i)\d+{_GAP}[a-j](\d|10)", row.text) for row in rows):
        raise rows[0].refusal(
            tr("it names a cell, so this is not a fleet. If it is a name, quote it")
        )
    fits = {each: sum(bool(each.fields(row.text)) for row in rows) for each in (*headed, *PLAIN)}
    best = max(fits, key=lambda each: fits[each]) if any(fits.values()) else LENGTH_NAME
    plain = _readable(best, rows)
    readings = {each: _readable(each, rows) for each in NUMBERED}
    rival = max(readings, key=lambda each: len(readings[each]))
    if len(readings[rival]) > len(plain):
        return rival
    if len(plain) == len(rows) and not best.is_headed and _is_as_likely(readings[rival], plain):
        raise readings[rival][0].row.refusal(_doubt())
    plurals = [ship.is_plural for ship in plain]
    may_be_counts = 1 < sum(plurals) < len(plain) and plurals == [s.length > 1 for s in plain]
    if best is LENGTH_NAME and may_be_counts:  # 1 Flagship, 2 Frigates, 3 Corvettes
        cause = tr(
            "these may be counts. If they are lengths, head them: {headings}",
            headings="Length Name",
        )
        raise rows[0].refusal(cause)
    return best


def _is_placement(row: Row) -> bool:
    text = masked(re.sub(r'"(\w+)"', r"\1", row.text)).lower()
    return any(re.search(rf"\b(?:{pattern})\b", text) for pattern in _PLACEMENTS)


def _readable(layout: Layout, rows: list[Row]) -> list[Listing]:
    return [found for found in map(layout.read, rows) if isinstance(found, Listing)]


def _is_as_likely(numbered: list[Listing], plain: list[Listing]) -> bool:
    """Whether numbers that the plain reading takes for parts of names may well be a column."""
    ships = [ship for ship in numbered if ship.numeral.isdecimal() and not ship.takes_a_number]
    # A lone "7 Seas" is a name: few games have more than six of a kind.
    if any(s.is_plural and (len(ships) == len(plain) or s.number in range(7)) for s in ships):
        return True
    if any({f"{s.name} 1", f"{s.name} 2"} <= {each.name for each in plain} for s in ships):
        return False  # Boat 1 and Boat 2.
    is_list = all(ship.length == n for n, ship in enumerate(plain, start=1))
    return len(ships) > max(1, len(plain) / 2 if is_list else len(plain) - 1)


def _numbers_are_counts(ships: list[Listing], layout: Layout) -> bool:
    """Whether a row's second number says how many ships there are, rather than which."""
    if "number" not in layout.columns:
        return True
    numbers = [ship.number for ship in ships]
    plurals = [ship.is_plural for ship in ships]
    if layout.is_headed and any(s.numeral and s.number not in range(MAX_SHIPS + 1) for s in ships):
        return False  # Such as a hull number.
    if numbers == list(range(len(ships))):
        return False
    if layout.is_headed and any(n and numbers.count(n) > 1 for n in numbers):
        return True
    is_list = numbers == list(range(1, len(ships) + 1))
    few_plurals = sum(plurals[1:]) * 2 < max(1, len(ships) - 1)
    # A column of ones may be the counts, and then 1, 2, 3 are the lengths.
    may_be_index = layout.columns[0] == "number" and any(ship.length > 1 for ship in ships)
    if is_list and few_plurals and (layout.is_headed or may_be_index):
        return False
    # One plural is too little to go by in a list of two: the second ship may be the Hermes.
    names_agree = plurals == [n != 1 for n in numbers] and [s.numeral for s in ships] != ["1", "2"]
    if names_agree and (layout.is_headed or layout.columns[:2] == ("number", "name")):
        return True
    raise ships[0].row.refusal(_doubt())


def _doubt() -> str:
    return tr(
        "it is unclear what its two numbers mean. Write a count as {example}, put quotes round a "
        'name that holds a number, or add headings such as "{counted}" or "{numbered}"',
        example="2x",
        counted="Count Name Length",
        numbered="ID Name Length",
    )
