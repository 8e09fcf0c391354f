"""What every screen has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

from game.files.settings import Settings
from game.files.store import Store
from game.window.board.title_backdrop import TitleBackdrop
from game.window.draw import Canvas
from game.window.platform.audio import Audio
from game.window.platform.events import Event
from game.window.platform.loop import LoopState
from game.window.scenes.routes import Route
from game.window.widgets import Controls, Widget
from game.window.widgets.overlays import Notice


@dataclass(kw_only=True)
class Context(LoopState):
    """All that a scene knows of the application."""

    rng: Random
    store: Store
    settings: Settings
    audio: Audio
    notice: Notice = field(default_factory=Notice)
    routes: list[Route] = field(default_factory=list)
    """Where to go next. The navigator takes them once the scene has returned."""


class Scene(ABC):
    overlay = False
    """Is it drawn over the scene that it was opened from?"""
    longest_hush: float = 150
    """For how many ticks at most it ignores a player who is still typing for the scene before."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.controls = Controls(context.audio, [], menu=False)

    def go(self, *routes: Route) -> None:
        self.context.routes += routes

    def leads(self, *routes: Route) -> Callable[[], None]:
        """A button's action that goes there."""
        return partial(self.go, *routes)

    def offer(self, widgets: Sequence[Widget], menu: bool = True, again: bool = False) -> None:
        """Set the scene's controls. `again` keeps the player's place among them."""
        old = self.controls if again else None
        self.controls = Controls(self.context.audio, widgets, menu, old)

    @property
    def busy(self) -> bool:
        """Is anything moving that needs every frame drawn?"""
        return False

    def enter(self) -> None:
        """The scene is about to be shown, for the first time or again."""

    def handle(self, event: Event) -> None:
        self.controls.handle(event)

    def dropped(self, path: Path) -> None:
        """A file that is not a game record was dropped on the window."""
        self.context.notice.say("Drop a fleet file on the setup of Duel, Practice or Two players.")

    def work(self) -> None:
        """A slice of slow work, once a frame. Unlike `update`, it is never caught up on."""

    def update(self) -> None:
        """One tick."""

    @abstractmethod
    def draw(self, canvas: Canvas, blend: float) -> None:
        """`blend` is how far the present lies between the last tick and the next."""


class AtSeaScene(Scene):
    """A screen that is drawn over a fleet under way."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._backdrop = TitleBackdrop(context.settings)

    @property
    def busy(self) -> bool:
        return not self.context.settings.reduced_motion

    def update(self) -> None:
        self._backdrop.update()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._backdrop.draw(canvas, self.context.ambient_frame, blend)
        self.draw_words(canvas)
        self.controls.draw(canvas)

    @abstractmethod
    def draw_words(self, canvas: Canvas) -> None:
        """Whatever goes in the shade on the left."""
