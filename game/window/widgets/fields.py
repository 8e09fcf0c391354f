"""Controls that show a value beside a label, or under it if there is no room."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from game.window.draw import Box, Canvas, Face, Point, clamp, theme
from game.window.platform.events import Action, Key
from game.window.widgets.content import Image, Padded, Text, heading
from game.window.widgets.layout import Beside, Block, Row, Stack, Unseen, Wrap
from game.window.widgets.widget import Cap, Widget, sunk

T = TypeVar("T")
_LABEL_WIDTH = 190


class Field(Widget):
    """Left and Right change it."""

    def _label(self, label: str, key: Action | str) -> Block:
        return Row(Cap(key, owner=self), Text(label, face=Face.BOLD))

    def _line(
        self, label: str, key: Action | str, value: Block, width: float = _LABEL_WIDTH
    ) -> Block:
        """Labels of one `width` line up. With 0, it takes what it needs."""
        name = _Label(self._label(label, key))
        return Beside(name.wide(width) if width else name.snug(), value)


class _Label(Block):
    """It keeps level with the first line of its value."""

    def place(self, canvas: Canvas, box: Box) -> None:
        needed = self.span(canvas, box.w).least
        super().place(
            canvas, box.strip(0, min(box.h, max(needed, theme.BUTTON_HEIGHT, canvas.least_target)))
        )


class _Segment(Padded):
    """One pressable part of a field."""

    pressable = True

    def __init__(self, field: Field, face: str | Block, chosen: bool = False) -> None:
        if isinstance(face, str):
            ink = theme.AMBER if chosen else theme.TEXT
            face = Text(face, theme.SMALL_TEXT, ink, align="centre", face=Face.BOLD)
        super().__init__(face, 8, 7)
        self._field, self._chosen = field, chosen
        self.tall(theme.BUTTON_HEIGHT)

    def draw(self, canvas: Canvas) -> None:
        highlight = self._field.highlight
        hot = highlight.pointer is not None and self.box.holds(highlight.pointer)
        with sunk(canvas, hot and highlight.pressed):
            if self._chosen:
                canvas.panel(self.box, theme.AMBER_DARK, theme.AMBER, 2)
            else:
                canvas.panel(self.box, theme.HOVERED if hot else theme.RAISED, theme.FAINT)
            super().draw(canvas)


class Choice(Field, Generic[T]):
    def __init__(
        self,
        id: str,
        label: str,
        key: Action | str,
        options: Mapping[T, str | Block],
        value: T,
        choose: Callable[[T], object],
        label_width: float = _LABEL_WIDTH,
    ) -> None:
        """Each option is shown as a name, or as any block."""
        self._value, self._choose = value, choose
        self.segments = {
            option: _Segment(self, face, option == value) for option, face in options.items()
        }
        segments = Wrap(*self.segments.values())
        super().__init__(id, key, self._line(label, key, segments, label_width))

    def to_reveal(self, height: float) -> Box:
        chosen = self.segments.get(self._value)
        return chosen.box if chosen and self.box.h > height else self.box

    def click(self, at: Point) -> None:
        for option, segment in self.segments.items():
            if segment.box.holds(at):
                self._choose(option)

    def step(self, direction: int) -> None:
        options = list(self.segments)
        index = options.index(self._value) if self._value in options else -1
        self._choose(options[(index + direction) % len(options)])


class CardChoice(Choice[T]):
    """A choice among large blocks, which go under its label. That may be a sentence."""

    def _line(self, label: str, key: Action | str, value: Block, width: float = 0) -> Block:
        words = Text(label, theme.SMALL_TEXT, theme.DIM)
        return Stack(Row(Cap(key, owner=self), words), value, gap=theme.SMALL_GAP)


class PictureChoice(CardChoice[T]):
    """A choice among pictures, for the one decision that a screen is really about."""

    def __init__(
        self,
        id: str,
        label: str,
        key: str,
        cards: Mapping[T, tuple[str, str, Block]],
        value: T,
        choose: Callable[[T], object],
        in_rows: bool,
    ) -> None:
        """Each card is a name, a sentence and a picture. `in_rows`, the words are beside that."""
        faces = {
            option: _pictured(*card, option == value, in_rows) for option, card in cards.items()
        }
        super().__init__(id, label, key, faces, value, choose)


def _pictured(name: str, sentence: str, picture: Block, chosen: bool, in_rows: bool) -> Block:
    title = heading(name, 22 if in_rows else 28, theme.AMBER if chosen else theme.TEXT)
    about = Text(sentence, theme.SMALL_TEXT, theme.TEXT if chosen else theme.DIM, lines=2.7)
    if in_rows:
        words = Stack(title, about, gap=2, centred=True)
        return Row(picture.wants(130).tall(70, 190), words.wants(170))
    return Stack(picture.tall(56, 360), title, about, gap=4).wide(130)


class Slider(Field):
    repeats = True

    def __init__(
        self,
        id: str,
        label: str,
        key: Action | str,
        values: range,
        value: int,
        choose: Callable[[int], object],
        label_width: float = _LABEL_WIDTH,
    ) -> None:
        self._values, self._value, self._choose = values, value, choose
        self.less, self.more = (
            _Segment(self, Text(sign, 22, align="centre", face=Face.BOLD)).wide(theme.BUTTON_HEIGHT)
            for sign in "–+"
        )
        self.track = Image(self._draw_track).wants(24)
        figure = heading(str(value), 22, theme.AMBER, "centre").wide(40)
        bar = Row(self.less, figure, self.track, self.more, gap=theme.SMALL_GAP).wants(244)
        super().__init__(id, key, self._line(label, key, bar, label_width))

    def click(self, at: Point) -> None:
        if self.more.box.holds(at):
            self.step(1)
        elif self.less.box.holds(at):
            self.step(-1)
        elif self.track.box.holds(at):
            self.drag(at)

    def drag(self, at: Point) -> bool:
        track = self.track.box
        if not track.x - theme.GAP <= at[0] < track.right + theme.GAP:
            return False
        share = clamp((at[0] - track.x) / max(1, track.w))
        self._choose(self._values[round(share * (len(self._values) - 1))])
        return True

    def step(self, direction: int) -> None:
        if self._value + direction in self._values:
            self._choose(self._value + direction)

    def _draw_track(self, canvas: Canvas, track: Box) -> None:
        bar = track.inset(0, track.h / 2 - 3)
        filled = bar.part(0, bar.w * self._values.index(self._value) / (len(self._values) - 1))
        canvas.pill(bar, theme.FAINT)
        canvas.pill(filled, theme.AMBER)
        knob = Box.around((filled.right, bar.centre[1]), 14, 24)
        fill = theme.AMBER_LIT if self.highlight.pointer else theme.AMBER
        canvas.panel(knob, fill, theme.NIGHT, 1, 5)


class TextBox(Field):
    """While it has the focus it takes every character, so none acts as a shortcut."""

    def __init__(
        self,
        id: str,
        label: str,
        key: str,
        value: str,
        change: Callable[[str], object],
        longest: int,
        hint: str,
    ) -> None:
        """`hint` is what an empty box stands for, or an example."""
        self.label, self.value, self.change, self.longest = label, value, change, longest
        room = Text(f"{value}_" if value else f"_ {hint}")  # with or without the caret
        self._room, self._hint = Unseen(room).wants(220), hint
        self.field = Image(self._draw_field, Padded(self._room, 12, 6)).tall(theme.BUTTON_HEIGHT)
        self.field.pressable = True
        super().__init__(id, key, self._line(label, key, self.field))

    def take(self, event: Action | Key) -> bool:
        if event in (Action.BACKSPACE, Action.DELETE):
            self.change(self.value[:-1] if event is Action.BACKSPACE else "")
            return True
        return event is Action.SELECT or isinstance(event, Key)  # its `Typed` follows

    def write(self, text: str) -> None:
        self.change((self.value + text)[: self.longest])

    def _draw_field(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.NIGHT, theme.AMBER if self.highlight.focused else theme.LINE)
        caret = "_" if self.highlight.focused else ""
        text = self.value + caret if self.value else f"{caret} {self._hint}".strip()
        canvas.text(text, self._room.box, colour=theme.TEXT if self.value else theme.DIM)


def bound(owner: object, name: str) -> tuple[Any, Callable[[Any], None]]:
    """The value, and the way to change it, for a field that shows an attribute."""
    return getattr(owner, name), partial(setattr, owner, name)
