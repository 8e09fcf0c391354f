"""Effects for the special weapons."""

import numpy as np

from .combat import explosion
from .dsp import (
    Rng,
    Wave,
    at_peak,
    clock,
    fade,
    glide,
    lowpass,
    mix,
    noise,
    saturate,
    sine,
    strike,
    swept_noise,
    wander,
)
from .materials import PLATE, bubbles, burst, ring, thump
from .notation import hertz
from .space import room

DETONATION = 0.45


def sonar(rng: Rng, variant: int) -> Wave:
    """A ping, and its echoes, flattened a little by a target that moves away."""
    note, delay = (("D6", 0.42), ("E6", 0.36))[variant]
    pitch = hertz(note)
    layers = [(0.0, 0.12, burst(rng, pitch, 5000, 0.005))]
    for echo, gain in enumerate((1.0, 0.42, 0.17)):
        tone = glide(0.9, pitch * 1.025, pitch, 0.015) * 0.985**echo
        voice = sine(tone) + 0.1 * sine(tone * 1.005) + 0.1 * sine(tone * 2) / (1 + 3 * echo)
        layers.append((echo * delay, gain, strike(voice, 0.13, 0.003 + 0.012 * echo)))
    return room(rng, mix(1.3, layers), 1.4, 0.22)


def charge(rng: Rng, variant: int) -> Wave:
    """A drum clangs off its thrower and plops in; the boom comes up muffled, then the plume."""
    size = (1.0, 0.84)[variant]
    plume = swept_noise(rng, glide(0.9, 7000, 1800, 0.3), 450)
    layers = [
        (0, 0.26, ring(rng, 300 * size, PLATE, 0.05)),
        (0, 0.2, thump(260 * size, 110, 0.025)),
        (0.02, 0.12, fade(swept_noise(rng, glide(0.2, 3500, 900, 0.1), 400), 0.05, 0.12)),
        (0.2, 0.3, burst(rng, 500, 4500, 0.02)),
        (0.21, 0.42, strike(sine(glide(0.2, 150 * size, 620 * size, 0.07)), 0.045, 0.006)),
        (0.25, 0.12, bubbles(rng, 0.14, 12, 300, 1000)),
        (DETONATION, 1.1, at_peak(lowpass(explosion(rng, 1.4 / size, 0.25), 750))),
        (DETONATION, 0.45, thump(135 * size, 42, 0.15, drive=4)),
        # The gas bubble collapses and rebounds.
        (DETONATION + 0.2 / size, 0.22, thump(105 * size, 44, 0.09, drive=4)),
        (DETONATION + 0.12, 0.22, strike(plume, 0.3, 0.16)),
        (DETONATION + 0.15, 0.13, bubbles(rng, 0.75, 70, 160, 1000)),
    ]
    return saturate(room(rng, mix(1.5, layers), 1.1, 0.28), 1.3)


def plane(rng: Rng, variant: int) -> Wave:
    """An engine winds up in the dive, and drops in pitch and brightness as it passes."""
    firing, passing = ((112, 0.5), (128, 0.44))[variant]
    seconds = 1.3
    t = clock(seconds)
    along = (t - passing) / 0.19  # in units of the nearest distance
    near = 1 / np.hypot(1, along)
    doppler = 1 / (1 + 0.22 * along * near)
    pitch = firing * doppler * glide(seconds, 0.85, 1, 0.2) * (1 + 0.008 * wander(rng, seconds, 20))
    engine = np.zeros_like(t)
    # Half orders are the uneven firing that makes a piston engine growl.
    for order in np.arange(1, 32, 0.5):
        gain = rng.uniform(0.5, 1) * (0.35 if order % 1 else 1) / order**0.7
        engine += (
            gain * np.exp(-order / (5 + 16 * near)) * sine(pitch * order) * rng.choice([-1, 1])
        )
    chop = 1 + 0.22 * sine(pitch / 4)
    wash = swept_noise(rng, 1200 + 5000 * near**2, 300) * (1 + 0.6 * sine(pitch))
    whine = 0.07 * sine(pitch * 9.3) + 0.1 * noise(rng, seconds, 60, 200)
    whole = (saturate(engine, 1.8) * chop + 0.38 * wash * near + whine) * near
    return room(rng, fade(whole, 0.08, 0.3), 0.7, 0.18)
