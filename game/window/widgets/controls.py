"""A scene's widgets, and which of them is hovered, pressed or focused."""

from collections.abc import Sequence

from game.window.draw import Box, Canvas, Point, theme
from game.window.platform import events
from game.window.platform.audio import Audio
from game.window.platform.events import ARROWS, NOWHERE, Event, Key
from game.window.widgets.base import Button, Look, Widget
from game.window.widgets.rows import Row, TextBox


class Controls:
    """In a `menu`, arrows and Tab move a focus. Elsewhere the board needs those keys."""

    def __init__(
        self,
        audio: Audio,
        widgets: Sequence[Widget],
        menu: bool = True,
        old: "Controls | None" = None,
    ) -> None:
        self.widgets = list(widgets)
        self._audio = audio
        self._menu = menu
        self._pointer = NOWHERE
        self._pressed: Widget | None = None
        primary = (w for w in widgets if isinstance(w, Button) and w.primary)
        self._focus = next(primary, widgets[0]) if menu else None
        self._focus_shown = False
        self._used: str = old._used if old else ""  # the last widget to be clicked
        if old:  # the same screen with other widgets: keep the player's place
            self._pointer, self._focus_shown = old._pointer, old._focus_shown
            kept = (w for w in widgets if old._focus and w.id == old._focus.id)
            self._focus = next(kept, self._focus)

    def __getitem__(self, id: str) -> Widget:
        return next(widget for widget in self.widgets if widget.id == id)

    def handle(self, event: Event) -> bool:
        """True if a widget used the event, so the scene should not."""
        match event:
            case events.Move(at):
                if self._under(at) not in (None, self._under(self._pointer)):
                    self._audio.play("tick")
                self._pointer = at
                if self._pressed:
                    self._pressed.drag(at)
            case events.Press(at):
                self._pointer, self._pressed, self._focus_shown = at, self._under(at), False
                self._used = self._pressed.id if self._pressed else ""
                if isinstance(self._pressed, Row) and self._menu:
                    self._focus = self._pressed
                if self._pressed:
                    self._pressed.drag(at)
                    return True
            case events.Release(at):
                pressed, self._pressed = self._pressed, None
                if pressed and pressed is self._under(at):
                    self._audio.play("click")
                    pressed.click(at)
                return pressed is not None
            case events.Wheel(steps) if isinstance(row := self._under(self._pointer), Row):
                self._used = row.id
                self._step(row, 1 if steps > 0 else -1)
                return True
            case Key():
                return (self._menu and self._navigate(event)) or self._shortcut(event)
            case events.Text(text) if isinstance(self._focus, TextBox):
                self._focus.write(text)
        return False

    def repeat(self, event: Event) -> None:
        """The rest of a double click or a swipe, which only a widget that counts clicks wants."""
        if (widget := self._under(self._pointer)) and widget.repeats and widget.id == self._used:
            self.handle(event)

    @property
    def text_field(self) -> Box | None:
        """Where text is being typed, if it is."""
        return self._focus.field if isinstance(self._focus, TextBox) else None

    def _under(self, at: Point) -> Widget | None:
        return next((w for w in self.widgets if w.enabled and w.box.holds(at)), None)

    def _step(self, widget: Widget, direction: int) -> None:
        self._audio.play("click")
        widget.step(direction)

    def _shortcut(self, key: Key) -> bool:
        for widget in self.widgets:
            if widget.enabled and widget.key == key.name:
                if self._menu and isinstance(widget, Row):
                    self._focus, self._focus_shown = widget, True
                self._step(widget, -1 if key.shift else 1)
                return True
        return False

    def _navigate(self, key: Key) -> bool:
        focus = self._focus
        assert focus
        if isinstance(focus, TextBox) and focus.take(key):
            return True
        if key.name == "Space" or (key.name == "Enter" and isinstance(focus, Button)):
            if focus.enabled:
                self._step(focus, 1)
        elif key.name in ("Left", "Right") and isinstance(focus, Row):
            self._step(focus, ARROWS[key.name][1])
        elif key.name in ARROWS or key.name == "Tab":
            backwards = key.shift if key.name == "Tab" else sum(ARROWS[key.name]) < 0
            usable = [w for w in self.widgets if w.enabled or w is focus]
            self._focus = usable[(usable.index(focus) + (-1 if backwards else 1)) % len(usable)]
            self._focus_shown = True
            self._audio.play("tick")
        else:
            return False
        return True

    @property
    def state(self) -> object:
        """Equal for as long as a set of buttons looks the same."""
        looks = [[*vars(widget).values()] for widget in self.widgets]
        return self._under(self._pointer), self._pressed, self._focus, self._focus_shown, looks

    def draw(self, canvas: Canvas) -> None:
        hovered = self._under(self._pointer)
        for widget in self.widgets:
            over = widget is hovered
            pointer, pressed = self._pointer if over else None, over and widget is self._pressed
            widget.draw(canvas, Look(pointer, pressed, widget is self._focus))
        if self._focus and self._focus_shown:
            canvas.outline(self._focus.box.inset(-4, -4), theme.TEXT, 2, theme.RADIUS + 3)
