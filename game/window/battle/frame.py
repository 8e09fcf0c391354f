"""The arrangement that every one-board screen shares: a column, the board, a column."""

from game.rules.modes import Mode
from game.window import theme
from game.window.battle.grid import Grid
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.theme import Colour, Face

LEFT = Box(theme.MARGIN, 96, 260, 580)
RIGHT = Box(988, 96, 260, 580)
MESSAGE = Box(310, 12, 660, 52)
FOOTER = Box(theme.MARGIN, 692, 1280 - 2 * theme.MARGIN, 20)


def grid(mode: Mode) -> Grid:
    """The board between the columns, with room for its labels above it or below."""
    top = 80 if mode.notation.origin_at_bottom else 96
    return Grid(Box(350, top, 580, 580), mode.board, mode.notation)


def button_boxes(count: int, column: Box = LEFT) -> list[Box]:
    """A stack of buttons at the foot of a column."""
    height = count * (theme.BUTTON_HEIGHT + theme.GAP) - theme.GAP
    return column.strip(column.h - height, height).rows(count, theme.GAP)


def headings(canvas: Canvas, left: str, left_note: str, right: str, right_note: str) -> None:
    for column, title, note in ((LEFT, left, left_note), (RIGHT, right, right_note)):
        canvas.text(title.upper(), column.strip(-76, 38), 32, face=Face.TITLE)
        canvas.text(note, column.strip(-38, 30), 15, theme.DIM)


def message(canvas: Canvas, text: str, colour: Colour, box: Box = MESSAGE) -> None:
    canvas.text(text, box, 21 if len(text) < 64 else 18, colour, "centre", Face.BOLD)


def footer(canvas: Canvas, text: str) -> None:
    canvas.text(text, FOOTER, 13, theme.DIM, "centre")
