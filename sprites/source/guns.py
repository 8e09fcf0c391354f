"""A sign for each gun, in the order of `game/rules/content/guns.py`; and thin ice."""

from itertools import pairwise

import numpy as np

from .raster import Field, blur, layer, noise, shrink, smooth, stack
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


def _cannon() -> list[Field]:
    barrel = union([path([(-0.4, 0.15), (0.62, -0.42)], 0.2), disc((-0.42, 0.16), 0.3)])
    return [solid(barrel, SILVER, 40), solid(hoop((-0.15, 0.45), 0.26, 0.1), GOLD)]


def _battery() -> list[Field]:
    shells = (path([(x, -0.5), (x, 0.3)], 0.2) for x in (-0.56, 0, 0.56))
    cases = (
        plate([(x - 0.22, 0), (x + 0.22, 0), (x + 0.22, 0.72), (x - 0.22, 0.72)])
        for x in (-0.56, 0, 0.56)
    )
    return [solid(union(shells), SILVER, 36), solid(union(cases), GOLD, 26)]


def _mortar() -> list[Field]:
    fuse = path([(0.2, -0.3), (0.5, -0.62)], 0.09)
    return [
        solid(fuse, GOLD),
        solid(disc((-0.1, 0.2), 0.62), SILVER, 120),
        solid(star(6, 0.3, 0.12, at=(0.58, -0.66)), SCARLET),
    ]


def _searchlight() -> list[Field]:
    beam = plate([(-0.4, 0.2), (0.3, -0.9), (0.9, -0.3), (-0.2, 0.4)])
    return [solid(beam, ("#FFFFFF", "#FFE060"), 8), solid(disc((-0.45, 0.45), 0.38), IRON, 50)]


def _lance() -> list[Field]:
    head = plate([(0.88, -0.88), (0.52, 0.1), (0.26, -0.26), (-0.1, -0.52)])
    return [solid(path([(-0.74, 0.74), (0.4, -0.4)], 0.11), GOLD), solid(head, SILVER, 40)]


def _turret() -> list[Field]:
    barrels = mirrored(path([(0.2, 0), (0.2, -0.8)], 0.1))
    house = mirrored(plate([(-0.01, -0.22), (0.46, -0.22), (0.74, 0.3), (0.6, 0.8), (-0.01, 0.8)]))
    return [solid(barrels, GOLD), solid(house, SILVER, 50)]


def _tubes() -> list[Field]:
    periscope = path([(-0.2, 0.5), (-0.2, -0.55), (0.35, -0.55)], 0.17)
    wave = path([(x / 10, 0.62 + 0.1 * np.sin(x * 0.9)) for x in range(-8, 9)], 0.09)
    return [
        solid(periscope, SILVER, 30),
        solid(disc((0.45, -0.55), 0.24), SCARLET),
        solid(wave, ("#E0FAFF", "#48B0E0")),
    ]


def _jammer() -> list[Field]:
    waves = union(path(arc((-0.6, 0), reach, -42, 42), 0.09) for reach in (0.4, 0.85, 1.3))
    return [solid(waves, SILVER), solid(path([(-0.7, 0.7), (0.7, -0.7)], 0.12), SCARLET)]


def _teeth(count: int, reach: float) -> Field:
    spots = np.linspace(-0.8, 0.8, count + 1)
    row = union(plate([(a, -0.7), (b, -0.7), ((a + b) / 2, reach)]) for a, b in pairwise(spots))
    return np.minimum(row, row[::-1])


def _bite() -> list[Field]:
    return [solid(_teeth(3, -0.05), SILVER, 24)]


def _frenzy() -> list[Field]:
    return [solid(star(9, 0.98, 0.6), SCARLET), solid(_teeth(4, -0.05), SILVER, 20)]


def _glare() -> list[Field]:
    white = np.maximum(disc((0, 0.6), 1.08), disc((0, -0.6), 1.08))
    return [
        solid(white, SILVER, 30),
        solid(disc((0, 0), 0.4), GOLD, 30),
        solid(disc((0, 0), 0.18), IRON),
    ]


def _wingbeat() -> list[Field]:
    return [
        solid(
            path([(-0.6, 0.5), polar(1.4 - 0.16 * n, -56 + 19 * n, (-0.6, 0.5))], 0.14), SILVER, 24
        )
        for n in range(4)
    ]


def _claw() -> list[Field]:
    toes = (
        disc(polar(0.9, 205 - 4 * n, (x + 0.8, 0)), 0.2 - n / 110)
        for x in (-0.55, 0, 0.55)
        for n in range(-5, 20)
    )
    return [solid(union(toes), GOLD, 24)]


def _stoop() -> list[Field]:
    half = plate([(-0.01, -0.1), (0.9, -0.8), (0.6, 0.1), (0.2, 0.4), (-0.01, 0.9)])
    return [solid(mirrored(half), SILVER, 40)]


def _gore() -> list[Field]:
    tusk = np.maximum(disc((-0.1, -0.2), 0.98), -disc((-0.5, -0.5), 1.1))
    return [solid(np.maximum(tusk, -0.7 - Y), ("#FFFDF0", "#D8C498"), 40)]


def _stampede() -> list[Field]:
    return [
        solid(path([(x - 0.25, -0.6), (x + 0.25, 0), (x - 0.25, 0.6)], 0.12), SILVER, 20)
        for x in (-0.5, 0, 0.5)
    ]


def _grip() -> list[Field]:
    curl = (disc(polar(0.72 - n / 110, 110 + 7 * n), 0.24 - n / 380) for n in range(62))
    return [solid(union(curl), SCARLET, 36)]


def _whirlpool() -> list[Field]:
    arms = (path(arc(polar(0.36, t), 0.42, t + 170, t + 370), 0.11) for t in (0, 120, 240))
    return [solid(union(arms), ("#E0FAFF", "#48B0E0"), 20)]


def guns() -> Field:
    frames = (
        _cannon, _battery, _mortar, _searchlight, _lance, _turret, _tubes, _jammer, _bite,
        _frenzy, _glare, _wingbeat, _claw, _stoop, _gore, _stampede, _grip, _whirlpool,
    )  # fmt: skip
    return np.hstack([shrink(stack(*parts()), 4) for parts in frames])


def _pane(seed: int) -> Field:
    """Clear enough to show a ship, with a white rim and cracks."""
    rng = np.random.default_rng(seed)
    inside = 0.93 - (X**10 + Y**10) ** 0.1 + 0.015 * noise(rng, X.shape, 14, 2)
    cracks = smooth(0.05, 0, np.abs(noise(rng, X.shape, 90, 3)))
    frost = 0.42 + 0.06 * noise(rng, X.shape, 30, 3) + 0.5 * smooth(0.16, 0, inside) + 0.3 * cracks
    return shrink(layer("#E4F6FF", blur(frost * (inside > 0), 1.5)), 4)


def thin_ice() -> Field:
    return np.hstack([_pane(seed) for seed in range(4)])
