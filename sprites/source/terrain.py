"""An island as maps of paint and height. Places run from -1 to 1; heights are sprite pixels."""

import math
from collections.abc import Sequence

import numpy as np

from .model import FINE
from .raster import (
    Field,
    Point,
    blur,
    depth,
    grid,
    layer,
    mix,
    noise,
    ramp,
    rgb,
    shrink,
    smooth,
    stack,
)
from .shipyard import lit

SIZE = 160
SAND = [(0, "#B89860"), (2.5, "#E4C88C"), (7, "#F6E2AA")]
GRASS = [(-2, "#3C8434"), (0, "#62A83C"), (2, "#9CC450")]
STONE = [(-2, "#6C625C"), (0, "#988A7C"), (2, "#BCB09C")]
LEAVES = [(-2, "#1C6430"), (0, "#349038"), (2, "#74BC40")]
SHALLOWS = [(0, "#9CF0DC"), (6, "#48D4D0"), (15, "#20A4C4")]

Disc = tuple[float, float, float]  # x, y, radius


class Island:
    def __init__(self, seed: int, lobes: Sequence[Disc]) -> None:
        """A bare sandbank, made of discs that run together."""
        self.rng = np.random.default_rng(seed)
        self.x, self.y = grid(SIZE * FINE)
        union = np.max([self.inside(*lobe) > 0 for lobe in lobes], axis=0) * 1.0
        self.inland = blur(depth(union), 6) / FINE + 1.5 * self.noise(5, 3)
        self.height: Field = 3 * smooth(0, 12, self.inland) + 0.1 * self.noise(1.2)
        self.paint = ramp(self.inland + 0.5 * self.noise(1.5), SAND)
        self.land = smooth(-0.4, 0.4, self.inland)

    def noise(self, grain: float, octaves: int = 1) -> Field:
        return noise(self.rng, self.x.shape, grain * FINE, octaves)

    def inside(self, x: float, y: float, radius: float) -> Field:
        """Depth inside a disc, in sprite pixels."""
        return np.asarray((radius - np.hypot(self.x - x, self.y - y)) * SIZE / 2)

    def ground(self, x: float, y: float) -> float:
        return float(self.height[int((y + 1) * SIZE * FINE / 2), int((x + 1) * SIZE * FINE / 2)])

    def build(self, where: Field, top: Field | float, colour: Field) -> None:
        """Add a solid wherever it stands above what is already there."""
        cover = np.clip(where * FINE, 0, 1) * (top > self.height)
        self.height = self.height + (top - self.height) * cover
        self.paint = mix(self.paint, colour, cover)

    def turf(self, beach: float) -> None:
        cover = smooth(beach - 1, beach + 1, self.inland + 2 * self.noise(3, 3))
        self.paint = mix(self.paint, ramp(self.noise(3, 3), GRASS), cover)
        self.height = self.height + cover * (1.2 + 0.18 * self.noise(0.9))

    def rocks(self, *rocks: Disc, steep: float = 1.1) -> None:
        """Each is the lowest of several sloping planes, which gives it facets."""
        stone, rough = ramp(self.noise(2.5, 3), STONE), self.noise(2.5, 2)
        for x, y, radius in rocks:
            angles = (np.arange(7) + self.rng.uniform(0, 0.7, 7)) / 7 * math.tau
            faces = [
                (radius - (self.x - x) * math.cos(a) - (self.y - y) * math.sin(a))
                * self.rng.uniform(0.8, 1.3)
                for a in angles
            ]
            inside = np.min(faces, axis=0) * SIZE / 2 + 0.4 * rough
            self.build(inside, 2 + steep * inside, stone)
            self.land = np.maximum(self.land, smooth(0, 0.6, inside))

    def scrub(self, patch: Disc, count: int) -> None:
        leaves = self.noise(0.9)
        for _ in range(count):
            reach, angle = patch[2] * math.sqrt(self.rng.random()), self.rng.uniform(0, math.tau)
            x, y = patch[0] + reach * math.cos(angle), patch[1] + reach * math.sin(angle)
            inside = self.inside(x, y, self.rng.uniform(0.05, 0.09)) + 0.4 * leaves
            top = min(self.ground(x, y), 9) + 2.2 * np.sqrt(np.maximum(inside, 0)) + 0.2 * leaves
            self.build(inside, top, ramp(0.4 * leaves + self.rng.normal(), LEAVES))

    def palm(self, crown: Point, radius: float, z: float) -> None:
        dx, dy = (self.x - crown[0]) / radius, (self.y - crown[1]) / radius
        first = self.rng.uniform(0, math.tau)
        for frond in range(8):
            angle = first + (frond + self.rng.uniform(-0.2, 0.2)) / 8 * math.tau
            along = (dx * math.cos(angle) + dy * math.sin(angle)) / self.rng.uniform(0.85, 1.1)
            across = np.abs(dy * math.cos(angle) - dx * math.sin(angle) - 0.2 * along**2)
            arch = np.sin(np.pi * np.clip(along, 0, 1))
            width = arch * (0.19 + 0.03 * np.sin(42 * (along - across))) - 0.005
            colour = ramp(2.4 * along + frond % 2 - 9 * across - 0.2, LEAVES)
            self.build((width - across) * radius * SIZE / 2, z + 3 * arch - 12 * across, colour)
        self.build(self.inside(*crown, radius * 0.11), z + 4, rgb("#8C5C28"))

    def afloat(self) -> Field:
        """The lit island in its shallows and surf."""
        gap = -depth(self.land) / FINE
        wobble = self.noise(3, 2)
        lace = smooth(0.5, 0, np.abs(self.noise(2, 2)))
        breakers = smooth(1.5, 0.3, np.abs(gap - 7 + 0.8 * wobble)) * smooth(
            -0.7, 0.7, self.noise(6)
        )
        wash = 0.9 * smooth(3.4, 1.2, gap + 0.8 * wobble) + 0.35 * lace * smooth(10, 2, gap)
        picture = stack(
            layer(ramp(gap + wobble, SHALLOWS), 0.88 * smooth(18, 2, gap + wobble)),
            layer("#F4FCFF", np.maximum(wash, 0.75 * breakers)),
            layer(lit(self.paint, self.height, 0.04), self.land),
        )
        return shrink(picture, FINE)
