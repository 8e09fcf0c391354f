"""A small line plot."""

from collections.abc import Sequence

from game.window.draw import Box, Canvas, Colour, Face, kept, theme
from game.window.widgets.content import Image, Panel, Text
from game.window.widgets.layout import Block, Stack


def plot(title: str, values: Sequence[float], span: tuple[int, int], colour: Colour) -> Block:
    """`span` is the range of the upright axis."""
    data = tuple(values), span, colour
    lines = Image(lambda canvas, box: _draw(canvas, box, *data)).tall(70, 220)
    return Panel(Stack(Text(title, theme.SMALL_TEXT, colour, face=Face.BOLD), lines, gap=2))


@kept
def _draw(
    canvas: Canvas,
    box: Box,
    values: tuple[float, ...],
    span: tuple[int, int],
    colour: Colour,
) -> None:
    area = box.inset(0, 9).part(38, box.w - 42)
    low, high = span
    for share, value in ((0, high), (0.5, (low + high) / 2), (1, low)):
        line = area.strip(area.h * share, 1)
        canvas.wash(line, theme.FAINT)
        label = Box(box.x - 4, line.y - 9, 36, 18)
        canvas.text(f"{value:g}", label, theme.SMALLEST_TEXT, theme.DIM, "right")
    pitch = area.w / max(1, len(values) - 1)
    heights = [area.h * (value - low) / (high - low) for value in values]
    points = [(area.x + n * pitch, area.bottom - height) for n, height in enumerate(heights)]
    canvas.line(area, points, colour)
    for point in points:
        canvas.pill(Box.around(point, 6, 6), colour)
