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
    """It has room for two lines, so that the board stays put as the words change."""
    if page.cramped(room):
        return Live(read, theme.SMALL_TEXT, lines=2)
    return Live(read, theme.LARGE_TEXT, lines=1.8)


def around(
    room: Box, middle: Block, left: Column, right: Column, buttons: Sequence[Block], hint: str = ""
) -> Block:
    """Columns on both sides of `middle`; or one beside it; or in a tall window, under it."""
    edge, shape = page.margin(room), page.shape(room)
    if shape is WindowShape.WIDE:
        width = min(380, 0.205 * room.w)
        first = Stack(_head(left), over_buttons(Stack(left.body), buttons, across=1))
        last = Stack(_head(right), Scroll(Stack(right.body)))
        words = Text(hint, theme.SMALLEST_TEXT, theme.DIM, align="centre", lines=1)
        sea = Stack(middle, words, gap=0, centred=True).wide(room.w - 2 * (width + edge + 16))
        return Padded(Row(first.wide(width), sea, last.wide(width), gap=16), edge, edge / 2)
    others = Stack(_small_head(right, theme.SMALL_TEXT), right.body, gap=4)
    if shape is WindowShape.SMALL:
        width = clamp(room.w - room.h, max(222, 0.39 * room.w), 0.46 * room.w)
        info = Stack(_small_head(left, 22), left.body, others, gap=theme.SMALL_GAP)
        sea = Stack(middle, centred=True).wide(room.w - width - 2 * edge - theme.GAP)
        return Padded(Row(sea, over_buttons(info, buttons, across=2).wide(width)), edge, edge)
    both = Wrap(left.body and Stack(left.body).wide(216), others.wide(216), gap=theme.GAP)
    below = over_buttons(both, buttons, across=int(room.w // 115), least=0.24 * room.h)
    head = _small_head(left, 30) if room.h >= 700 else None
    return Padded(Stack(head, middle, below, gap=theme.SMALL_GAP), max(6, edge / 2), edge)


def over_buttons(info: Block, buttons: Sequence[Block], across: int, least: float = 0) -> Block:
    """The buttons stay in view while `info` scrolls, unless they would leave it no room."""
    rest = Scroll(Stack(info, Space(), gap=0), max(70, least - 50))
    pinned = Stack(rest, Wrap(*buttons, across=across), gap=theme.SMALL_GAP)
    column = FirstFit(pinned, Scroll(Stack(Wrap(*buttons, across=across), info), max(130, least)))
    column.priority = 1  # a small board in it must not take room from the large one
    return column


def _note(column: Column) -> Block:
    note = column.note
    return Text(note, theme.SMALL_TEXT, theme.DIM, lines=1) if isinstance(note, str) else note


def _head(column: Column) -> Block:
    return Stack(heading(column.title, 32), _note(column), gap=0)


def _small_head(column: Column, size: float) -> Block:
    title = heading(column.title, size) if column.title else None
    return Beside(title, _note(column).snug() if column.note else None, gap=4)
