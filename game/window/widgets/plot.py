"""A small line plot."""

from collections.abc import Sequence

from game.window.draw import Box, Canvas, Colour, Face, theme


def draw_plot(
    canvas: Canvas,
    box: Box,
    title: str,
    values: Sequence[float],
    span: tuple[int, int],
    colour: Colour,
    *,
    slots: int = 0,
    marked: int | None = None,
) -> None:
    """`span` is the range of the upright axis. `slots` leaves room for values still to come."""
    canvas.panel(box)
    canvas.text(title, box.inset(14, 8).strip(0, 22), 15, colour, face=Face.BOLD)
    area = Box(box.x + 48, box.y + 42, box.w - 64, box.h - 58)
    low, high = span
    for share, value in ((0, high), (0.5, (low + high) / 2), (1, low)):
        line = area.strip(area.h * share, 1)
        canvas.wash(line, theme.FAINT)
        canvas.text(f"{value:g}", Box(box.x + 4, line.y - 9, 38, 18), 13, theme.DIM, "right")
    pitch = area.w / max(1, max(slots, len(values)) - 1)
    heights = [area.h * (value - low) / (high - low) for value in values]
    points = [(area.x + n * pitch, area.bottom - height) for n, height in enumerate(heights)]
    if marked is not None:
        canvas.wash(Box(area.x + marked * pitch, area.y, 1, area.h), theme.TEXT)
    canvas.line(area, points, colour, base=area.centre[1] if low < 0 else area.bottom)
    if len(points) <= 40 and not slots:
        for point in points:
            canvas.pill(Box.around(point, 6, 6), colour)
