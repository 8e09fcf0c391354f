"""The marks on the board, the torpedo and the shards a blast throws."""

import math

import numpy as np

from .puffs import FLAME
from .raster import (
    Field,
    blur,
    depth,
    grid,
    layer,
    lighting,
    mix,
    noise,
    polygon,
    ramp,
    rgb,
    shift,
    shrink,
    smooth,
    stack,
    strip,
    stroke,
)

SIZE = 192
PIXEL = 2 / SIZE
NIGHT = "#030C1A"


def within(distance: Field, reach: float) -> Field:
    return smooth(reach + 0.7 * PIXEL, reach - 0.7 * PIXEL, distance)


def _miss(x: Field, y: Field) -> Field:
    radius = np.hypot(x, y)
    gap = np.abs(radius - 0.42)
    return stack(
        layer(NIGHT, 0.2 * within(radius, 0.42) + 0.42 * smooth(0.19, 0.09, gap)),
        layer(ramp(x + y, [(-0.3, "#FFFFFF"), (0.7, "#D0EAF8")]), within(gap, 0.078)),
    )


def _hit(x: Field, y: Field) -> Field:
    u, v = np.abs(x + y) / math.sqrt(2), np.abs(x - y) / math.sqrt(2)
    gap = np.maximum(np.minimum(u, v), np.maximum(u, v) - 0.52)
    return stack(
        layer("#1C0404", 0.35 * smooth(0.25, 0.16, gap) + within(gap, 0.172)),
        layer("#E8341C", within(gap, 0.118)),
        layer("#FFFFFF", within(gap, 0.088)),
    )


def _reticle(x: Field, y: Field) -> Field:
    u, v = np.maximum(np.abs(x), np.abs(y)), np.minimum(np.abs(x), np.abs(y))
    gap = np.minimum(stroke(u, v, (0.84, 0.42), (0.84, 0.84)), np.hypot(x, y) - 0.04)
    return stack(layer(NIGHT, 0.6 * smooth(0.14, 0.07, gap)), layer("#FFC440", within(gap, 0.062)))


def _latest(x: Field, y: Field) -> Field:
    u, v = np.abs(x), np.abs(y)
    gap = np.maximum(np.maximum(u, v) - 0.9, (1.44 - u - v) / math.sqrt(2))
    return stack(layer(NIGHT, 0.6 * smooth(0.07, 0.02, gap)), layer("#FFFFFF", within(gap, 0)))


def _torpedo() -> Field:
    x, y = grid(SIZE * 3)
    girth = 0.05 + 0.095 * smooth(-0.88, -0.4, x)
    girth *= np.sqrt(np.clip(1 - (np.maximum(x - 0.66, 0) / 0.26) ** 2, 0, 1)) * (x > -0.86)
    height = np.sqrt(np.maximum(girth**2 - y**2, 0))
    body = (height > 0) * 1.0
    fins = (x > -0.82) * (np.abs(y) < np.minimum(0.23, -0.32 - 0.8 * x)) * 1.0
    screw = (np.hypot((x + 0.88) / 0.03, (np.abs(y) - 0.06) / 0.08) < 1) * 1.0
    paint = mix(rgb("#C0CAD4"), rgb("#EC3820"), (x > 0.54) * 1.0)
    paint = mix(paint, rgb("#FFC440"), (np.abs(x - 0.44) < 0.03) * 1.0)
    paint = mix(paint, rgb("#4A5560"), (np.abs(np.abs(x + 0.12) - 0.24) < 0.012) * 1.0)
    diffuse, highlight = lighting(height * SIZE * 1.5)
    shine = 0.5 * smooth(0.04, 0, np.abs(y + 0.4 * girth)) + 0.5 * highlight
    whole = np.maximum(body, np.maximum(fins, screw))
    picture = stack(
        layer(NIGHT, 0.4 * blur(shift(whole, 6, 16), 5) + 0.8 * smooth(-7, -3, depth(whole))),
        layer("#E0AC48", screw),
        layer(ramp(y, [(-0.2, "#A8B4C0"), (0.2, "#56626E")]), fins),
        layer(paint * (0.35 + 0.65 * diffuse)[..., None] + shine[..., None], body),
    )
    return shrink(picture, 3)


def marks() -> Field:
    x, y = grid(SIZE)
    return np.hstack([_miss(x, y), _hit(x, y), _reticle(x, y), _latest(x, y), _torpedo()])


def debris() -> Field:
    rng = np.random.default_rng(41)
    x, y = grid(128)
    frames = []
    for corners in (3, 5, 4, 6, 4, 7):
        angles = (np.arange(corners) + rng.uniform(0, 0.6, corners)) / corners * math.tau
        points = rng.uniform(30, 52, corners) * (np.cos(angles) + 0.7j * np.sin(angles))
        points = points * np.exp(1j * rng.uniform(0, math.tau)) + 64 + 64j
        mask = polygon((128, 128), [(point.real, point.imag) for point in points])
        inside = depth(mask)
        diffuse, _ = lighting(-0.6 * np.abs(x + rng.normal() * y) * 64)
        heat = smooth(10, 0, inside) * (0.72 + 0.2 * noise(rng, (128, 128), 10))
        shard = stack(
            layer("#FF6414", blur(mask, 6)),
            layer(rgb("#606670") * (0.35 + 0.7 * diffuse)[..., None], mask),
            layer(ramp(heat + 0.1, FLAME), mask * smooth(0.1, 0.4, heat)),
        )
        frames.append(shrink(shard, 4))
    return strip(frames)
