"""Blocks that show something: words, a picture, a panel."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.window.draw import Align, Box, Canvas, Colour, Face, Replay, theme
from game.window.draw.lettering import LINE_HEIGHT
from game.window.widgets.layout import Block, Span

Reading = Callable[[], tuple[str, Colour]]

_LONGEST_LINE = 17  # times the size of the type: longer text is content to wrap


@dataclass(eq=False)
class Text(Block):
    """It wraps, and takes the height that it needs."""

    text: str
    size: float = theme.BODY_TEXT
    colour: Colour = theme.TEXT
    _: KW_ONLY
    align: Align = "left"
    face: Face = Face.BODY
    outlined: bool = False
    narrow: bool = False
    """Is it content with the least width that breaks no word?"""
    lines: float = 0
    """If given, it has the height of so many lines, and shrinks before it asks for more."""

    def __post_init__(self) -> None:
        super().__init__()

    def measure_width(self, canvas: Canvas) -> float:
        if self.narrow:
            words = self.text.split(" ")
            return max(canvas.measure(word, theme.SMALLEST_TEXT, self.face)[0] for word in words)
        return min(canvas.measure(self.text, self.size, self.face)[0], _LONGEST_LINE * self.size)

    def measure(self, canvas: Canvas, width: float) -> Span:
        size = theme.SMALLEST_TEXT if self.lines else self.size
        height = canvas.measure(self.text, size, self.face, width)[1] if self.text else 0
        height = max(height, self.lines * canvas.pixels(self.size) * LINE_HEIGHT / canvas.scale + 1)
        return Span(height, height)

    def draw(self, canvas: Canvas) -> None:
        if self.text:
            style = self.size, self.colour, self.align, self.face, self.outlined
            canvas.text(self.text, self.box, *style)


class Live(Text):
    """Words that change while the rest of the screen stays put. `read` is asked in every frame."""

    def __init__(
        self,
        read: Reading,
        size: float,
        *,
        align: Align = "centre",
        face: Face = Face.BOLD,
        lines: float = 1,
    ) -> None:
        text, colour = read()
        super().__init__(text, size, colour, align=align, face=face, lines=lines)
        self._read = read

    def outgrown(self, canvas: Canvas) -> bool:
        """Take the latest words. True if the screen must be laid out again to hold them."""
        before, (self.text, self.colour) = self.text, self._read()
        room = self.box.w, self.box.h
        return self.text != before and not canvas.fits(self.text, self.face, *room, self.size)


def heading(text: str, size: float, colour: Colour = theme.TEXT, align: Align = "left") -> Text:
    return Text(text.upper(), size, colour, align=align, face=Face.TITLE, lines=1)


def caption(text: str, colour: Colour = theme.DIM, align: Align = "centre") -> Text:
    return Text(text.upper(), theme.SMALLEST_TEXT, colour, align=align, face=Face.BOLD, narrow=True)


class Image(Block):
    """Whatever `paint` draws in its box, under any children. Give it a size with `tall`."""

    def __init__(self, paint: Callable[[Canvas, Box], None], *children: Block) -> None:
        super().__init__(*children)
        self._paint = paint

    def draw(self, canvas: Canvas) -> None:
        self._paint(canvas, self.box)
        super().draw(canvas)


class Still(Block):
    """Its child looks the same until the screen is laid out again, so it is drawn only once."""

    def __init__(self, child: Block) -> None:
        super().__init__(child)
        self._replay = Replay()

    def draw(self, canvas: Canvas) -> None:
        self._replay.draw(canvas, self.box, partial(self.children[0].draw, canvas))


class Padded(Block):
    def __init__(self, child: Block, across: float, down: float) -> None:
        super().__init__(child)
        self._across, self._down = across, down

    def measure_width(self, canvas: Canvas) -> float:
        return super().measure_width(canvas) + 2 * self._across

    def measure(self, canvas: Canvas, width: float) -> Span:
        least, most = super().measure(canvas, width - 2 * self._across)
        return Span(least + 2 * self._down, most + 2 * self._down)

    def place(self, canvas: Canvas, box: Box) -> None:
        self.box = box
        self.children[0].place(canvas, box.inset(self._across, self._down))


class Panel(Padded):
    def __init__(
        self, child: Block, fill: Colour = theme.PANEL, edge: Colour = theme.FAINT, pad: float = 12
    ) -> None:
        super().__init__(child, pad, min(pad, 4 + pad / 2))
        self._style = fill, edge, 1 if edge in (fill, theme.FAINT, theme.LINE) else 2

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.box, *self._style)
        super().draw(canvas)


def rule(colour: Colour = theme.FAINT) -> Block:
    """A thin line across."""
    return Image(lambda canvas, box: canvas.wash(box, colour)).tall(1)
