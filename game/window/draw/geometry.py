"""Boxes in units, and sums for moving things."""

from typing import NamedTuple

from game.window.platform.events import Point


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def strip(self, top: float, h: float) -> "Box":
        """A band of the full width, starting `top` below this box's top."""
        return Box(self.x, self.y + top, self.w, h)

    def part(self, left: float, w: float) -> "Box":
        """A band of the full height, starting `left` from this box's left."""
        return Box(self.x + left, self.y, w, self.h)

    def rows(self, count: int, gap: float) -> list["Box"]:
        pitch = (self.h + gap) / count
        return [self.strip(index * pitch, pitch - gap) for index in range(count)]

    def columns(self, count: int, gap: float) -> list["Box"]:
        pitch = (self.w + gap) / count
        return [self.part(index * pitch, pitch - gap) for index in range(count)]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def clamp(value: float, least: float = 0.0, most: float = 1.0) -> float:
    return max(least, min(most, value))


def ease_out(share: float) -> float:
    """0 to 1, fast at first and settling gently."""
    return 1 - (1 - clamp(share)) ** 3
