"""Tidy the lines of a fleet file, cut them into cells, and recognise headings."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from unicodedata import category, normalize

from game.files.text_file import FileError, printable, read_lines
from game.rules.names import JOINERS, MAX_NAME, is_visible
from game.rules.ships import MAX_LENGTH
from game.words.language import tr, tr_count

MAX_BYTES = 64 * 1024
MAX_LINE = 1000
EXAMPLE = "5 Aircraft Carrier"
MARGIN = " \t,;|"

_QUOTED = r'"(?:[^"]|"")*+"|“[^“”]*”|„[^„“]*“|«[^«»]*»'
_SINGLE_QUOTED = r"['\u2018](?:[^'’]|['’]\w)*['’]"
_BORDER = re.compile(r"[-=_*+:|,;\s─-╿]*|```\w*|(?i:sep)=.?")
_EMPTY_CELL = re.compile(r'(?<![^\t,;])""(?![^\t,;])')
# A spreadsheet's #DIV/0!, the name "Boat #2" and the colour in "Tug,#ff0000,2" are no comments.
_COMMENT = re.compile(r'[\s,;"]*(?://|#(?!N/A|[A-Z/0]+[!?]"?[\t,;]))')
_END_COMMENT = re.compile(r"(?<=[\s,;])(?://|#(?!\d| \d+$|[\t,;|]))(?!.*[\t,;|]\d).")
_IN_WORD = rf"[^\s!-@|{JOINERS}]"
_STRAY_JOINER = re.compile(rf"(?<!{_IN_WORD})[{JOINERS}]|[{JOINERS}](?![{JOINERS}]*{_IN_WORD})")
# "10 10" is a board size, but a boat may well be called 109.
_NO_NAME = re.compile(r"[-?.,:;= ]*(?:\d{1,2}\b[-., ]*)*")
# The words that head each column. The first that fits is taken: "Ship length" is a length.
_HEADINGS = {
    "length": "length lengths len size sizes cells squares spaces holes "
    "länge größe longueur taille longitud tamaño",
    "count": "count quantity qty amount copies many anzahl quantité cantidad",
    "other": "index id letter symbol char code colour color",
    "number": "# no nr num number",  # Which ship, or how many: only the rows can tell.
    "name": "name names ship ships shipname class type vessel boat schiff nom navire nombre barco",
}


class Row(NamedTuple):
    """A line with something on it."""

    path: Path
    line: int
    text: str
    is_comment: bool

    def refusal(self, cause: str, example: str = EXAMPLE) -> FileError:
        quote = self.text[:MAX_NAME] + ("..." if self.text[MAX_NAME:] else "")
        message = tr(
            'cannot read "{text}": {cause}. A good line is: {example}',
            text=quote,
            cause=cause,
            example=example,
        )
        return FileError(self.path, message, self.line)


def rows_in(path: Path) -> Iterator[Row]:
    """The tidied lines of a file, without blank ones and the borders of tables."""
    for number, line in enumerate(read_lines(path, MAX_BYTES), start=1):
        text = tidied(line)
        if _BORDER.fullmatch(text):
            continue
        row = Row(path, number, text[:MAX_LINE], is_comment=bool(_COMMENT.match(text)))
        if len(text) > MAX_LINE and not row.is_comment:
            cause = tr_count(
                "the limits are {count} character a line, {name} a name and a length of {length}",
                "the limits are {count} characters a line, {name} a name and a length of {length}",
                MAX_LINE,
                name=MAX_NAME,
                length=MAX_LENGTH,
            )
            raise row.refusal(cause)
        note = None if row.is_comment else _END_COMMENT.search(masked(text))
        yield row._replace(text=text[: note.start()].rstrip(MARGIN)) if note else row


def tidied(line: str) -> str:
    visible = (c for c in line if category(c) != "Cf" or c in JOINERS)
    text = normalize("NFC", "".join(" " if category(c) == "Zs" else c for c in visible))
    text = _EMPTY_CELL.sub("", _STRAY_JOINER.sub("", text)).rstrip(MARGIN).lstrip(" ")
    # A spreadsheet with everything in one column may put quotes round the whole line.
    return unquoted(text) if text.startswith('"') else text


def unquoted(text: str) -> str:
    """The text inside one pair of quotes, or all of it if it is not quoted."""
    is_quoted = re.fullmatch(f"{_QUOTED}|{_SINGLE_QUOTED}", text)
    return text[1:-1].replace('""', '"').strip() if is_quoted else text


def masked(text: str) -> str:
    """The text with whatever is quoted blanked out, so that a search passes over it."""
    return re.sub(_QUOTED, lambda quoted: "_" * len(quoted[0]), text)


def cells_of(text: str, delimiter: str) -> list[str]:
    """Split a row into cells. Quotes are kept, and a delimiter between them splits nothing."""
    end = r"\s{2,}" if delimiter == "  " else re.escape(delimiter)
    return [cell.strip() for cell in re.findall(rf"((?>{_QUOTED}|.)*?){end}", text + delimiter)]


def fault_in_name(name: str) -> str:
    """Why a ship cannot have this name, if it cannot."""
    if _NO_NAME.fullmatch(name) or not is_visible(name):
        return tr("it has no name")
    if printable(name) != name:
        code = next(f"U+{ord(c):04X}" for c in name if printable(c) != c)
        return tr("the name holds a character that cannot be shown ({code})", code=code)
    if len(name) > MAX_NAME:
        return tr_count(
            "the name has {count} character, and the limit is {limit}",
            "the name has {count} characters, and the limit is {limit}",
            len(name),
            limit=MAX_NAME,
        )
    return ""


def headings_in(text: str) -> tuple[list[str], str] | None:
    """The columns and delimiter of a row that names a length and a name and holds no number."""
    if re.search(r"\b\d", text):
        return None
    for delimiter in ("\t", "|", ";", ",", "  ", ":", "=", " - ", " – "):
        columns = _columns_of(cells_of(text, delimiter))
        if "length" in columns and "name" in columns:
            return columns, delimiter
    # With only spaces to go by, every word must be known: "Full Size Ship" is a ship.
    columns = [column for column, _ in groupby(map(_column_of, _words_of(text)))]
    if columns.count("name") > 1:
        columns.remove("name")  # The first "ship" of "Ship length Ship name".
    is_known = all(columns) and columns.count("length") == columns.count("name") == 1
    return (columns, "") if is_known else None


def _columns_of(cells: list[str]) -> list[str]:
    columns = [_column_of(cell) or ("other" if cell else "") for cell in cells]
    # Beside a column called "Name" or "Ship", one called "Class" or "Type" is only a remark.
    names = {n for n, column in enumerate(columns) if column == "name"}
    for word in ("name", "ship"):
        if best := {n for n in names if word in _words_of(cells[n])}:
            return ["other" if n in names - best else column for n, column in enumerate(columns)]
    return columns


def _column_of(heading: str) -> str:
    words = set(_words_of(heading))
    column = next((column for column, known in _HEADINGS.items() if words & {*known.split()}), "")
    return "count" if column == "number" and words & {"ships", "per"} else column


def _words_of(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text).lower()  # shipLength
    return [word for word in re.findall(r"#|[^\W\d_]+", spaced) if word not in ("of", "the", "in")]
