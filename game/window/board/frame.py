"""The arrangement that screens with a board share. The board takes all the room that it can."""

from collections.abc import Sequence
from typing import NamedTuple

from game.window.draw import Box, clamp, theme
from game.window.widgets import (
    Beside,
    Block,
    FirstFit,
    Row,
    Scroll,
    Space,
    Stack,
    Text,
    Wrap,
    heading,
    page,
)
from game.window.widgets.content import Live, Padded, Reading
from game.window.widgets.page import WindowShape


class Column(NamedTuple):
    title: str
    note: Block | str
    body: Block | None


def message(room: Box, read: Reading) -> Block:
    """It has room for three small lines, so that the board stays put as the words change."""
    return Live(read, theme.SMALL_TEXT if page.cramped(room) else theme.LARGE_TEXT).tall(57)


def around(
    room: Box,
    middle: Block,
    left: Column,
    right: Column,
    buttons: Sequence[Block],
    hint: str = "",
    wider: float = 0,
) -> Block:
    """Columns on both sides of `middle`; or one beside it; or in a tall window, under it.

    The left one can be `wider`.
    """
    edge, shape = page.margin(room), page.shape(room)
    if shape is WindowShape.WIDE:
        width = min(380, 0.205 * room.w)
        first = Stack(_head(left), over_buttons(Stack(left.body), buttons, across=1))
        last = Stack(_head(right), Scroll(Stack(right.body)))
        words = Text(hint, theme.SMALLEST_TEXT, theme.DIM, align="centre", lines=1)
        sea = Stack(middle, words if hint else None, gap=0, centred=True)
        sea.wide(room.w - 2 * (width + edge + 16) - wider)
        return Padded(Row(first.wide(width + wider), sea, last.wide(width), gap=16), edge, edge / 2)
    others = Stack(_small_head(right, theme.SMALL_TEXT), right.body, gap=4)
    if shape is WindowShape.SMALL:
        width = clamp(room.w - room.h, max(222, 0.39 * room.w), 0.46 * room.w)
        info = Stack(_small_head(left, 22), left.body, others, gap=theme.SMALL_GAP)
        sea = Stack(middle, centred=True).wide(room.w - width - 2 * edge - theme.GAP)
        return Padded(Row(sea, over_buttons(info, buttons, across=2).wide(width)), edge, edge)
    both = Wrap(right.body and others.wide(190), left.body and Stack(left.body).wide(190))
    height = clamp(room.h - room.w - 90, 0.26 * room.h, 0.41 * room.h)
    head = _small_head(left, 22) if room.h >= 800 else None
    column = Stack(
        head, Stack(middle, centred=True), under_a_board(room, both, buttons, height), gap=2
    )
    return Padded(column, max(6, edge / 2), edge / 2)


def under_a_board(room: Box, info: Block, buttons: Sequence[Block], height: float) -> Block:
    """It takes `height` whatever is in it, and more only if the board has no use for that."""
    return over_buttons(info, buttons, across=int(room.w // 100), least=height).tall(height)


def over_buttons(info: Block, buttons: Sequence[Block], across: int, least: float = 130) -> Block:
    """The buttons stay in view while `info` scrolls, unless they would leave it no room."""
    rest = Scroll(Stack(info, Space(), gap=0), 70)
    pinned = Stack(rest, Wrap(*buttons, across=across), gap=theme.SMALL_GAP)
    column = FirstFit(pinned, Scroll(Stack(Wrap(*buttons, across=across), info), least))
    column.priority = 1  # a small board in it must not take room from the large one
    return column


def _note(column: Column) -> Block:
    note = column.note
    return Text(note, theme.SMALL_TEXT, theme.DIM, lines=1) if isinstance(note, str) else note


def _head(column: Column) -> Block:
    return Stack(heading(column.title, 32), _note(column) if column.note else None, gap=0)


def _small_head(column: Column, size: float) -> Block:
    title = heading(column.title, size) if column.title else None
    return Beside(title, _note(column).snug() if column.note else None, gap=4)
