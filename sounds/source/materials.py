"""Sounds of air, steel and water: the layers from which the effects are built."""

from collections.abc import Sequence

import numpy as np

from .dsp import (
    Rng,
    Wave,
    at_peak,
    clock,
    fade,
    glide,
    mix,
    noise,
    saturate,
    sine,
    strike,
    wander,
)

# Partials as multiples of the lowest. A bell's minor third is what makes it sound like one.
PLATE = (1.0, 1.59, 2.14, 2.65, 3.5, 4.61, 5.93, 7.4)
BELL = (1.0, 2.0, 2.38, 3.0, 4.0, 5.4)
CHIME = (1.0, 2.0, 3.0, 4.2)
WOOD = (1.0, 1.72, 2.61, 3.9)


def burst(rng: Rng, low: float, high: float, decay: float, attack: float = 0.0006) -> Wave:
    return strike(noise(rng, attack + 7 * decay, low, high), decay, attack)


def thump(start: float, end: float, decay: float, drive: float = 2.5) -> Wave:
    """A falling low tone, overdriven so that laptops can play it."""
    return saturate(strike(sine(glide(7 * decay, start, end, decay / 2)), decay, 0.002), drive)


def ring(rng: Rng, pitch: float, partials: Sequence[float], decay: float) -> Wave:
    """A struck object. Its higher partials are weaker and die sooner."""
    t = clock(6 * decay)
    modes = [
        strike(np.sin(2 * np.pi * pitch * ratio * t), decay / ratio**0.6)
        * (rng.uniform(0.7, 1) / ratio**0.7)
        for ratio in partials
    ]
    return at_peak(np.sum(modes, axis=0))


def bubble(pitch: float) -> Wave:
    """A small bubble rings higher and more briefly, and any rises in pitch as it surfaces."""
    decay = 0.003 + 7 / pitch
    t = clock(6 * decay)
    return strike(sine(pitch * (1 + 0.16 * t / decay)), decay)


def bubbles(rng: Rng, seconds: float, count: int, low: float, high: float) -> Wave:
    """A cloud of bubbles that thins out."""
    layers = [
        (
            start,
            rng.uniform(0.3, 1) ** 2 * (1 - 0.8 * start / seconds),
            bubble(low * (high / low) ** rng.random()),
        )
        for start in rng.triangular(0, 0, seconds, count)
    ]
    return at_peak(mix(seconds + 0.25, layers))


def debris(rng: Rng, seconds: float, count: int) -> Wave:
    """Crackle and scraps of falling steel."""
    layers = []
    for start in rng.triangular(0, 0, seconds, count):
        pitch = rng.uniform(700, 2200)
        is_steel = rng.random() < 0.25
        scrap = ring(rng, pitch, PLATE[:5], 0.02) if is_steel else burst(rng, pitch, 7000, 0.004)
        layers.append((start, rng.uniform(0.2, 1) * (1 - start / seconds), scrap))
    return at_peak(mix(seconds + 0.15, layers))


def groan(rng: Rng, seconds: float, start: float, end: float, body: float) -> Wave:
    """Something sticking and slipping, from `start` to `end` times a second, in a ringing body."""
    slips = np.geomspace(start, end, len(clock(seconds))) * (1 + 0.07 * wander(rng, seconds, 5))
    total = np.zeros_like(slips)
    for harmonic in range(1, 41):
        pitch = harmonic * slips
        resonance = sum(1 / (1 + ((pitch / (body * r) - 1) * 14) ** 2) / r for r in PLATE)
        total += resonance * sine(pitch)
    judder = 1 + 0.6 * wander(rng, seconds, 28)
    return at_peak(fade(total * judder, seconds / 4, seconds / 2))
