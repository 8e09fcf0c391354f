"""Effects for a torpedo and what it does."""

from .dsp import Rng, Wave, fade, glide, mix, noise, saturate, sine, strike, swept_noise, wander
from .materials import PLATE, bubbles, burst, debris, groan, ring, thump
from .space import room


def launch(rng: Rng, variant: int) -> Wave:
    """Compressed air kicks the torpedo out, and its screw spins up as it leaves."""
    size = (1.0, 1.22, 0.82)[variant]
    air = strike(swept_noise(rng, glide(0.4, 9000, 1300 * size, 0.06), 500), 0.07, 0.004)
    screw = 1 + 0.6 * sine(glide(0.45, 22, 55 * size, 0.2))
    wake = swept_noise(rng, glide(0.45, 600, 2800 * size, 0.2), 300)
    motor = saturate(sine(glide(0.45, 240 * size, 560 * size, 0.2)), 2)
    layers = [
        (0, 0.35, ring(rng, 410 * size, PLATE, 0.022)),
        (0, 0.5, thump(340 * size, 105 * size, 0.038, drive=3)),
        (0.004, 0.8, air),
        (0.04, 0.42, fade((wake + 0.14 * motor) * screw, 0.09, 0.34)),
        (0.07, 0.48, bubbles(rng, 0.38, 42, 380 * size, 1500 * size)),
    ]
    return room(rng, mix(0.55, layers), 0.35, 0.2)


def splash(rng: Rng, variant: int) -> Wave:
    """A slap, the gulp of the cavity closing, a plume, and the plume raining back."""
    size, fall = ((1.0, 0.27), (1.25, 0.2), (0.8, 0.34))[variant]
    plume = swept_noise(rng, glide(0.95, 11_000, 2600 * size, 0.3), 550 * size)
    plume *= 1 + 0.55 * wander(rng, 0.95, 45)
    layers = [
        (0, 0.8, burst(rng, 500, 5000, 0.014)),
        (0, 0.35, thump(210 * size, 85, 0.04)),
        (0.025, 0.55, strike(sine(glide(0.3, 170 * size, 640 * size, 0.1)), 0.05, 0.01)),
        (0.01, 1.0, strike(plume, 0.19, 0.04)),
        (0.05, 0.35, bubbles(rng, 0.55, 36, 300 * size, 1200 * size)),
        (fall, 0.3, burst(rng, 1200, 7000, 0.17, 0.1)),
        (fall, 0.24, bubbles(rng, 0.62, 130, 1100, 4800)),
    ]
    return room(rng, mix(1.05, layers), 0.6, 0.22)


def explosion(rng: Rng, size: float, decay: float) -> Wave:
    """A crack and a roar that darkens, overdriven together so that they fuse."""
    seconds = 6 * decay
    roar = swept_noise(rng, glide(seconds, 7500, 1000 / size, decay * 0.6), 190 / size)
    roar *= 1 + 0.6 * wander(rng, seconds, 32)
    layers = [
        (0, 1.1, burst(rng, 800, 9000, 0.012)),
        (0, 0.42, thump(190 / size, 48 / size, 0.1 * size)),
        (0.002, 1.0, strike(roar, decay, 0.003)),
        (0.01, 0.24, strike(noise(rng, seconds, 40, 150), decay * 1.3, 0.03)),
    ]
    return saturate(mix(seconds, layers), 2.6)


def blast(rng: Rng, variant: int) -> Wave:
    size, hull, second = ((1.0, 290, 0.11), (0.8, 390, 0.07), (1.25, 220, 0.19))[variant]
    layers = [
        (0, 1.0, explosion(rng, size, 0.27 * size**0.5)),
        (0.003, 0.36, ring(rng, hull, PLATE, 0.19)),
        (second, 0.3, explosion(rng, size * 0.7, 0.09)),
        (0.12, 0.24, debris(rng, 1.0, 60)),
    ]
    return saturate(room(rng, mix(1.3, layers), 1.2, 0.3), 1.3)


def rumble(rng: Rng, variant: int) -> Wave:
    """Blasts run along the hull, the steel gives way and the sea comes in."""
    chain, hull = (((0.2, 0.43, 0.74), 330), ((0.15, 0.36, 0.52, 0.88), 270))[variant]
    layers = [
        (0, 1.0, explosion(rng, 1.35, 0.24)),
        (0.003, 0.35, ring(rng, hull * 0.6, PLATE, 0.3)),
        (0.1, 0.18, strike(noise(rng, 2.7, 40, 260), 1.2, 0.3)),
        (0.3, 0.2, debris(rng, 1.5, 70)),
        (0.75, 0.5, groan(rng, 1.6, hull * 0.36, hull * 0.2, hull)),
        (1.35, 0.18, groan(rng, 1.1, hull * 0.62, hull * 0.42, hull * 1.9)),
        (1.1, 0.12, fade(noise(rng, 1.7, 400, 3500), 0.5, 1.1)),
        (1.5, 0.26, bubbles(rng, 1.25, 110, 170, 1100)),
    ]
    for start in chain:
        layers.append((start, 0.85 - 0.3 * start, explosion(rng, rng.uniform(0.75, 1.2), 0.11)))
    return saturate(room(rng, mix(2.85, layers), 1.6, 0.3), 1.3)
