"""A sign for each perk, in the order of `game/window/board/perks.py`."""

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

_BLUE = "#C8F4FF", "#38A8D8"
_WOOD = "#E0A868", "#7C4A1C"


def _box(x: float, y: float, wide: float, tall: float) -> Field:
    outside: Field = np.maximum(np.abs(X - x) - wide, np.abs(Y - y) - tall)
    return outside


def _flame(x: float, size: float) -> Field:
    tongue = (0.05, -1.5), (0.3, -0.85), (0.5, -1.05), (0.62, -0.4), (-0.62, -0.4), (-0.3, -0.95)
    tip = plate([(x + size * dx, 0.7 + size * (dy - 0.1)) for dx, dy in tongue])
    return union([disc((x, 0.7 - 0.48 * size), 0.62 * size), tip])


def _hydrophone() -> list[Field]:
    band, cups = path(arc((0, 0.05), 0.62, 180, 360), 0.08), path([(0.62, 0.1), (0.62, 0.5)], 0.22)
    return [solid(band, SILVER), solid(mirrored(cups), _BLUE, 40)]


def _ping() -> list[Field]:
    clapper = disc((0, 0.62), 0.16)
    skirt = mirrored(
        plate([(-0.01, -0.3), (0.42, -0.3), (0.52, 0.25), (0.76, 0.55), (-0.01, 0.55)])
    )
    bell = union([skirt, disc((0, -0.3), 0.42), hoop((0, -0.76), 0.1, 0.04)])
    return [solid(clapper, IRON), solid(bell, GOLD, 70)]


def _spotter() -> list[Field]:
    barrels = mirrored(path([(0.3, -0.5), (0.42, 0.2)], 0.2))
    rims, glass = mirrored(disc((0.45, 0.3), 0.38)), mirrored(disc((0.45, 0.3), 0.26))
    return [solid(union([barrels, _box(0, -0.2, 0.3, 0.1), rims]), IRON, 30), solid(glass, _BLUE)]


def _prisoners() -> list[Field]:
    bars = union(path([(x, -0.7), (x, 0.7)], 0.07) for x in (-0.54, -0.18, 0.18, 0.54))
    return [
        solid(bars, SILVER, 16),
        solid(union(_box(0, y, 0.75, 0.08) for y in (-0.6, 0.6)), IRON),
    ]


def _lookout() -> list[Field]:
    eye = np.maximum(disc((0, 0.6), 1.08), disc((0, -0.6), 1.08))
    return [
        solid(eye, SILVER, 30),
        solid(disc((0, 0), 0.38), _BLUE),
        solid(disc((0, 0), 0.16), IRON),
    ]


def _coastwatcher() -> list[Field]:
    tower = mirrored(plate([(-0.01, -0.35), (0.2, -0.35), (0.38, 0.88), (-0.01, 0.88)]))
    beams = mirrored(plate([(0.1, -0.55), (0.92, -0.8), (0.92, -0.3)]))
    stripe, lamp = np.maximum(tower, np.abs(Y - 0.25) - 0.17), disc((0, -0.55), 0.2)
    return [solid(beams, GOLD), solid(tower, SILVER, 30), solid(stripe, SCARLET), solid(lamp, GOLD)]


def _searchlight() -> list[Field]:
    beam = plate([(-0.4, -0.2), (0.92, -0.62), (0.92, 0.62), (-0.4, 0.2)])
    return [solid(beam, ("#FFFFFF", "#FFD040"), 8), solid(_box(-0.6, 0, 0.28, 0.34), IRON, 40)]


def _twin_tubes() -> list[Field]:
    tubes = mirrored(path([(0.32, -0.45), (0.32, 0.65)], 0.2))
    noses = np.maximum(tubes, Y + 0.3)
    return [
        solid(tubes, SILVER, 40),
        solid(noses, SCARLET, 30),
        solid(_box(0, 0.3, 0.66, 0.08), IRON),
    ]


def _shrapnel() -> list[Field]:
    shards = union(star(3, 0.3, 0.12, turn, polar(0.72, turn)) for turn in range(45, 360, 90))
    return [solid(shards, SILVER), solid(star(8, 0.45, 0.24), SCARLET, 30)]


def _wildfire() -> list[Field]:
    return [solid(_flame(0, 1), SCARLET, 40), solid(_flame(0, 0.5), GOLD, 30)]


def _fire_control() -> list[Field]:
    cog = np.maximum(union([disc((0, 0), 0.62), star(8, 0.95, 0.5)]), disc((0, 0), 0.82))
    return [solid(cog, SILVER, 24), solid(disc((0, 0), 0.3), SCARLET, 24)]


def _flooding() -> list[Field]:
    drop = union([disc((0, 0.28), 0.55), plate([(0, -0.92), (0.48, 0), (-0.48, 0)])])
    return [solid(drop, _BLUE, 90)]


def _hot_streak() -> list[Field]:
    def chevron(x: float) -> Field:
        return path([(x - 0.2, -0.55), (x + 0.2, 0), (x - 0.2, 0.55)], 0.12)

    return [solid(chevron(-0.5), SILVER), solid(chevron(0), GOLD), solid(chevron(0.5), SCARLET)]


def _salvage() -> list[Field]:
    buoy = hoop((0, 0), 0.6, 0.22)
    bands = np.maximum(buoy, np.minimum(np.abs(X), np.abs(Y)) - 0.2)
    return [solid(buoy, SILVER, 50), solid(bands, SCARLET, 30)]


def _patience() -> list[Field]:
    glass = mirrored(plate([(-0.01, -0.7), (0.5, -0.7), (0.07, 0), (0.5, 0.7), (-0.01, 0.7)]))
    ends = union(_box(0, y, 0.62, 0.09) for y in (-0.75, 0.75))
    return [solid(glass, _BLUE, 20), solid(np.maximum(glass, 0.3 - Y), GOLD), solid(ends, _WOOD)]


def _last_stand() -> list[Field]:
    shank = [path([(0, -0.5), (0, 0.75)], 0.09), path([(-0.35, -0.3), (0.35, -0.3)], 0.08)]
    arms = [path(arc((0, 0.1), 0.68, 15, 165), 0.1), hoop((0, -0.68), 0.15, 0.06)]
    return [solid(union([*shank, *arms]), SILVER, 20)]


def _scavenger() -> list[Field]:
    legs = [(-0.45, 0.75), *arc((0, -0.15), 0.45, 180, 360), (0.45, 0.75)]
    magnet = np.maximum(path(legs, 0.21), Y - 0.75)
    return [solid(magnet, SCARLET, 40), solid(np.maximum(magnet, 0.4 - Y), SILVER, 20)]


def _gambler() -> list[Field]:
    pips = union(disc(at, 0.13) for at in [(0, 0), *(polar(0.52, t) for t in range(45, 360, 90))])
    return [solid(_box(0, 0, 0.68, 0.68), SILVER, 40), solid(pips, SCARLET)]


def _flight_deck() -> list[Field]:
    blades = (path([polar(0.35, turn), polar(0.72, turn)], 0.17) for turn in (-90, 30, 150))
    return [solid(union(blades), SILVER, 36), solid(disc((0, 0), 0.24), GOLD, 40)]


def _deep_hold() -> list[Field]:
    crate = _box(0, 0, 0.7, 0.7)
    frame = union([np.abs(crate + 0.08) - 0.09, mirrored(path([(-0.6, -0.6), (0.6, 0.6)], 0.08))])
    return [solid(crate, _WOOD, 8), solid(frame, GOLD)]


def _close_ear() -> list[Field]:
    waves = (path(arc((-0.6, 0), reach, -42, 42), 0.08) for reach in (0.6, 0.98, 1.36))
    return [solid(union(waves), _BLUE), solid(disc((-0.56, 0), 0.26), GOLD, 40)]


def _prize_crew() -> list[Field]:
    lid = np.maximum(path([(-0.4, -0.1), (0.4, -0.1)], 0.42), Y + 0.08)
    chest = union([lid, _box(0, 0.32, 0.8, 0.34)])
    return [solid(chest, _WOOD, 30), solid(_box(0, 0, 0.14, 0.22), GOLD)]


def _breach() -> list[Field]:
    return [solid(np.maximum(_box(0, 0, 0.76, 0.7), -star(7, 0.62, 0.26)), SILVER, 24)]


def _incendiary() -> list[Field]:
    stick = path([(-0.62, 0.8), (0, 0.1)], 0.09)
    return [
        solid(stick, _WOOD),
        solid(star(9, 0.66, 0.34, at=(0.2, -0.2)), SCARLET, 30),
        solid(disc((0.2, -0.2), 0.22), GOLD),
    ]


def _crows_nest() -> list[Field]:
    tub, flag = (
        plate([(-0.6, -0.1), (0.6, -0.1), (0.42, 0.5), (-0.42, 0.5)]),
        [(0, -0.9), (0.62, -0.66), (0, -0.42)],
    )
    return [
        solid(path([(0, -0.86), (0, 0.86)], 0.08), SILVER),
        solid(plate(flag), SCARLET),
        solid(tub, _WOOD, 24),
    ]


def _heavy_shells() -> list[Field]:
    weight = plate([(-0.44, -0.3), (0.44, -0.3), (0.78, 0.74), (-0.78, 0.74)])
    return [solid(hoop((0, -0.52), 0.24, 0.08), GOLD), solid(weight, SILVER, 50)]


def _early_warning() -> list[Field]:
    glass = mirrored(plate([(-0.01, -0.7), (0.5, -0.7), (0.08, 0), (0.5, 0.7), (-0.01, 0.7)]))
    return [
        solid(disc((0, 0), 0.86), SCARLET, 30),
        solid(np.maximum(glass, disc((0, 0), 0.7)), SILVER, 20),
    ]


def _drill() -> list[Field]:
    whistle = union([disc((-0.25, 0.2), 0.5), _box(0.3, -0.14, 0.56, 0.16)])
    return [solid(whistle, SILVER, 40), solid(disc((-0.25, 0.2), 0.16), IRON)]


def _bunkers() -> list[Field]:
    hoops = union(_box(0, y, 0.6, 0.05) for y in (-0.3, 0.3))
    return [solid(_box(0, 0, 0.54, 0.78), SCARLET, 70), solid(hoops, GOLD)]


def _range_finder() -> list[Field]:
    legs = mirrored(plate([(-0.01, -0.6), (0.14, -0.66), (0.66, 0.86), (0.02, -0.2)]))
    return [
        solid(path(arc((0, -0.6), 0.95, 58, 122), 0.05), GOLD),
        solid(legs, SILVER),
        solid(disc((0, -0.64), 0.2), GOLD, 30),
    ]


def _plating() -> list[Field]:
    rivets = union(disc((x, y), 0.07) for x in (-0.5, 0, 0.5) for y in (-0.42, 0.42))
    return [solid(_box(0, 0, 0.76, 0.66), _BLUE, 40), solid(rivets, SILVER, 10)]


def _berth() -> list[Field]:
    sling = np.maximum(hoop((0, -0.5), 0.8, 0.18), -0.2 - Y)
    posts = mirrored(path([(0.8, -0.6), (0.8, 0.75)], 0.08))
    return [solid(sling, SILVER, 30), solid(posts, _WOOD)]


def perks() -> Field:
    frames = (
        _hydrophone, _ping, _spotter, _prisoners, _lookout, _coastwatcher, _searchlight,
        _twin_tubes, _shrapnel, _wildfire, _fire_control, _flooding, _hot_streak, _salvage,
        _patience, _last_stand, _scavenger, _gambler, _flight_deck, _deep_hold, _close_ear,
        _prize_crew, _breach, _incendiary, _crows_nest, _heavy_shells, _early_warning, _drill,
        _bunkers, _range_finder, _plating, _berth,
    )  # fmt: skip
    return np.hstack([shrink(stack(*parts()), 3) for parts in frames])
