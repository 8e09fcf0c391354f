"""How many units a window holds, and how many pixels make one."""

import math

from game.window.draw import theme
from game.window.draw.geometry import Box
from game.window.platform.events import Point
from game.window.platform.interface import USUAL_SIZE, Area, Pixel, Size

_LEAST_SCALE = 12 / theme.SMALLEST_TEXT  # so that no text is under 12 pixels
_LEAST_ROOM = 497, 373  # what 640 × 480 holds with the largest text
_FINGERTIP = 44  # pixels of a usual monitor
_TIE = 1e-6  # drawing and clicking must agree about an edge that runs through a pixel's centre


class Viewport:
    """Larger text makes every unit larger, so the window holds fewer and the layout gives way."""

    def __init__(self, size: Size, text_size: float, density: float) -> None:
        self.size = size
        long, short = max(size), min(size)
        usual = min(long / USUAL_SIZE[0], short / USUAL_SIZE[1])
        wanted = text_size * max(_LEAST_SCALE * density, usual)
        self.scale = min(wanted, long / _LEAST_ROOM[0], short / _LEAST_ROOM[1])
        self.window = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.fingertip = math.ceil(_FINGERTIP * density / self.scale)
        """In units."""

    def to_units(self, pixel: Pixel) -> Point:
        """The centre of a pixel, so that a click belongs to whatever was drawn on it."""
        return (pixel[0] + 0.5 + _TIE) / self.scale, (pixel[1] + 0.5 + _TIE) / self.scale

    def to_pixel(self, point: Point) -> Pixel:
        return round(point[0] * self.scale - _TIE), round(point[1] * self.scale - _TIE)

    def rect(self, box: Box) -> Area:
        x, y, w, h = box
        (left, top), (right, bottom) = self.to_pixel((x, y)), self.to_pixel((x + w, y + h))
        return left, top, max(1, right - left), max(1, bottom - top)

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))
