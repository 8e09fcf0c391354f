"""Oscillators, noise, envelopes and filters. Times are in seconds, frequencies in hertz."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44_100

# Mono has the shape (frames,) and stereo (2, frames), so one envelope multiplies either.
Wave: TypeAlias = NDArray[np.float64]
Rng: TypeAlias = np.random.Generator


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    """The time of each frame."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def peak(wave: Wave) -> float:
    return float(np.abs(wave).max())


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def at_peak(wave: Wave, level: float = 1.0) -> Wave:
    return wave * (level / peak(wave))


def at_rms(wave: Wave, level: float = 1.0) -> Wave:
    return wave * (level / rms(wave))


def fade(wave: Wave, rise: float, fall: float) -> Wave:
    """Bring both ends smoothly to zero."""
    t = np.arange(wave.shape[-1]) / RATE
    ramps = np.minimum(t / rise, 1) * np.minimum(t[::-1] / fall, 1)
    return np.asarray(wave * np.sin(ramps * np.pi / 2) ** 2)


def strike(wave: Wave, decay: float, attack: float = 0.001) -> Wave:
    """Shape a steady wave like something hit: a quick rise, then an exponential fall."""
    t = np.arange(wave.shape[-1]) / RATE
    return fade(wave * np.exp(-t / decay), attack, t[-1] / 4)


def sine(pitch: Wave) -> Wave:
    """A sine wave whose frequency is given frame by frame."""
    return np.asarray(np.sin(2 * np.pi * np.cumsum(pitch) / RATE))


def glide(seconds: float, start: float, end: float, lag: float) -> Wave:
    """A value that closes on `end` with the time constant `lag`."""
    return np.asarray(end + (start - end) * np.exp(-clock(seconds) / lag))


def band_gain(hertz: Wave, low: float | Wave, high: float | Wave) -> Wave:
    """The response of a band-pass filter that falls 18 dB an octave on either side."""
    below = (hertz / low) ** 3
    return np.asarray(below / np.sqrt((1 + below**2) * (1 + (hertz / high) ** 6)))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    """Pink noise in one band, peaking near 1. Filtering by FFT makes it loop."""
    count = frames(seconds)
    hertz = np.asarray(np.fft.rfftfreq(count, 1 / RATE), dtype=np.float64)
    gain = band_gain(hertz, low, high) / np.sqrt(hertz + 1)
    return at_rms(np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * gain, count), 0.3)


def swept_noise(rng: Rng, top: Wave, low: float) -> Wave:
    """Pink noise whose upper edge follows `top` frame by frame."""
    source = noise(rng, len(top) / RATE, low, 16_000)
    hertz, times, spectra = signal.stft(source, RATE, nperseg=512)
    edge = np.interp(times * RATE, np.arange(len(top)), top)
    _, swept = signal.istft(spectra * band_gain(hertz[:, None], 1, edge), RATE)
    return at_rms(swept[: len(top)], 0.3)


def wander(rng: Rng, seconds: float, speed: float) -> Wave:
    """A smooth random curve within ±1 that turns about `speed` times a second, and loops."""
    count = frames(seconds)
    bins = max(2, round(speed * seconds))
    spectrum = np.append(0, rng.standard_normal(bins) + 1j * rng.standard_normal(bins))
    return at_peak(np.fft.irfft(spectrum, count))


def highpass(wave: Wave, cutoff: float) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(2, cutoff, "high", fs=RATE, output="sos"), wave))


def lowpass(wave: Wave, cutoff: float) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(2, cutoff, "low", fs=RATE, output="sos"), wave))


def saturate(wave: Wave, drive: float) -> Wave:
    """Add the overtones by which a small speaker suggests bass. Oversampled against aliasing."""
    driven = np.tanh(drive * signal.resample_poly(at_peak(wave), 4, 1))
    return at_peak(signal.resample_poly(driven, 1, 4))


def mix(seconds: float, layers: Sequence[tuple[float, float, Wave]]) -> Wave:
    """Sum mono layers, each given as (start, gain, wave)."""
    total = np.zeros(frames(seconds))
    for start, gain, wave in layers:
        span = total[frames(start) :][: len(wave)]
        span += gain * wave[: len(span)]
    return total


def stereo(make: Callable[[], Wave]) -> Wave:
    """A separate take for each ear, which sounds wide."""
    return np.stack([make(), make()])
