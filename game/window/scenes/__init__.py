"""One module a screen."""

from game.window.scenes.routes import To
from game.window.scenes.scene import Context, Scene

__all__ = ["Context", "Scene", "To"]
