"""What every screen has in common."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from game.window.draw.canvas import Canvas
from game.window.platform.events import Event
from game.window.widgets.controls import Controls

if TYPE_CHECKING:
    from game.window.app import App


class Scene(ABC):
    controls: Controls
    longest_hush: float = 150
    """For how many ticks at most it ignores a player who is still typing for the scene before."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def busy(self) -> bool:
        """Is anything moving that needs every frame drawn?"""
        return False

    def enter(self) -> None:
        """The scene is about to be shown, for the first time or again."""
        return

    def handle(self, event: Event) -> None:
        self.controls.handle(event)

    def dropped(self, path: Path) -> None:
        """A file that is not a game record was dropped on the window."""
        self.app.notice.say("Drop a fleet file on the setup of Duel, Practice or Two players.")

    def work(self) -> None:
        """A slice of slow work, once a frame. Unlike `update`, it is never caught up on."""
        return

    def update(self) -> None:
        """One tick."""
        return

    @abstractmethod
    def draw(self, canvas: Canvas, blend: float) -> None:
        """`blend` is how far the present lies between the last tick and the next."""
