"""Find the headings of a fleet file, which say what each column holds."""

import re
from itertools import groupby, pairwise

from game.formats.fleet.arrangements import Arrangement
from game.formats.fleet.rows import FleetRow, cells_of
from game.words.language import tr

_TOP_ROWS = 200  # Headings are looked for no further down.
# The words that head each column. The first that fits is taken: "Ship length" is a length.
_HEADINGS = {
    "length": "length lengths len size sizes cells squares spaces holes "
    "länge größe longueur taille longitud tamaño",
    "count": "count quantity qty amount copies many anzahl quantité cantidad",
    "other": "index id letter symbol char code colour color",
    "number": "# no nr num number",  # Which ship, or how many: only the rows can tell.
    "name": "name names ship ships shipname class type vessel boat schiff nom navire nombre barco",
}


def split_headings(rows: list[FleetRow]) -> tuple[Arrangement | None, list[FleetRow]]:
    """The arrangement that the headings give, if there are any, and the rows of ships."""
    content = [row for row in rows if not row.is_comment]
    for row, below in pairwise(rows[:_TOP_ROWS] + rows[-1:]):
        if not row.is_comment and re.search(r"^\W*\d|\b\d{1,3}\b", row.text):
            break  # It may be a ship, so it cannot be passed over as a title.
        if not (arrangement := _arrangement_under(row.text)):
            continue
        # "# Name Size" is a comment, unless the next row shows that # heads a column.
        if row.is_comment and not (
            arrangement.columns[0] == "number" and arrangement.fields(below.text)
        ):
            continue
        if max(map(arrangement.columns.count, ("length", "name", "count"))) > 1:
            raise row.refusal(tr("its columns are unclear, as two headings mean the same"))
        return arrangement, [ship for ship in content if ship.line > row.line]
    return None, content


def _arrangement_under(text: str) -> Arrangement | None:
    for delimiter in ("\t", "|", ";", ",", "  ", ":", "=", " - ", " – "):
        columns = _columns_of(cells_of(text, delimiter))
        if "length" in columns and "name" in columns:
            return Arrangement(columns, delimiter, is_headed=True)
    # With only spaces to go by, every word must be known: "Full Size Ship" is a ship.
    columns = tuple(column for column, _ in groupby(map(_column_of, _words_of(text))))
    is_known = all(columns) and columns.count("length") == columns.count("name") == 1
    return Arrangement(columns, is_headed=True) if is_known else None


def _columns_of(cells: list[str]) -> tuple[str, ...]:
    columns = [_column_of(cell) or ("other" if cell else "") for cell in cells]
    # Beside a column called "Name" or "Ship", one called "Class" or "Type" is only a remark.
    names = {n for n, column in enumerate(columns) if column == "name"}
    for word in ("name", "ship"):
        if best := {n for n in names if word in _words_of(cells[n])}:
            return tuple("other" if n in names - best else c for n, c in enumerate(columns))
    return tuple(columns)


def _column_of(heading: str) -> str:
    words = set(_words_of(heading))
    column = next((column for column, known in _HEADINGS.items() if words & {*known.split()}), "")
    return "count" if column == "number" and words & {"ships", "per"} else column


def _words_of(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text).lower()  # shipLength
    return [word for word in re.findall(r"#|[^\W\d_]+", spaced) if word not in ("of", "the", "in")]
