"""The sonar: its scope, and the ping that spreads over the water."""

import math

import numpy as np

from .marks import NIGHT, SIZE, within
from .raster import Field, grid, layer, lighting, ramp, smooth, stack, strip

FRAMES = 20
CYAN, BRIGHT = "#50E8F0", "#D8FFFC"


def _behind(x: Field, y: Field, bearing: float) -> Field:
    """The angle by which each pixel trails a beam that turns clockwise."""
    return np.asarray((bearing - np.arctan2(y, x)) % math.tau)


def _beam(x: Field, y: Field, bearing: float) -> Field:
    """Distance from the beam."""
    along = np.maximum(x * math.cos(bearing) + y * math.sin(bearing), 0)
    return np.asarray(np.hypot(x - along * math.cos(bearing), y - along * math.sin(bearing)))


def scope() -> Field:
    x, y = grid(SIZE)
    radius, bearing = np.hypot(x, y), -0.8
    glass = within(radius, 0.74)
    rings = np.abs((radius + 0.11) % 0.22 - 0.11)
    lines = within(np.minimum(rings, np.minimum(np.abs(x), np.abs(y))), 0.009)
    ticks = within(np.abs(np.sin(18 * np.arctan2(y, x))) / 18 * radius, 0.007) * (radius > 0.66)
    echoes = ((0.08, -0.44), (-0.38, -0.2), (0.3, 0.36))
    blips = np.min([np.hypot(x - a, y - b) for a, b in echoes], axis=0)
    bolts = np.hypot(radius - 0.815, np.sin(4 * np.arctan2(y, x)) / 4 * radius)
    diffuse, highlight = lighting(9 * smooth(0.11, 0.02, np.abs(radius - 0.815)))
    steel = ramp(diffuse - 0.18 * (x + y), [(0, "#28343F"), (0.9, "#8898A8"), (1.5, "#EEF4F8")])
    return stack(
        layer(NIGHT, within(radius, 0.935)),
        layer(steel + 0.3 * highlight[..., None], within(radius, 0.91)),
        layer("#363F49", within(bolts, 0.024)),
        layer(ramp(radius, [(0, "#0C6C60"), (0.62, "#064038"), (0.74, "#021C20")]), glass),
        layer("#48F0C0", 0.55 * np.maximum(lines, ticks) * glass),
        layer("#48FFC4", 0.9 * np.exp(-_behind(x, y, bearing) / 0.75) * glass),
        layer("#70FFD0", 0.7 * smooth(0.13, 0, blips)),
        layer(BRIGHT, within(np.minimum(blips, radius), 0.042)),
        layer(BRIGHT, within(_beam(x, y, bearing), 0.016) * glass),
        layer(
            "#FFFFFF", 0.16 * within(radius, 0.69) * smooth(0.78, 0.9, np.hypot(x - 0.2, y - 0.25))
        ),
    )


def ping() -> Field:
    x, y = grid(SIZE)
    radius = np.hypot(x, y)
    frames = []
    for t in np.linspace(0, 1, FRAMES):
        bearing = (1.2 * t - 0.25) * math.tau
        fronts = [0.06 + 0.83 * (1 - (1 - max(t - delay, 0)) ** 2.4) for delay in (0, 0.2, 0.4)]
        swept = within(radius, fronts[0])
        layers = [
            layer(CYAN, swept * (0.06 + 0.65 * np.exp(-_behind(x, y, bearing) / 0.8))),
            layer(BRIGHT, 0.9 * swept * smooth(0.02, 0.004, _beam(x, y, bearing))),
        ]
        for order, front in enumerate(fronts):
            strength = smooth(0.06, 0.16, front) * (1 - 0.2 * order)
            trail = within(radius, front) * smooth(front - 0.13, front, radius)
            layers.append(layer(CYAN, 0.45 * strength * trail))
            layers.append(layer("#A8FAFF", strength * smooth(0.022, 0.005, np.abs(radius - front))))
        frames.append(stack(*layers) * smooth(-0.06, 0.1, t) * smooth(1.02, 0.62, t) * (t < 1))
    return strip(frames)
