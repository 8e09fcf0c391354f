"""Martial percussion. Every stroke is made afresh, so that no two are alike."""

import numpy as np

from .dsp import Rng, Wave, at_peak, clock, fade, mix, noise, strike
from .materials import burst, ring, thump

# A kettle pulls the drumhead's modes close to the harmonics of half its pitch.
KETTLE = (1.0, 1.5, 1.98, 2.44, 2.94, 3.9)


def snare(rng: Rng) -> Wave:
    layers = [
        (0, 0.5, ring(rng, rng.uniform(205, 215), (1.0, 1.6, 2.3), 0.028)),
        (0, 0.6, burst(rng, 600, 5000, 0.01)),
        (0.002, 0.9, burst(rng, 1700, 9000, 0.05)),
    ]
    return mix(0.36, layers)


def bass_drum(rng: Rng) -> Wave:
    return mix(0.8, [(0, 1.0, thump(115, 52, 0.11, 1.6)), (0, 0.5, burst(rng, 150, 1200, 0.025))])


def timpani(rng: Rng, pitch: float) -> Wave:
    return mix(
        2.4, [(0, 1.0, ring(rng, pitch, KETTLE, 0.4)), (0, 0.5, burst(rng, 120, 1500, 0.02))]
    )


def _cymbal(rng: Rng, seconds: float) -> Wave:
    t = clock(seconds)
    modes = [np.sin(2 * np.pi * (f * t + rng.random())) for f in rng.uniform(1800, 9000, 50)]
    return noise(rng, seconds, 3000, 11_000) + 0.45 * at_peak(np.sum(modes, axis=0))


def crash(rng: Rng) -> Wave:
    return strike(_cymbal(rng, 2.6), 0.55, 0.003)


def cymbal_swell(rng: Rng, seconds: float) -> Wave:
    return fade(_cymbal(rng, seconds) * (clock(seconds) / seconds) ** 3, 0.01, 0.04)
