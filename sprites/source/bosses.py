"""A sheet for each boss: its body guarded, its body bared, a joint, and then its limbs.

A body's frame is 3.6 cells wide, and a limb's 5, with the middle of its shape in the middle.
"""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import ndimage

from game.rules.content.bodies import BODIES
from game.rules.ships import walked

from .raster import Field, Point, blur, depth, layer, lighting, noise, ramp, shift, smooth, stack
from .relief import (
    GOLD,
    SIDE,
    SILVER,
    Paint,
    X,
    Y,
    arc,
    disc,
    mirrored,
    path,
    plate,
    polar,
    solid,
    union,
)

_FRAME = 400
_PITCH = 0.4  # of a limb's cells
_BLACK = "#20242C", "#000000"
_IVORY = "#FFFDF0", "#C8B488"
_MAW = "#F04838", "#500810"
_GLOW = "#FFF6B0", "#FF9010"
_STEEL = "#BDEDE8", "#1C5C70"
_FIN = "#FF9A58", "#B02830"
_PLUMAGE = "#A898E0", "#30246C"
_DOWN = "#F4F0FF", "#9088C0"
_HIDE = "#C89870", "#5C3828"
_MUZZLE = "#F0CCA4", "#946848"
_MANTLE = "#FF7058", "#70103C"
_SUCKER = "#FFE0C8", "#D08878"

_GRAIN = noise(np.random.default_rng(5), X.shape, 5, 2)
_BLOTCHES = noise(np.random.default_rng(6), X.shape, 22, 2)
_SCALES = np.abs(np.sin(34 * X + 26 * Y) * np.sin(34 * X - 26 * Y)) * 2.2


def _flesh(shape: Field, paint: Paint, bevel: float, skin: Field = _GRAIN) -> Field:
    """Like `solid`, but rounder, mottled and wet."""
    mask = (shape < 0) * 1.0
    inside = depth(mask)
    rise = np.sqrt(1 - (1 - np.clip(inside / bevel, 0, 1)) ** 2)
    diffuse, highlight = lighting(blur(rise * bevel * 0.75, 3) + 0.9 * skin)
    shade = 0.35 * (X + Y) + 1.1 * (0.7 - rise) + 0.16 * _BLOTCHES
    colour = ramp(shade, [(-0.9, paint[0]), (0.9, paint[1])]) * (0.35 + 0.65 * diffuse)[..., None]
    return stack(
        layer("#04101C", 0.55 * blur(shift(mask, 8, 13), 9) + 0.9 * smooth(-5, -2, inside)),
        layer(colour + 0.4 * highlight[..., None], mask),
    )


def _oval(at: Point, wide: float, tall: float) -> Field:
    return np.asarray(np.hypot((X - at[0]) / wide, (Y - at[1]) / tall) - 1)


def _rounded(shape: Field, radius: float = 14) -> Field:
    return 0.5 - blur((shape < 0) * 1.0, radius)


def _awash(*parts: Field) -> Field:
    """With foam where it meets the water."""
    picture = stack(*parts)
    outside = -depth(picture[..., 3]) + 5 * _BLOTCHES
    foam = (
        smooth(20, 4, outside) * smooth(-1.2, 0.8, _GRAIN) * smooth(0.99, 0.9, np.hypot(X, Y) / 1.2)
    )
    return stack(layer("#E8FAFF", 0.75 * foam), picture)


def _eye(at: Point, radius: float, pupil: Point) -> list[Field]:
    iris, slit = disc(at, radius), _oval(at, pupil[0] * radius, pupil[1] * radius)
    glint = disc((at[0] - 0.35 * radius, at[1] - 0.4 * radius), 0.14 * radius)
    return [
        solid(iris, _GLOW, 90 * radius),
        solid(slit, _BLACK, 6),
        layer("#FFFFFF", (glint < 0) * 0.9),
    ]


def _barracuda(bared: bool) -> list[Field]:
    gape = 0.22 if bared else 0.07
    skull = [(-0.01, -0.93), (0.36, -0.86), (0.74, -0.4), (0.84, 0.1), (0.7, 0.48), (-0.01, 0.36)]
    jaw = _oval((0, 0.42 + gape / 2), 0.8, 0.3 + gape * 0.6)
    gills = mirrored(
        union(plate([(0.5, y), (0.97, y - 0.26), (0.7, y + 0.3)]) for y in (-0.5, -0.2, 0.1))
    )
    stripes = mirrored(
        union(plate([(0.05, y), (0.6, y + 0.12), (0.05, y + 0.11)]) for y in (-0.74, -0.52, -0.3))
    )
    spots = np.linspace(0.06, 0.62, 5)
    upper = mirrored(
        union(plate([(x - 0.06, 0.3), (x + 0.06, 0.3), (x, 0.6 - 0.1 * x)]) for x in spots)
    )
    low = 0.64 + gape * 0.9
    lower = mirrored(
        union(
            plate(
                [
                    (x, low - x**2 / 2),
                    (x + 0.12, low - x**2 / 1.6),
                    (x + 0.06, low - 0.2 - x**2 / 2),
                ]
            )
            for x in spots[:4]
        )
    )
    brows = mirrored(plate([(0.2, 0.0), (0.74, -0.3), (0.76, -0.12), (0.26, 0.08)]))
    crest = mirrored(plate([(-0.01, -0.98), (0.07, -0.5), (-0.01, 0.1)]))
    return [
        _flesh(gills, _FIN, 20),
        _flesh(jaw, _STEEL, 40, _SCALES),
        _flesh(_oval((0, 0.42 + gape / 2), 0.68, 0.18 + gape * 0.6), _GLOW if bared else _MAW, 50),
        solid(lower, _IVORY, 10),
        solid(upper, _IVORY, 10),
        _flesh(_rounded(mirrored(plate(skull))), _STEEL, 150, _SCALES),
        layer("#0C3444", 0.55 * blur((stripes < 0) * 1.0, 3)),
        _flesh(crest, _FIN, 14),
        *_eye((-0.5, 0.04), 0.16, (0.45, 0.6)),
        *_eye((0.5, 0.04), 0.16, (0.45, 0.6)),
        _flesh(brows, ("#3C8494", "#0C2C3C"), 16),
    ]


def _owl(bared: bool) -> list[Field]:
    ruff = [
        _flesh(
            union(path([polar(0.4, t), polar(reach, t)], 0.11) for t in range(turn, 360, 24)),
            _PLUMAGE,
            24,
        )
        for reach, turn in ((0.84, 0), (0.7, 12))
    ]
    tufts = mirrored(plate([(0.1, -0.5), (0.86, -0.95), (0.66, -0.3)]))
    face = mirrored(disc((0.4, 0), 0.42))
    rays = 0.9 * np.sin(30 * np.arctan2(Y, np.abs(X) - 0.44))
    lids = mirrored(np.maximum(disc((0.44, 0), 0.28), Y - 0.08 + 0.25 * (X - 0.44)))
    brows = mirrored(plate([(-0.01, 0.08), (-0.01, -0.2), (0.84, -0.56), (0.7, -0.3)]))
    beak = mirrored(plate([(-0.01, 0.04), (0.16, 0.26), (-0.01, 0.76)]))
    return [
        *ruff,
        _flesh(tufts, _PLUMAGE, 30),
        _flesh(disc((0, -0.02), 0.62), _PLUMAGE, 120, _SCALES),
        _flesh(face, _DOWN, 50, rays),
        *_eye((-0.44, 0), 0.26, (0.5, 0.5)),
        *_eye((0.44, 0), 0.26, (0.5, 0.5)),
        *([] if bared else [_flesh(lids, _PLUMAGE, 30)]),
        solid(beak, GOLD, 30),
        _flesh(brows, ("#6C5CB0", "#181040"), 20),
    ]


def _walrus(bared: bool) -> list[Field]:
    folds = 2.5 * np.sin(26 * np.hypot(X, Y - 0.2) + _BLOTCHES) + _GRAIN
    helm = np.maximum(_oval((0, -0.3), 0.72, 0.56), Y + 0.4 - 0.1 * np.abs(X))
    spikes = union(
        plate([(x - 0.13, -0.6), (x * 1.3, -0.99 + x * x), (x + 0.13, -0.6)])
        for x in (-0.5, -0.25, 0, 0.25, 0.5)
    )
    whiskers = mirrored(
        union(path([(0.36, 0.2 + n / 12), (0.9, 0.1 + n / 6)], 0.008) for n in range(4))
    )
    pores = mirrored(
        union(disc((x, y), 0.016) for x in (0.16, 0.28, 0.4) for y in (0.16, 0.27, 0.38))
    )
    stumps = mirrored(_rounded(plate([(0.14, 0.4), (0.42, 0.4), (0.38, 0.8), (0.26, 0.99)]), 5))
    ice = "#FFFFFF", "#58A8D8"
    eyes = [
        part
        for x in (-0.36, 0.36)
        for part in _eye((x, -0.24), 0.13 if bared else 0.09, (0.5, 0.5))
    ]
    return [
        _flesh(_oval((0, 0.02), 0.9, 0.86), _HIDE, 170, folds),
        _flesh(_oval((0, 0.56), 0.26, 0.26 if bared else 0.1), _GLOW if bared else _MAW, 30),
        solid(stumps, _IVORY, 34),
        _flesh(mirrored(_oval((0.27, 0.22), 0.36, 0.3)), _MUZZLE, 80),
        solid(pores, _BLACK, 3),
        layer("#FFF8E8", blur((whiskers < 0) * 0.9, 1)),
        _flesh(_oval((0, -0.03), 0.16, 0.11), ("#58403C", "#100808"), 30),
        *eyes,
        *([] if bared else [solid(spikes, ice, 30), solid(helm, ice, 60)]),
        _flesh(mirrored(plate([(0.14, -0.24), (0.58, -0.46), (0.58, -0.34)])), _HIDE, 10),
    ]


def _kraken(bared: bool) -> list[Field]:
    curls = (path(arc(polar(0.74, t), 0.15, t + 140, t + 400), 0.065) for t in range(20, 360, 45))
    warts = union(disc(polar(0.58 + 0.07 * (t % 3 - 1), t), 0.035) for t in range(0, 360, 23))
    mantle = np.hypot(X, Y) - 0.74 - 0.04 * np.sin(8 * np.arctan2(Y, X))
    opening = 0.5 if bared else 0.07
    lids = np.maximum(disc((0, 0), 0.52), opening * (1 - (X / 0.52) ** 2) - np.abs(Y))
    return [
        _flesh(union(curls), _MANTLE, 20),
        _flesh(mantle, _MANTLE, 160, 2 * _GRAIN),
        _flesh(warts, _SUCKER, 10),
        *_eye((0, 0), 0.47, (0.16, 0.8)),
        _flesh(lids, ("#E04858", "#500830"), 70),
    ]


Spine = Sequence[tuple[Point, float, float]]
"""Points along a limb, each with how far along it is, from 0 to 1, and its heading in degrees."""


def _spine(steps: str) -> Spine:
    cells = np.array([(col, row) for row, col in walked(steps)], dtype=float)
    cells = (cells - (cells.min(axis=0) + cells.max(axis=0)) / 2) * _PITCH
    line = np.vstack([cells[0], cells[1:-1], cells[-1] + 0.4 * (cells[-1] - cells[-2])])
    along = np.linspace(0, len(line) - 1, 60)
    x, y = (
        ndimage.gaussian_filter1d(np.interp(along, range(len(line)), axis), 3, mode="nearest")
        for axis in line.T
    )
    headings = np.degrees(np.arctan2(np.gradient(y), np.gradient(x)))
    return [((x[n], y[n]), n / 59, headings[n]) for n in range(60)]


def _tube(spine: Spine, root: float, tip: float) -> Field:
    return union(disc(at, root + (tip - root) * share**1.6) for at, share, _ in spine)


def _fringe(spine: Spine, reach: float, width: float, lean: float) -> Field:
    """Quills on both sides, which lean towards the tip."""
    quills = (
        path([at, polar(reach, way + side * lean, at)], width)
        for at, _, way in spine
        for side in (-1, 1)
    )
    return union(quills)


def _fin(spine: Spine) -> list[Field]:
    web, rays = _fringe(spine[6:54:3], 0.17, 0.045, 60), _fringe(spine[6:54:6], 0.2, 0.008, 60)
    return [
        _flesh(web, _FIN, 14),
        solid(rays, _IVORY, 3),
        _flesh(_tube(spine, 0.17, 0.02), _STEEL, 40, _SCALES),
    ]


def _tail(spine: Spine) -> list[Field]:
    (at, _, way) = spine[50]
    fluke = plate(
        [spine[46][0], polar(0.34, way - 42, at), polar(0.14, way, at), polar(0.34, way + 42, at)]
    )
    spines = _fringe(spine[8:40:5], 0.19, 0.02, 50)
    return [
        _flesh(union([fluke, spines]), _FIN, 16),
        _flesh(_tube(spine[:52], 0.2, 0.05), _STEEL, 50, _SCALES),
    ]


def _wing(spine: Spine) -> list[Field]:
    feathers = [
        _flesh(
            _rounded(
                plate(
                    [
                        polar(0.07, way + 180, at),
                        polar(0.2, way + side * 82, at),
                        polar(0.36, way + side * 38, at),
                        polar(0.12, way, at),
                    ]
                ),
                4,
            ),
            _DOWN if n % 2 else _PLUMAGE,
            14,
        )
        for n, (at, _, way) in enumerate(spine[50:2:-5])
        for side in (-1, 1)
    ]
    return [*feathers, _flesh(_tube(spine, 0.11, 0.02), _PLUMAGE, 36, _SCALES)]


def _talon(spine: Spine) -> list[Field]:
    at, _, way = spine[46]
    claws = (
        plate(
            [polar(0.05, way + t + 90, at), polar(0.3, way + t, at), polar(0.05, way + t - 90, at)]
        )
        for t in (-42, 0, 42)
    )
    leg = _flesh(_tube(spine[:48], 0.11, 0.07), GOLD, 26, _SCALES)
    return [
        solid(union(claws), SILVER, 10),
        leg,
        _flesh(_fringe(spine[:12:2], 0.12, 0.07, 50), _PLUMAGE, 24),
    ]


def _tusk(spine: Spine) -> list[Field]:
    return [
        _flesh(_tube(spine, 0.16, 0.012), _IVORY, 44, 0.2 * _GRAIN),
        _flesh(_tube(spine[:8], 0.19, 0.19), _MUZZLE, 44),
    ]


def _flipper(spine: Spine) -> list[Field]:
    at, _, way = spine[46]
    toes = union(path([at, polar(0.24, way + t, at)], 0.045) for t in (-40, -20, 0, 20, 40))
    return [
        _flesh(toes, ("#846048", "#302018"), 14),
        _flesh(_tube(spine[:50], 0.19, 0.08), _HIDE, 50, 2 * _GRAIN),
    ]


def _arm(spine: Spine) -> list[Field]:
    rows = (
        (polar(0.07 * (1 - share), way + 90 * (-1) ** n, at), share)
        for n, (at, share, way) in enumerate(spine[3:55:3])
    )
    suckers = union(np.abs(disc(at, 0.034 - 0.02 * share)) - 0.012 for at, share in rows)
    return [
        _flesh(_tube(spine, 0.19, 0.022), _MANTLE, 50, 1.5 * _GRAIN),
        solid(suckers, _SUCKER, 5),
    ]


_BODIES = {"barracuda": _barracuda, "owl": _owl, "walrus": _walrus, "kraken": _kraken}
_JOINTS = {"barracuda": _STEEL, "owl": _PLUMAGE, "walrus": _HIDE, "kraken": _MANTLE}
_LIMBS: dict[str, Callable[[Spine], list[Field]]] = {
    "fin": _fin,
    "tail": _tail,
    "wing": _wing,
    "talon": _talon,
    "tusk": _tusk,
    "flipper": _flipper,
    "arm": _arm,
}


def sheet(boss: str) -> Field:
    frames = [_awash(*_BODIES[boss](bared)) for bared in (False, True)]
    frames.append(_flesh(path([(0, 0), (1.6 * _PITCH, 0)], 0.15), _JOINTS[boss], 44))
    for limb in BODIES[boss].limbs:
        frames.append(stack(*_LIMBS[limb.name.split()[-1].lower()](_spine(limb.path))))
    scale = _FRAME / SIDE
    softened = (ndimage.gaussian_filter(frame, (0.7, 0.7, 0)) for frame in frames)
    return np.hstack([ndimage.zoom(frame, (scale, scale, 1), order=1) for frame in softened])
