"""White water: the splash of a miss and the foam of a wake."""

import math

import numpy as np

from .puffs import Cloud, Puff
from .raster import Field, blur, grid, layer, noise, sample, shift, smooth, stack, strip

SPLASH_FRAMES = 24
FOAM_FRAMES = 16
FOAM = "#F0FAFF"
AERATED = "#74D4EA"


def _churn(texture: Field, x: Field, y: Field, radius: float, t: float) -> Field:
    """A solid patch of foam that opens into lace and is gone when t is 1."""
    zoom = 27 / radius**0.6
    lace = np.abs(sample(texture, t * 7, y * zoom, x * zoom))
    ragged = np.hypot(x, y) / radius + 0.1 * sample(texture, 24 + t * 4, y * 20, x * 20)
    patch = smooth(1.12, 0.4, ragged)
    white = smooth(-0.6, 0.7, patch * (1.7 * (1 - t) ** 2 + 0.35) - lace) * smooth(0, 0.6, patch)
    fade = smooth(1, 0.3, t)
    return stack(layer(AERATED, 0.4 * patch * fade * (1 - t)), layer(FOAM, white * fade))


def _plume(seeds: Field, t: float) -> list[Puff]:
    """Jets thrown outwards, as strings of shrinking puffs, under a column that rises and falls."""
    spread = 1 - math.exp(-11 * (t + 0.025))
    opacity = float(smooth(0.62, 0.22, t)) ** 1.5
    rise = 0.2 * math.sin(math.pi * min(t / 0.62, 1))
    puffs = []
    for out in (1, 0.9, 0.79, 0.66, 0.5, 0.32, 0.14):
        for index, (length, bend) in enumerate(seeds):
            angle = (index + 0.8 * bend) / len(seeds) * math.tau
            reach = out * (0.38 + 0.33 * length) * spread * (1 + 0.3 * t)
            puffs.append(
                Puff(
                    x=reach * math.cos(angle),
                    y=reach * math.sin(angle) - rise * (1.1 - out),
                    radius=(0.18 - 0.135 * out) * (0.35 + 0.65 * spread + 0.4 * t),
                    opacity=opacity * 0.9,
                    age=t,
                    softness=0.4 + t,
                )
            )
    return puffs


def _droplets(x: Field, y: Field, seeds: Field, t: float) -> Field:
    cover = np.zeros_like(x)
    for turn, speed, life in seeds:
        age = t / (0.4 + 0.35 * life)
        if age < 1:
            reach = (0.5 + 0.36 * speed) * (1 - (1 - age) ** 2.2)
            angle, arc = turn * math.tau, math.sin(math.pi * age)
            gap = np.hypot(x - reach * math.cos(angle), y - reach * math.sin(angle) + 0.08 * arc)
            cover += smooth(0.014 + 0.018 * life * arc, 0.004, gap) * (1 - age**4)
    return layer(FOAM, cover)


def splash() -> Field:
    rng = np.random.default_rng(31)
    cloud = Cloud(rng, 160, "#9CD0EC", "#FFFFFF")
    cloud.lit *= 1.12  # past white, so that most of the plume burns out
    x, y = cloud.x, cloud.y
    texture = noise(rng, (48, 48, 48), 2, 2)
    jets, drops = rng.random((17, 2)), rng.random((80, 3))
    radius = np.hypot(x, y) + 0.007 * sample(texture, 5, y * 12, x * 12)
    frames = []
    for frame in range(SPLASH_FRAMES):
        t = frame / (SPLASH_FRAMES - 1)
        layers = []
        for delay in (0, 0.2, 0.4):
            age = max(t - delay, 0)
            behind = 0.15 + 0.74 * age**0.65 - radius
            strength = smooth(0, 0.08, age) * smooth(1, 0.35, t) * (0.75 - delay * 0.6)
            layers.append(layer("#04284C", 0.5 * strength * smooth(0.05, 0, abs(behind - 0.05))))
            layers.append(layer("#D4F2FF", strength * smooth(0.03, 0, np.abs(behind))))
        plume = cloud.draw(_plume(jets, t))
        layers.append(_churn(texture, x, y, 0.2 + 0.45 * t**0.4, t))
        layers.append(layer("#04284C", 0.4 * blur(shift(plume[..., 3], 5, 6), 2.5)))
        frames.append(stack(*layers, plume, _droplets(x, y, drops, t)))
    return strip(frames)


def foam() -> Field:
    texture = noise(np.random.default_rng(32), (48, 48, 48), 1.7, 2)
    x, y = grid(96)
    times = [frame / (FOAM_FRAMES - 1) for frame in range(FOAM_FRAMES)]
    return strip([_churn(texture, x, y, 0.48 + 0.36 * t**0.6, t) for t in times])
