"""Hulls, and the things that stand on their decks. `z` is the height of what a fitting sits on."""

from collections.abc import Sequence

import numpy as np

from .model import CELL, Finish, Model, turned
from .raster import Field, Point, smooth

DECK = 14
WHITE, PALE, GREY, STEEL = "#EEF2F2", "#C6CFD6", "#97A3AE", "#66727E"
DARK, BLACK = "#363F49", "#12161B"
RED, ORANGE, YELLOW, GLASS = "#CC3A2C", "#F47C24", "#F4C23C", "#123C58"
SIDES = (-1, 1)


def hull(ship: Model, stations: Sequence[Point], deck: str, planked: bool = False) -> Field:
    """Lay a hull with its deck and rails, and return the depth inside its outline."""
    inside = ship.outline(stations)
    ship.height = DECK * smooth(-0.6, 4, inside) * (inside > 0)
    ship.height -= smooth(0, 60, np.abs(ship.y)) * 2 * smooth(3, 5, inside)
    ship.coat(inside + 1, STEEL)
    ship.coat(inside - 3, PALE)
    ship.coat((inside - 6.5) * 2, deck)
    # Both lengths divide a cell, so the pattern runs through the joins.
    long, wide = (48, 4) if planked else (32, 16)
    row = np.floor(ship.y / wide).astype(int)
    along = (ship.x + row * 19) % CELL
    tones = ship.rng.normal(1, 0.05 if planked else 0.025, (64, CELL // long))
    tone = tones[row, (along // long).astype(int)]
    tone *= np.where((ship.y % wide < 0.6) | (along % long < 0.6), 0.76, 1)
    ship.paint *= np.where(inside > 7, tone, 1)[..., None]
    rail = (np.abs(inside - 5.2) < 0.8) * 1.0
    ship.height += 2 * rail
    ship.coat(rail, WHITE)
    ship.coat((np.abs(inside - 5.2) < 1.3) * (np.abs(ship.x % 12 - 6) < 0.8) * 1.0, STEEL)
    return inside


def turret(ship: Model, x: float, y: float, z: float, size: float, guns: int, aim: float) -> None:
    aim = ship.askew(aim, 24)
    ship.disc(x, y, size * 1.08, Finish(DARK, z + 3))
    for gun in range(guns):
        across = (gun - (guns - 1) / 2) * size * 0.5
        reach = 1.7 if ship.wrecked and gun == 1 else 2.6
        parts = ((0.5, reach, 0.25, STEEL), (0.5, 1.5, 0.33, STEEL), (0.5, 1.12, 0.42, DARK))
        for start, end, width, colour in (*parts, (reach - 0.16, reach, 0.28, BLACK)):
            ends = [turned(x, y, (along * size, across), aim) for along in (start, end)]
            finish = Finish(colour, z + 6 + width * size * 0.5, width * size / 2)
            ship.bar(ends[0], ends[1], width * size, finish)
    top = z + 10 + size * 0.28
    house = [(-1.15, 0.5), (-0.85, 0.86), (0.25, 0.92), (0.86, 0.66)]
    ship.mirrored(
        x, y, [(a * size, b * size) for a, b in house], Finish("#B0BBC5", top, size / 4), aim
    )
    if size > 14:
        band = [(size * 0.1, size * 0.68), (size * 0.38, size * 0.6)]
        ship.mirrored(x, y, band, Finish(RED), aim)
        ends = [turned(x, y, (-0.66 * size, side * size), aim) for side in SIDES]
        ship.bar(ends[0], ends[1], size * 0.2, Finish(GREY, top + 2))
        for side in SIDES:
            hatch = turned(x, y, (-0.25 * size, side * 0.34 * size), aim)
            ship.disc(*hatch, size * 0.13, Finish(STEEL, top + 1.5, 1))


def flak(ship: Model, x: float, y: float, z: float) -> None:
    """A twin gun in a tub, pointing outboard."""
    ship.disc(x, y, 8, Finish(PALE, z + 4))
    ship.disc(x, y, 6, Finish(DARK))
    aim = 55 if y > 0 else -55
    for side in SIDES:
        start, end = (turned(x, y, (along, side * 1.8), aim) for along in (0, 12))
        ship.bar(start, end, 1.2, Finish(BLACK, z + 7, 0.5))
    ship.disc(x, y, 3.6, Finish(GREY, z + 9, 2))


def funnel(ship: Model, x: float, z: float, radii: Point, band: str) -> None:
    long, wide = radii
    ship.oval(x, 0, (long + 4, wide + 4), Finish(GREY, z + 8, 4))
    ship.oval(x, 0, radii, Finish(band, z + 22, 3))
    ship.oval(x, 0, (long - 3.5, wide - 3.5), Finish(PALE, z + 24))
    ship.oval(x, 0, (long - 5, wide - 5), Finish(BLACK))
    for along in (-0.3, 0, 0.3):
        ship.box(x + along * long, 0, (0.8, 2 * wide - 12), Finish(STEEL))


def bridge(ship: Model, x: float, z: float, long: float, wide: float) -> None:
    """A stepped tower with windows facing forward and a mast on top."""
    plan = [(-1, 0.7), (-0.8, 1), (0.5, 1), (1, 0.5)]
    ship.box(x, 0, (long * 0.5, wide * 2.5), Finish(GREY, z + 8), 2)
    tiers = ((1, 0, GREY, 9), (0.82, 1.5, GLASS, 15), (0.74, -1.5, WHITE, 19))
    for scale, forward, colour, rise in tiers:
        side = [(a * long * scale, b * wide * scale) for a, b in plan]
        ship.mirrored(x + forward, 0, side, Finish(colour, z + rise, 2))
    for side_of_keel, lamp in zip(SIDES, (RED, "#38C070"), strict=True):
        ship.disc(x, side_of_keel * wide * 1.13, 2, Finish(lamp, z + 10))
    ship.box(x + long * 0.3, 0, (long * 0.28, wide * 0.8), Finish(GREY, z + 23), 2)
    mast(ship, x - long * 0.3, 0, z + 19, wide * 0.85)


def mast(ship: Model, x: float, y: float, z: float, span: float) -> None:
    ship.disc(x, y, span * 0.36, Finish(STEEL, z + 5, 2))
    ship.box(x, y, (1.5, span * 2), Finish(DARK, z + 7, 0.5))
    aerial = [(-2, span * 0.55), (1.5, span * 0.6), (2.5, 0)]
    ship.mirrored(x, y, aerial, Finish(PALE, z + 11), 35)


def dome(ship: Model, x: float, y: float, z: float, radius: float) -> None:
    ship.disc(x, y, radius + 1.5, Finish(STEEL, z + 2))
    ship.disc(x, y, radius, Finish(WHITE, z + 2 + radius * 1.3, radius))


def lifeboat(ship: Model, x: float, y: float, z: float) -> None:
    for along in (-8, 7):
        ship.box(x + along, y, (2, 15), Finish(DARK, z + 3))
    if not ship.wrecked:
        ship.mirrored(x, y, [(-15, 3.5), (-8, 5.5), (6, 5.5), (16, 0.5)], Finish(WHITE, z + 7, 2))
        ship.mirrored(x, y, [(-12, 2.5), (5, 3.5), (11, 0.5)], Finish(ORANGE, z + 9, 2.5))


def vent(ship: Model, x: float, y: float, z: float, size: Point = (11, 9)) -> None:
    ship.box(x, y, size, Finish(GREY, z + 3.5, 1))
    for along in np.arange(2.5, size[0] - 1, 3):
        ship.box(x - size[0] / 2 + along, y, (0.9, size[1] - 4), Finish(BLACK))


def silos(ship: Model, x: float, z: float, columns: int, rows: int) -> None:
    ship.box(x, 0, (columns * 11 + 7, rows * 11 + 7), Finish(YELLOW, z + 2), 2)
    ship.box(x, 0, (columns * 11 + 3, rows * 11 + 3), Finish(DARK))
    for column in range(columns):
        for row in range(rows):
            place = (x + (column - (columns - 1) / 2) * 11, (row - (rows - 1) / 2) * 11)
            ship.box(*place, (8, 8), Finish(PALE, z + 4, 1))


def tubes(ship: Model, x: float, y: float, z: float, count: int, aim: float) -> None:
    """A bank of red-nosed torpedoes."""
    ship.disc(x, y, count * 4.5, Finish(DARK, z + 2))
    for tube in range(count):
        across = (tube - (count - 1) / 2) * 7.5
        tail, neck, nose = (turned(x, y, (along, across), aim) for along in (-22, 15, 23))
        ship.bar(tail, neck, 6.5, Finish(PALE, z + 9, 3))
        ship.bar(neck, nose, 5, Finish(RED, z + 8, 2.5))
    ship.mirrored(x, y, [(-8, count * 4), (-4, count * 4)], Finish(STEEL, z + 10), aim)


def anchors(ship: Model, x: float, reach: float, spread: float) -> None:
    for side in SIDES:
        for link in np.arange(0, reach, 3.5):
            ship.oval(x + link, side * spread, (1.7, 1.2), Finish(BLACK, DECK + 2, 1))
        ship.disc(x, side * spread, 4, Finish(GREY, DECK + 5, 3))
        ship.disc(x + reach, side * spread, 2.6, Finish(DARK, DECK + 3))


def bollards(ship: Model, *places: Point) -> None:
    for x, y in places:
        for side in SIDES:
            for along in (-2.5, 2.5):
                ship.disc(x + along, side * y, 1.8, Finish(DARK, DECK + 3))


def jet(ship: Model, x: float, y: float, z: float, aim: float) -> None:
    aim = ship.askew(aim, 35)
    wings = [(-24, 11), (-19, 11), (-14, 4), (-13, 21), (-8, 21), (5, 6), (15, 2)]
    ship.mirrored(x, y, wings, Finish(PALE, z + 5, 1), aim)
    body = [(-23, 3.6), (2, 4.6), (17, 2.8), (28, 0.3)]
    ship.mirrored(x, y, body, Finish(WHITE, z + 9, 3.5), aim)
    ship.mirrored(x, y, [(8, 1), (11, 2), (16, 1.6), (19, 0.4)], Finish(GLASS, z + 11, 2), aim)
    ship.mirrored(x, y, [(-25, 3), (-22, 3)], Finish(BLACK, z + 8), aim)
    for side in SIDES:
        ship.disc(*turned(x, y, (-8, side * 14), aim), 2.3, Finish(RED))


def helicopter(ship: Model, x: float, y: float, z: float) -> None:
    body = [(-29, 5), (-26, 5), (-25, 1.2), (-11, 2.5), (-6, 7), (8, 7), (15, 3)]
    ship.mirrored(x, y, body, Finish(ORANGE, z + 10, 4))
    ship.mirrored(x, y, [(7, 5), (10, 4.5), (13.5, 2)], Finish(GLASS))
    for blade in range(2 if ship.wrecked else 4):
        ship.bar((x, y), turned(x, y, (26, 0), 40 + 90 * blade), 2, Finish(BLACK, z + 13, 0.5))
    ship.disc(x, y, 2.4, Finish(PALE, z + 15))
