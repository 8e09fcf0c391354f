"""A window on a block that may be too tall for its room."""

from game.window.draw import Box, Canvas, clamp, theme
from game.window.widgets.layout import Block, Span

_BAR = 14
_STEP = 60


class Scroll(Block):
    """It does nothing while its content fits. It asks for the height `least`, if it needs it."""

    def __init__(self, content: Block, least: float = 70) -> None:
        super().__init__(content)
        self._least_asked = least
        self.offset = 0.0
        self.hidden = 0.0
        """How much of the content's height there is no room for."""

    def measure(self, canvas: Canvas, width: float) -> Span:
        least, most = super().measure(canvas, width)
        return Span(min(least, self._least_asked), most)

    def place(self, canvas: Canvas, box: Box) -> None:
        self.box, self._canvas, content = box, canvas, self.children[0]
        if content.span(canvas, box.w).least > box.h + 0.5:
            box = box.part(0, box.w - _BAR)
            self.hidden = max(0, content.span(canvas, box.w).least - box.h)
        self.offset = clamp(self.offset, 0, self.hidden)
        content.place(canvas, box.strip(-self.offset, box.h + self.hidden))

    def move(self, distance: float) -> bool:
        """False if it was already at that end."""
        before, self.offset = self.offset, clamp(self.offset + distance, 0, self.hidden)
        if self.offset != before:
            self.place(self._canvas, self.box)
        return self.offset != before

    def step(self, steps: float) -> bool:
        return self.move(steps * min(_STEP, self.box.h / 2))

    def reveal(self, box: Box) -> None:
        """Of something too tall to show whole, its top."""
        below, above = box.bottom + theme.GAP - self.box.bottom, box.y - theme.GAP - self.box.y
        self.move(min(above, max(0, below)))

    @property
    def bar(self) -> Box:
        return self.box.part(self.box.w - _BAR, _BAR)

    def drag(self, distance: float, by_bar: bool) -> None:
        self.move(distance * (1 + self.hidden / self.box.h) if by_bar else -distance)

    def draw(self, canvas: Canvas) -> None:
        if not self.hidden:
            super().draw(canvas)
            return
        with canvas.clipped(self.box.inset(-4, 0)):
            super().draw(canvas)
        track = self.bar.part(_BAR - 6, 6)
        share = track.h / (track.h + self.hidden)
        canvas.pill(track, theme.FAINT)
        canvas.pill(track.strip(self.offset * share, track.h * share), theme.DIM)
