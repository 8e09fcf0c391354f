"""The screens that are drawn over a fleet under way."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from game.window.board.title_backdrop import TitleBackdrop
from game.window.draw.canvas import Canvas
from game.window.scenes.scene import Scene

if TYPE_CHECKING:
    from game.window.app import App


class AtSeaScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._backdrop = TitleBackdrop(app.settings)

    @property
    def busy(self) -> bool:
        return not self.app.settings.reduced_motion

    def update(self) -> None:
        self._backdrop.update()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._backdrop.draw(canvas, self.app.ambient_frame, blend)
        self.draw_words(canvas)
        self.controls.draw(canvas)

    @abstractmethod
    def draw_words(self, canvas: Canvas) -> None:
        """Whatever goes in the shade on the left."""
