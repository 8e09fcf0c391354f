"""A chart as lines of text: the lengths afloat, the touching rule, any clues, and the grid."""

from collections.abc import Iterable
from itertools import pairwise, zip_longest
from typing import NamedTuple

from game.rules.board import MAX_SIDE, Board, Cell, cell_name, cell_names
from game.rules.echoes import REACH, Echo
from game.rules.ships import MAX_LENGTH, MAX_SHIPS

Words = tuple[int, list[str]]
"""A line's number, and its words in capitals."""


class BadLine(ValueError):
    """Text that cannot be read, such as a chart. `line` counts from 1."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line
        self.cause = cause


class ChartText(NamedTuple):
    afloat: tuple[int, ...]
    touching: bool
    named: list[tuple[int, frozenset[Cell]]]
    """The length of each ship that a hit has named, and the hits on it."""
    echoes: tuple[Echo, ...] | None
    """None under rules that have none."""
    rows: list[str]

    def __str__(self) -> str:
        lines = [" ".join(["afloat", *map(str, self.afloat)])]
        lines.append("touching yes" if self.touching else "touching no")
        lines += sorted(f"named {length} {cell_names(hits)}" for length, hits in self.named)
        if self.echoes is not None:
            lines.append(f"echoes {echo_names(self.echoes)}".strip())
        return "\n".join([*lines, *self.rows, ""])


def echo_names(echoes: Iterable[Echo]) -> str:
    """Like `B7 2, C3 1`."""
    return ", ".join(f"{cell_name(echo.cell)} {echo.range}" for echo in echoes)


def read_chart_text(numbered: Iterable[tuple[int, str]]) -> ChartText:
    """Raises BadLine."""
    lines = [(n, words) for n, line in numbered if (words := line.upper().split())]
    named = [line for line in lines[2:] if line[1][0] == "NAMED"]
    echoes = [line for line in lines[2:] if line[1][0] == "ECHOES"]
    lines = [line for line in lines if line not in named + echoes]
    while len(lines) < 3:  # so that a missing line is reported where it should have been
        lines.append((lines[-1][0] + 1 if lines else 1, []))
    afloat, touching, rows = _afloat(*lines[0]), _touching(*lines[1]), _rows(lines[2:])
    heard = _echoes(echoes, rows) if echoes else None
    return ChartText(afloat, touching, _named(named, afloat, rows), heard, rows)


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


def _rows(lines: list[Words]) -> list[str]:
    # Rows may be double spaced, but then all of them are.
    steps = [(below - above, below) for (above, _), (below, _) in pairwise(lines)]
    for step, line in steps:
        if step > min(steps)[0]:
            raise BadLine(line, "a second grid seems to start here, and a chart has one")
    rows: list[str] = []
    for line, words in lines:
        row = "".join(words)
        expected = "expected a row of . (unknown), O (miss), X (hit) and # (wreck)"
        if not row:
            raise BadLine(line, expected)
        if unread := row.lstrip(".OX#+^"):
            raise BadLine(line, f"{expected}, but found {unread[0]!r}")
        if len(row) > MAX_SIDE or len(rows) == MAX_SIDE:
            raise BadLine(line, f"a board has at most {MAX_SIDE} rows and {MAX_SIDE} columns")
        if rows and len(row) != len(rows[0]):
            raise BadLine(line, f"this row has {len(row)} cells and the first {len(rows[0])}")
        rows.append(row)
    return rows


def _named(
    lines: list[Words], afloat: tuple[int, ...], rows: list[str]
) -> list[tuple[int, frozenset[Cell]]]:
    board, lengths, named = Board(len(rows), len(rows[0])), list(map(str, afloat)), []
    hits = {cell_name(cell): cell for cell in board if rows[cell.row][cell.col] == "X"}
    for line, (_, *words) in lines:
        if len(words) < 2 or words[0] not in lengths:
            raise BadLine(line, "expected a length afloat and the hits on it, like 'named 3 B2 B3'")
        if not all(word in hits for word in words[1:]):
            raise BadLine(line, "each cell here must be an X that no other ship has")
        lengths.remove(words[0])
        named.append((int(words[0]), frozenset(map(hits.pop, set(words[1:])))))
    return named


def _echoes(lines: list[Words], rows: list[str]) -> tuple[Echo, ...]:
    board, echoes = Board(len(rows), len(rows[0])), []
    misses = {cell_name(cell): cell for cell in board if rows[cell.row][cell.col] == "O"}
    ranges = {str(steps): steps for steps in range(1, REACH + 1)}
    for line, (_, *words) in lines:
        words = " ".join(words).replace(",", " ").split()
        for name, steps in zip_longest(words[::2], words[1::2]):
            if name not in misses or steps not in ranges:
                cause = f"an echo is an O and a range of 1 to {REACH}, like 'echoes B7 2, C3 1'"
                raise BadLine(line, cause)
            echoes.append(echo := Echo(misses[name], ranges[steps]))
            if any(cell in board and rows[cell.row][cell.col] == "+" for cell in echo.crossed):
                raise BadLine(line, f"a spotted ship is nearer to {name} than its echo says")
    return tuple(echoes)
