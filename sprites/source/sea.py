"""The sea: a spectrum of travelling waves that tiles in space and loops in time."""

import numpy as np

from .png import encode_indexed
from .raster import Field, grid, noise, ramp, sample, smooth

SIZE = 320
FRAMES = 60
INDEX_STEP = 4  # using every fourth index halves the file
WATER = [
    (0.0, "#052C56"),
    (0.2, "#084474"),
    (0.4, "#0C5E92"),
    (0.6, "#187EAC"),
    (0.8, "#48ACCC"),
    (1.0, "#C4ECF6"),
]


def _waves(rng: np.random.Generator, length: float, heading: float, focus: float) -> list[Field]:
    """One loop of waves of about one length, every one of which advances by one whole wave."""
    kx, ky = np.meshgrid(np.fft.fftfreq(SIZE), np.fft.fftfreq(SIZE))
    band = np.exp(-((np.log(np.hypot(kx, ky) * length + 1e-9) / 0.5) ** 2))
    # Waves running against each other would stand and pulse, so all share one heading.
    fan = np.maximum(np.cos(np.arctan2(ky, kx) - heading), 0) ** focus
    field = np.fft.ifft2(band * fan * np.exp(2j * np.pi * rng.random((SIZE, SIZE))))
    field /= field.real.std()
    return [(field * np.exp(-2j * np.pi * frame / FRAMES)).real for frame in range(FRAMES)]


def encode() -> bytes:
    rng = np.random.default_rng(11)
    swells = _waves(rng, 54, -1.95, 9)
    chops = _waves(rng, 24, -1.45, 6)
    ripples = _waves(rng, 8, -1.8, 3)
    patches = noise(rng, (SIZE, SIZE), 22)
    x, y = (axis * SIZE / 2 for axis in grid(SIZE))
    frames = []
    for frame in range(FRAMES):
        swell, chop, ripple = swells[frame], chops[frame], ripples[frame * 2 % FRAMES]
        # Folding the waves gives sharp crests between round troughs.
        crests = -np.sqrt((chop + 0.6 * swell) ** 2 + 0.04)
        height = 2.1 * swell + 0.85 * crests + 0.3 * chop + 0.24 * ripple
        # The swell carries the smaller waves to and fro.
        height = sample(height, y - 0.5 + 1.3 * swells[(frame + 15) % FRAMES], x - 0.5)
        slope = sum(
            weight * (np.roll(height, -1, axis) - np.roll(height, 1, axis))
            for axis, weight in ((0, 0.8), (1, 0.4))
        )
        facing = np.asarray(slope) / 0.8
        shade = 0.37 + 0.052 * facing + 0.011 * height + 0.012 * patches
        shade += 0.1 * smooth(0.7, 2.6, facing) + 0.2 * smooth(2.4, 3.7, facing + 0.3 * ripple)
        frames.append(shade)
    levels = np.round(np.clip(np.vstack(frames), 0, 1) * (255 // INDEX_STEP))
    return encode_indexed(
        (levels * INDEX_STEP).astype(np.uint8), ramp(np.linspace(0, 1, 256), WATER)
    )
