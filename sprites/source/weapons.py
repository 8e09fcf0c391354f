"""The special weapons, and the mark on a ship that the sonar has found."""

import math

import numpy as np

from .fittings import BLACK, DARK, GLASS, PALE, RED, STEEL, WHITE, YELLOW
from .marks import NIGHT, SIZE, within
from .model import FINE
from .raster import (
    Field,
    depth,
    grid,
    layer,
    mix,
    noise,
    ramp,
    rgb,
    shrink,
    smooth,
    stack,
    stroke,
)
from .shipyard import lit
from .sonar import scope

UNIT = SIZE / 2  # sprite pixels from the middle of a frame to its edge


def _coat(paint: Field, *coats: tuple[str, Field]) -> Field:
    """Each colour goes where its field is negative."""
    for colour, gap in coats:
        paint = mix(paint, rgb(colour), smooth(0.004, -0.004, gap))
    return paint


def _outlined(colour: Field, body: Field) -> Field:
    return stack(layer(NIGHT, 0.9 * smooth(-6, -3, depth(body))), layer(colour, body))


def _dome(half: Field | float, across: Field) -> Field:
    return np.asarray(np.sqrt(np.maximum(np.maximum(half, 0) ** 2 - across**2, 0)))


def _charge() -> Field:
    """A drum tipped towards the eye, so that its lid shows."""
    x, y = grid(SIZE * FINE)
    cos, sin = math.cos(0.35), math.sin(0.35)
    u, v = x * cos + y * sin, y * cos - x * sin
    radius, half, tilt = 0.55, 0.52, 0.42
    down = v - tilt * _dome(radius, u)  # constant round the drum
    hoops = np.min([np.abs(down - at) for at in (-0.48, -0.2, 0.2, 0.48)], axis=0)
    body = (np.abs(u) < radius + 0.6 * _dome(0.042, hoops)) & (np.abs(down) < half)
    stripes = np.abs((np.arcsin(np.clip(u / radius, -1, 1)) + 2.2 * down) % 0.7 - 0.35)
    rivets = np.hypot(np.sin(9 * np.arcsin(np.clip(u / radius, -1, 1))) / 18, np.abs(down) - 0.34)
    paint = _coat(
        rgb("#7C8C9C"),
        (YELLOW, np.abs(down) - 0.2),
        (BLACK, np.maximum(np.abs(down) - 0.2, (stripes - 0.15) / 3)),
        (DARK, rivets - 0.022),
        (PALE, rivets - 0.013),
        (BLACK, hoops - 0.052),
        (PALE, hoops - 0.04),
    )
    paint *= (1 + 0.03 * noise(np.random.default_rng(61), x.shape, 7, 3))[..., None]
    light = np.interp(u / radius, (-1, -0.5, 0.1, 0.8, 1), (0.8, 1.2, 0.9, 0.42, 0.55))
    shine = 0.3 * smooth(0.2, 0, np.abs(u / radius + 0.5))
    side = paint * light[..., None] + shine[..., None]
    lid = np.hypot(u, (v + half) / tilt)
    fuse = np.hypot(u, (v + half + 0.04) / tilt)
    top = _coat(rgb(PALE), ("#8C9CAC", lid - 0.48), (DARK, lid - 0.24), (RED, fuse - 0.18))
    top = _coat(top, (YELLOW, fuse - 0.06))
    relief = 3 * smooth(0.45, 0.5, lid) + 4 * smooth(0.21, 0.13, fuse)
    colour = mix(side, lit(top, relief, 0.3), smooth(0.575, 0.565, lid))
    return shrink(_outlined(colour, (body | (lid < 0.57)) * 1.0), FINE)


def _aerofoil(x: Field, y: Field, middle: float, chord: float, span: float) -> Field:
    """The thickness of a tapered wing with round tips."""
    out = np.minimum(y / span, 1)
    return _dome(chord * (1 - 0.36 * out) * np.sqrt(1 - out**8), x - middle)


def _plane() -> Field:
    x, signed = grid(SIZE * FINE)
    y = np.abs(signed)
    wing, tail = _aerofoil(x, y, 0.24, 0.26, 0.93), _aerofoil(x, y, -0.7, 0.14, 0.37)
    stations = (-0.9, -0.84, -0.2, 0.3, 0.68, 0.75, 0.76, 0.85, 0.9)
    fuselage = _dome(np.interp(x, stations, (0, 0.03, 0.11, 0.14, 0.14, 0.11, 0.055, 0.04, 0)), y)
    canopy = _dome(0.078, stroke(x, y, (-0.08, 0), (0.28, 0)))
    fin = _dome(0.02, stroke(x, y, (-0.86, 0), (-0.58, 0)))
    bombs = _dome(0.045, stroke(x, y, (0.4, 0.3), (0.56, 0.3)))
    roundel = np.hypot(x - 0.25, y - 0.62)
    hinge = np.abs(x - 0.08 - 0.07 * y) - 0.005
    ribs = np.abs(y % 0.22 - 0.02) - 0.003
    skin = _coat(
        rgb(PALE),
        ("#97A3AE", ribs),
        (STEEL, np.minimum(hinge, np.abs(x + 0.74) - 0.005)),
        (YELLOW, 0.82 - y),
        (RED, np.maximum(0.27 - y, x)),
        ("#1C4888", roundel - 0.125),
        (WHITE, roundel - 0.085),
        (RED, roundel - 0.048),
    )
    cowl = _coat(rgb(WHITE), (RED, np.abs(x + 0.38) - 0.045), (DARK, 0.56 - x), (RED, 0.58 - x))
    glass = _coat(
        ramp(signed, [(-0.06, "#88DCF8"), (0.05, GLASS)]), (PALE, (x + 0.02) % 0.14 - 0.014)
    )
    parts = (
        (bombs, 1, 1.0, _coat(rgb(STEEL), (YELLOW, 0.55 - x))),
        (np.maximum(wing, tail), 5, 0.25, skin),
        (fuselage, 8, 0.8, _coat(cowl, (YELLOW, 0.755 - x))),
        (canopy, 18, 0.8, glass),
        (fin, 17, 1.0, rgb(RED)),
    )
    paint: Field = np.zeros((*x.shape, 3))
    height = np.zeros_like(x)
    for thickness, z, roundness, colour in parts:
        paint = mix(paint, colour, (thickness > 0) * 1.0)
        height = np.where(thickness > 0, z + thickness * UNIT * roundness, height)
    propeller = smooth(1, 0.6, np.hypot((x - 0.8) / 0.04, y / 0.4))
    picture = stack(
        layer(ramp(y, [(0.26, WHITE), (0.3, YELLOW)]), 0.7 * propeller),
        _outlined(lit(paint, height, 0.3), (height > 0) * 1.0),
    )
    return shrink(picture, FINE)


def _spotted() -> Field:
    x, y = grid(SIZE)
    gap = (np.abs(x) + np.abs(y)) / math.sqrt(2)
    bar = stroke(x, y, (0, -0.28), (0, 0.06)) + 0.07 * y
    sign = np.minimum(bar, np.hypot(x, y - 0.3) - 0.008)
    return stack(
        layer(NIGHT, 0.35 * smooth(0.67, 0.59, gap) + within(gap, 0.59)),
        layer(ramp(x + y, [(-0.6, "#F0FFFF"), (0.6, "#20A0C8")]), within(gap, 0.535)),
        layer(ramp(x + y, [(-0.6, "#80F4FF"), (0.6, "#40D8F4")]), within(gap, 0.475)),
        layer(NIGHT, within(sign, 0.078)),
    )


def weapons() -> Field:
    return np.hstack([scope(), _charge(), _plane(), _spotted()])
