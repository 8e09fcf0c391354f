"""Where a sound is: reverberation, stereo position and place in time."""

import numpy as np
from scipy import signal

from .dsp import Rng, Wave, clock, fade, frames, noise, stereo

# (low, high, share of the decay time): air absorbs the treble first.
BANDS = ((150, 500, 1.0), (500, 1500, 0.95), (1500, 4000, 0.7), (4000, 9000, 0.4))


def impulse(rng: Rng, seconds: float) -> Wave:
    """The unit-energy response of a room that falls by 60 dB in `seconds`."""
    t = clock(seconds)
    bands = [
        noise(rng, seconds, low, high) * np.sqrt(high) * 1000 ** (-t / (seconds * share))
        for low, high, share in BANDS
    ]
    response = fade(np.sum(bands, axis=0), seconds / 40, seconds / 10)
    return np.asarray(response / np.linalg.norm(response))


def room(rng: Rng, wave: Wave, seconds: float, wet: float) -> Wave:
    """Add mono reverberation, keeping the length."""
    echo = signal.fftconvolve(wave, impulse(rng, seconds))[: len(wave)]
    return np.asarray(wave + wet * echo)


class Stage:
    """A stereo mix in a hall. On a looping stage, what runs past the end joins the start."""

    OVERHANG = 8.0

    def __init__(self, rng: Rng, seconds: float, decay: float) -> None:
        self._length = frames(seconds)
        self._hall = stereo(lambda: impulse(rng, decay))
        self._dry = np.zeros((2, frames(seconds + self.OVERHANG)))
        self._send = np.zeros_like(self._dry)

    def add(self, start: float, wave: Wave, pan: float, wet: float) -> None:
        """Place a mono wave between left (-1) and right (1)."""
        angle = (pan + 1) * np.pi / 4
        placed = np.outer([np.cos(angle), np.sin(angle)], wave)
        span = slice(frames(start), frames(start) + len(wave))
        self._dry[:, span] += placed
        self._send[:, span] += wet * placed

    def once(self) -> Wave:
        return self._render()[:, : self._length]

    def loop(self) -> Wave:
        whole = self._render()
        overhang = whole[:, self._length :]
        whole[:, : overhang.shape[1]] += overhang
        return whole[:, : self._length]

    def _render(self) -> Wave:
        echo = signal.oaconvolve(self._send, self._hall, axes=1)
        return np.asarray(self._dry + echo[:, : self._dry.shape[1]])
