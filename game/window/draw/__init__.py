"""Putting pixels on the screen at any window size."""

from game.window.draw import art, theme
from game.window.draw.canvas import CachedRegion, Canvas, Painter
from game.window.draw.geometry import Box, Point, between, clamp, ease_out
from game.window.draw.lettering import Align
from game.window.draw.theme import Colour, Face

__all__ = [
    "Align", "Box", "CachedRegion", "Canvas", "Colour", "Face", "Painter", "Point",
    "art", "between", "clamp", "ease_out", "theme",
]  # fmt: skip
