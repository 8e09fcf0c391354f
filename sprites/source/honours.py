"""Stars, medals and the signs on the voyage's chart."""

import numpy as np

from .raster import Field, shrink, stack
from .relief import (
    GOLD,
    IRON,
    SCARLET,
    SILVER,
    X,
    Y,
    arc,
    disc,
    hoop,
    mirrored,
    path,
    plate,
    polar,
    solid,
    star,
    union,
)

_DARK = "#34465C", "#141E2E"
_BLUE = "#58B8E8", "#14508C"


def _star() -> list[Field]:
    return [solid(star(5, 0.92, 0.42, at=(0, 0.06)), GOLD, 90)]


def _no_star() -> list[Field]:
    outer, inner = (star(5, 0.92 * size, 0.42 * size, at=(0, 0.06)) for size in (1, 0.66))
    return [solid(outer, IRON), solid(inner, _DARK, 4)]


def _medal() -> list[Field]:
    """Its face is left plain, for the sign of what it was won for."""
    middle = 0, 0.26
    tail = mirrored(plate([(-0.01, -0.3), (0.2, -0.95), (0.62, -0.95), (0.28, -0.2)]))
    stripe = mirrored(plate([(0.09, -0.3), (0.34, -0.95), (0.48, -0.95), (0.2, -0.25)]))
    rim, face = star(20, 0.68, 0.6, at=middle), disc(middle, 0.5)
    return [
        solid(tail, SCARLET),
        solid(stripe, SILVER, 4),
        solid(rim, GOLD, 24),
        solid(face, _DARK),
    ]


def _stripe() -> list[Field]:
    half = plate([(-0.01, -0.34), (0.9, 0.06), (0.9, 0.34), (-0.01, -0.06)])
    return [solid(mirrored(half), GOLD, 20)]


def _padlock() -> list[Field]:
    shackle = path([(-0.32, 0), *arc((0, -0.34), 0.32, 180, 360), (0.32, 0)], 0.09)
    body = np.maximum(np.abs(X) - 0.56, np.abs(Y - 0.3) - 0.44)
    hole = union([disc((0, 0.2), 0.11), path([(0, 0.2), (0, 0.48)], 0.05)])
    return [solid(shackle, SILVER, 20), solid(body, IRON, 30), solid(hole, _DARK, 4)]


def _sight() -> list[Field]:
    ticks = (path([polar(0.34, turn), polar(0.86, turn)], 0.06) for turn in range(0, 360, 90))
    ring = union([hoop((0, 0), 0.6, 0.08), *ticks])
    return [solid(ring, SILVER, 16), solid(disc((0, 0), 0.14), SCARLET)]


def _cutlasses() -> list[Field]:
    blade = plate([(-0.42, 0.3), (0.36, -0.66), (0.8, -0.82), (0.62, -0.36), (-0.3, 0.42)])
    hilt = union(
        [path([(-0.4, 0.4), (-0.7, 0.72)], 0.07), path([(-0.6, 0.18), (-0.18, 0.6)], 0.06)]
    )
    parts = solid(blade, SILVER, 24), solid(hilt, GOLD)
    return [*parts, solid(blade[:, ::-1], SILVER, 24), solid(hilt[:, ::-1], GOLD)]


def _buckler() -> list[Field]:
    def shape(size: float) -> Field:
        half = (-0.01, -0.84), (0.68, -0.62), (0.62, 0.2), (0.34, 0.62), (-0.01, 0.86)
        return mirrored(plate([(x * size, y * size) for x, y in half]))

    cross = union([path([(0, -0.4), (0, 0.36)], 0.09), path([(-0.3, -0.08), (0.3, -0.08)], 0.09)])
    return [solid(shape(1), SILVER, 20), solid(shape(0.8), _BLUE, 6), solid(cross, SILVER)]


def _flag() -> list[Field]:
    cloth = [(-0.46, -0.76), (0.2, -0.62), (0.8, -0.7), (0.44, -0.4), (0.7, -0.2), (0.36, -0.08)]
    torn = plate([*cloth, (0.6, 0.16), (-0.46, 0.08)])
    return [solid(torn, SCARLET, 30), solid(path([(-0.52, -0.8), (-0.52, 0.82)], 0.07), SILVER)]


def _jigsaw() -> list[Field]:
    square = np.maximum(np.abs(X + 0.1), np.abs(Y - 0.1)) - 0.56
    knobs = union([square, disc((-0.1, -0.62), 0.22), disc((0.62, 0.1), 0.22)])
    return [solid(np.maximum(knobs, -disc((-0.54, 0.1), 0.2)), _BLUE, 30)]


def _bolt() -> list[Field]:
    zigzag = (0.1, -0.92), (-0.5, 0.12), (-0.08, 0.12), (-0.26, 0.92), (0.52, -0.22), (0.1, -0.22)
    return [solid(plate([*zigzag, (0.48, -0.92)]), ("#FFFFFF", "#FFD040"), 20)]


def honours() -> Field:
    frames = _star, _no_star, _medal, _stripe, _padlock, _bolt
    signs = _sight, _cutlasses, _buckler, _flag, _jigsaw
    return np.hstack([shrink(stack(*parts()), 3) for parts in (*frames, *signs)])
