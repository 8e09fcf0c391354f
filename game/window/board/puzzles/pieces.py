"""The signs of a printed puzzle: water, and the parts of a ship."""

from game.rules.puzzles.puzzle import ENDS, MIDDLE, SINGLE, WATER
from game.window.draw import Box, Canvas, Colour, Face, kept, theme

SHARE = 0.72
"""Of a cell, that a piece covers."""


@kept
def draw_piece(canvas: Canvas, square: Box, sign: str, fill: Colour, edge: Colour) -> None:
    side = SHARE * square.w
    piece = Box.around(square.centre, side, side)
    if sign == WATER:
        wave = Box.around(square.centre, 2 * side, 2 * side)
        canvas.text("≈", wave, max(theme.SMALLEST_TEXT, 1.2 * side), edge, "centre", Face.BOLD)
    elif sign in ENDS:  # half of a lozenge that is twice as long
        down, right = ENDS[sign]
        whole = piece.inset(-abs(right) * side / 2, -abs(down) * side / 2)
        with canvas.clipped(piece):
            canvas.panel(whole.moved(right * side / 2, down * side / 2), fill, edge, 2, side / 2)
    else:
        radius = {SINGLE: side / 2, MIDDLE: 0.5}.get(sign, side / 4)
        canvas.panel(piece, fill, edge, 2, radius)


def draw_given(canvas: Canvas, square: Box, sign: str) -> None:
    draw_piece(canvas, square, sign, theme.TEXT, theme.TEXT if sign == WATER else theme.NIGHT)
