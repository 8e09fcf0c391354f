"""What the application draws over any scene."""

from game.window.draw import Box, Canvas, Face, theme

_SWEEP_TICKS = 11
_GLANCE_TICKS = 40


class Sweep:
    """A new scene comes in behind a line, like a radar's. So no frame has all of it to paint."""

    def __init__(self) -> None:
        self.share = 1.0
        """How much of the window shows the new scene. It is live from the start."""

    @property
    def busy(self) -> bool:
        return self.share < 1

    def start(self) -> None:
        self.share = 1 / _SWEEP_TICKS

    def stop(self) -> None:
        self.share = 1

    def update(self) -> None:
        self.share = min(1, self.share + 1 / _SWEEP_TICKS + 1e-9)

    def draw(self, canvas: Canvas) -> None:
        if self.busy:
            edge = canvas.window.part(canvas.window.w * self.share - 40, 40)
            canvas.wash(edge, theme.CYAN, 0, 12, 30, 60, 170)


class Notice:
    """A sentence at the top of the window, where no control is, for long enough to read it."""

    def __init__(self) -> None:
        self.text = ""
        self._age = 0

    def say(self, text: str) -> None:
        self.text, self._age = text, 0

    def dismiss_if_seen(self) -> None:
        if self._age >= _GLANCE_TICKS:
            self.text = ""

    def update(self) -> None:
        self._age += 1
        if self._age >= 70 + 5 * len(self.text):
            self.text = ""

    def draw(self, canvas: Canvas) -> None:
        if self.text:
            room = min(1000, canvas.window.w - 6 * theme.GAP)
            width, height = canvas.measure(self.text, theme.BODY_TEXT, Face.BODY, room)
            words = Box((canvas.window.w - width) / 2, 14, width, height)
            canvas.panel(words.inset(-18, -10), theme.NIGHT, theme.AMBER, 2)
            canvas.text(self.text, words, align="centre")
