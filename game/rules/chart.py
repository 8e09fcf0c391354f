"""Knowledge: what a shooter can know of an ocean, built from reports alone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from game.rules.board import MAX_SIDE, Board, Cell
from game.rules.ocean import Report, Result
from game.rules.ships import MAX_LENGTH, MAX_SHIPS


class BadLine(ValueError):
    """Text that cannot be read, such as a chart. `line` counts from 1."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line
        self.cause = cause


@dataclass(frozen=True)
class Chart:
    """The lengths afloat (longest first), the touching rule, and the marks.

    `misses` are the cells of water known to hold no ship. `hits` are on ships still afloat; their
    cells move to `wrecks` when they sink. `spotted` cells hold a ship but are not yet hit.
    """

    board: Board
    afloat: tuple[int, ...]
    touching: bool = True
    misses: frozenset[Cell] = frozenset()
    hits: frozenset[Cell] = frozenset()
    wrecks: frozenset[Cell] = frozenset()
    spotted: frozenset[Cell] = frozenset()

    def __post_init__(self) -> None:
        # One order, so that charts which say the same thing are equal.
        object.__setattr__(self, "afloat", tuple(sorted(self.afloat, reverse=True)))

    def after(self, report: Report) -> "Chart":
        """This chart with one more report on it."""
        cell = {report.cell}
        if report.wreck:
            afloat = list(self.afloat)
            afloat.remove(report.wreck.ship.length)
            hull = frozenset(report.wreck.cells)
            hits, wrecks, spotted = self.hits - hull, self.wrecks | hull, self.spotted - hull
            return replace(self, afloat=tuple(afloat), hits=hits, wrecks=wrecks, spotted=spotted)
        if report.result is Result.HIT:
            return replace(self, hits=self.hits | cell, spotted=self.spotted - cell)
        if report.result in (Result.MISS, Result.CLEAR):
            return replace(self, misses=self.misses | cell)
        if report.result is Result.SPOTTED:
            return replace(self, spotted=self.spotted | cell)
        return self

    def mark(self, cell: Cell) -> str:
        """`O` a miss, `X` a hit, `#` a wreck, `+` spotted, `^` an island, `.` unknown."""
        if cell in self.board.islands:
            return "^"
        if cell in self.misses:
            return "O"
        if cell in self.hits:
            return "X"
        if cell in self.spotted:
            return "+"
        return "#" if cell in self.wrecks else "."

    @property
    def occupied(self) -> frozenset[Cell]:
        """The cells known to hold a ship afloat."""
        return self.hits | self.spotted

    @property
    def empty(self) -> frozenset[Cell]:
        """The cells known to hold no ship."""
        return self.misses | self.board.islands

    def is_open(self, cell: Cell) -> bool:
        """Would a shot there tell or damage anything?"""
        return cell in self.board and self.mark(cell) in ".+"

    def unknown(self) -> list[Cell]:
        """The open cells, in reading order."""
        marked = self.empty | self.hits | self.wrecks
        return [cell for cell in self.board if cell not in marked]

    def __str__(self) -> str:
        lines = [" ".join(["afloat", *map(str, self.afloat)])]
        lines.append("touching yes" if self.touching else "touching no")
        for row in range(self.board.rows):
            lines.append("".join(self.mark(Cell(row, col)) for col in range(self.board.cols)))
        return "\n".join(lines) + "\n"

    @classmethod
    def parse(cls, text: str) -> "Chart":
        """The inverse of `str`. Ignores case and spare spaces; raises BadLine."""
        return cls.from_lines(enumerate(text.splitlines(), start=1))

    @classmethod
    def from_lines(cls, numbered: Iterable[tuple[int, str]]) -> "Chart":
        """`parse`, for lines that keep the numbers which they had in a longer text."""
        lines = [(n, words) for n, line in numbered if (words := line.upper().split())]
        while len(lines) < 3:  # so that a missing line is reported where it should have been
            lines.append((lines[-1][0] + 1 if lines else 1, []))
        afloat = _afloat(*lines[0])
        touching = _touching(*lines[1])
        rows = _rows(lines[2:])
        size = Board(len(rows), len(rows[0]))
        islands, *marks = (
            frozenset(cell for cell in size if rows[cell.row][cell.col] == mark) for mark in "^OX#+"
        )
        return cls(replace(size, islands=islands), afloat, touching, *marks)


def _afloat(line: int, words: list[str]) -> tuple[int, ...]:
    if words[:1] != ["AFLOAT"]:
        raise BadLine(line, "expected the lengths afloat, like 'afloat 5 4 3 3 2'")
    lengths = {str(length): length for length in range(1, MAX_LENGTH + 1)}
    if not all(word in lengths for word in words[1:]):
        raise BadLine(line, f"lengths are 1 to {MAX_LENGTH}, like 'afloat 5 4 3 3 2'")
    if len(words[1:]) > MAX_SHIPS:
        raise BadLine(line, f"a fleet has at most {MAX_SHIPS} ships")
    return tuple(lengths[word] for word in words[1:])


def _touching(line: int, words: list[str]) -> bool:
    if words not in (["TOUCHING", "YES"], ["TOUCHING", "NO"]):
        raise BadLine(line, "expected 'touching yes' or 'touching no'")
    return words[1] == "YES"


def _rows(lines: list[tuple[int, list[str]]]) -> list[str]:
    # Rows may be double spaced, but then all of them are.
    steps = [(below - above, below) for (above, _), (below, _) in pairwise(lines)]
    for step, line in steps:
        if step > min(steps)[0]:
            raise BadLine(line, "a second grid seems to start here, and a chart has one")
    rows: list[str] = []
    for line, words in lines:
        row = "".join(words)
        if not row or row.strip(".OX#+^"):
            raise BadLine(line, "expected a row of . (unknown), O (miss), X (hit) and # (wreck)")
        if len(row) > MAX_SIDE or len(rows) == MAX_SIDE:
            raise BadLine(line, f"a board has at most {MAX_SIDE} rows and {MAX_SIDE} columns")
        if rows and len(row) != len(rows[0]):
            raise BadLine(line, f"this row has {len(row)} cells and the first {len(rows[0])}")
        rows.append(row)
    return rows
