"""What every setup screen is: a few pictures to choose from, and one button."""

from abc import abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from game.window.draw import Box
from game.window.scenes import Scene, To
from game.window.widgets import Block, Button, page
from game.words.language import tr


class Form(NamedTuple):
    title: str
    usual: Block
    options: Callable[[], Block] | None
    """What few players need, a level down."""
    start: Button


class SetupScene(Scene):
    in_options = False

    @abstractmethod
    def form(self, room: Box) -> Form: ...

    def layout(self, room: Box) -> Block:
        title, usual, options, start = self.form(room)
        if options and self.in_options:
            return page.page(room, title, "", options(), page.back(self._switch), start)
        more = Button("options", tr("Options"), "M", self._switch, enabled=bool(options))
        return page.page(room, title, "", usual, page.back(self.leads(To.BACK)), more, start)

    def _switch(self) -> None:
        self.in_options = not self.in_options
        self.controls.start_at("forward")
        for scroll in self.controls.map.scrolls:  # or the other level would open as far down
            scroll.move(-scroll.offset)
