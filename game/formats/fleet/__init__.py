"""Read `ships.txt`: try each arrangement of columns on the whole file, until one fits."""

import re
from itertools import permutations
from pathlib import Path

from game.formats.fleet.arrangements import KNOWN_UNIT, Arrangement, ListedShip, whole_number
from game.formats.fleet.headings import split_headings
from game.formats.fleet.rows import EXAMPLE, MAX_BYTES, FleetRow, masked, rows_in
from game.formats.text_file import FileError, read_lines
from game.rules.ships import MAX_SHIPS, Fleet, fleet_of
from game.words.language import tr

_USUAL = [("length", "name"), ("name", "length"), ("number", "name", "length")]
_LETTERED = [*permutations(("name", "letter", "length")), ("number", "name", "letter", "length")]
_ARRANGEMENTS = [
    *map(Arrangement, _USUAL),
    *(Arrangement(c, d) for c in _USUAL + _LETTERED for d in "\t|;,"),
]
_WAY = r"\b(?:h|v|across|down|up|left|right|north|south|east|west|horiz\w*|vert(?:ical\w*)?)\b"
# A cell and a way, as in C2 H and 1 H 8,1; or two cells, as in A1 A5.
_PLACEMENT = rf"^(?=.*{_WAY}).*\b([a-w]|(?<!^v )\d+[, ])\d\d?\b|\b[a-o]\d\d?\W+(to )?[a-o]\d\d?\b"
_ENDS_IN_A_NUMBER = re.compile(r"(?!Type |Mark |U )(.+ |[A-J])[12]?\d")


def read_fleet(path: Path) -> Fleet:
    """The fleet in a file. Raises `FileError` rather than skip or guess at a line."""
    return fleet_in(path, read_lines(path, MAX_BYTES))


def fleet_in(path: Path, lines: list[str]) -> Fleet:
    headed, rows = split_headings(list(rows_in(path, lines)))
    if not rows:
        raise FileError(path, tr("it lists no ships. A good line is: {example}", example=EXAMPLE))
    rows = rows[: MAX_SHIPS + 1]  # One row past the limit is enough to refuse the file.
    arrangement = headed if headed and len(headed.columns) > 2 else _best_arrangement(headed, rows)
    listings = []
    for row in rows:
        if isinstance(found := arrangement.read(row), str):
            raise row.refusal(found, arrangement.example())
        listings.append(found)
    if not arrangement.is_headed:
        _refuse_doubts(listings)
    are_counts = _numerals_are_counts(listings, arrangement)
    ships: list[tuple[int, str]] = []
    for row, length, name, numeral, _ in listings:
        count = whole_number(numeral) if numeral and are_counts else 1
        if count < 1:
            raise row.refusal(tr("the count must be from 1 to {most}", most=MAX_SHIPS))
        if len(ships) + count > MAX_SHIPS:
            raise row.refusal(tr("the limit is {most} ships", most=MAX_SHIPS))
        if name.lower() in ("total", "totals", "sum") and ships and length >= max(ships)[0]:
            raise row.refusal(tr("it looks like a total, not a ship. Start it with #"))
        ships += [(length, name)] * count
    return fleet_of(ships)


def _best_arrangement(headed: Arrangement | None, rows: list[FleetRow]) -> Arrangement:
    for row in () if headed else rows:
        if re.search(_PLACEMENT, row.text.lower()) and not re.search(r'["“]\S+ ', row.text):
            raise row.refusal(tr("it places a ship, so this is not a fleet. Quote such a name"))
    arrangements = [headed, headed._replace(delimiter="")] if headed else _ARRANGEMENTS
    arrangements = [
        each for each in arrangements if any(each.fields(row.text) for row in rows)
    ] or arrangements
    return max(
        arrangements, key=lambda each: sum(isinstance(each.read(row), ListedShip) for row in rows)
    )


def _refuse_doubts(ships: list[ListedShip]) -> None:
    units = [ship.unit[:2] for ship in ships if ship.unit and not re.match(KNOWN_UNIT, ship.unit)]
    for ship in ships:  # Neither the title "Top 5 ships" nor "5 Carrier, 2 Tug" has a unit.
        if units.count(ship.unit[:2]) == 1 and (ships[1:] or re.match(r"\d[^(]*$", ship.row.text)):
            raise ship.row.refusal(tr("the word after its length is on no other line"))
    endings = [_ENDS_IN_A_NUMBER.fullmatch(s.name) for s in ships if s.name in masked(s.row.text)]
    if all(endings) and len({end[1] for end in endings if end}) > 1:  # Unlike Boat 1 and Boat 2.
        raise ships[0].row.refusal(tr("either of its two numbers may be the length. Add headings"))


def _numerals_are_counts(ships: list[ListedShip], arrangement: Arrangement) -> bool:
    if "count" in arrangement.columns or any(
        re.search(r"\d ?[xX×]|[x×] ?\d", s.numeral) for s in ships
    ):
        return True
    numbers = [whole_number(ship.numeral) for ship in ships if ship.numeral]
    places = list(range(1, len(numbers) + 1))
    if arrangement.is_headed and (
        numbers == places or not set(numbers) <= set(range(MAX_SHIPS + 1))
    ):
        return False  # A list, or hull numbers.
    # A spreadsheet may have been sorted since it was numbered.
    if len(numbers) > 1 and places == (sorted(numbers) if arrangement.is_headed else numbers):
        doubt = tr("the numbers 1, 2, 3 may count the ships, or may only number the lines")
        remedy = tr("Write counts as 1x and 2x, or number a list as 1) and 2)")
        raise ships[0].row.refusal(f"{doubt}. {remedy}", "1x Aircraft Carrier (5)")
    return numbers != list(range(len(numbers)))
