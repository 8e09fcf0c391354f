"""A panel in the middle of the screen: a heading, a few words, and room for buttons."""

from game.window import theme
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.theme import Face

PANEL = Box.around(theme.SCREEN.centre, 680, 340)


def button_boxes(count: int) -> list[Box]:
    return Box.around((PANEL.centre[0], PANEL.bottom - 58), 270 * count, 52).columns(count, 16)


def draw_dialog(canvas: Canvas, heading: str, *lines: str) -> None:
    canvas.panel(PANEL, theme.PANEL, theme.LINE)
    inner = PANEL.inset(36, 30)
    canvas.text(heading.upper(), inner.strip(0, 56), 40, align="centre", face=Face.TITLE)
    for box, line, tint in zip(
        inner.strip(66, 146).rows(len(lines), 0),
        lines,
        (theme.TEXT, theme.AMBER, theme.DIM),
        strict=False,
    ):
        canvas.text(line, box, 26 if tint is theme.AMBER else 19, tint, "centre")


def draw_at_sea(canvas: Canvas, frame: int) -> None:
    """A background for a dialog that has no scene behind it."""
    canvas.sea(canvas.window, frame)
    canvas.wash(canvas.window, theme.faded(theme.NIGHT, 150))
