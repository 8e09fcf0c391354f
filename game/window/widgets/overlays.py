"""What the application draws over any scene."""

from pygame import Surface

from game.window.draw import Box, Canvas, theme

_FADE_TICKS = 12
_GLANCE_TICKS = 40


class Fade:
    """The last picture of the old scene, dissolving. The new scene is live beneath it."""

    def __init__(self) -> None:
        self._old: Surface | None = None
        self._left = 0

    @property
    def busy(self) -> bool:
        return self._old is not None

    def start(self, canvas: Canvas) -> None:
        self._old, self._left = canvas.surface.copy(), _FADE_TICKS

    def stop(self) -> None:
        self._old = None

    def update(self) -> None:
        self._left -= 1
        if self._left <= 0:
            self.stop()

    def draw(self, canvas: Canvas) -> None:
        if self._old and self._old.get_size() == canvas.size:
            self._old.set_alpha(round(235 * (self._left / _FADE_TICKS) ** 2))
            canvas.surface.blit(self._old, (0, 0))


class Notice:
    """A sentence at the foot of the window, for long enough to read it."""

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
            width = min(1100, 60 + 9 * len(self.text))
            box = Box(0, 0, width, 32 if width < 1100 else 56)
            box = box.moved((theme.SCREEN.w - box.w) / 2, theme.SCREEN.h - box.h - 1)
            canvas.panel(box, theme.NIGHT, theme.AMBER, 2)
            canvas.text(self.text, box.inset(16, 4), 17, align="centre")
