"""An arrangement of columns, and how it reads one row."""

import re
from typing import NamedTuple

from game.formats.fleet.rows import MARGIN, FleetRow, cells_of, fault_in_name, masked, unquoted
from game.rules.ships import MAX_LENGTH
from game.words.language import tr

# Any word after a length is its unit, but only these can be told from the start of a name.
KNOWN_UNIT = r"(?i:cell|square|space|hole|tile|peg|deck|unit|field|block)"
_UNIT = rf'(?:[- ]?[^\W\d]++\.?){{1,3}}(?=[)\]"]|$)| ?{KNOWN_UNIT}s(?: long)?|-{KNOWN_UNIT}'
_FIGURE = r"[-+]?\d+(?:\.\d+|,00?\b)?(?:[eE][-+]\d+)?"  # Wide, so as to say why 2.5 is wrong.
_LABEL = r"(?:length|size|(?<!\w )(?:Length|Size))(?: of)?[ :=]+"
_PREAMBLE = rf"(?:(?:of|with|each|occupies) (?:a )?)?(?:{_LABEL})?"
# A capital X may belong to the name, as in X Craft and HMS X1.
_TIMES = r"(?<![\w.-])\d+(?:\.\d+)?(?: ?[x×]|X| X(?= (?!Craft).*\d))(?![a-z\d-])|(?:\bx|×) ?\d+\b"
_MULTIPLIER = re.compile(rf",? ?(?:[(\[](?:{_TIMES})[)\]]|{_TIMES})")
_PATTERNS = {
    "length": rf'[(\["]?{_PREAMBLE}{_FIGURE}(?:{_UNIT})?[)\]"]?',
    "name": r".+?",
    "count": rf"{_TIMES}|\d+",
    "number": rf"{_TIMES}|\d+[.)]?",
    "letter": r"[^\W\d]",
    "other": r"[^\s,;|]++",
}
_SAMPLES = {"length": "5", "name": "Aircraft Carrier", "count": "1", "number": "1", "": ""}
# A hyphen that touches the next word is a minus sign or part of a name, as in PT-109.
_GAP = r"(?:(?:[-=]>|[\s,;:=|–—]++|[-/]++\s|\.{2,}+){1,6}+|(?<=\S)(?=[(\[]))"
_BULLET = re.compile(r"^(?:[-*+–—]\s+|[•·◦▪●‣]\s*|\d+[.)][\s,;|]+|(?:[-*]|\d+[.)])(?=[^\W\d]))")
_LEADING_COUNT = re.compile(r"(?i)(?:[1-6]|two|three|four|five|six) ")
_MORE_THAN_A_NAME = (
    r"[\t;|]|,\S|, +\d|\d *,|/ ?\d+ |, .*, ",  # Another column.
    r"(?:[:=(\[–—>]|[-\s]\s|\.\.) ?[12]?\d\b|^\(?[12]?\d[-\s:)]",  # A number set apart.
    rf"\b(?:\d+|two|three|four|five)[- ]{KNOWN_UNIT}|\b(?:length|size)(?: of)? \d",  # A length.
    r"(?i)(?<!type)(?<!mark)(?<!mk) \d \S",  # The length of a second ship.
    r'(?<!HMS) X ?\d$|^\* | #$|[(“][^()“”]*$|^["“]',  # A count, or an open note or quotation.
)


class ListedShip(NamedTuple):
    row: FleetRow
    length: int
    name: str
    numeral: str  # Such as 2 or x2: a count, or a place in a list.
    unit: str


class Arrangement(NamedTuple):
    columns: tuple[str, ...]
    delimiter: str = ""  # Without one, any gap may lie between the columns.
    is_headed: bool = False

    def example(self) -> str:
        gap = self.delimiter.replace("\t", " <Tab> ") or " "
        return gap.join(_SAMPLES.get(column, "A") for column in self.columns)

    def read(self, row: FleetRow) -> ListedShip | str:
        """The ship in a row, or why there is none."""
        if "other" not in self.columns and re.search(r"\b\d+([x×]| [x×] )\d+\b", masked(row.text)):
            return tr("a ship has one length, not two dimensions")
        if not (fields := self.fields(row.text)):
            return tr("it has no length in its place, or too many columns. Start a title with #")
        written = fields["name"].strip()
        is_quoted = unquoted(written) != written or f'"{written}"' in row.text.replace('""', '"')
        if not is_quoted and self._is_more_than_a_name(written):
            return tr("it is unclear. Write one ship a line and a count as 2x, or quote the name")
        _, figure, unit = re.split(f"({_FIGURE})", fields["length"], maxsplit=1)
        if not 1 <= (length := whole_number(figure)) <= MAX_LENGTH:
            return tr("the length must be a whole number from 1 to {most}", most=MAX_LENGTH)
        name = " ".join(unquoted(written).replace("_", " ").split())
        numeral = fields.get("count", fields.get("number", ""))
        return fault_in_name(name) or ListedShip(row, length, name, numeral, unit.strip(' -)]"'))

    def fields(self, text: str) -> dict[str, str]:
        """A row's text by column. Empty if the row has another shape."""
        columns, fields = self.columns, {"name": ""}
        if not {"count", "number", "other", ""} & set(columns):
            text = _BULLET.sub("", text.lstrip(MARGIN))
            if times := _MULTIPLIER.search(masked(text)):
                text, fields["count"] = text.replace(times[0], "", 1).strip(" \t,;:-–—"), times[0]
        cells = cells_of(text, self.delimiter) if self.delimiter else self._typed_cells(text)
        # People press Tab or Space as often as it takes to line a column up.
        may_be_padded = self.delimiter.isspace() or not self.is_headed
        if may_be_padded and sum(map(bool, cells)) == sum(map(bool, columns)):
            columns, cells = tuple(filter(None, columns)), list(filter(None, cells))
        fields.update(zip(columns, cells, strict=False))
        checked = ["length"] if self.is_headed else columns
        fits = all(re.fullmatch(_PATTERNS[c], fields.get(c, "")) for c in checked)
        return fields if fits and not any(cells[len(columns) :]) else {}

    def _typed_cells(self, text: str) -> list[str]:
        pattern = _GAP.join(f"({_PATTERNS[column]})" for column in self.columns)
        match = re.fullmatch(rf"[{MARGIN}]*+{pattern}\.?", text)
        return list(match.groups()) if match else []

    def _is_more_than_a_name(self, name: str) -> bool:
        if _MULTIPLIER.search(name) or (self.columns[0] == "name" and _LEADING_COUNT.match(name)):
            return True
        is_a_cell = self.is_headed and self.delimiter
        return not is_a_cell and any(re.search(pattern, name) for pattern in _MORE_THAN_A_NAME)


def whole_number(text: str) -> int:
    """The value of `5`, `(x5)` or a spreadsheet's `5.0`; -1 for anything else."""
    text = text.strip("xX×,()[] ")
    value = float(text.replace(",", ".")) if re.fullmatch(_FIGURE, text) else -1.0
    return int(value) if value.is_integer() else -1
