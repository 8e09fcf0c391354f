"""Sets levels and encodes. Encoding moves peaks, so limits are checked on the decoded wave."""

import numpy as np
from scipy import ndimage

from .dsp import Wave, at_peak, at_rms, fade, frames, highpass, peak
from .vorbis import decode, encode

EFFECT_QUALITY = 0.6
MUSIC_QUALITY = 0.45
MUSIC_PEAK = 0.9
MARGINS = np.linspace(0.98, 0.8, 10)


def effect(wave: Wave, level: float) -> bytes:
    """Encode an effect that peaks near `level`.

    An effect of duration T stays under 1 - t/T at time t, which leaves room in the mix.
    """
    wave = highpass(wave, 35)
    wave = at_peak(fade(wave, 0.0005, len(wave) / frames(1) / 5), level)
    # The codec smears a transient both ways, so leave it silence to smear into.
    wave = np.pad(wave, frames(0.003))
    ceiling = 1 - np.arange(len(wave)) / len(wave)
    for margin in MARGINS:
        data = encode(_limit(wave, margin * ceiling), EFFECT_QUALITY)
        if np.all(np.abs(decode(data)) <= ceiling):
            return data
    raise ValueError("the effect does not die away")


def music(wave: Wave, loudness: float) -> bytes:
    """Encode music whose RMS is near `loudness`."""
    wave = at_rms(wave, loudness)
    for margin in MARGINS:
        data = encode(_limit(wave, margin * MUSIC_PEAK), MUSIC_QUALITY)
        if peak(decode(data)) <= MUSIC_PEAK:
            return data
    raise ValueError(f"the music peaks above {MUSIC_PEAK}")


def loop(wave: Wave, loudness: float) -> bytes:
    """Encode a loop, turned to begin where both channels are at rest, so it starts unclicked."""
    lead = np.abs(wave[:, -frames(0.08) :]).max(axis=0)
    stillest = int(np.argmin(ndimage.maximum_filter1d(lead, 2)))
    return music(np.roll(wave, len(lead) - stillest, axis=1), loudness)


def _limit(wave: Wave, ceiling: float | Wave) -> Wave:
    """Duck smoothly under the ceiling. The gain wraps round, so a loop stays a loop."""
    height = np.abs(np.atleast_2d(wave)).max(axis=0)
    allowed = ceiling / np.maximum(height, ceiling)
    width = 2 * frames(0.005) + 1
    held = ndimage.minimum_filter1d(allowed, width, mode="wrap")
    return np.asarray(wave * ndimage.uniform_filter1d(held, width, mode="wrap"))
