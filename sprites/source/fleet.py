"""The classes of ship.

Each hull is parallel around its cut, and whatever casts a shadow stops short of a join.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from . import fittings as fit
from .fittings import BLACK, DARK, DECK, GREY, PALE, RED, SIDES, STEEL, WHITE, YELLOW
from .model import Finish, Model
from .raster import Field, smooth

UPPER = DECK + 7  # the roof of a deckhouse


@dataclass(frozen=True)
class Design:
    cells: int
    build: Callable[[Model], None]


def _lift(ship: Model, x: float, y: float) -> None:
    for inset, colour in ((0, YELLOW), (4, BLACK), (6, "#69727C")):
        ship.box(x, y, (66 - inset, 48 - inset), Finish(colour))


def carrier(ship: Model) -> None:
    stations = [(14, 40), (90, 54), (300, 58), (640, 58), (860, 32), (930, 14), (940, 1)]
    fit.hull(ship, stations, STEEL)
    for x in (130, 250, 520, 640):
        for side in SIDES:
            ship.box(x, side * 68, (44, 18), Finish(GREY, DECK - 2), 5)
            fit.vent(ship, x - 11, side * 72, DECK - 2, (11, 7))
            fit.dome(ship, x + 9, side * 72, DECK - 2, 3.5)
    plan = [(24, -46), (90, -52), (130, -67), (690, -67), (752, -43), (934, -32), (944, -22)]
    plan += [(944, 22), (934, 32), (760, 45), (716, 67), (110, 67), (70, 50), (24, 46)]
    ship.shape(plan, Finish(PALE, UPPER, 2))
    flat = (ship.height > UPPER - 0.01) * 1.0
    ship.coat(flat, "#4C555F")
    ship.paint *= 1 - 0.14 * (flat * ((ship.x % 24 < 0.6) | (ship.y % 12 < 0.6)))[..., None]
    ship.shape([(30, -43), (110, -54), (700, -54), (700, 6), (30, 6)], Finish("#353C45"))
    for y in (-52, 4):
        ship.bar((112 if y < 0 else 34, y), (700, y), 2.4, Finish(WHITE))
    dashes = (np.abs(ship.y + 24) < 1.6) * (np.abs(ship.x % 48 - 24) < 13)
    ship.coat(dashes * (ship.x > 96) * (ship.x < ship.place(680)) * 1.0, YELLOW)
    ship.coat(
        flat * (np.abs(ship.y - 12) < 0.9) * (ship.x % 16 < 8) * (ship.x < ship.place(700)), RED
    )
    for y in range(-38, 0, 8):
        ship.bar((38, y), (78, y), 3.6, Finish(WHITE))
    for x in (140, 162, 184, 206):
        ship.bar((x, -50), (x, 2), 0.8, Finish(GREY))
    for side in SIDES:
        ship.bar((730, side * 20), (926, side * 15), 5, Finish(PALE))
        ship.bar((730, side * 20), (926, side * 15), 1.5, Finish(BLACK))
        ship.box(722, side * 20, (7, 28), Finish(YELLOW, UPPER + 3))
    ship.box(930, 0, (3, 50), Finish(YELLOW))
    _lift(ship, 322, 39)
    for x, y, aim in ((138, 39, -60), (190, 39, -60), (242, 39, -60), (322, 39, -90)):
        fit.jet(ship, x, y, UPPER, aim)
    for x, y, aim in ((765, -19, 0), (832, 15, 0), (626, 39, -50), (676, 37, -50)):
        fit.jet(ship, x, y, UPPER, aim)
    ship.box(492, 42, (156, 46), Finish(GREY, UPPER + 9, 3), 9)
    ship.box(526, 42, (66, 38), Finish(fit.GLASS, UPPER + 15), 9)
    ship.box(522, 42, (64, 31), Finish(WHITE, UPPER + 20, 2), 7)
    ship.box(462, 42, (36, 28), Finish(RED, UPPER + 22, 3), 6)
    for x in (455, 469):
        ship.box(x, 42, (10, 17), Finish(BLACK), 2)
    fit.mast(ship, 510, 42, UPPER + 20, 22)
    fit.dome(ship, 539, 42, UPPER + 20, 7)
    fit.dome(ship, 430, 42, UPPER + 9, 8)
    with ship.midsection(0):
        for x in (40, 94, 148):
            fit.jet(ship, x, 39, UPPER, -60)
    with ship.midsection(1):
        _lift(ship, 56, 39)
        fit.helicopter(ship, 62, 39, UPPER)
        fit.jet(ship, 140, 39, UPPER, -60)


def battleship(ship: Model) -> None:
    stations = [(12, 4), (20, 24), (60, 45), (190, 62), (320, 66), (430, 66), (570, 54)]
    fit.hull(ship, [*stations, (680, 28), (756, 0.5)], "#CDA068", planked=True)
    ship.box(352, 0, (264, 72), Finish(STEEL, UPPER, 2), 18)
    fit.turret(ship, 108, 0, DECK, 26, 3, 180)
    fit.turret(ship, 188, 0, UPPER + 7, 26, 3, 180)
    fit.mast(ship, 244, 0, UPPER + 4, 24)
    fit.funnel(ship, 288, UPPER, (20, 17), RED)
    fit.funnel(ship, 340, UPPER, (20, 17), RED)
    fit.bridge(ship, 436, UPPER, 40, 29)
    fit.turret(ship, 596, 0, DECK, 26, 3, 0)
    fit.turret(ship, 516, 0, UPPER + 7, 26, 3, 0)
    fit.anchors(ship, 678, 32, 7)
    fit.bollards(ship, (44, 24), (150, 46), (560, 44), (648, 26))
    for side in SIDES:
        fit.turret(ship, 252, side * 46, DECK, 10, 2, side * 155)
        fit.turret(ship, 412, side * 49, DECK, 10, 2, side * 15)
        fit.lifeboat(ship, 300, side * 48, DECK)
        fit.flak(ship, 348, side * 48, DECK)
        fit.flak(ship, 478, side * 44, DECK)
        fit.flak(ship, 210, side * 44, DECK)
        fit.vent(ship, 314, side * 27, UPPER)
    with ship.midsection(0):
        fit.turret(ship, 66, 0, UPPER, 26, 3, 0)
        for side in SIDES:
            fit.vent(ship, 160, side * 18, UPPER, (17, 12))
            fit.lifeboat(ship, 136, side * 48, DECK)
            fit.flak(ship, 44, side * 48, DECK)
    with ship.midsection(1):
        fit.funnel(ship, 62, UPPER, (24, 18), RED)
        fit.mast(ship, 130, 0, UPPER + 4, 24)
        for side in SIDES:
            fit.vent(ship, 100, side * 24, UPPER)
            for x in (48, 128):
                fit.turret(ship, x, side * 48, DECK, 10, 2, side * 20)


def destroyer(ship: Model) -> None:
    stations = [(14, 38), (60, 49), (160, 55), (300, 55), (420, 44), (510, 21), (565, 0.5)]
    fit.hull(ship, stations, "#56748E")
    ship.box(72, 0, (92, 72), Finish(DARK), 8)
    for radius, colour in ((31, WHITE), (28, DARK)):
        ship.disc(72, 0, radius, Finish(colour))
    fit.helicopter(ship, 74, 0, DECK)
    ship.box(250, 0, (252, 60), Finish(GREY, UPPER, 3), 12)
    ship.box(148, 0, (44, 52), Finish(PALE, UPPER + 7, 4), 6)
    fit.dome(ship, 148, 0, UPPER + 6, 11)
    fit.funnel(ship, 222, UPPER, (18, 15), YELLOW)
    fit.funnel(ship, 268, UPPER, (18, 15), YELLOW)
    fit.bridge(ship, 336, UPPER, 38, 30)
    fit.silos(ship, 404, DECK, 3, 4)
    fit.turret(ship, 456, 0, DECK, 18, 1, 0)
    fit.anchors(ship, 508, 18, 5)
    fit.bollards(ship, (150, 42), (388, 37))
    for side in SIDES:
        fit.lifeboat(ship, 232, side * 40, DECK)
        fit.flak(ship, 284, side * 39, DECK)
    with ship.midsection(0):
        fit.silos(ship, 62, UPPER, 6, 4)
        fit.dome(ship, 140, 0, UPPER, 12)
        for side in SIDES:
            fit.flak(ship, 132, side * 39, DECK)
    with ship.midsection(1):
        fit.funnel(ship, 48, UPPER, (18, 15), YELLOW)
        fit.tubes(ship, 126, 0, UPPER, 3, -35)
        for side in SIDES:
            fit.lifeboat(ship, 66, side * 40, DECK)


def _hatches(ship: Model, start: float, count: int) -> None:
    for x in np.arange(count) * 28 + start:
        for side in SIDES:
            ship.disc(x, side * 13, 11, Finish(BLACK))
            ship.disc(x, side * 13, 9, Finish("#8595A2", 39, 3))
            ship.box(x, side * 13, (3, 9), Finish(RED))


def submarine(ship: Model) -> None:
    skin = "#3D4956"
    stations = [(18, 5), (70, 24), (130, 45), (176, 50), (440, 50), (510, 42), (548, 24), (562, 3)]
    inside = ship.outline(stations)
    rim = 1 - np.clip(inside / 50, 0, 1)
    ship.height = np.minimum(38 * np.sqrt(1 - rim**2), 35)
    ship.coat(inside + 1, "#9A3C30")
    ship.coat(inside - 4.5, skin)
    ship.coat(_band(ship.height, 35, 0.3), "#596775")
    ship.paint *= np.where(np.abs(ship.x % 32 - 16) < 0.5, 0.65, 1)[..., None]
    ship.coat(_band(inside, 17, 1.3) * (np.abs(ship.x % 12 - 6) < 3), BLACK)
    ship.coat(_band(inside, 27, 0.7), GREY)
    ship.coat((inside > 4.5) * smooth(-0.5, 0.5, ship.x - ship.place(520)), "#6C7A88")
    for x in (503, 513):
        ship.coat((inside > 4.5) * _band(ship.x, ship.place(x), 2.6), YELLOW)
    ship.mirrored(0, 0, [(34, 50), (52, 50), (82, 12)], Finish(STEEL, 11, 4))
    ship.mirrored(0, 0, [(34, 50), (39, 50)], Finish(RED))
    ship.box(23, 0, (18, 32), Finish("#C89A48", 20, 6), 4)
    ship.oval(62, 0, (28, 4), Finish(GREY, 40, 3))
    _hatches(ship, 212, 4)
    _hatches(ship, 168, 1)
    ship.mirrored(392, 0, [(-10, 58), (4, 58), (15, 12)], Finish(GREY, 46, 3))
    for side in SIDES:
        ship.box(389, side * 54, (14, 6), Finish(YELLOW))
    sail = [(-66, 1), (-40, 13), (-10, 19), (20, 19), (35, 13), (42, 4)]
    ship.mirrored(390, 0, sail, Finish("#7A8996", 62, 9))
    ship.box(412, 0, (15, 17), Finish(BLACK), 4)
    for x, radius in ((392, 4.5), (378, 3.5), (364, 3)):
        ship.disc(x, 0, radius, Finish(WHITE, 68, 2))
    for x, z in ((128, 36), (466, 37)):
        for radius, colour in ((10, WHITE), (7.5, fit.ORANGE), (3.5, DARK)):
            ship.disc(x, 0, radius, Finish(colour, z + 3 - radius / 5, 1))
    with ship.midsection(0):
        _hatches(ship, 26, 6)
    with ship.midsection(1):
        _hatches(ship, 26, 2)
        fit.vent(ship, 96, 0, 35, (26, 26))
        _hatches(ship, 138, 2)


def _band(field: Field, middle: float, reach: float) -> Field:
    return np.asarray(np.abs(field - middle) < reach, dtype=float)


def cruiser(ship: Model) -> None:
    stations = [(13, 14), (24, 35), (80, 51), (160, 55), (216, 55), (290, 41), (373, 0.5)]
    fit.hull(ship, stations, "#4C8670")
    ship.box(190, 0, (148, 56), Finish(GREY, UPPER, 2), 12)
    fit.turret(ship, 82, 0, DECK, 21, 2, 180)
    fit.funnel(ship, 150, UPPER, (20, 17), WHITE)
    fit.bridge(ship, 228, UPPER, 29, 26)
    fit.turret(ship, 286, 0, DECK, 20, 2, 0)
    fit.bollards(ship, (48, 30), (264, 36))
    for side in SIDES:
        fit.lifeboat(ship, 146, side * 39, DECK)
    with ship.midsection(0):
        fit.turret(ship, 70, 0, UPPER, 20, 2, 0)
        for side in SIDES:
            fit.flak(ship, 130, side * 39, DECK)
            fit.vent(ship, 156, side * 12, UPPER)
    with ship.midsection(1):
        fit.tubes(ship, 54, 0, UPPER, 3, 30)
        fit.funnel(ship, 134, UPPER, (20, 17), WHITE)
        for side in SIDES:
            fit.lifeboat(ship, 100, side * 39, DECK)


def _cargo(ship: Model, x: float, colours: tuple[str, ...]) -> None:
    """A hatch, with a stack of crates on it."""
    ship.box(x, 0, (74, 88), Finish(DARK, DECK + 3), 4)
    for number, colour in enumerate(colours):
        at = x - 17 + 34 * (number % 2), -27 + 27 * (number // 2)
        ship.box(*at, (31, 24), Finish(colour, DECK + 11 + number % 3 * 2, 1))


def merchantman(ship: Model) -> None:
    """Broad, blunt and unarmed."""
    stations = [(13, 26), (26, 52), (80, 64), (160, 65), (216, 65), (316, 56), (373, 0.5)]
    fit.hull(ship, stations, "#B89058", planked=True)
    ship.box(84, 0, (84, 92), Finish(WHITE, UPPER + 4, 2), 10)
    fit.funnel(ship, 66, UPPER + 4, (18, 16), YELLOW)
    ship.box(110, 0, (16, 100), Finish(fit.GLASS, UPPER + 10), 4)
    blue, green = "#2C74C0", "#3C9C68"
    _cargo(ship, 246, (RED, YELLOW, blue, green, fit.ORANGE, RED))
    fit.mast(ship, 158, 0, DECK + 6, 34)
    fit.anchors(ship, 304, 24, 14)
    for index, colours in enumerate([(blue, RED, YELLOW), (green, fit.ORANGE, blue)]):
        with ship.midsection(index):
            _cargo(ship, 48, colours * 2)
            _cargo(ship, 134, colours[::-1] * 2)


def boat(ship: Model) -> None:
    fit.hull(ship, [(14, 36), (44, 45), (92, 45), (140, 30), (181, 0.5)], "#B0583A", planked=True)
    for side in SIDES:
        fit.tubes(ship, 58, side * 30, DECK - 2, 1, 0)
        fit.vent(ship, 34, side * 11, DECK, (14, 12))
    fit.bridge(ship, 80, DECK - 3, 28, 21)
    fit.turret(ship, 128, 0, DECK - 2, 12, 1, 0)


DESIGNS = {
    "carrier": Design(5, carrier),
    "battleship": Design(4, battleship),
    "destroyer": Design(3, destroyer),
    "submarine": Design(3, submarine),
    "cruiser": Design(2, cruiser),
    "merchantman": Design(2, merchantman),
    "boat": Design(1, boat),
}
