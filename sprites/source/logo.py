"""The title logo and the window icon, in bevelled steel and amber."""

import io
import math
from importlib import resources

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .raster import (
    Field,
    Point,
    Stops,
    blur,
    depth,
    grid,
    layer,
    lighting,
    polygon,
    ramp,
    shift,
    shrink,
    smooth,
    stack,
    stroke,
)

# Drawn at twice the final size.
SHAPE = (1120, 3000)
MIDDLE = SHAPE[1] // 2
NIGHT = "#030C1A"
STEEL = [(0, "#FFFFFF"), (0.48, "#C4D6E4"), (0.54, "#7C98B2"), (1, "#D4E6F2")]
AMBER = [(0, "#FFF2B4"), (0.48, "#FFC440"), (0.54, "#F0921C"), (1, "#FFC850")]
HAZE = [(0, "#E6F2FA"), (0.7, "#8AAAC4"), (1, "#466E8C")]


def _word(text: str, size: int, baseline: int) -> Field:
    file = resources.files("fontpkg_black_ops_one") / "files" / "BlackOpsOne-Regular.ttf"
    font = ImageFont.truetype(io.BytesIO(file.read_bytes()), size)
    image = Image.new("L", SHAPE[::-1])
    ImageDraw.Draw(image).text((MIDDLE, baseline), text, fill=255, font=font, anchor="ms")
    return np.asarray(np.array(image) / 255)


def _metal(mask: Field, stops: Stops, bevel: float, side: str, thickness: int) -> Field:
    """A bevelled face with a polished gradient, on an extruded and outlined body."""
    rows = np.flatnonzero(mask.any(axis=1))
    down = (np.arange(len(mask)) - rows[0]) / (rows[-1] - rows[0])
    inside = depth(mask)
    diffuse, highlight = lighting(blur(np.clip(inside, 0, bevel), 1.5) * 0.9)
    face = ramp(down, stops)[:, None] * (0.3 + 0.7 * diffuse)[..., None]
    face += (0.5 * highlight + 0.7 * np.maximum(diffuse - 1.1, 0))[..., None]
    body = np.max([np.roll(mask, (step, step // 3), (0, 1)) for step in range(thickness + 1)], 0)
    return stack(
        layer(NIGHT, smooth(-bevel - 1, -bevel + 1, depth(body))),
        layer(side, body),
        layer(face, mask),
    )


def _warship(shape: tuple[int, int], x: float, waterline: float, scale: float) -> Field:
    """A battleship in profile, 200 units long and 46 high."""
    parts: list[list[Point]] = [
        [(-96, 0), (-100, 8), (40, 8), (102, 13), (91, 0)],
        [(-40, 8), (-38, 15), (32, 15), (34, 8)],
        [(4, 15), (6, 30), (9, 30), (9, 36), (19, 36), (19, 30), (23, 29), (22, 22), (29, 15)],
        [(-12, 15), (-14, 30), (-4, 29), (-1, 15)],
        [(-27, 15), (-29, 27), (-19, 26), (-16, 15)],
        [(11.5, 36), (12.5, 47), (14, 47), (15, 36)],
        [(7, 36), (6, 39), (22, 39), (21, 36)],
        [(-37, 15), (-35.5, 35), (-33.5, 35), (-32, 15)],
    ]
    gunhouse = [(-7, -6), (-8, 5), (-6, 7), (4, 7), (8, 1), (6, -6)]
    barrel = [(3, 2.2), (3, 4.8), (23, 11.6), (23.6, 9.6)]
    for along, up, facing in ((42, 13, 1), (63, 9, 1), (-49, 12, -1), (-70, 8, -1)):
        parts += [[(along + a * facing, up + b) for a, b in part] for part in (gunhouse, barrel)]
    masks = [polygon(shape, [(x + a * scale, waterline - b * scale) for a, b in p]) for p in parts]
    return np.asarray(np.max(masks, axis=0))


def _wings() -> Field:
    """Three swept bars on each side of the upper word."""
    mask = np.zeros(SHAPE)
    for bar in range(3):
        top, tip = 356 + bar * 80, 1400 - bar * 110
        corners = [(780, top), (tip, top), (tip - 66, top + 52), (780, top + 52)]
        mask += polygon(SHAPE, [(MIDDLE + x, y) for x, y in corners])
    return np.asarray(mask + mask[:, ::-1])


def _glint(x: float, y: float, size: float) -> Field:
    u, v = np.meshgrid(np.abs(np.arange(SHAPE[1]) - x), np.abs(np.arange(SHAPE[0]) - y))
    star = smooth(1, 0.3, np.sqrt(u / size / 1.5) + np.sqrt(v / size))
    return layer("#FFFCF0", 1.3 * star + 0.45 * smooth(size * 0.45, 0, np.hypot(u, v)))


def logo() -> Field:
    naval, battle = _word("NAVAL", 392, 596), _word("BATTLE", 570, 1000)
    side = [(730, 300), (790, 600), (1190, 600), (1220, 630), (1170, 1054), (0, 1074)]
    outline = side + [(-x, y) for x, y in reversed(side)]
    plate = polygon(SHAPE, [(MIDDLE + x, y) for x, y in outline])
    rim = plate * (depth(plate) < 14)
    picture = stack(
        _metal(_wings(), AMBER, 8, "#7C3C08", 10),
        _metal(_warship(SHAPE, MIDDLE, 304, 5.9), HAZE, 6, "#1C344C", 4),
        layer(ramp(np.arange(SHAPE[0]) / 1120, [(0.3, "#164670"), (1, "#06162A")])[:, None], plate),
        _metal(rim, HAZE, 6, "#1C344C", 4),
        _metal(naval, STEEL, 11, "#2C4660", 16),
        _metal(battle, AMBER, 14, "#843A08", 22),
    )
    shadow = layer("#01060E", 0.75 * blur(shift(picture[..., 3], 8, 12), 9))
    return shrink(stack(shadow, picture, _glint(880, 348, 90), _glint(2480, 640, 110)), 2)


def icon() -> Field:
    x, y = grid(768)
    corner = np.hypot(np.maximum(np.abs(x) - 0.6, 0), np.maximum(np.abs(y) - 0.6, 0))
    tile = (corner < 0.37) * 1.0
    radius = np.hypot(x, y)
    ticks = stroke(np.maximum(abs(x), abs(y)), np.minimum(abs(x), abs(y)), (0.56, 0), (0.78, 0))
    sight = (np.minimum(np.abs(radius - 0.67), ticks) < 0.07) * 1.0
    swell = 0.27 + 0.022 * np.sin(x * math.tau * 2.2)
    # Squeezed from a wider drawing, so that the towers still show at 32 px.
    ship = _warship((768, 1536), 764, 476, 6.2)[:, ::2]
    ship = np.maximum(ship, polygon((768, 768), [(76, 440), (696, 440), (630, 520), (110, 520)]))
    picture = stack(
        layer(ramp(y, [(-1, "#06182E"), (0.3, "#12507E")]), tile),
        layer(ramp(y, [(0.2, "#2C9CCC"), (1, "#084474")]), tile * (y > swell)),
        _metal(sight, AMBER, 12, "#843A08", 8),
        _metal(ship, [(0, "#FFFFFF"), (1, "#C4D6E4")], 9, "#2C4660", 6),
    )
    return shrink(picture, 3)
