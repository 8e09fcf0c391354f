"""The canvas that scenes draw on at any window size, and the painter that shows what they drew."""

from game.window.draw import art, theme
from game.window.draw.canvas import Canvas
from game.window.draw.geometry import Box, between, clamp, ease_out
from game.window.draw.lettering import Align
from game.window.draw.recorder import Replay, kept
from game.window.draw.theme import Face
from game.window.platform.events import Point
from game.window.platform.interface import Colour

__all__ = [
    "Align", "Box", "Canvas", "Colour", "Face", "Point", "Replay",
    "art", "between", "clamp", "ease_out", "kept", "theme",
]  # fmt: skip
