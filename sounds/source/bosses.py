"""Effects for a battle against guns, and each boss's cry."""

from .dsp import Rng, Wave, fade, glide, mix, saturate, sine, swept_noise, wander
from .materials import PLATE, bubbles, burst, debris, groan, ring, thump
from .space import room


def aiming(rng: Rng, variant: int) -> Wave:
    """A ratchet winds, and a breech shuts."""
    gap = (0.05, 0.06)[variant]
    clicks = [(gap * n, 0.5 + 0.08 * n, burst(rng, 900 + 200 * n, 4000, 0.008)) for n in range(5)]
    shut = [(6 * gap, 1, thump(180, 70, 0.04)), (6 * gap, 0.4, ring(rng, 310, PLATE, 0.05))]
    return room(rng, mix(0.9, [*clicks, *shut]), 0.7, 0.2)


def cover(rng: Rng, variant: int) -> Wave:
    """Shutters drop, one and then another."""
    pitch = (420, 380)[variant]
    plates = [(0.09 * n, 0.7, ring(rng, pitch * (1 + n / 2), PLATE, 0.09)) for n in range(2)]
    return room(rng, mix(0.9, [*plates, (0, 0.7, thump(160, 60, 0.05))]), 0.7, 0.2)


def barracuda(rng: Rng, variant: int) -> Wave:
    """A rush of water, and jaws that snap twice."""
    rush = fade(swept_noise(rng, glide(0.6, 600, 7000, 0.3), 200), 0.3, 0.08)
    snaps = [(at, 1, burst(rng, 700, 8000, 0.012)) for at in (0.58, 0.8)]
    blows = [(at, 0.9, thump(260, 60, 0.05)) for at in (0.58, 0.8)]
    return saturate(room(rng, mix(1.7, [(0, 0.7, rush), *snaps, *blows]), 1.1, 0.25), 1.6)


def owl(rng: Rng, variant: int) -> Wave:
    """Two hoots, the second long and falling, over a beat of wings."""
    hoots = [(0.25, 0.22, 400, 370), (0.62, 0.8, 410, 300)]
    calls = [(at, 0.8, fade(sine(glide(s, a, b, 0.4)), 0.05, s / 2)) for at, s, a, b in hoots]
    wings = [(0.4 * n, 0.5, burst(rng, 80, 900, 0.09, 0.06)) for n in range(3)]
    return room(rng, mix(2.3, calls + wings), 1.9, 0.4)


def walrus(rng: Rng, variant: int) -> Wave:
    """A bellow, and ice giving way under it."""
    bellow = fade(
        saturate(sine(glide(1.1, 130, 68, 0.5)) * (1.3 + wander(rng, 1.1, 26)), 5), 0.08, 0.4
    )
    layers = [
        (0, 0.8, bellow),
        (0.1, 0.6, groan(rng, 1, 90, 40, 500)),
        (0.5, 0.5, debris(rng, 0.9, 70)),
    ]
    return room(rng, mix(2.2, layers), 1.5, 0.3)


def kraken(rng: Rng, variant: int) -> Wave:
    """Two deep voices a half step apart, rising through the water."""
    voices = [
        (0, 0.6, fade(saturate(sine(glide(1.6, low, 2 * low, 0.9)), 4), 0.4, 0.6))
        for low in (46, 49)
    ]
    layers = [
        *voices,
        (0.2, 0.6, groan(rng, 1.3, 24, 70, 260)),
        (0, 0.35, bubbles(rng, 1.5, 90, 90, 420)),
    ]
    return room(rng, mix(2.8, layers), 2, 0.35)
