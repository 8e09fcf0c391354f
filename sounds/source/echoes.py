"""An echo comes back higher and sooner the nearer the ship. The three make a chord of D minor."""

from .dsp import Rng, Wave, fade, glide, lowpass, mix, sine, strike
from .materials import CHIME, ring
from .notation import hertz
from .space import room


def _ping(rng: Rng, note: str, returns: int, gap: float) -> Wave:
    pitch = hertz(note)
    voice = strike(sine(glide(0.6, pitch * 1.02, pitch, 0.012)), 0.09, 0.004)
    layers = [(number * gap, 0.62**number, voice) for number in range(returns)]
    return room(rng, mix(0.95, [*layers, (0, 0.12, ring(rng, pitch, CHIME, 0.05))]), 0.9, 0.2)


def echo_near(rng: Rng, variant: int) -> Wave:
    return _ping(rng, "D6", 3, 0.09)


def echo_middle(rng: Rng, variant: int) -> Wave:
    return _ping(rng, "A5", 2, 0.17)


def echo_far(rng: Rng, variant: int) -> Wave:
    return _ping(rng, "D5", 2, 0.3)


def echo_none(rng: Rng, variant: int) -> Wave:
    """It sinks away, and nothing comes back."""
    voice = strike(sine(glide(0.7, hertz("F4"), hertz("D4"), 0.2)), 0.16, 0.02)
    return room(rng, lowpass(voice, 900), 0.9, 0.25)


def alarm(rng: Rng, variant: int) -> Wave:
    """Two whoops of a klaxon, for a hit on one's own ship."""
    pitch = glide(0.2, hertz("A3"), hertz(("F4", "E4")[variant]), 0.06)
    whoop = fade(lowpass(sine(pitch) + sine(3 * pitch) / 3 + sine(5 * pitch) / 5, 2400), 0.02, 0.05)
    return room(rng, mix(0.6, [(0.08, 1.0, whoop), (0.32, 0.85, whoop)]), 0.5, 0.2)
