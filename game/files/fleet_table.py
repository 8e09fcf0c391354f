"""Read a fleet file of three columns or more, as a spreadsheet or a table has them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from game.files.fleet_headings import DELIMITERS, SPACE, Column, Headings, cells_of
from game.files.fleet_rows import NUMBER, Entry, RowError, counts_up, unquoted, whole_number


@dataclass(frozen=True)
class Table:
    """A reader that finds the length and the name by their positions in a row."""

    delimiter: str
    columns: tuple[Column, ...]

    @property
    def example(self) -> str:
        return self.delimiter.join(column.value for column in self.columns)

    def read(self, text: str) -> Entry:
        if any(self.columns.count(c) > 1 for c in (Column.LENGTH, Column.NAME, Column.COUNT)):
            raise RowError(
                "it is unclear which columns hold the length and the name. Put headings "
                "above the ships, with one called Length and one called Name"
            )
        cells = self.cells(text)
        if any(cells[len(self.columns) :]):
            raise RowError("it has too many columns. Put quotes round a name with a comma")
        found = dict(zip(self.columns, cells, strict=False))
        return Entry(
            length=unquoted(found.get(Column.LENGTH, "")),
            name=found.get(Column.NAME, ""),
            copies=unquoted(found.get(Column.COUNT, "")) or "1",
        )

    def cells(self, text: str) -> list[str]:
        """The row's cells, lined up with the columns."""
        cells = cells_of(text, self.delimiter)
        filled = [cell for cell in cells if cell]
        if self.delimiter == SPACE:
            # The words that no other column needs are the name.
            start = self.columns.index(Column.NAME)
            end = start + 1 + max(0, len(filled) - len(self.columns))
            return [*filled[:start], " ".join(filled[start:end]), *filled[end:]]
        # People press Tab as often as it takes to line a column up.
        headed = [n for n, column in enumerate(self.columns) if column is not Column.UNHEADED]
        if self.delimiter == "\t" and len(filled) == len(headed):
            placed = dict(zip(headed, filled, strict=True))
            return [placed.get(n, "") for n in range(len(self.columns))]
        return cells

    def fits(self, text: str) -> bool:
        """Whether the row has numbers where the index and the length belong."""
        found = dict(zip(self.columns, self.cells(text), strict=False))
        return all(_is_number(found.get(c, "")) for c in (Column.INDEX, Column.LENGTH))


def table_under(headings: Headings, texts: Sequence[str]) -> Table:
    """The table that these headings describe."""
    delimiter, columns = headings
    if Column.COUNT in columns or columns.count(Column.INDEX) != 1:
        return Table(delimiter, columns)
    # "Number" may mean which ship or how many. Only a count can repeat.
    position = columns.index(Column.INDEX)
    rows = [Table(delimiter, columns).cells(text) for text in texts]
    values = [whole_number(unquoted(row[position])) for row in rows if position < len(row)]
    if None not in values and len(set(values)) < len(values):
        columns = (*columns[:position], Column.COUNT, *columns[position + 1 :])
    return Table(delimiter, columns)


def table_without_headings(texts: Sequence[str]) -> Table | None:
    """Tell the columns by what they hold, if most rows have three or more."""
    for delimiter in DELIMITERS:
        rows = [[unquoted(cell) for cell in cells_of(text, delimiter)] for text in texts]
        wide = [row for row in rows if sum(map(bool, row)) >= 3 and any(map(_is_number, row))]
        if len(wide) * 2 > len(rows):
            if delimiter == "\t":
                rows = [[cell for cell in row if cell] for row in rows]
            contents = list(zip_longest(*rows, fillvalue=""))
            return Table(delimiter, _guess_columns(contents))
    return None


def _guess_columns(contents: Sequence[Sequence[str]]) -> tuple[Column, ...]:
    columns = [_guess_column(cells) for cells in contents]
    if Column.NAME not in columns:
        columns = [Column.NAME if column is Column.OTHER else column for column in columns]
    if columns.count(Column.LENGTH) == 2:
        first, second = (n for n, column in enumerate(columns) if column is Column.LENGTH)
        # Nothing but ones in the second is a count, and then the first is no index.
        if counts_up(contents[first]) and set(contents[second]) != {"1"}:
            columns[first] = Column.INDEX
    return tuple(columns)


def _guess_column(cells: Sequence[str]) -> Column:
    filled = [cell for cell in cells if cell]
    if not filled:
        return Column.UNHEADED
    if sum(map(_is_number, filled)) * 2 >= len(filled):
        return Column.LENGTH
    # A single letter is what marks the ship on a board.
    return Column.OTHER if all(len(cell) == 1 for cell in filled) else Column.NAME


def _is_number(cell: str) -> bool:
    return re.fullmatch(rf"{NUMBER}[.)]?", unquoted(cell)) is not None
