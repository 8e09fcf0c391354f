"""Putting pixels on the screen at any window size."""

from game.window.draw import art, theme
from game.window.draw.canvas import Canvas
from game.window.draw.geometry import Box, Point, between, clamp, ease_out
from game.window.draw.lettering import Align
from game.window.draw.recorder import kept
from game.window.draw.theme import Colour, Face

__all__ = [
    "Align", "Box", "Canvas", "Colour", "Face", "Point",
    "art", "between", "clamp", "ease_out", "kept", "theme",
]  # fmt: skip
