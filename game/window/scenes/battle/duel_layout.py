"""Where the two oceans of a duel go: side by side or, if they are very wide, one over the other."""

from typing import NamedTuple

from game.rules.board import Board
from game.window.draw import Align
from game.window.geometry import Box


class Side(NamedTuple):
    title: Box
    note: Box
    message: Box
    sea: Box
    fleet: Box
    align: Align = "left"


class DuelLayout(NamedTuple):
    column: Box
    sides: tuple[Side, Side]
    """By who is shooting."""


def _beside(x: float, align: Align) -> Side:
    sea = Box(x, 130, 480, 480)
    head = sea.strip(-114, 40)
    title, note = (0, 335) if align == "left" else (150, 0)
    return Side(
        head.part(title, 330),
        head.part(note, 145),
        sea.strip(-74, 38),
        sea,
        sea.strip(494, 82),
        align,
    )


def _stacked(y: float) -> Side:
    half = Box(256, y, 992, 336)
    head = half.strip(0, 40)
    return Side(
        head.part(0, 330),
        head.part(335, 145),
        head.part(490, 502),
        half.strip(78, 166),
        half.strip(254, 82),
    )


_LAYOUTS = (
    DuelLayout(Box(554, 20, 172, 686), (_beside(742, "right"), _beside(58, "left"))),
    DuelLayout(Box(28, 20, 172, 686), (_stacked(16), _stacked(370))),
)


def layout_for(board: Board) -> DuelLayout:
    """Whichever gives the larger cells."""

    def cell(layout: DuelLayout) -> float:
        sea = layout.sides[0].sea
        return min(sea.w / board.cols, sea.h / board.rows, 48)  # any larger gains nothing

    return max(_LAYOUTS, key=cell)
