"""Flat shapes made solid. A shape is a field that is negative inside it."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from .marks import NIGHT
from .raster import (
    Field,
    Point,
    blur,
    depth,
    grid,
    layer,
    lighting,
    polygon,
    ramp,
    shift,
    smooth,
    stack,
    stroke,
)

SIDE = 576
X, Y = grid(SIDE)
RADIUS, ANGLE = np.hypot(X, Y), np.arctan2(Y, X)

Paint = tuple[str, str]
"""At the top left, and at the bottom right."""
GOLD = "#FFE89A", "#C8861E"
SILVER = "#FFFFFF", "#93A6B8"
IRON = "#8E9CAA", "#323C48"
SCARLET = "#FF6A48", "#A81C10"


def union(shapes: Iterable[Field]) -> Field:
    return np.asarray(np.min(list(shapes), axis=0))


def disc(at: Point, radius: float) -> Field:
    return np.asarray(np.hypot(X - at[0], Y - at[1]) - radius)


def hoop(at: Point, radius: float, width: float) -> Field:
    return np.abs(disc(at, radius)) - width


def path(points: Sequence[Point], width: float) -> Field:
    return union(stroke(X, Y, *ends) for ends in pairwise(points)) - width


def plate(points: Sequence[Point]) -> Field:
    return 0.5 - polygon(
        (SIDE, SIDE), [((x + 1) * SIDE / 2, (y + 1) * SIDE / 2) for x, y in points]
    )


def mirrored(shape: Field) -> Field:
    return np.minimum(shape, shape[:, ::-1])


def polar(radius: float, degrees: float, about: Point = (0, 0)) -> Point:
    turn = math.radians(degrees)
    return about[0] + radius * math.cos(turn), about[1] + radius * math.sin(turn)


def arc(about: Point, radius: float, start: float, end: float) -> list[Point]:
    return [polar(radius, float(degrees), about) for degrees in np.linspace(start, end, 14)]


def star(points: int, outer: float, inner: float, turn: float = -90, at: Point = (0, 0)) -> Field:
    reaches = [outer, inner] * points
    return plate([polar(reach, turn + 180 * n / points, at) for n, reach in enumerate(reaches)])


def solid(shape: Field, paint: Paint, bevel: float = 12) -> Field:
    """With a dark edge and a shadow. `bevel` is how many pixels its sides take to rise."""
    mask = (shape < 0) * 1.0
    inside = depth(mask)
    rise = np.sin(np.clip(inside / bevel, 0, 1) * math.pi / 2)
    diffuse, highlight = lighting(blur(rise * bevel * 0.7, 2))
    colour = ramp(X + Y, [(-1.1, paint[0]), (1.1, paint[1])])
    return stack(
        layer(NIGHT, 0.5 * blur(shift(mask, 6, 10), 6) + 0.9 * smooth(-7, -4, inside)),
        layer(colour * (0.4 + 0.6 * diffuse)[..., None] + 0.45 * highlight[..., None], mask),
    )
