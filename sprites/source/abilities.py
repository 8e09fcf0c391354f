"""The abilities that only commanders have. Whatever flies points to the right."""

import numpy as np

from .raster import Field, layer, ramp, shrink, smooth, stack, stroke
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

_GREY = "#D0DAE4", "#66768A"
_SONAR = "#C8F4FF", "#38A8D8"


def _either_side(shape: Field) -> Field:
    return np.minimum(shape, shape[::-1])


def _turret() -> list[Field]:
    rows = -0.3, 0, 0.3
    flashes = union(star(7, 0.25, 0.11, 0, (0.7, y)) for y in rows)
    barrels = union(path([(-0.2, y), (0.48, y)], 0.075) for y in rows)
    house = _either_side(
        plate([(-0.9, -0.01), (-0.84, 0.42), (-0.3, 0.56), (-0.05, 0.42), (-0.05, -0.01)])
    )
    return [solid(flashes, GOLD), solid(barrels, IRON, 22), solid(house, _GREY, 30)]


def _rounds() -> list[Field]:
    parts = []
    for x in np.linspace(-0.72, 0.72, 5):
        case = plate([(x - 0.13, -0.12), (x + 0.13, -0.12), (x + 0.13, 0.6), (x - 0.13, 0.6)])
        tip = plate(
            [(x - 0.11, -0.12), (x - 0.08, -0.42), (x, -0.64), (x + 0.08, -0.42), (x + 0.11, -0.12)]
        )
        parts += [solid(tip, SCARLET, 26), solid(case, GOLD, 32)]
    return [*parts, solid(path([(-0.88, 0.3), (0.88, 0.3)], 0.05), IRON)]


def _bomb() -> list[Field]:
    body = np.hypot((X - 0.2) / 0.7, Y / 0.36) - 1
    fins = _either_side(plate([(-0.25, -0.01), (-0.6, 0.4), (-0.9, 0.4), (-0.8, -0.01)]))
    band = np.maximum(body, np.abs(X - 0.48) - 0.07)
    return [solid(fins, SCARLET), solid(body, _GREY, 90), solid(band, GOLD, 6)]


def _seeker() -> list[Field]:
    body = path([(-0.62, 0), (0.16, 0)], 0.18)
    fins = _either_side(plate([(-0.5, -0.01), (-0.76, 0.36), (-0.92, 0.36), (-0.88, -0.01)]))
    waves = union(path(arc((0.16, 0), reach, -48, 48), 0.04) for reach in (0.36, 0.55, 0.74))
    nose = solid(np.maximum(body, 0.06 - X), _SONAR, 40)
    return [solid(waves, _SONAR), solid(fins, IRON), solid(body, SILVER, 50), nose]


def _harpoon() -> list[Field]:
    head = _either_side(plate([(0.95, -0.005), (0.1, 0.46), (0.28, 0.12), (0.24, -0.005)]))
    fins = _either_side(plate([(-0.42, -0.01), (-0.7, 0.34), (-0.94, 0.34), (-0.8, -0.01)]))
    shaft = path([(-0.72, 0), (0.3, 0)], 0.12)
    return [solid(fins, GOLD), solid(shaft, _GREY, 34), solid(head, SCARLET, 50)]


def _grapnel() -> list[Field]:
    claw = path(arc((0.36, -0.32), 0.32, 90, -95), 0.065)
    barb = plate([(0.4, -0.76), (0.4, -0.5), (0.06, -0.6)])
    shank = union([path([(-0.4, 0), (0.72, 0)], 0.07), hoop((-0.55, 0), 0.14, 0.05)])
    rope = path(arc((-0.66, 0.36), 0.28, 270, 100) + arc((-0.66, 0.9), 0.26, 270, 330), 0.045)
    return [solid(rope, GOLD), solid(union([_either_side(union([claw, barb])), shank]), SILVER, 18)]


def _mine() -> list[Field]:
    turns = range(0, 360, 45)
    horns = union(path([(0, 0), polar(0.76, turn)], 0.07) for turn in turns)
    tips = union(disc(polar(0.78, turn), 0.095) for turn in turns)
    ball, lamp = solid(disc((0, 0), 0.56), IRON, 160), solid(disc((0, 0), 0.15), SCARLET, 30)
    return [solid(horns, _GREY), solid(tips, SCARLET, 24), ball, lamp]


def _net() -> list[Field]:
    gaps = (np.abs((way + 0.2) % 0.4 - 0.2) for way in (X + Y, X - Y))
    mesh = np.maximum(union(gaps) - 0.04, np.maximum(np.abs(X) - 0.8, np.abs(Y - 0.1) - 0.66))
    floats = mirrored(union(disc((x, -0.58), 0.17) for x in (0, 0.66)))
    line = path([(-0.84, -0.58), (0.84, -0.58)], 0.04)
    return [solid(mesh, SILVER, 6), solid(line, GOLD), solid(floats, GOLD, 46)]


def _tracer() -> list[Field]:
    gap = stroke(X, Y, (-0.85, 0), (0.62, 0)) / (0.25 + 0.75 * smooth(-0.9, 0.6, X))
    heat = smooth(0.26, 0.02, gap) * smooth(-0.95, 0.3, X)
    return [layer(ramp(heat, [(0.2, "#FF6414"), (0.6, "#FFC440"), (0.95, "#FFFFFF")]), 1.4 * heat)]


def _three_fish() -> list[Field]:
    runs = ([polar(0.35, turn, (-1, 0)), polar(1.6, turn, (-1, 0))] for turn in (-24, 0, 24))
    return [part for a, b in runs for part in (solid(path([a, b], 0.1), SILVER, 26), _nose(b))]


def _nose(at: tuple[float, float]) -> Field:
    return solid(disc(at, 0.12), SCARLET, 26)


def _flare() -> list[Field]:
    halo = layer("#FFF4C0", smooth(0.95, 0.1, np.hypot(X, Y)) ** 2)
    return [halo, solid(star(8, 0.6, 0.2, 22), GOLD, 30), solid(star(4, 0.9, 0.16, 0), SILVER, 30)]


def _prow() -> list[Field]:
    hull = _either_side(plate([(-0.9, -0.01), (-0.9, 0.42), (0, 0.42), (0.92, -0.01)]))
    return [solid(hull, IRON, 50), solid(np.maximum(hull, 0.1 - X - 0.5 * np.abs(Y)), SCARLET, 30)]


def _whirl() -> list[Field]:
    def arm(start: int) -> Field:
        return path([polar(0.06 + 0.027 * n, start + 13 * n) for n in range(29)], 0.07)

    return [solid(union(map(arm, (0, 120, 240))), _SONAR, 16)]


def _rockets() -> list[Field]:
    parts = []
    for x, y in (0.2, -0.55), (0.5, 0), (0.2, 0.55):
        flame = plate([(x - 0.55, y - 0.13), (x - 1.1, y), (x - 0.55, y + 0.13)])
        nose = plate([(x, y - 0.2), (x + 0.42, y), (x, y + 0.2)])
        body = path([(x - 0.5, y), (x, y)], 0.14)
        parts += [solid(flame, GOLD), solid(body, _GREY, 30), solid(nose, SCARLET, 26)]
    return parts


def abilities() -> Field:
    frames = _turret, _rounds, _bomb, _seeker, _harpoon, _grapnel, _mine, _net, _tracer
    bosses = _three_fish, _flare, _prow, _whirl
    return np.hstack([shrink(stack(*parts()), 3) for parts in (*frames, *bosses, _rockets)])
