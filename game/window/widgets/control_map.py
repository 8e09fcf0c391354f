"""Where a laid-out screen's controls are, and which parts of it scroll."""

from game.window.draw import Box, Point, theme
from game.window.widgets.layout import Block
from game.window.widgets.scroll import Scroll
from game.window.widgets.widget import Widget


class ControlMap:
    def __init__(self, root: Block) -> None:
        blocks = root.walk()
        self.widgets = [block for block in blocks if isinstance(block, Widget)]
        self.scrolls = [block for block in blocks if isinstance(block, Scroll)]
        inside = ((b, s) for s in self.scrolls if s.hidden for b in s.walk())
        self.scroll_of = {b.id: scroll for b, scroll in inside if isinstance(b, Widget)}

    def find(self, id: str) -> Widget | None:
        return next((widget for widget in self.widgets if widget.id == id), None) if id else None

    def reveal(self, id: str) -> None:
        if (scroll := self.scroll_of.get(id)) and (widget := self.find(id)):
            scroll.reveal(widget.to_reveal(scroll.box.h - 2 * theme.GAP))

    def shows(self, block: Block, at: Point) -> bool:
        """Is that point of a block in view, and not scrolled away?"""
        over = (scroll for scroll in self.scrolls if scroll.hidden and block in scroll.walk())
        return block.box.holds(at) and all(scroll.box.holds(at) for scroll in over)

    def under(self, at: Point) -> Widget | None:
        held = (widget for widget in self.widgets if widget.enabled and widget.box.holds(at))
        return next((widget for widget in held if self.shows(widget, at)), None)

    def scroll_at(self, at: Point) -> Scroll | None:
        return next((s for s in self.scrolls if s.hidden and s.box.holds(at)), None)

    def unscrolled(self, widget: Widget) -> Box:
        """Where it would be if nothing had to scroll."""
        box = widget.box
        if scroll := self.scroll_of.get(widget.id):
            return box.moved(0, scroll.offset)
        return box.moved(0, sum(s.hidden for s in self.scrolls if s.box.bottom <= box.y + 1))
