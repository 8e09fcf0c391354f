"""Effects for the abilities that only commanders have. Each should be known by its sound alone."""

import numpy as np

from .combat import explosion
from .dsp import Rng, Wave, at_peak, fade, glide, lowpass, mix, saturate, sine, strike, swept_noise
from .materials import BELL, PLATE, WOOD, bubbles, burst, debris, groan, ring, thump
from .space import room


def _report(rng: Rng, pitch: float, decay: float) -> Wave:
    """One gun going off."""
    layers = [
        (0, 0.8, burst(rng, 400, 7000, decay / 5)),
        (0, 1.0, thump(pitch, pitch / 3.2, decay, drive=4)),
        (0.004, 0.7, burst(rng, 90, 1100, decay * 1.3)),
    ]
    return at_peak(mix(9 * decay, layers))


def _whistle(seconds: float, start: float, end: float) -> Wave:
    pitch = np.geomspace(start, end, len(glide(seconds, 0, 0, 1)))
    return fade(sine(pitch) + 0.25 * sine(pitch * 2.01), seconds / 3, 0.03)


def gun(rng: Rng, variant: int) -> Wave:
    """A deck gun, and its shell going away."""
    pitch = (210, 185, 235)[variant]
    away = fade(swept_noise(rng, glide(0.35, 5000, 900, 0.15), 500), 0.03, 0.25)
    return room(rng, mix(0.6, [(0, 1, _report(rng, pitch, 0.05)), (0.03, 0.25, away)]), 0.8, 0.2)


def broadside(rng: Rng, variant: int) -> Wave:
    """Three great turrets, one after another."""
    gap = (0.11, 0.13)[variant]
    layers = [(n * gap, 1 - 0.1 * n, _report(rng, 150 - 16 * n, 0.12)) for n in range(3)]
    return saturate(room(rng, mix(1.7, layers), 1.8, 0.35), 1.4)


def rattle(rng: Rng, variant: int) -> Wave:
    """Quick fire, with its spent cases ringing on the deck."""
    gap = (0.055, 0.062)[variant]
    shots = [(n * gap, rng.uniform(0.8, 1), _report(rng, 380, 0.018)) for n in range(10)]
    cases = [
        (0.2 + n * 0.07, 0.07, ring(rng, rng.uniform(2400, 3300), PLATE[:3], 0.03))
        for n in range(8)
    ]
    return room(rng, mix(1.1, shots + cases), 0.7, 0.2)


def bombs(rng: Rng, variant: int) -> Wave:
    """Whistles, falling."""
    top = (2500, 2200)[variant]
    layers = [(0.07 * n, 0.5, _whistle(0.6, top * (1 - 0.09 * n), top / 3)) for n in range(3)]
    wind = fade(swept_noise(rng, glide(0.7, 1200, 5000, 0.4), 500), 0.4, 0.1)
    return room(rng, mix(1.2, [*layers, (0, 0.5, wind)]), 0.8, 0.2)


def seeker(rng: Rng, variant: int) -> Wave:
    """Pips that come faster and higher as it closes."""
    pitch = (1250, 1400)[variant]
    starts = 0.75 * (1 - 0.76 ** np.arange(9))
    pips = [
        (float(start), 0.6, strike(sine(glide(0.09, 1, 1, 1) * pitch * 1.05**n), 0.02, 0.003))
        for n, start in enumerate(starts)
    ]
    return room(rng, mix(1.2, [*pips, (0, 0.3, bubbles(rng, 0.6, 50, 250, 900))]), 1.0, 0.2)


def harpoon(rng: Rng, variant: int) -> Wave:
    """A latch lets go, and a rocket climbs to a scream."""
    size = (1.0, 0.88)[variant]
    scream = saturate(fade(sine(glide(0.6, 90 * size, 900 * size, 0.5)), 0.2, 0.1), 5)
    roar = fade(swept_noise(rng, glide(0.7, 500, 9000, 0.5), 120), 0.1, 0.15)
    layers = [(0, 0.5, ring(rng, 190 * size, PLATE, 0.07)), (0.05, 0.22, scream), (0.03, 0.9, roar)]
    return room(rng, mix(1.3, layers), 1.0, 0.22)


def grapnel(rng: Rng, variant: int) -> Wave:
    """A bosun's pipe, rope running out, and the hook biting."""
    pitch = (1900, 2050)[variant]
    pipe = fade(
        sine(np.interp(np.arange(13_000), (0, 4000, 5200, 13_000), (1, 1, 1.33, 1.33)) * pitch),
        0.02,
        0.05,
    )
    reel = [(0.15 + 0.028 * n, 0.25, ring(rng, 900, WOOD, 0.006)) for n in range(12)]
    return room(
        rng, mix(1.1, [(0, 0.3, pipe), *reel, (0.52, 0.8, ring(rng, 720, PLATE, 0.07))]), 0.7, 0.2
    )


def mine(rng: Rng, variant: int) -> Wave:
    """A horn clicks, and then the whole sea jumps."""
    size = (1.0, 1.15)[variant]
    layers = [
        (0, 0.5, ring(rng, 1500, BELL, 0.03)),
        (0.09, 1.0, at_peak(lowpass(explosion(rng, 1.5 * size, 0.3), 1600))),
        (0.09, 0.6, thump(110, 34, 0.2, drive=5)),
        (0.3, 0.2, debris(rng, 0.9, 40)),
    ]
    return saturate(room(rng, mix(1.8, layers), 1.5, 0.3), 1.3)


def net(rng: Rng, variant: int) -> Wave:
    """Steel cable takes the strain, and sings."""
    pitch = (130, 150)[variant]
    twang = saturate(strike(sine(glide(0.7, pitch * 1.9, pitch, 0.06)), 0.16), 4)
    layers = [
        (0, 0.7, twang),
        (0.05, 0.35, groan(rng, 0.5, 50, 24, 520)),
        (0, 0.4, debris(rng, 0.2, 12)),
    ]
    return room(rng, mix(1.0, layers), 0.7, 0.2)
