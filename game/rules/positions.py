"""Every place where a ship could lie, as bit masks for fast overlap tests.

Cell (row, col) is bit `row * stride + col`. The stride is one more than the board is wide,
and that spare column keeps a shifted mask from wrapping into the next row.
"""

from functools import lru_cache
from typing import NamedTuple

from game.rules.board import Board, Cell


class Position(NamedTuple):
    start: Cell
    across: bool
    hull: int
    claim: int
    """Where no other hull may be: the hull, and its surroundings if ships may not touch."""


@lru_cache(maxsize=64)
def positions(board: Board, length: int, touching: bool) -> tuple[Position, ...]:
    """All the positions for one length. A ship of one cell lies across, so none counts twice."""
    stride = board.cols + 1
    land = sum(1 << row * stride + col for row, col in board.islands)
    found = []
    for across in (True, False) if length > 1 else (True,):
        shape = sum(1 << step * (1 if across else stride) for step in range(length))
        for row in range(board.rows - (0 if across else length - 1)):
            for col in range(board.cols - (length - 1 if across else 0)):
                hull = shape << row * stride + col
                if hull & land:
                    continue
                claim = hull if touching else _grown(hull, stride)
                found.append(Position(Cell(row, col), across, hull, claim))
    return tuple(found)


def _grown(mask: int, stride: int) -> int:
    wide = mask | mask << 1 | mask >> 1
    return wide | wide << stride | wide >> stride
