"""A shield for each level of the computer, then for each commander, boss and rival."""

import numpy as np

from .raster import Field, layer, ramp, shrink, smooth, stack
from .relief import (
    ANGLE,
    GOLD,
    IRON,
    RADIUS,
    SCARLET,
    SILVER,
    Paint,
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


def _shield(size: float) -> Field:
    side = [(0.78 * np.cos(t) ** 0.62, 0.05 + 0.9 * np.sin(t)) for t in np.linspace(0, 1.57, 24)]
    half = [(-0.01, -0.94), (0.36, -0.8), (0.78, -0.78), *side, (-0.01, 0.95)]
    return mirrored(plate([(x * size, y * size) for x, y in half]))


def _crest(field: Paint, rim: Paint, *emblem: Field) -> Field:
    rays = 0.06 * np.sign(np.sin(12 * ANGLE)) * smooth(0.1, 0.5, RADIUS)
    ground = ramp(RADIUS + 0.3 * Y - rays, [(0.05, field[0]), (0.95, field[1])])
    inner = _shield(0.87)
    border = solid(np.maximum(_shield(1), -inner), rim)
    return shrink(stack(layer(ground, (inner < 0) * 1.0), border, *emblem), 3)


def _life_ring() -> Field:
    ring = hoop((0, -0.03), 0.37, 0.14)
    bands = np.maximum(ring, np.sin(4 * ANGLE + np.pi / 2))
    rope = solid(hoop((0, -0.03), 0.56, 0.018), GOLD)
    parts = rope, solid(ring, SILVER, 36), solid(bands, SCARLET, 30)
    return _crest(("#58B8E8", "#14508C"), SILVER, *parts)


def _anchor() -> Field:
    arms = path(arc((0, 0.08), 0.46, 18, 162), 0.06)
    flukes = mirrored(plate([(0.52, 0.02), (0.27, 0.26), (0.55, 0.36)]))
    shank, stock = path([(0, -0.42), (0, 0.55)], 0.06), path([(-0.27, -0.26), (0.27, -0.26)], 0.05)
    whole = union([arms, flukes, shank, stock, hoop((0, -0.54), 0.11, 0.04)])
    return _crest(("#38A888", "#0C4440"), ("#F0C090", "#8C5428"), solid(whole, SILVER))


def _wheel() -> Field:
    hub = 0, -0.04
    spokes = (path([hub, polar(0.55, turn, hub)], 0.035) for turn in range(0, 360, 45))
    handles = (disc(polar(0.55, turn, hub), 0.055) for turn in range(0, 360, 45))
    parts = union([*spokes, *handles]), hoop(hub, 0.36, 0.06), disc(hub, 0.12)
    return _crest(("#C83838", "#4C0C18"), SILVER, *(solid(part, GOLD) for part in parts))


def _compass() -> Field:
    middle = 0, -0.02
    return _crest(
        ("#50607C", "#10162C"),
        GOLD,
        solid(hoop(middle, 0.43, 0.03), GOLD),
        solid(star(4, 0.5, 0.12, 45, middle), SILVER, 60),
        solid(star(4, 0.68, 0.16, 0, middle), GOLD, 60),
    )


def _crowned_guns() -> Field:
    barrel = plate([(-0.42, 0.5), (-0.27, 0.62), (0.5, -0.06), (0.42, -0.15)])
    gun = union([barrel, disc((-0.34, 0.55), 0.11), path([(0.41, -0.17), (0.52, -0.04)], 0.03)])
    crown = plate([(-0.01, -0.2), (0.26, -0.2), (0.36, -0.56), (0.16, -0.4), (-0.01, -0.66)])
    pearls = union([disc((0.36, -0.57), 0.05), disc((0, -0.66), 0.05)])
    guns = solid(gun, SILVER, 24), solid(gun[:, ::-1], SILVER, 24)
    return _crest(
        ("#E8702C", "#701808"), GOLD, *guns, solid(mirrored(union([crown, pearls])), GOLD)
    )


def _claws_and_moon() -> Field:
    moon = np.maximum(disc((-0.04, -0.08), 0.54), -disc((0.16, -0.16), 0.48))
    slashes = (
        plate([(x + 0.22, -0.5), (x + 0.08, 0), (x - 0.2, 0.42), (x - 0.04, -0.06)])
        for x in (-0.02, 0.18, 0.38)
    )
    return _crest(
        ("#7858C8", "#1C1048"), SILVER, solid(moon, SILVER, 30), solid(union(slashes), GOLD)
    )


def _wings() -> Field:
    feathers = (
        plate(
            [(0.04, -0.1 + 0.05 * n), polar(0.72 - 0.09 * n, -42 + 17 * n), (0.04, 0.16 + 0.05 * n)]
        )
        for n in range(5)
    )
    body = mirrored(
        plate([(-0.01, -0.5), (0.08, -0.26), (0.1, 0.1), (0.04, 0.36), (0.17, 0.62), (-0.01, 0.54)])
    )
    wings = [solid(mirrored(feather), SILVER) for feather in feathers][::-1]
    sun = solid(disc((0, -0.26), 0.33), GOLD, 6)
    return _crest(("#48C0E8", "#0C4478"), SILVER, sun, *wings, solid(body, SILVER, 30))


def _spines() -> Field:
    middle = 0, -0.03
    spines = (
        solid(star(16, 0.56, 0.18, 11, middle), IRON),
        solid(star(16, 0.64, 0.16, 0, middle), SILVER),
    )
    body = solid(disc(middle, 0.27), ("#50607C", "#10162C"), 70)
    return _crest(("#90C838", "#1C4C14"), IRON, *spines, body, solid(disc(middle, 0.08), SCARLET))


def _fish() -> Field:
    back = [(0.66, -0.02), (0.3, -0.22), (0.06, -0.24), (-0.08, -0.44), (-0.18, -0.2), (-0.4, -0.1)]
    tail = [(-0.66, -0.34), (-0.56, -0.02), (-0.66, 0.3), (-0.4, 0.06)]
    jaw = [(-0.1, 0.16), (-0.06, 0.34), (0.1, 0.18), (0.34, 0.2), (0.64, 0.2), (0.26, 0.04)]
    teeth = union(plate([(x, 0), (x + 0.09, 0), (x + 0.05, 0.13)]) for x in (0.34, 0.44, 0.54))
    parts = solid(teeth, GOLD, 3), solid(plate(back + tail + jaw), SILVER, 34)
    return _crest(("#20C8C0", "#065058"), SCARLET, *parts, solid(disc((0.3, -0.1), 0.04), SCARLET))


def _eyes_in_the_dark() -> Field:
    body = mirrored(plate([(-0.01, -0.4), (0.3, -0.44), (0.5, -0.66), (0.54, 0.1), (-0.01, 0.7)]))
    eyes, pupils = (mirrored(disc((0.24, -0.12), radius)) for radius in (0.2, 0.09))
    brow = mirrored(plate([(-0.01, -0.08), (-0.01, -0.24), (0.52, -0.5), (0.46, -0.32)]))
    beak = mirrored(plate([(-0.01, -0.04), (0.08, 0.06), (-0.01, 0.3)]))
    dark = "#141828", "#000000"
    parts = solid(body, IRON, 50), solid(eyes, GOLD, 20), solid(pupils, dark), solid(brow, SILVER)
    return _crest(("#3C3C98", "#080820"), SCARLET, *parts, solid(beak, GOLD))


def _tusks() -> Field:
    hide = "#B08868", "#584030"
    tusks = mirrored(plate([(0.1, 0.04), (0.3, 0.04), (0.28, 0.42), (0.16, 0.72)]))
    head, muzzle = disc((0, -0.22), 0.44), mirrored(disc((0.18, -0.02), 0.22))
    dots = union([mirrored(disc((0.2, -0.36), 0.04)), disc((0, -0.17), 0.08)])
    parts = solid(head, hide, 80), solid(tusks, SILVER, 20), solid(muzzle, hide, 50)
    return _crest(("#C0E8F8", "#3878A8"), SCARLET, *parts, solid(dots, ("#202020", "#000000")))


def _tentacles() -> Field:
    curls = (
        ((0.3, 0.0), 0.28, 170, -60),
        ((0.3, 0.24), 0.22, 200, 10),
        ((0.24, 0.42), 0.19, 220, 60),
    )
    arms = mirrored(union(path(arc(*curl), 0.055) for curl in curls))
    mantle = union([disc((0, -0.38), 0.3), path([(0, -0.3), (0, 0)], 0.19)])
    eyes = mirrored(plate([(0.04, -0.1), (0.2, -0.22), (0.16, -0.04)]))
    parts = solid(arms, SCARLET), solid(mantle, SCARLET, 70), solid(eyes, GOLD, 3)
    return _crest(("#587870", "#0C1818"), GOLD, *parts)


_INK = "#484C60", "#080810"


def _bird_with_a_pearl() -> Field:
    body = union([path([(-0.14, 0.14), (0.12, -0.12)], 0.22), disc((0.2, -0.36), 0.17)])
    tail, beak = (
        plate([(-0.1, 0), (-0.66, 0.42), (-0.5, 0.56), (0, 0.3)]),
        plate([(0.3, -0.46), (0.58, -0.34), (0.3, -0.28)]),
    )
    flash = solid(path([(-0.16, 0.16), (0.08, 0)], 0.1), SILVER, 20)
    parts = (
        solid(beak, GOLD),
        solid(union([body, tail]), _INK, 40),
        flash,
        solid(disc((0.22, -0.39), 0.035), SILVER),
    )
    return _crest(("#F8D060", "#B06810"), SILVER, *parts, solid(disc((0.52, -0.2), 0.09), _INK, 26))


def _shell() -> Field:
    ribs = [
        solid(path([(0, 0.42), polar(0.72, turn, (0, 0.36))], 0.1), SILVER, 24)
        for turn in (-140, -40, -115, -65, -90)
    ]
    return _crest(
        ("#E08870", "#702838"), GOLD, *ribs, solid(path([(-0.16, 0.46), (0.16, 0.46)], 0.08), GOLD)
    )


def _web() -> Field:
    spokes = [path([(0, 0), polar(0.64, turn)], 0.016) for turn in range(0, 360, 45)]
    rings = [
        path([polar(reach, turn) for turn in range(0, 361, 45)], 0.014) for reach in (0.34, 0.56)
    ]
    body = union([disc((0, 0.08), 0.19), disc((0, -0.17), 0.11)])
    return _crest(
        ("#783888", "#180820"),
        SILVER,
        solid(union(spokes + rings), SILVER, 3),
        solid(body, SCARLET, 40),
    )


def _crook() -> Field:
    crook = path([(-0.16, 0.68), *arc((0.08, -0.34), 0.24, 180, 400)], 0.06)
    lamp = solid(star(8, 0.24, 0.12, at=(0.3, 0.16)), GOLD)
    return _crest(("#68A058", "#143820"), GOLD, solid(crook, SILVER, 16), lamp)


def _penguin() -> Field:
    body = union(
        [path([(0, -0.36), (0, 0.26)], 0.26), mirrored(path([(0.2, -0.1), (0.46, 0.26)], 0.07))]
    )
    beak = mirrored(plate([(-0.01, -0.36), (0.09, -0.33), (-0.01, -0.16)]))
    feet, eyes = (
        mirrored(path([(0.08, 0.55), (0.24, 0.55)], 0.05)),
        mirrored(disc((0.11, -0.43), 0.035)),
    )
    parts = (
        solid(body, _INK, 50),
        solid(path([(0, 0), (0, 0.28)], 0.17), SILVER, 30),
        solid(eyes, SILVER),
    )
    return _crest(("#A8E0F0", "#3070A0"), SILVER, *parts, solid(union([beak, feet]), GOLD))


def _broom() -> Field:
    bristles = union(
        path([(0, 0.05), polar(0.52, turn, (0, 0.05))], 0.045) for turn in range(80, 160, 11)
    )
    handle = solid(path([(0.36, -0.6), (0, 0.05)], 0.05), SILVER)
    return _crest(
        ("#C85028", "#481008"),
        IRON,
        handle,
        solid(bristles, GOLD),
        solid(disc((0, 0.06), 0.1), SCARLET),
    )


def crests() -> Field:
    levels = _life_ring, _anchor, _wheel, _compass
    commanders = _crowned_guns, _claws_and_moon, _wings, _spines
    bosses = _fish, _eyes_in_the_dark, _tusks, _tentacles
    rivals = _bird_with_a_pearl, _shell, _web, _crook, _penguin, _broom
    return np.hstack([draw() for draw in (*levels, *commanders, *bosses, *rivals)])
