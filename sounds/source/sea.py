"""Open water. Every noise and curve here has the loop's period, so nothing needs a crossfade."""

import numpy as np

from .dsp import Rng, Wave, at_rms, clock, lowpass, noise, stereo, wander
from .materials import BELL, bubbles, groan, ring
from .notation import hertz
from .space import Stage

SECONDS = 22.0
WAVE_PERIOD = 5.5


def surf(rng: Rng, seconds: float) -> Wave:
    """Each wave heaves, breaks and leaves hissing foam, as it crosses from ear to ear."""
    t = clock(seconds)
    waves = round(seconds / WAVE_PERIOD)
    phase = 2 * np.pi * waves * t / seconds + 1.1 * wander(rng, seconds, 0.14)
    height = 1 + 0.35 * wander(rng, seconds, 0.12)

    def crest(lag: float, sharpness: float) -> Wave:
        return np.asarray(height * ((1 - np.cos(phase - lag)) / 2) ** sharpness)

    # Both ears share the low end, which would otherwise sound hollow on headphones.
    depths = noise(rng, seconds, 70, 420)

    def ear(lag: float) -> Wave:
        heave = depths * (0.45 + 0.5 * crest(lag - 0.5, 1))
        wash = noise(rng, seconds, 350, 1800) * (0.16 + 0.7 * crest(lag, 2.5))
        foam = noise(rng, seconds, 1800, 6500) * (0.04 + 0.3 * crest(lag + 0.8, 2))
        return heave + (wash + foam) * (1 + 0.3 * wander(rng, seconds, 11))

    return np.stack([ear(-0.25), ear(0.25)])


def _wind(rng: Rng) -> Wave:
    """Narrow bands of noise, of which a stronger gust wakes a higher one."""
    gust = 0.55 * np.sin(2 * np.pi * 3 * clock(SECONDS) / SECONDS) + 0.5 * wander(rng, SECONDS, 0.5)
    count = len(gust)
    frequencies = np.arange(count // 2 + 1) / SECONDS

    def howl(pitch: float) -> Wave:
        band = np.exp(-((frequencies / pitch - 1) ** 2) / 0.004)
        return at_rms(np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * band, count))

    def ear() -> Wave:
        total = np.zeros(count)
        for level in np.linspace(-1, 1, 7):
            total += howl(560 * 1.6**level) * np.exp(-(((gust - level) / 0.25) ** 2))
        return total * (1.2 + gust)

    return stereo(ear)


def _distance(rng: Rng) -> Wave:
    """A buoy, a straining hawser and water lapping at the hull."""
    stage = Stage(rng, SECONDS, decay=2.8)
    for start, gain in ((6.2, 0.3), (7.5, 0.18)):
        stage.add(start, gain * lowpass(ring(rng, hertz("D5"), BELL, 0.8), 2000), 0.6, 1.0)
    stage.add(16.0, 0.55 * groan(rng, 1.3, 42, 66, 380), -0.6, 0.8)
    for start in np.linspace(1, SECONDS, 7, endpoint=False):
        lap = 0.16 * bubbles(rng, 1.2, 22, 300, 1400)
        stage.add(start + rng.uniform(-1, 1), lap, rng.uniform(-0.8, 0.8), 0.4)
    return stage.loop()


def sea(rng: Rng) -> Wave:
    return at_rms(surf(rng, SECONDS), 0.2) + at_rms(_wind(rng), 0.055) + _distance(rng)
