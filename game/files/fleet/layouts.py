"""The ways to arrange a ship's length and name in a row, and how each reads one."""

import re
from itertools import permutations
from typing import NamedTuple

from game.files.fleet.rows import EXAMPLE, MARGIN, Row, cells_of, fault_in_name, masked, unquoted
from game.rules.ships import MAX_LENGTH
from game.words.language import tr

_TAKES_A_NUMBER = re.compile(r"(?i)(?:\b(?:type|class|mark|mk|no|number)\.?|^[uv#])$")
_PLURAL = r"(?i:[^\W\d]{2}[^\W\dsui]\(?s\b|\bmen\b)"  # Frigates, but not Argus or Nemesis.
# Wider than a legal length, so that -2 and 2.5 are refused for what they are.
_FIGURE = r"[-+\u2212]?(?:(?<!,)\d,\d+|\d+(?:\.\d+|,0+)?)(?:[eE][-+]\d+)?"
_UNIT = r"(?:cell|square|space|hole|tile|peg|deck|unit|field|block)"
_LABEL = r"(?:length|size|(?<!\w )(?:Length|Size))(?: of)?[ :=]+"
_BEFORE = rf"(?:(?:of|with|each|occupies) (?:a )?)?(?:{_LABEL})?"
_AFTER = rf"(?: ?(?i:{_UNIT}s)|-{_UNIT}| (?i:{_UNIT})(?! (?!long|each)))?(?: long)?(?: each)?"
# A capital X may belong to the name, as in X Craft and HMS X1.
_N_TIMES = r"(?<![\w.-])-?\d+(?:\.\d+)?(?: ?[x×]|X| [X*](?= (?!Craft).*\d))(?![a-z\d-])"
_TIMES = rf"{_N_TIMES}|(?:\bx|×|(?<=\) )X) ?\d+\b"
_MULTIPLIER = re.compile(rf",? ?(?:[(\[](?:{_TIMES})[)\]]|{_TIMES})")
_PATTERNS = {
    "length": rf"""[(\["'“]?{_BEFORE}(?P<length>{_FIGURE}){_AFTER}[)\]"'”]?""",
    "name": r"(?P<name>.+?)",
    "count": rf"(?P<count>{_TIMES}|\d+)",
    "number": rf'"?(?P<number>{_TIMES}|\d+)[.)"]?',
    "letter": r'"?[^\W\d]"?',
    "other": r"[^\s,;|]++",
}
_SAMPLES = {"length": "5", "name": "Aircraft Carrier", "count": "1x", "letter": "A"}
# A hyphen that touches the next word is a minus sign or part of a name, as in PT-109.
_GAP = r"(?:(?:[-=]>|[\s,;:=|–—]++|[-/]++\s|\.{2,}+){1,6}+|(?<=\S)(?=[(\[]))"
_DELIMITERS = r" *+[\t,;|][\s,;|]*+"
_BULLET = re.compile(r"^(?:[-*+–—]\s+|[•·◦▪●‣]\s*|[-*](?=[^\W\d]))")
_LIST_NUMBER = re.compile(r"^\d+[.)](?:[\s,;|]+|(?=[^\W\d]))")
_DIMENSIONS = re.compile(r"\b\d+(?:[x×]| [x×] )\d+\b")
_SPELLED = "one|two|three|four|five|six|seven|eight|nine|ten"
_LEADING_COUNT = re.compile(rf"[1-6] |(?i:{_SPELLED}) .*{_PLURAL}")
_MORE_THAN_A_NAME = (
    r"[\t;|]|,\S|, +\d|\d *,|/ ?\d+ ",  # Another column.
    r"(?:[:=(\[–—>]|[-\s]\s|\.\.) ?[12]?\d\b|^\(?[12]?\d[-\s:)]{2}",  # A number set apart.
    rf"\b(?:\d+|{_SPELLED})[- ]{_UNIT}|\b(?:length|size)(?: of)? \d",  # Another length.
    r"(?<!HMS) X ?\d$",  # Perhaps a count.
    r" #$|[(“][^()“”]*$",  # The start of a note or a quotation.
)


class Listing(NamedTuple):
    """What one row says. A numeral, such as 2 or x2, is a count or a place in a list."""

    row: Row
    length: int
    name: str
    numeral: str
    number: int | None

    @property
    def takes_a_number(self) -> bool:
        return _TAKES_A_NUMBER.search(self.name) is not None

    @property
    def is_plural(self) -> bool:
        if re.search("[xX×*]", self.numeral):
            return self.number != 1
        return re.search(_PLURAL, self.name.partition(" of ")[0]) is not None  # Prince of Wales


class Layout(NamedTuple):
    """Columns from left to right. A delimiter makes them cells, or else `gap` lies between."""

    columns: tuple[str, ...]
    example: str
    gap: str = _GAP
    delimiter: str = ""
    is_headed: bool = False

    def fields(self, text: str) -> dict[str, str] | None:
        """The row's text by column, or None if the row has another shape."""
        if self.delimiter:
            return self._cells(text)
        text, count = _BULLET.sub("", text.lstrip(MARGIN)), ""
        if not (self.is_headed and self.columns[0] in ("number", "other")):
            text = _LIST_NUMBER.sub("", text)
        if "count" not in self.columns and "number" not in self.columns:
            text, count = _split_multiplier(text)
        match = re.fullmatch(self.gap.join(_PATTERNS[c] for c in self.columns) + r"\.?", text)
        return {"count": count} | match.groupdict() if match else None

    def _cells(self, text: str) -> dict[str, str] | None:
        columns, cells = self.columns, cells_of(text, self.delimiter)
        # People press Tab as often as it takes to line a column up.
        if self.delimiter == "\t" and sum(map(bool, cells)) == sum(map(bool, columns)):
            columns, cells = tuple(filter(None, columns)), list(filter(None, cells))
        found = dict(zip(columns, cells, strict=False))
        if "count" not in columns and "number" not in columns:
            found["name"], found["count"] = _split_multiplier(found.get("name", ""))
        length = re.fullmatch(_PATTERNS["length"], found.get("length", ""))
        return found | length.groupdict() if length and not any(cells[len(columns) :]) else None

    def read(self, row: Row) -> Listing | str:
        """The ship in a row, or why there is none."""
        if not self.delimiter and _DIMENSIONS.search(masked(row.text)):
            return tr("a ship has one length, not two dimensions")
        if not (fields := self.fields(row.text)):
            return self._misfit(row.text)
        written, length = fields.get("name", "").strip(), _whole_number(fields["length"])
        name = " ".join(unquoted(written).replace("_", " ").split())
        if unquoted(written) == written and (cause := self._surplus(written, row.text)):
            return cause
        if length is None or not 1 <= length <= MAX_LENGTH:
            return tr("the length must be a whole number from 1 to {most}", most=MAX_LENGTH)
        numeral = fields.get("number") or fields.get("count", "")
        return fault_in_name(name) or Listing(row, length, name, numeral, _whole_number(numeral))

    def _misfit(self, text: str) -> str:
        if self.delimiter and any(cells_of(text, self.delimiter)[len(self.columns) :]):
            return tr("it has too many columns. Put quotes round a name with a comma")
        if not any(c.isalpha() for c in text):
            return tr("it has no name")
        if LENGTH_NAME.fields(text) or NAME_LENGTH.fields(text):
            return tr("it has no length in its place: it is not arranged like the other lines")
        if _MULTIPLIER.search(text):
            return tr("it gives a number of ships, but no length")
        if _LIST_NUMBER.match(text):
            return tr("it has no length, only the number of a list")
        return tr("it has no length in digits, apart from the name. Start a title or a note with #")

    def _surplus(self, name: str, text: str) -> str:
        """What an unquoted name seems to have swallowed, if anything."""
        if name.startswith('"') and name.count('"') % 2:
            return tr("a quotation mark is not closed")
        if _MULTIPLIER.search(name) or (self.columns[0] == "name" and _LEADING_COUNT.match(name)):
            return tr(
                "it may give a number of ships. Write that as {example}, "
                "or put quotes round the name",
                example="2x",
            )
        if not self.delimiter and (
            any(re.search(pattern, name) for pattern in _MORE_THAN_A_NAME)
            or not all(map(_TAKES_A_NUMBER.search, re.findall(r"(?<!\S)(\S+) \d (?=\S)", name)))
            or 0 < name.count(", ") < text.count(", ")
        ):
            return tr(
                "it is unclear, as it seems to hold more than one length and one name. Give each "
                "ship its own line, write a count as {example}, quote the name, or add headings",
                example="2x",
            )
        return ""


def _example(columns: tuple[str, ...], delimiter: str) -> str:
    # A message shows a tab as a space, so the samples are ones that also read without headings.
    samples = _SAMPLES | {"number": "1." if columns[0] == "number" else "1x", "": ""}
    other = "" if len(delimiter) == 1 else "A"
    return (delimiter or " ").join(samples.get(column, other) for column in columns)


LENGTH_NAME = Layout(("length", "name"), EXAMPLE)
NAME_LENGTH = Layout(("name", "length"), "Aircraft Carrier 5")
_WITH_A_LETTER = permutations(("name", "letter", "length"))
# Of those that fit equally many rows, the first is taken.
PLAIN = (
    *(Layout(order, _example(order, ","), _DELIMITERS) for order in _WITH_A_LETTER),
    LENGTH_NAME,
    NAME_LENGTH,
    Layout(("length", "name"), "5-Aircraft Carrier", gap=r"-(?=\D)"),
    Layout(("name", "length"), "Aircraft Carrier-5", gap=r"(?<![\s\d])-"),
)
NUMBERED = (
    Layout(("number", "name", "length"), "1 Aircraft Carrier (5)"),
    Layout(("number", "name", "length"), "1,Aircraft Carrier,5", delimiter=","),
    Layout(("number", "name", "letter", "length"), "1,Aircraft Carrier,A,5", _DELIMITERS),
    Layout(("number", "length", "name"), "1, 5, Aircraft Carrier"),
    Layout(("name", "number", "length"), "Aircraft Carrier x1 5", gap=" ++"),
)


def layouts_under(headings: list[str], delimiter: str) -> list[Layout]:
    """The layouts that headings allow. Rows of only two columns need not share their delimiter."""
    # A "No." is only an index where another column can be the count.
    columns = tuple(
        "other" if c == "number" and ("count" in headings or c in headings[n + 1 :]) else c
        for n, c in enumerate(headings)
    )
    table = Layout(columns, _example(columns, delimiter), delimiter=delimiter, is_headed=True)
    return [table, table._replace(delimiter="")] if len(columns) == 2 else [table]


def _whole_number(text: str) -> int | None:
    """The value of `5`, `5.`, `(x5)` or a spreadsheet's `5.0`; None for anything else."""
    text = unquoted(text).strip("xX×*,()[] ").removesuffix(".")
    # The comma of 2,000 is more likely to mark thousands than decimals.
    if not re.fullmatch(_FIGURE, text) or text.endswith(",000"):
        return None
    value = float(text.replace(",", ".").replace("\u2212", "-"))
    return int(value) if value.is_integer() else None


def _split_multiplier(text: str) -> tuple[str, str]:
    """`Tug (3)` and ` x2`, from `Tug x2 (3)`."""
    if match := _MULTIPLIER.search(masked(text)):
        return (text[: match.start()] + text[match.end() :]).strip(MARGIN + ":-–—"), match[0]
    return text, ""
