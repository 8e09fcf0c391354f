"""Light a ship's model, float it or wreck it, and lay out its sprite sheet."""

import numpy as np

from .fleet import Design
from .model import CELL, FINE, Model
from .raster import (
    Field,
    blur,
    depth,
    layer,
    lighting,
    mix,
    ramp,
    rgb,
    shift,
    shrink,
    smooth,
    stack,
)

SHADOW_FALL = 1.35  # height a shadow loses for each pixel right and down
EMBER = [(0, "#500C04"), (0.45, "#D8400C"), (0.8, "#FF9C28"), (1, "#FFE090")]
CHAR = [(0, "#141214"), (0.3, "#3C3634"), (0.6, "#5A5452"), (1, "#9C9690")]


def sheet(design: Design) -> Field:
    """Afloat above and wrecked below; in each row the native cells, then the two midsections."""
    rows = []
    for wrecked in (False, True):
        ship = Model(design.cells, wrecked)
        design.build(ship)
        picture = shrink(_wreck(ship) if wrecked else _afloat(ship), FINE)
        stern, middle, bow = np.split(picture, [ship.cut, ship.cut + 2 * CELL], axis=1)
        native = np.hstack([stern, bow])
        native *= _margin(native.shape[1])[None, :, None]
        rows.append(np.hstack([native, middle * (design.cells > 1)]) * _margin(CELL)[:, None, None])
    return np.vstack(rows)


def _margin(length: int) -> Field:
    """Fades foam and shadow out before the border of the ship's cells."""
    return smooth(0, 7, length / 2 - 0.5 - np.abs(np.arange(length) - length / 2 + 0.5))


def lit(paint: Field, height: Field, gloss: float) -> Field:
    """Paint in the sun, with cast shadows and dark corners. Heights are in sprite pixels."""
    diffuse, highlight = lighting(blur(height, 0.8) * FINE)
    blocked = np.zeros_like(height)
    for step in range(1, 16 * FINE):
        above = height[:-step, :-step] - height[step:, step:] - step / FINE * SHADOW_FALL
        np.maximum(blocked[step:, step:], above, out=blocked[step:, step:])
    sun = 1 - 0.85 * blur(smooth(0, 2.5, blocked), 1.4)
    corners = 0.3 * smooth(0, 6, blur(height, 4 * FINE) - height)
    corners += 0.35 * smooth(0.2, 2.5, blur(height, FINE) - height)
    light = rgb("#535E74") + rgb("#B4A68C") * (diffuse * sun)[..., None]
    colour = paint * light * (1 - corners)[..., None]
    return np.asarray(colour + (gloss * highlight * sun)[..., None])


def _shadow(body: Field, gap: Field) -> Field:
    """The ship's shadow, and a dark waterline that parts the hull from its foam."""
    cast = blur(shift(body, 7 * FINE, 7 * FINE), 3 * FINE)
    return layer("#02101F", np.maximum(0.5 * cast, 0.85 * smooth(2.6, 0.8, gap)))


def _afloat(ship: Model) -> Field:
    body = (ship.height > 0) * 1.0
    gap = -depth(body) / FINE
    ship.paint *= (1 + 0.022 * ship.noise(7, 2))[..., None]
    reach = gap + 1.5 * ship.noise(6, 3)
    lace = smooth(0.55, 0, np.abs(ship.noise(2.6, 2)))
    foam = 0.8 * smooth(8, 2.5, reach) + 0.55 * lace * smooth(18, 5, reach)
    return stack(
        layer("#48C4DC", 0.32 * smooth(19, 2, gap)),
        layer("#EAF8FF", foam),
        _shadow(body, gap),
        layer(lit(ship.paint, ship.height, 0.3), body),
    )


def _holes(ship: Model) -> Field:
    """Distance from the ragged edge of the nearest shell hole, one to a cell."""
    nearest = np.full(ship.x.shape, np.inf)
    for cell in range(ship.cells + 2):
        x = (cell + ship.rng.uniform(0.38, 0.62)) * CELL
        beam = np.count_nonzero(ship.height[:, int(x * FINE)]) / FINE / 2
        y = (-1) ** cell * ship.rng.uniform(0.4, 0.7) * beam
        radius = 6 + beam * ship.rng.uniform(0.2, 0.3)
        nearest = np.minimum(nearest, np.hypot((ship.x - x) / 1.3, ship.y - y) - radius)
    return np.asarray(nearest + 3.2 * ship.noise(4, 3))


def _wreck(ship: Model) -> Field:
    body = (ship.height > 0) * 1.0
    gap = -depth(body) / FINE
    hole = _holes(ship)
    pit = smooth(1, -2, hole)
    charred = mix(ramp(ship.paint.mean(axis=-1), CHAR), ship.paint, np.asarray(0.24))
    rust = smooth(0.2, 1.5, ship.noise(6, 4))
    charred = mix(charred, charred * np.array([1.05, 0.7, 0.5]), rust)
    soot = np.maximum(0.45 * smooth(0, 1.6, ship.noise(11, 3)), 0.75 * smooth(24, 2, hole))
    ship.paint = charred * ((1.15 - soot) * (1 - 0.8 * pit))[..., None]
    ribs = (ship.x % 9 < 2) * pit * smooth(-13, -5, hole)
    ship.coat(ribs, "#5A4034")
    ship.height += 0.35 * ship.noise(4) + 3 * smooth(6, 1, hole)
    ship.height = ship.height * (1 - 0.8 * pit) + 2 * ribs
    heat = smooth(-0.6, 1.6, ship.noise(4, 2)) * smooth(3.6, 0.4, np.abs(hole + 1))
    cracks = smooth(0.16, 0.02, np.abs(ship.noise(7, 2))) * smooth(20, 2, hole) * (1 - pit)
    heat = np.maximum(heat, 0.6 * cracks) * body
    slick = gap + 3.5 * ship.noise(12, 2)
    sheen = ramp(slick, [(6, "#060A12"), (13, "#1C1838"), (17, "#14484C"), (21, "#0A2C48")])
    wash = smooth(7.5, 3.5, gap + 1.5 * ship.noise(3, 2))
    return stack(
        layer(sheen, 0.58 * smooth(22, 12, slick) * smooth(34, 20, gap)),
        layer("#C4DCE6", 0.7 * wash),
        _shadow(body, gap),
        layer(lit(ship.paint, ship.height, 0.16), body),
        layer("#FF5010", 0.9 * blur(heat, 4 * FINE)),
        layer(ramp(heat, EMBER), smooth(0.05, 0.5, heat)),
    )
