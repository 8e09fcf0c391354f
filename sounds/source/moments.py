"""Effects for the campaign: its weather, its bosses and its honours."""

from .dsp import Rng, Wave, fade, glide, mix, noise, saturate, sine, strike, swept_noise, wander
from .instruments import TROMBONES, TRUMPETS
from .materials import CHIME, PLATE, bubbles, burst, debris, groan, ring, thump
from .notation import hertz
from .space import room


def thunder(rng: Rng, variant: int) -> Wave:
    """A crack, and a roll that stumbles as it dies."""
    roll = strike(
        noise(rng, 2.2, 40, (420, 340)[variant]) * (1.2 + wander(rng, 2.2, 9)), 0.55, 0.03
    )
    cracks = [(0.022 * n, 1 - 0.15 * n, burst(rng, 700, 9000, 0.03)) for n in range(4)]
    return saturate(room(rng, mix(2.3, [*cracks, (0.04, 1.3, roll)]), 1.6, 0.3), 1.5)


def horn(rng: Rng, variant: int) -> Wave:
    """A great ship announces itself, on two notes that do not agree."""
    notes = (("D2", "G#2", "D3"), ("C2", "F#2", "C3"))[variant]
    layers = [(0, 0.6, TROMBONES.play(rng, hertz(note), 1.1)) for note in notes]
    return room(rng, mix(2.4, [*layers, (0, 0.7, thump(110, 40, 0.2))]), 2, 0.35)


def fanfare(rng: Rng, variant: int) -> Wave:
    """Three notes up, and a bell."""
    notes = (("A4", "D5", "F#5"), ("D5", "F#5", "A5"))[variant]
    calls = [
        (0.11 * n, 0.7, TRUMPETS.play(rng, hertz(note), 0.45 if n == 2 else 0.08))
        for n, note in enumerate(notes)
    ]
    return room(rng, mix(1.5, [*calls, (0.22, 0.3, ring(rng, hertz("D6"), CHIME, 0.2))]), 1.4, 0.3)


def spread(rng: Rng, variant: int) -> Wave:
    """Three tubes cough, one after another."""
    gap = (0.1, 0.12)[variant]
    coughs = [(gap * n, 0.8, thump(240 + 40 * n, 90, 0.04)) for n in range(3)]
    hisses = [(gap * n, 0.6, burst(rng, 900, 5000, 0.06, 0.01)) for n in range(3)]
    return room(
        rng, mix(1, [*coughs, *hisses, (0.2, 0.3, bubbles(rng, 0.4, 30, 300, 900))]), 0.7, 0.2
    )


def rockets(rng: Rng, variant: int) -> Wave:
    """A rack of them tears away, each a little higher than the last."""
    gap = (0.055, 0.07)[variant]
    sweeps = (swept_noise(rng, glide(0.35, 1500 + 250 * n, 7000, 0.1), 500) for n in range(6))
    rushes = [(gap * n, 0.7, fade(sweep, 0.01, 0.25)) for n, sweep in enumerate(sweeps)]
    return room(rng, mix(0.9, [*rushes, (0, 0.6, thump(200, 70, 0.05))]), 0.7, 0.2)


def flare(rng: Rng, variant: int) -> Wave:
    """It whistles up, pops, and fizzes."""
    rise = fade(sine(glide(0.35, 700, (2600, 2300)[variant], 0.2)), 0.03, 0.1)
    fizz = strike(noise(rng, 0.9, 3500, 11_000), 0.3, 0.02)
    layers = [(0, 0.3, rise), (0.35, 1, burst(rng, 300, 3000, 0.02)), (0.37, 0.6, fizz)]
    return room(rng, mix(1.4, layers), 1.2, 0.25)


def ram(rng: Rng, variant: int) -> Wave:
    """Steel meets ice, and keeps going."""
    blow = ring(rng, (95, 84)[variant], PLATE, 0.2)
    layers = [
        (0, 1, blow),
        (0.05, 0.6, groan(rng, 0.8, 60, 28, 300)),
        (0, 0.6, debris(rng, 0.8, 60)),
    ]
    return saturate(room(rng, mix(1.6, layers), 1.2, 0.25), 2)


def whirl(rng: Rng, variant: int) -> Wave:
    """Water going round, faster and deeper."""
    turning = 1.1 + sine(glide(1, 3, (11, 13)[variant], 0.6))
    water = fade(swept_noise(rng, glide(1, 5000, 350, 0.4), 60) * turning, 0.15, 0.3)
    return room(
        rng, mix(1.8, [(0, 1, water), (0.3, 0.3, bubbles(rng, 0.8, 60, 120, 500))]), 1.2, 0.3
    )
