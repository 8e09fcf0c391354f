"""Putting pixels on the screen at any window size."""

from game.window.draw import art, theme
from game.window.draw.canvas import CachedRegion, Canvas, Painter
from game.window.draw.lettering import Align
from game.window.draw.theme import Colour, Face

__all__ = ["Align", "CachedRegion", "Canvas", "Colour", "Face", "Painter", "art", "theme"]
