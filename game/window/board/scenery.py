"""What tells one sea from another, besides its water: its land and its weather."""

from collections.abc import Iterable
from typing import NamedTuple

from game.window.draw import Box, Canvas, Point, kept, theme


class _Weather(NamedTuple):
    """Lengths are shares of the sea's longer side."""

    frame: int
    many: int
    size: float
    step: Point
    angle: int = 0


_WEATHER = {
    "lagoon": _Weather(0, 3, 0.11, (0.004, -0.002), 27),
    "night": _Weather(1, 4, 0.55, (0.002, 0)),
    "ice": _Weather(2, 7, 0.36, (-0.003, 0.007)),
    "storm": _Weather(3, 7, 0.36, (-0.034, 0.075)),
}
FALLING = "ice", "storm"
"""Their weather is shown on a board too. Gulls there would pass for marks, and fog for smoke."""


def land(sea: str) -> str:
    """The name of its sheet."""
    return "floes" if sea == "ice" else "islands"


def draw_land(canvas: Canvas, sheet: str, places: Iterable[tuple[int, Point]], size: float) -> None:
    """Each place has a number, which decides its shape."""
    for number, at in places:
        canvas.stamp(sheet, number % canvas.art.frames(sheet), [at], 1.1 * size)


def draw_weather(canvas: Canvas, box: Box, sea: str, frame: int) -> None:
    """Give it the sea's own `frame`, and it causes no painting that the sea does not."""
    weather = _WEATHER.get(sea)
    if not weather or canvas.high_contrast:
        return
    side = max(box.w, box.h)
    size, (across, down) = weather.size * side // 1, weather.step
    area = box.inset(-size / 2, -size / 2)
    places = [  # these two fractions spread any number of points evenly
        (
            area.x + (0.755 * number * area.w + across * side * frame) % area.w,
            area.y + (0.57 * number * area.h + down * side * frame) % area.h,
        )
        for number in range(1, weather.many + 1)
    ]
    with canvas.clipped(box):
        canvas.stamp("weather", weather.frame, places, size, weather.angle)


@kept
def draw_postcard(canvas: Canvas, box: Box, sea: str) -> None:
    """A small still picture of a sea, which can stand beside one of another sea."""
    deep, middle, light, _ = theme.WATERS.get(sea, (theme.PANEL,) * 4)
    canvas.wash(box, theme.PANEL if canvas.high_contrast else middle)
    canvas.wash(box, light, 90, 0, 0, down=True)
    canvas.wash(box, deep, 0, 0, 200, down=True)
    with canvas.clipped(box):
        if sea in ("lagoon", "ice"):
            corners = enumerate([(box.x + 8, box.bottom - 8), (box.right - 8, box.y + 8)])
            draw_land(canvas, land(sea), corners, box.h // 2)
        draw_weather(canvas, box, sea, 0)
