"""The arrangement that every one-board screen shares: a column, the board, a column."""

from game.rules import Board
from game.window.board.grid import Grid
from game.window.draw import Box, CachedRegion, Canvas, Colour, Face, theme
from game.words.notation import Notation

LEFT = Box(theme.MARGIN, 96, 260, 580)
RIGHT = Box(988, 96, 260, 580)
MESSAGE = Box(310, 8, 660, 52)
FOOTER = Box(theme.MARGIN, 692, 1280 - 2 * theme.MARGIN, 20)


def grid(board: Board, notation: Notation) -> Grid:
    """The board between the columns, with room for its labels above it or below."""
    top = 80 if notation.origin_at_bottom else 96
    return Grid(Box(350, top, 580, 580), board, notation)


def button_boxes(count: int, column: Box = LEFT, height: float = theme.BUTTON_HEIGHT) -> list[Box]:
    """A stack of buttons at the foot of a column."""
    gap = theme.GAP * height / theme.BUTTON_HEIGHT
    total = count * (height + gap) - gap
    return column.strip(column.h - total, total).rows(count, gap)


def heading(column: Box, title: str, note: str) -> CachedRegion:
    def draw(canvas: Canvas) -> None:
        canvas.text(title.upper(), column.strip(-76, 38), 32, face=Face.TITLE)
        canvas.text(note, column.strip(-38, 30), 15, theme.DIM)

    return CachedRegion(column.strip(-80, 74).inset(-4, 0), (title, note), draw)


def message(text: str, colour: Colour, box: Box = MESSAGE) -> CachedRegion:
    size = 21 if len(text) < 64 else 18
    return CachedRegion(
        box, (text, colour), lambda c: c.text(text, box, size, colour, "centre", Face.BOLD)
    )


def footer(text: str) -> CachedRegion:
    return CachedRegion(FOOTER, text, lambda c: c.text(text, FOOTER, 13, theme.DIM, "centre"))
