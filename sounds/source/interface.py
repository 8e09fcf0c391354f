"""Effects for controls and read-outs. Tuned ones sit in the theme's key, D minor."""

import numpy as np

from .dsp import Rng, Wave, clock, lowpass, mix, strike
from .materials import CHIME, PLATE, WOOD, bubbles, burst, ring, thump
from .notation import hertz
from .space import room


def tick(rng: Rng, variant: int) -> Wave:
    layers = [
        (0, 0.5, burst(rng, 2500, 8000, 0.0015)),
        (0, 1.0, ring(rng, hertz(("A6", "D7")[variant]), WOOD[:2], 0.005)),
    ]
    return room(rng, mix(0.05, layers), 0.06, 0.15)


def click(rng: Rng, variant: int) -> Wave:
    """A stiff switch going down, then latching."""
    pitch = hertz(("D5", "F5")[variant])
    latch = (0.034, 0.026)[variant]
    layers = [
        (0, 0.7, burst(rng, 1500, 7000, 0.003)),
        (0, 0.4, thump(380, 190, 0.012)),
        (0, 0.7, ring(rng, pitch, WOOD, 0.014)),
        (latch, 0.3, burst(rng, 2500, 9000, 0.002)),
        (latch, 0.6, ring(rng, pitch * 2, CHIME, 0.022)),
    ]
    return room(rng, mix(0.18, layers), 0.2, 0.2)


def place(rng: Rng, variant: int) -> Wave:
    """A hull clunks into its berth and pushes the water aside."""
    pitch = (196, 233, 165)[variant]
    layers = [
        (0, 0.6, burst(rng, 700, 5000, 0.006)),
        (0, 0.3, thump(pitch, 85, 0.04)),
        (0, 1.0, ring(rng, pitch * 1.3, PLATE, 0.075)),
        ((0.05, 0.07, 0.04)[variant], 0.35, ring(rng, pitch * 2.3, PLATE, 0.04)),
        (0.05, 0.55, burst(rng, 500, 4500, 0.11, 0.08)),
        (0.1, 0.2, bubbles(rng, 0.35, 18, 450, 1700)),
    ]
    return room(rng, mix(0.6, layers), 0.4, 0.22)


def rotate(rng: Rng, variant: int) -> Wave:
    """A pawl runs over a few teeth and drops home."""
    teeth, gap, pitch = ((4, 0.032, 900), (5, 0.024, 1120))[variant]
    layers = [(teeth * gap, 0.8, ring(rng, pitch * 0.42, PLATE, 0.025))]
    for tooth in range(teeth + 1):
        gain = 1 - 0.1 * tooth
        layers.append((tooth * gap, 0.7 * gain, burst(rng, 1500, 7500, 0.003)))
        layers.append((tooth * gap, gain, ring(rng, pitch * 1.06**tooth, PLATE[:5], 0.007)))
    return room(rng, mix(0.3, layers), 0.2, 0.2)


def knock(rng: Rng, variant: int) -> Wave:
    """Two dull raps, the second lower, like a spoken refusal."""
    pitch, gap = ((370, 0.09), (320, 0.11))[variant]
    layers = []
    for start, gain, rap in ((0, 1.0, pitch), (gap, 0.8, pitch * 0.8)):
        layers.append((start, gain * 0.6, burst(rng, 300, 1600, 0.008)))
        layers.append((start, gain, ring(rng, rap, WOOD, 0.026)))
        layers.append((start, gain * 0.3, thump(rap * 0.7, rap * 0.45, 0.025)))
    return room(rng, lowpass(mix(0.32, layers), 1800), 0.2, 0.2)


def count(rng: Rng, variant: int) -> Wave:
    """Over within a fifteenth of a second, so that a run of them never overlaps."""
    phase = 2 * np.pi * hertz(("D6", "A5")[variant]) * clock(0.05)
    layers = [
        (0, 0.2, burst(rng, 3000, 8000, 0.001)),
        (0, 1.0, strike(np.sin(phase), 0.014)),
        (0, 0.35, strike(np.sin(3 * phase), 0.008)),
    ]
    return room(rng, mix(0.055, layers), 0.06, 0.12)


def streak(rng: Rng, variant: int) -> Wave:
    notes = (("D5", "A5", "D6", "A6"), ("F5", "C6", "F6", "A6", "D7"))[variant]
    layers = [(0.0, 0.15, burst(rng, 6000, 12_000, 0.09, 0.1))]
    for step, note in enumerate(notes):
        start = 0.17 * step / (len(notes) - 1)
        decay = 0.14 if note == notes[-1] else 0.06
        layers.append((start, 1.0, ring(rng, hertz(note), CHIME, decay)))
        layers.append((start, 0.3, ring(rng, hertz(note) * 1.005, CHIME, decay)))
    return room(rng, mix(0.75, layers), 0.7, 0.3)


def pulse(rng: Rng, variant: int) -> Wave:
    """A heartbeat under a far sonar ping."""
    note, gap, pitch = (("D6", 0.21, 160), ("A5", 0.24, 145))[variant]
    layers = []
    for start, gain, beat in ((0, 1.0, pitch), (gap, 0.75, pitch * 1.15)):
        layers.append((start, gain * 0.45, thump(beat, beat * 0.45, 0.038, drive=4)))
        layers.append((start, gain * 0.9, ring(rng, beat * 1.9, WOOD, 0.036)))
        layers.append((start, gain * 0.6, burst(rng, 250, 700, 0.02, 0.004)))
    ping = room(rng, ring(rng, hertz(note), (1.0, 1.004), 0.13), 0.9, 0.6)
    return room(rng, mix(0.8, [*layers, (0.04, 0.16, ping)]), 0.3, 0.15)
