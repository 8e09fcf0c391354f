"""One module a screen, each with handle, update and draw."""

from game.window.scenes.routes import To
from game.window.scenes.scene import Context, Scene

__all__ = ["Context", "Scene", "To"]
