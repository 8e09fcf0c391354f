"""What every screen has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

from game.play.friends.watch import Watch
from game.store import Store
from game.store.settings import Settings
from game.window.board.title_backdrop import TitleBackdrop
from game.window.draw import Box, Canvas, theme
from game.window.platform.audio import Audio
from game.window.platform.events import Device, Event
from game.window.platform.interface import Platform
from game.window.platform.loop import LoopState
from game.window.scenes.routes import Route, ToSpelling
from game.window.widgets import Block, Controls, Image, Live, Row, Scroll, Stack, TextBox, page
from game.window.widgets.content import Padded
from game.window.widgets.overlays import Notice
from game.words.language import tr


@dataclass(kw_only=True)
class Context(LoopState):
    """All that a scene knows of the application."""

    rng: Random
    store: Store
    settings: Settings
    audio: Audio
    platform: Platform
    watch: Watch
    device: Device = Device.DESK
    notice: Notice = field(default_factory=Notice)
    routes: list[Route] = field(default_factory=list)
    """Where to go next. The navigator takes them once the scene has returned."""

    def send(self, text: str) -> None:
        """By the share sheet, or else the clipboard. With neither, it is shown."""
        if not self.platform.share(text):
            self.notice.say(tr("Copied, ready to paste.") if self.platform.copy(text) else text)


class Scene(ABC):
    """A scene describes itself in `layout`, which is asked again whenever it may have changed."""

    overlay = False
    """Is it drawn over the scene that it was opened from?"""
    has_board = False
    """Do the directions belong to the scene, until the player moves the focus to a control?"""
    longest_hush: float = 150
    """For how many ticks at most it ignores a player who is still typing for the scene before."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.controls = Controls(self.has_board, context.audio.play, self.refresh, self._spell)
        self._root = Block()
        self._live: list[Live] = []
        self._laid_out_for: object = None

    def go(self, *routes: Route) -> None:
        self.context.routes += routes

    def leads(self, *routes: Route) -> Callable[[], None]:
        """A button's action that goes there."""
        return partial(self.go, *routes)

    def _spell(self, box: TextBox) -> None:
        if self.context.device is Device.GAMEPAD or not self.context.platform.is_browser:
            self.go(ToSpelling(box.label, box.value, box.longest, box.change))

    @abstractmethod
    def layout(self, room: Box) -> Block:
        """The whole screen as it is now, for a window with so much room."""

    def layout_state(self) -> object:
        """Whatever `layout` reads that can change with no control being used."""
        return None

    def refresh(self) -> None:
        """Lay it out again before it is next used or drawn."""
        self._laid_out_for = None

    def arrange(self, canvas: Canvas) -> None:
        wanted = canvas, canvas.device, self.layout_state()
        if wanted != self._laid_out_for or any([text.outgrown(canvas) for text in self._live]):  # noqa: C419
            self._root, self._laid_out_for = self.layout(canvas.window), wanted
            self._root.place(canvas, canvas.window)
            self._live = [block for block in self._root.walk() if isinstance(block, Live)]
            self.controls.adopt(self._root, canvas.device)

    def draw(self, canvas: Canvas) -> None:
        self.arrange(canvas)
        self.controls.set_highlights()
        self._root.draw(canvas)
        self.controls.draw_focus(canvas)
        self.controls.draw_answer(canvas)

    @property
    def busy(self) -> bool:
        """Is anything moving that needs every frame drawn?"""
        return False

    @property
    def sea(self) -> str | None:
        """The one that it is set in. None for that of the game in progress, if there is one."""
        return None

    def enter(self) -> None:
        """The scene is about to be shown, for the first time or again."""

    def handle(self, event: Event) -> None:
        self.controls.handle(event)

    def repeat(self, event: Event) -> None:
        """The second click of a double click, or the rest of a swipe."""
        self.controls.repeat(event)

    def dropped(self, path: Path) -> None:
        """A file that is not a game record was dropped on the window."""
        advice = tr("Drop a fleet file on the setup of Duel, Practice or Two players.")
        self.context.notice.say(advice)

    def work(self) -> None:
        """A slice of slow work, once a frame. Unlike `update`, it is never caught up on."""

    def rehearse(self, canvas: Canvas) -> Iterator[None]:
        """Short steps that prepare later frames. A frame takes as many as it has time for."""
        yield from ()

    def update(self) -> None:
        """One tick."""


class AtSeaScene(Scene):
    """A screen that has a fleet under way beside it, or under it, if there is room."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._backdrop = TitleBackdrop(context.settings)

    @property
    def busy(self) -> bool:
        return not self.context.settings.reduced_motion

    def update(self) -> None:
        self._backdrop.update()

    @abstractmethod
    def words(self, room: Box) -> Block:
        """All that is not the fleet."""

    def layout(self, room: Box) -> Block:
        edge, tall = page.margin(room), page.shape(room) is page.WindowShape.TALL
        fleet = Image(partial(self._backdrop.draw, down=tall))
        words = Scroll(Stack(self.words(room), centred=True), least=0.6 * room.h)
        fleet.priority = 0
        alone = Padded(words, max(edge, room.w / 2 - 340), edge)
        if tall and room.h >= 900:
            return Stack(alone, fleet.tall(0.2 * room.h, room.h), gap=0)
        if tall or room.w < 800:
            return alone
        width = min(660, 0.68 * room.w) + max(0, room.w - 1400) / 3
        column = Padded(words, edge + theme.GAP + max(0, width - 700) / 2, edge)
        return Row(column.wide(width), fleet, gap=0)
