"""A ship as two maps seen from above, paint and height, and the solids it is built from.

Lengths are sprite pixels: x from the stern, y from the keel line, z from the water.
The maps hold the stern, both midsections and the bow, in that order. A shape that crosses the
cut is stretched through the midsections, which is what keeps the joins seamless.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from scipy.interpolate import PchipInterpolator

from .raster import Field, Point, depth, noise, polygon, rgb, smooth

CELL = 192
FINE = 2  # map pixels to a sprite pixel
KEEL = 94  # a little above the middle, to leave room for the shadow


@dataclass(frozen=True)
class Finish:
    """A colour, and for a solid the height of its top and how far that rounds off."""

    colour: str
    top: float | None = None  # None is only paint
    bevel: float = 1.5


class Model:
    def __init__(self, cells: int, wrecked: bool) -> None:
        self.cells = cells
        self.wrecked = wrecked
        self.cut = cells // 2 * CELL
        self.rng = np.random.default_rng(cells)
        shape = (CELL * FINE, (cells + 2) * CELL * FINE)
        self.paint: Field = np.zeros((*shape, 3))
        self.height: Field = np.zeros(shape)
        columns, rows = np.arange(shape[1]) + 0.5, np.arange(shape[0]) + 0.5
        self.x, self.y = np.meshgrid(columns / FINE, rows / FINE - KEEL)
        self._origin: float | None = None

    @contextmanager
    def midsection(self, index: int) -> Iterator[None]:
        """Measure x from the start of one of the two midsections."""
        self._origin = self.cut + index * CELL
        yield
        self._origin = None

    def place(self, x: float) -> float:
        """Where a distance along the ship falls on the maps."""
        if self._origin is not None:
            return self._origin + x
        return x if x < self.cut else x + 2 * CELL

    def noise(self, grain: float, octaves: int = 1) -> Field:
        """Noise that is the same around every join and free elsewhere."""
        free = noise(self.rng, self.x.shape, grain * FINE, octaves)
        shared = np.tile(free[:, : CELL * FINE], self.cells + 2)
        joins = [np.abs(self.x[0] - self.cut - index * CELL) for index in range(3)]
        turn = smooth(6, 40, np.min(joins, axis=0)) * np.pi / 2
        return np.asarray(free * np.sin(turn) + shared * np.cos(turn))

    def outline(self, stations: Sequence[Point]) -> Field:
        """Depth inside a hull faired through (x, half beam) stations."""
        along = self.x[0] - np.clip(self.x[0] - self.cut, 0, 2 * CELL)
        curve = PchipInterpolator(*zip(*stations, strict=True), extrapolate=False)
        inside = np.abs(self.y) < np.nan_to_num(curve(along))
        return depth(inside.astype(float)) / FINE

    def coat(self, where: Field, colour: str) -> None:
        self.paint += (rgb(colour) - self.paint) * np.clip(where, 0, 1)[..., None]

    def shape(self, points: Sequence[Point], finish: Finish) -> None:
        corners = np.array([(self.place(x), y + KEEL) for x, y in points]) * FINE - 0.01
        left, top = np.maximum(corners.min(axis=0).astype(int) - 2, 0)
        right, bottom = corners.max(axis=0).astype(int) + 3
        height, paint = self.height[top:bottom, left:right], self.paint[top:bottom, left:right]
        mask = polygon((len(height), len(height[0])), [(x - left, y - top) for x, y in corners])
        covered = mask > 0
        if finish.top is not None:
            rim = 1 - np.clip(depth(mask) / FINE / finish.bevel, 0, 1)
            surface = finish.top - finish.bevel * (1 - np.sqrt(1 - 0.9 * rim**2)) * 1.3
            covered &= surface > height
            height[covered] = surface[covered]
        paint[covered] = rgb(finish.colour)

    def box(self, x: float, y: float, size: Point, finish: Finish, chamfer: float = 0) -> None:
        """A box centred on a point, with its corners cut."""
        long, wide = size[0] / 2, size[1] / 2
        side = [(-long, wide - chamfer), (chamfer - long, wide)]
        side += [(long - chamfer, wide), (long, wide - chamfer)]
        self.mirrored(x, y, side, finish)

    def mirrored(
        self, x: float, y: float, side: Sequence[Point], finish: Finish, angle: float = 0
    ) -> None:
        """A symmetrical shape, from one side of its outline."""
        whole = [*side, *((along, -across) for along, across in reversed(side))]
        self.shape([turned(x, y, point, angle) for point in whole], finish)

    def oval(self, x: float, y: float, radii: Point, finish: Finish) -> None:
        angles = np.linspace(0, math.tau, 40, endpoint=False)
        rim = [(x + radii[0] * math.cos(a), y + radii[1] * math.sin(a)) for a in angles]
        self.shape(rim, finish)

    def disc(self, x: float, y: float, radius: float, finish: Finish) -> None:
        self.oval(x, y, (radius, radius), finish)

    def bar(self, start: Point, end: Point, width: float, finish: Finish) -> None:
        angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        self.mirrored(*start, [(0, width / 2), (math.dist(start, end), width / 2)], finish, angle)

    def askew(self, angle: float, most: float) -> float:
        """The angle of a fitting, which on a wreck is knocked aside."""
        if not self.wrecked:
            return angle
        return angle + float(self.rng.choice([-1, 1]) * self.rng.uniform(0.6, 1) * most)


def turned(x: float, y: float, offset: Point, angle: float) -> Point:
    """The point at an offset from (x, y), turned clockwise by degrees."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return x + offset[0] * cos - offset[1] * sin, y + offset[0] * sin + offset[1] * cos
