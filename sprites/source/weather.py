"""What passes over each sea, and the ice that lies in one. None of it is round, as a miss is."""

import numpy as np

from .raster import (
    Field,
    blur,
    grid,
    layer,
    lighting,
    noise,
    ramp,
    shift,
    shrink,
    smooth,
    stack,
    strip,
    stroke,
)

_SIDE = 192
_X, _Y = grid(_SIDE)


def _gull() -> Field:
    """From above, flying to the right, over its own shadow."""

    def bird(x: Field, y: Field) -> Field:
        out = np.abs(y)
        inner, outer = (
            stroke(x, out, (0, 0), (0.1, 0.24)),
            stroke(x, out, (0.1, 0.24), (-0.1, 0.52)),
        )
        gaps = [inner - 0.06, outer - 0.07 + 0.1 * out, stroke(x, y, (-0.2, 0), (0.2, 0)) - 0.045]
        return smooth(0.012, -0.012, np.min(gaps, axis=0))

    shadow = layer("#023040", 0.3 * blur(bird(_X - 0.3, _Y - 0.28), 2))
    feathers = ramp(np.abs(_Y + 0.2), [(0.1, "#FFFFFF"), (0.38, "#D0D8E0"), (0.46, "#303840")])
    return stack(shadow, layer(feathers, bird(_X + 0.2, _Y + 0.2)))


def _mist(rng: np.random.Generator) -> Field:
    wisps = smooth(-0.8, 1.6, blur(noise(rng, (_SIDE, _SIDE), 9, 3), 2))
    return layer("#A8B4E8", 0.3 * wisps * smooth(1, 0.1, np.hypot(_X, 1.7 * _Y)))


def _snow(rng: np.random.Generator) -> Field:
    flakes = [
        smooth(size, size / 4, stroke(_X, _Y, (x, y), (x - size, y + 2 * size)))
        for x, y, size in rng.uniform((-0.8, -0.8, 0.008), (0.8, 0.8, 0.02), (22, 3))
    ]
    return layer("#FFFFFF", 0.8 * np.max(flakes, axis=0))


def _rain(rng: np.random.Generator) -> Field:
    drops = [
        smooth(0.011, 0, stroke(_X, _Y, (x, y), (x - 0.11, y + 0.24))) * smooth(y, y + 0.24, _Y)
        for x, y in rng.uniform(-0.8, 0.7, (26, 2))
    ]
    return layer("#D8E8F0", 0.6 * np.max(drops, axis=0))


def weather() -> Field:
    rng = np.random.default_rng(71)
    return strip([_gull(), _mist(rng), _snow(rng), _rain(rng)])


def _floe(seed: int) -> Field:
    """A slab with broken edges, so nearly square that neighbours make one field."""
    rng, (x, y) = np.random.default_rng(seed), grid(480)
    turns = np.radians(np.arange(0, 360, 45) + rng.uniform(-9, 9, 8))
    reaches = np.tile([0.8, 0.98], 4) + rng.uniform(-0.05, 0.03, 8)
    sides = [far - x * np.cos(a) - y * np.sin(a) for a, far in zip(turns, reaches, strict=True)]
    inside = np.min(sides, axis=0) + 0.012 * noise(rng, x.shape, 7, 2)
    ridges = smooth(0.22, 0, np.abs(noise(rng, x.shape, 60, 3)))
    height = 22 * smooth(0, 0.13, inside) + 2.6 * noise(rng, x.shape, 24, 4) + 5 * ridges
    diffuse, highlight = lighting(blur(height, 2))
    snow = ramp(diffuse, [(0.2, "#4884B4"), (0.75, "#A8CCE4"), (1, "#E4F2FA"), (1.2, "#FFFFFF")])
    slab = smooth(0, 0.012, inside)
    return shrink(
        stack(
            layer("#6CD4E8", 0.55 * smooth(-0.12, 0.02, inside)),
            layer("#0C3454", 0.5 * blur(shift(slab, 8, 12), 5)),
            layer(snow + 0.2 * highlight[..., None], slab),
        ),
        3,
    )


def floes() -> Field:
    return np.hstack([_floe(seed) for seed in range(61, 65)])
