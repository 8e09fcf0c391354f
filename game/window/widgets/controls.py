"""A screen's controls: which is hovered, pressed or focused, and how far each part has scrolled.

It knows them by id, so the player's place outlasts any new layout.
"""

from collections.abc import Callable

from game.window.draw import Canvas, Point, theme
from game.window.platform import events
from game.window.platform.events import DIRECTIONS, NOWHERE, Action, Device, Event, Key
from game.window.widgets.about import Token, answer
from game.window.widgets.button import Button
from game.window.widgets.control_map import ControlMap
from game.window.widgets.fields import Field, Slider, TextBox
from game.window.widgets.focus import nearest
from game.window.widgets.layout import Block
from game.window.widgets.widget import GAMEPAD_BUTTONS, Highlight, Widget

_SWIPE = 12  # units that a pointer travels before a press becomes a scroll
_PAGES = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}
_TABS = {Action.PREVIOUS: -1, Action.NEXT: 1}


class Controls:
    """Beside a `board`, no control has the focus until the player moves it there."""

    def __init__(
        self,
        board: bool,
        sound: Callable[[str], None],
        changed: Callable[[], None],
        spell: Callable[[TextBox], None],
    ) -> None:
        """`changed` is told when a control has acted. `spell` offers letters to choose from."""
        self.map = ControlMap(Block())
        self._board, self._sound, self._changed, self._spell = board, sound, changed, spell
        self._device = Device.DESK
        self._pointer = NOWHERE
        self._focus = self._pressed = self._used = ""
        self._just_clicked = ""
        """Until the pointer leaves it, its answer would only hide what it did."""
        self._by_keys = False
        self._swipe: tuple[int, Point, bool] | None = None  # which scroll, from where, by its bar
        self._swiping = False
        self._answer: tuple[object, Block] | None = None

    def adopt(self, root: Block, device: Device) -> None:
        """Take over a screen that has just been laid out."""
        old, self.map = self.map.scrolls, ControlMap(root)
        for scroll, before in zip(self.map.scrolls, old, strict=False):
            scroll.move(before.offset)
        self._device = device
        if not self.focus:
            self._focus = "" if self._board or not self.map.widgets else self._first().id
        if self._focus_shown:
            self.map.reveal(self._focus)

    @property
    def focus(self) -> Widget | None:
        return self.map.find(self._focus)

    @property
    def _focus_shown(self) -> bool:
        return self._by_keys or self._device is Device.GAMEPAD

    @property
    def text_box(self) -> TextBox | None:
        """The one that is being typed in."""
        return focus if isinstance(focus := self.focus, TextBox) else None

    def _primary(self) -> Widget | None:
        return next((w for w in self.map.widgets if isinstance(w, Button) and w.primary), None)

    def _first(self) -> Widget:
        return self._primary() or next(
            (w for w in self.map.widgets if w.enabled), self.map.widgets[0]
        )

    def _switch_target(self) -> Widget | None:
        """From the board, the first button that the gamepad has no quicker way to press."""
        usable = [w for w in self.map.widgets if w.enabled and isinstance(w, Button)]
        return min(usable, key=lambda widget: widget.key in GAMEPAD_BUTTONS, default=None)

    def start_at(self, id: str) -> None:
        """Where the focus begins, if not on the obvious next step."""
        self._focus = id

    def handle(self, event: Event) -> bool:
        """True if a control used the event, so the scene should not."""
        match event:
            case events.Motion(at):
                return self._move(at)
            case events.Press(at, touch):
                return self._press(at, touch)
            case events.Release(at, touch):
                return self._release(at, touch)
            case events.Wheel(steps):
                return self._wheel(steps)
            case Action() | Key():
                return self._navigate(event) or self._shortcut(event)
            case events.Typed(text) if isinstance(focus := self.focus, TextBox):
                focus.write(text)
                self._changed()
        return False

    def repeat(self, event: Event) -> None:
        """The rest of a double click or a swipe, which only scrolling and counting want."""
        widget = self.map.under(event.at if isinstance(event, events.Press) else self._pointer)
        scrolling = isinstance(event, events.Wheel) and self.map.scroll_at(self._pointer)
        if scrolling or (widget and widget.repeats and widget.id == self._used):
            self.handle(event)

    # The pointer

    def _move(self, at: Point) -> bool:
        if self.map.under(at) not in (None, self.map.under(self._pointer)):
            self._sound("tick")
            self._just_clicked = ""
        self._pointer = at
        if self._swipe and at != NOWHERE:
            index, (x, y), by_bar = self._swipe
            if abs(at[1] - y) > max(_SWIPE, abs(at[0] - x)):
                self._swiping = True
            if self._swiping and index < len(self.map.scrolls):
                self.map.scrolls[index].drag(at[1] - y, by_bar)
                self._pressed, self._swipe = "", (index, at, by_bar)
            elif abs(at[0] - x) > _SWIPE and isinstance(self.map.find(self._pressed), Slider):
                self._swipe = None
        if not self._swipe and (pressed := self.map.find(self._pressed)) and pressed.drag(at):
            self._changed()
        return self._swiping

    def _press(self, at: Point, touch: bool) -> bool:
        widget, scroll = self.map.under(at), self.map.scroll_at(at)
        self._pointer, self._by_keys, self._swiping = at, False, False
        self._pressed = self._used = widget.id if widget else ""
        self._swipe = (self.map.scrolls.index(scroll), at, scroll.bar.holds(at)) if scroll else None
        if self._board or not self.map.widgets:
            self._focus = ""
        else:  # it is no longer shown, so it must be where Enter would be expected to act
            self._focus = (widget if isinstance(widget, Field) else self._first()).id
        may_swipe = touch and scroll
        if isinstance(widget, Slider) and widget.track.box.holds(at) and not may_swipe:
            widget.drag(at)
            self._swipe = None
            self._changed()
        return widget is not None

    def _release(self, at: Point, touch: bool) -> bool:
        pressed, swiped = self.map.find(self._pressed), self._swiping
        self.let_go()
        if touch and (swiped or not isinstance(pressed, Token)):  # a token's answer stays
            self._pointer = NOWHERE
        if pressed and pressed is self.map.under(at):
            self._sound("click")
            if touch and isinstance(pressed, TextBox):
                self._spell(pressed)
            self._just_clicked = "" if touch else pressed.id
            pressed.click(at)
            self._changed()
        return swiped or pressed is not None

    def let_go(self) -> None:
        self._pressed, self._swipe, self._swiping = "", None, False

    def hold_still(self) -> None:
        """The scene is dragging something of its own, so this press must not scroll."""
        self._swipe = None

    def _wheel(self, steps: int) -> bool:
        if scroll := self.map.scroll_at(self._pointer):
            scroll.step(-steps)
        elif isinstance(field := self.map.under(self._pointer), Field):
            self._used = field.id
            self._step(field, 1 if steps > 0 else -1)
        else:
            return False
        return True

    # Keys and the gamepad

    def _step(self, widget: Widget, direction: int) -> None:
        if widget.enabled:
            self._sound("click")
            widget.step(direction)
            self._changed()

    def _shortcut(self, event: Action | Key) -> bool:
        for widget in self.map.widgets:
            called = widget.key == event.name if isinstance(event, Key) else widget.key is event
            if widget.enabled and called:
                if isinstance(widget, Field) and not self._board:
                    self._give_focus(widget)
                self._step(widget, -1 if isinstance(event, Key) and event.shift else 1)
                return True
        return False

    def _give_focus(self, widget: Widget | None) -> None:
        self._focus, self._by_keys, self._just_clicked = widget.id if widget else "", True, ""
        self.map.reveal(self._focus)

    def _navigate(self, event: Action | Key) -> bool:
        focus = self.focus
        if not self.map.widgets:
            return False
        if isinstance(focus, TextBox) and event is Action.SELECT and self._device is Device.GAMEPAD:
            self._spell(focus)
        elif isinstance(focus, TextBox) and focus.take(event):
            self._changed()
        elif isinstance(event, Key):
            if self._board:
                self._focus = ""
            return False
        elif event is Action.START:
            self._start()
        elif event in _PAGES:
            self._turn_page(_PAGES[event])
        elif event in _TABS:
            self._tab(focus, _TABS[event])
        elif self._board and (event is Action.SWITCH or (focus and event is Action.BACK)):
            self._give_focus(None if focus else self._switch_target())
            self._sound("tick")
        elif not focus:
            return False
        elif event is Action.SELECT or (event is Action.ACCEPT and isinstance(focus, Button)):
            if self._board and not focus.repeats:
                self._focus = ""
            if isinstance(focus, Field):
                self._by_keys = True  # a click had hidden the focus
            self._step(focus, 1)
        elif event in (Action.LEFT, Action.RIGHT) and isinstance(focus, Field):
            self._by_keys = True
            self._step(focus, DIRECTIONS[event][1])
        elif event in DIRECTIONS:
            self._move_focus(focus, DIRECTIONS[event])
        else:
            return False
        return True

    def _start(self) -> None:
        if widget := self._primary() or self.map.find("menu"):
            self._step(widget, 1)

    def _turn_page(self, direction: int) -> None:
        for scroll in self.map.scrolls:
            if scroll.move(0.8 * scroll.box.h * direction):
                return

    def _tab(self, focus: Widget | None, direction: int) -> None:
        ring: list[Widget | None] = [w for w in self.map.widgets if w.enabled or w is focus]
        if self._board:
            ring.append(None)  # the board takes its turn
        self._give_focus(ring[(ring.index(focus) + direction) % len(ring)])
        self._sound("tick")

    def _move_focus(self, focus: Widget, step: tuple[int, int]) -> None:
        """Words that lie between two controls are scrolled through, and not jumped."""
        others = [
            (w, self.map.unscrolled(w)) for w in self.map.widgets if w.enabled and w is not focus
        ]
        start, down = self.map.unscrolled(focus), step[0]
        target = nearest(start, others, step)
        scroll = self.map.scroll_of.get(focus.id) or next(
            (s for s in self.map.scrolls if s.hidden), None
        )
        if down and scroll:
            beyond = not target or self.map.scroll_of.get(target.id) is not scroll
            if beyond and (focus.id in self.map.scroll_of or not target) and scroll.step(down):
                return
        if down > 0 and not target:  # off the foot of one column, and on at the head of the next
            later = self.map.widgets[self.map.widgets.index(focus) :]
            target = next((w for w, box in others if w in later and box.bottom <= start.y), None)
        if down and not target:  # off one end, and on at the other
            target = nearest(start.moved(0, -1e4 * down), others, step)
        self._give_focus(target or focus)
        self._sound("tick")

    # Drawing

    def set_highlights(self) -> None:
        gamepad = self._device is Device.GAMEPAD
        hovered, focus = None if gamepad else self.map.under(self._pointer), self.focus
        buttons = {focus: "A"}
        if gamepad and not focus:
            buttons = {self._switch_target(): "Y"}
        for widget in self.map.widgets:
            over = widget is hovered
            pointer, pressed = self._pointer if over else None, over and widget.id == self._pressed
            widget.highlight = Highlight(pointer, pressed, widget is focus, buttons.get(widget, ""))

    def draw_focus(self, canvas: Canvas) -> None:
        if self._focus_shown and (focus := self.focus):
            scroll = self.map.scroll_of.get(focus.id)
            with canvas.clipped(scroll.box.inset(-4, -4) if scroll else canvas.window):
                canvas.outline(focus.box.inset(-4, -4), theme.TEXT, 2, theme.RADIUS + 3)

    def draw_answer(self, canvas: Canvas) -> None:
        """What is under the pointer or has the focus says what it is, unless it is in use."""
        asked = self.focus if self._focus_shown else self.map.under(self._pointer)
        in_use = isinstance(asked, Button) and (asked.lit or asked.id == self._just_clicked)
        if asked and asked.about and not in_use:
            if not self._answer or self._answer[0] != (asked, asked.box):
                self._answer = (asked, asked.box), answer(canvas, asked.about(), asked.box)
            self._answer[1].draw(canvas)
