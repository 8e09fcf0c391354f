"""Explosions, and the fire and smoke they leave behind."""

import math

import numpy as np

from .puffs import FLAME, Cloud, Puff
from .raster import Field, grid, layer, noise, ramp, sample, smooth, stack, strip, stroke

BLAST_FRAMES = 24
LOOP_FRAMES = 20
LOOP_SIZE = 128


def _fireball(seeds: Field, t: float) -> list[Puff]:
    """Puffs from the outside in, so that the hottest lie on top."""
    puffs = []
    spread = 1 - math.exp(-9 * (t + 0.025))
    for index, (far, size, cooling) in enumerate(seeds):
        out = math.sqrt(1 - index / len(seeds))
        angle = index * 2.4 + size
        reach = out * (0.35 + 0.22 * far**2) * spread * (1 + 0.1 * t)
        drift = t**1.7 * (0.36 - 0.24 * out)
        heat = (1.55 - 0.5 * out) * math.exp(-((t * (2.0 + 1.2 * out + 1.9 * cooling**2)) ** 1.35))
        puffs.append(
            Puff(
                x=reach * math.cos(angle) + drift,
                y=reach * math.sin(angle) - drift,
                radius=(0.13 + 0.09 * size + 0.05 * (1 - out)) * (0.25 + 0.75 * spread + 0.3 * t),
                opacity=float(smooth(1.0, 0.4 + 0.2 * cooling, t)) ** 1.9,
                age=t,
                heat=heat,
                softness=0.25 + 0.55 * t,
            )
        )
    return puffs


def _sparks(x: Field, y: Field, seeds: Field, t: float) -> Field:
    glow = np.zeros_like(x)
    for turn, speed, life in seeds:
        age = t / (0.35 + 0.4 * life)
        if 0 < age < 1:
            head, tail = ((0.55 + 0.37 * speed) * (1 - (1 - a) ** 2.5) for a in (age, age * 0.72))
            tail = max(tail, head - 0.2 * (1 - age))
            cos, sin = math.cos(turn * math.tau), math.sin(turn * math.tau)
            gap = stroke(x, y, (tail * cos, tail * sin), (head * cos, head * sin))
            glow = np.maximum(glow, smooth(0.017, 0.002, gap) * (1 - age**3))
    return layer(ramp(0.4 + 0.55 * glow, FLAME), glow)


def explosion(seed: int) -> Field:
    rng = np.random.default_rng(seed)
    cloud = Cloud(rng, 224, "#141216", "#8C8482")
    x, y = cloud.x, cloud.y
    radius, turn = np.hypot(x, y), np.arctan2(y, x) / math.tau
    rays = sample(noise(rng, (128,), 1.1), turn * 128)
    puffs, sparks = rng.random((44, 3)), rng.random((38, 3))
    frames = []
    for frame in range(BLAST_FRAMES):
        t = frame / (BLAST_FRAMES - 1)
        behind = 0.9 * (1 - math.exp(-7.5 * (t + 0.03))) - radius
        ring = smooth(-0.03, 0, behind) * np.exp(-np.abs(behind) / 0.04) * (0.7 + 0.2 * rays)
        flash = smooth(0.5 + 1.6 * t, 0.1, radius / (1 + 0.2 * rays)) * smooth(0.17, 0.02, t)
        frames.append(
            stack(
                layer("#FF8420", 0.8 * smooth(0.95, 0.1, radius) * smooth(0.55, 0.05, t)),
                layer("#FFF2D8", ring * smooth(0.38, 0.08, t)),
                _sparks(x, y, sparks, t),
                cloud.draw(_fireball(puffs, t)),
                layer(ramp(0.72 + 0.4 * flash, FLAME), 1.2 * flash),
            )
        )
    return strip(frames)


def _plume(cloud: Cloud, seeds: Field, t: float, opacity: float) -> Field:
    """Smoke that leans up and right. Each puff is born and gone once in a loop."""
    puffs = []
    for index, (lean, size) in enumerate(seeds):
        age = (t + index / len(seeds)) % 1
        puffs.append(
            Puff(
                x=age * (0.42 + 0.3 * lean),
                y=-0.1 - age * (0.66 - 0.22 * lean),
                radius=(0.17 + 0.14 * age) * (0.8 + 0.4 * size),
                opacity=opacity * float(smooth(0, 0.2, age) * smooth(1, 0.5, age)),
                age=age,
                softness=0.7,
            )
        )
    return cloud.draw(puffs)


def _embers(seeds: Field, t: float, rise: float) -> Field:
    x, y = grid(LOOP_SIZE)
    glow = np.zeros_like(x)
    for across, along, phase in seeds:
        age = (t + phase) % 1
        ember_x = 0.5 * (across - 0.5) + 0.5 * rise * age + 0.03 * math.sin(age * 7 + across * 20)
        ember_y = 0.3 * (along - 0.5) - rise * age
        glow += smooth(0.034, 0, np.hypot(x - ember_x, y - ember_y)) * math.sin(math.pi * age)
    return layer(ramp(0.4 + 0.45 * glow, FLAME), 1.4 * glow)


def fire() -> Field:
    rng = np.random.default_rng(21)
    cloud = Cloud(rng, LOOP_SIZE, "#0E0C10", "#6C6668")
    x, y = cloud.x, cloud.y
    smoke, embers = rng.random((11, 2)), rng.random((8, 3))
    sway, licks = noise(rng, (40, 64, 64), 4.5, 2), noise(rng, (40, 64, 64), 2.8, 2)
    frames = []
    for frame in range(LOOP_FRAMES):
        t = frame / LOOP_FRAMES
        # Both textures scroll one whole period in a loop.
        flow = (t * 40, y * 34 + t * 64, (x + 0.3 * y) * 62)
        high = smooth(0.35, -0.5, y)
        u = x + 0.3 * np.minimum(y, 0) + 0.05 * high * sample(sway, *flow)
        v = (y - 0.07) / np.where(y < 0.07, 1.3, 0.85)
        core = 1 - np.hypot(u, v) / 0.42
        heat = core + (0.08 + 0.13 * high) * sample(licks, *flow) * smooth(-0.5, 0, core)
        flicker = 0.62 + 0.05 * math.sin(math.tau * 3 * t) + 0.04 * math.sin(math.tau * 5 * t)
        frames.append(
            stack(
                layer("#FF6414", flicker * smooth(0.72, 0.1, np.hypot(x, y))),
                layer("#180A08", 0.6 * smooth(0.46, 0.28, np.hypot(x, y))),
                _plume(cloud, smoke, t, 0.72),
                layer(ramp(0.27 + 0.95 * heat, FLAME), smooth(-0.04, 0.12, heat)),
                _embers(embers, t, 0.62),
            )
        )
    return strip(frames)


def smoulder() -> Field:
    rng = np.random.default_rng(22)
    cloud = Cloud(rng, LOOP_SIZE, "#3C3A40", "#B4B0B0")
    smoke, embers = rng.random((8, 2)), rng.random((4, 3))
    times = [frame / LOOP_FRAMES for frame in range(LOOP_FRAMES)]
    return strip([stack(_plume(cloud, smoke, t, 0.22), _embers(embers, t, 0.25)) for t in times])
