"""Oceans drawn in characters."""

from game.rules import Board, Chart
from game.rules.ocean import Ocean
from game.words.notation import Notation


def hidden(ocean: Ocean, notation: Notation) -> str:
    """The ocean during play: shots only."""
    rows = [[mark if mark in "XO" else " " for mark in row] for row in ocean.grid()]
    return _table(rows, ocean.board, notation)


def revealed(ocean: Ocean, notation: Notation) -> str:
    """The ocean with the letter of every part of a ship that has not been hit."""
    return _table(ocean.grid(), ocean.board, notation)


def charted(chart: Chart, notation: Notation) -> str:
    """What a shooter knows, with `#` for a wreck, and `?` on the ring of an echo."""
    rows = [list(row.replace(".", " ")) for row in chart.rows()]
    for row, col in (cell for echo in chart.echoes for cell in chart.ring(echo)):
        rows[row][col] = "?"
    return _table(rows, chart.board, notation)


def _table(rows: list[list[str]], board: Board, notation: Notation) -> str:
    labels = [notation.row_label(row, board) for row in range(board.rows)]
    width = max(map(len, labels))
    margin = " " * (width + 1)
    columns = margin + "".join(f" {notation.col_label(col):>2} " for col in range(board.cols))
    rule = margin + "-" * (4 * board.cols + 1)
    lines = [rule]
    for label, row in zip(labels, rows, strict=True):
        lines += [f"{label:>{width}} | {' | '.join(row)} |", rule]
    lines.insert(len(lines) if notation.origin_at_bottom else 0, columns.rstrip())
    return "\n".join(lines)
