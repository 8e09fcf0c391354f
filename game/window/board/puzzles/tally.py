"""A puzzle's fleet, cell by cell, with the ships that are found ticked off."""

from collections.abc import Callable, Sequence

from game.window.draw import Box, Canvas, kept, theme
from game.window.widgets import Block, Span

_CELLS = range(30, 11, -2)


class FleetTally(Block):
    def __init__(self, lengths: Sequence[int], found: Callable[[], Sequence[int]] = tuple) -> None:
        super().__init__()
        self._lengths, self._found = lengths, found

    def _hulls(self, width: float, cell: float) -> list[Box]:
        """In lines, from the top left."""
        hulls, x, y, gap = [], 0.0, 0.0, 0.4 * cell
        for length in self._lengths:
            if x and x + length * cell > width:
                x, y = 0, y + cell + gap
            hulls.append(Box(x, y, length * cell, cell))
            x += length * cell + gap
        return hulls

    def measure_width(self, canvas: Canvas) -> float:
        return 170

    def measure(self, canvas: Canvas, width: float) -> Span:
        least, most = (self._hulls(width, cell)[-1].bottom for cell in (_CELLS[-1], _CELLS[0]))
        return Span(least, most)

    def place(self, canvas: Canvas, box: Box) -> None:
        ways = [self._hulls(box.w, cell) for cell in _CELLS]
        fitting = (way for way in ways if way[-1].bottom <= box.h + 1 and way[0].w <= box.w)
        self.box, self._placed = box, [h.moved(box.x, box.y) for h in next(fitting, ways[-1])]

    def draw(self, canvas: Canvas) -> None:
        found = list(self._found())
        for length, hull in zip(self._lengths, self._placed, strict=True):
            if ticked := length in found:
                found.remove(length)
            _draw_hull(canvas, hull, length, ticked)


@kept
def _draw_hull(canvas: Canvas, hull: Box, length: int, ticked: bool) -> None:
    if ticked:
        canvas.outline(hull, theme.LINE, 1, hull.h / 2)
        canvas.pill(Box.around(hull.centre, hull.w + 4, 2), theme.CYAN)
        return
    canvas.panel(hull, theme.STEEL, theme.STEEL, 1, hull.h / 2)
    for joint in range(1, length):
        canvas.wash(hull.part(joint * hull.h - 1, 2), theme.NIGHT)
