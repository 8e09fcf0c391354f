"""Tidy the lines of a fleet file, and say what every way of reading them has in common."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

EXAMPLE = "5 Aircraft Carrier"
MAX_LINE = 1000

# Wider than a legal length, so that -2 and 2.5 are refused for what they are.
NUMBER = r"[-+\N{MINUS SIGN}]?\d+(?:[.,]\d+)?(?:[eE][-+]\d+)?"

_MARGIN = " \t,;|"
_QUOTES = ('""', "''", "“”", "„“", "«»", "\N{LEFT SINGLE QUOTATION MARK}’")
_DECORATION = re.compile(r"[-=_*+:|,;\s─-╿]*|```\w*|\"?sep=.?\"?", re.IGNORECASE)
# A spreadsheet's #DIV/0! or #N/A stands where a ship's length should be: it is no comment.
_COMMENT = re.compile(r'[\s,;"]*(?://|#(?!N/A|[A-Z/0]+[!?]"?[\t,;]))')
_EMPTY_QUOTED_CELL = re.compile(r'(?<![^\t,;])""(?![^\t,;])')
_ONE_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*)"')
# Quoted text is matched only to step over it. "Boat #2" and "Boat # 2" are names,
# and the colour in "Tug,#ff0000,2" is a cell.
_QUOTED_OR_COMMENT = re.compile(
    r'("[^"]*")|(?<=[\s,;])(?://|#(?!\d| \d+$|[\t,;|]))(?!.*[\t,;|]\d).+'
)


class Row(NamedTuple):
    """A line with something on it."""

    line: int
    text: str

    @property
    def is_comment(self) -> bool:
        return _COMMENT.match(self.text) is not None


class Entry(NamedTuple):
    """What a row says, not yet checked against the limits."""

    length: str
    name: str
    copies: str = "1"


class RowError(Exception):
    """Why a row is not a ship. The caller knows the file and the line."""


class Reader(Protocol):
    """One arrangement of columns, chosen for a whole file."""

    @property
    def example(self) -> str:
        """A good line in this arrangement."""

    def read(self, text: str) -> Entry:
        """Take a row apart, or raise `RowError`."""


def rows_of(lines: Sequence[str]) -> Iterator[Row]:
    """Number and tidy the lines, leaving out blank ones and the borders of tables."""
    for number, line in enumerate(lines, start=1):
        text = _EMPTY_QUOTED_CELL.sub("", _visible(line)).rstrip(_MARGIN).lstrip(" ")
        if _DECORATION.fullmatch(text):
            continue
        # A spreadsheet with everything in one column may put quotes round the whole line.
        if _ONE_QUOTED_CELL.fullmatch(text):
            text = unquoted(text)
        if len(text) <= MAX_LINE and not Row(number, text).is_comment:
            text = _QUOTED_OR_COMMENT.sub(r"\1", text).rstrip(_MARGIN)
        yield Row(number, text)


def _visible(line: str) -> str:
    """Drop zero-width characters, make odd spaces plain, and join accents to their letters."""
    kept = (c for c in line if unicodedata.category(c) != "Cf")
    spaced = (" " if unicodedata.category(c) == "Zs" else c for c in kept)
    return unicodedata.normalize("NFC", "".join(spaced))


def unquoted(text: str) -> str:
    """The text inside one pair of quotes, or all of it if it is not quoted."""
    if len(text) < 2 or text[0] + text[-1] not in _QUOTES:
        return text
    inside = text[1:-1]
    if text[0] == '"' and not _ONE_QUOTED_CELL.fullmatch(text):
        return text
    if text[0] != '"' and re.search(rf"{text[-1]}[\s,;]+\d", inside):
        return text  # The quote closed earlier, before another ship's length.
    return inside.replace('""', '"').strip()


def whole_number(text: str) -> int | None:
    """The value of `5`, `05` or a spreadsheet's `5.0`; None for anything else."""
    # The comma of 2,000 is more likely to mark thousands than decimals.
    if not re.fullmatch(NUMBER, text) or text.endswith(",000"):
        return None
    value = float(text.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    return int(value) if value.is_integer() else None


def counts_up(numbers: Sequence[str]) -> bool:
    """Whether these run 1, 2, 3... or 0, 1, 2..., as in a list. Non-numbers are passed over."""
    offsets = {
        value - position
        for position, number in enumerate(numbers)
        if (value := whole_number(number.rstrip(".)"))) is not None
    }
    return offsets in ({0}, {1})
