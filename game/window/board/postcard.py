"""A small still picture of a sea, which can stand beside one of another sea."""

from game.window.board import scenery
from game.window.draw import Box, Canvas, kept, theme


@kept
def draw_postcard(canvas: Canvas, box: Box, sea: str) -> None:
    deep, middle, light, _ = theme.WATERS.get(sea, (theme.PANEL,) * 4)
    canvas.wash(box, theme.PANEL if canvas.high_contrast else middle)
    canvas.wash(box, light, 90, 0, 0, down=True)
    canvas.wash(box, deep, 0, 0, 200, down=True)
    with canvas.clipped(box):
        if sea in ("lagoon", "ice"):
            corners = enumerate([(box.x + 8, box.bottom - 8), (box.right - 8, box.y + 8)])
            scenery.draw_land(canvas, scenery.land(sea), corners, box.h // 2)
        scenery.draw_weather(canvas, box, sea, 0)
