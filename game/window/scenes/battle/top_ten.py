"""The arcade's table of best runs."""

from game.files.store.history import SavedGame
from game.window.draw import Canvas, Face, theme
from game.window.geometry import Box


def draw_top_ten(canvas: Canvas, box: Box, runs: list[SavedGame], lit: int | None = None) -> None:
    canvas.panel(box)
    heading, *rows = box.inset(18, 12).rows(11, 0)
    size = heading.h * 0.58
    canvas.text("BEST RUNS", heading, size, theme.AMBER, "centre", Face.TITLE)
    for place, row in enumerate(rows):
        canvas.text(str(place + 1), row.part(0, row.w * 0.09), size * 0.9, theme.DIM, "right")
    for run, row in zip(runs, rows, strict=False):
        ink = theme.AMBER if run.id == lit else theme.TEXT
        canvas.text(run.initials or "---", row.moved(row.w * 0.14, 0), size, ink, face=Face.BOLD)
        canvas.text(f"wave {run.wave}", row.moved(row.w * 0.38, 0), size * 0.8, theme.DIM)
        canvas.text(f"{run.score:,}", row, size, ink, "right", Face.BOLD)
