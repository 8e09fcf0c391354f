"""Brass and strings, played from band-limited wavetables."""

from dataclasses import dataclass, replace

import numpy as np

from .dsp import RATE, Rng, Wave, at_rms, clock, fade, noise, wander

TABLE = 4096
# Far enough under the Nyquist frequency that vibrato cannot fold a partial back.
HIGHEST_PARTIAL = 14_000


@dataclass(frozen=True)
class Instrument:
    soft: float  # where the spectrum rolls off when played softly, in hertz
    loud: float  # and at full force
    formants: tuple[float, ...]  # resonances of the bell or the body
    attack: float
    release: float
    sustain: float  # share of the attack's force that is held
    players: int
    detune: float  # between the outermost players, as a share of the pitch
    vibrato: float
    scoop: float  # how flat a note starts, as lips find the pitch
    breath: float

    def play(self, rng: Rng, pitch: float, seconds: float) -> Wave:
        length = seconds + self.release
        t = clock(length)
        accent = self.sustain + (1 - self.sustain) * np.exp(-t / 0.13)
        swell = 1 + 0.12 * np.sin(np.pi * t / length) * min(seconds, 1)
        force = fade(accent * swell, self.attack, self.release)
        soft, loud = self._table(pitch, self.soft), self._table(pitch, self.loud)
        steps = np.arange(TABLE + 1)
        total = self.breath * noise(rng, length, 1200, 6000) * accent
        for player, offset in enumerate(np.linspace(-0.5, 0.5, self.players)):
            cycles = np.cumsum(pitch * self._bend(rng, length, offset)) / RATE
            position = (cycles + rng.random()) % 1 * TABLE
            dark, bright = np.interp(position, steps, soft), np.interp(position, steps, loud)
            # A leader carries the note, or the section would now and then cancel itself.
            weight = 1.0 if player == self.players // 2 else 0.7 / (self.players - 1) ** 0.75
            # Brightening with force is what tells a blown or bowed note from an organ's.
            total += weight * (dark + (bright - dark) * force**2)
        return total * force

    def _bend(self, rng: Rng, seconds: float, offset: float) -> Wave:
        """One player's pitch, as a multiple of the written one."""
        t = clock(seconds)
        shake = np.sin(2 * np.pi * (rng.uniform(4.9, 6.1) * t + rng.random()))
        vibrato = self.vibrato * shake * np.clip((t - 0.12) / 0.3, 0, 1)
        drift = 0.0018 * wander(rng, seconds, 14)
        scoop = self.scoop * np.exp(-t / 0.022)
        return np.asarray(1 + self.detune * offset + vibrato + drift - scoop)

    def _table(self, pitch: float, rolloff: float) -> Wave:
        """One cycle of the tone, with its first frame repeated for interpolation."""
        harmonics = np.arange(1, HIGHEST_PARTIAL // pitch + 1)
        partials = pitch * harmonics
        levels = harmonics**-0.8 / np.sqrt(1 + (partials / rolloff) ** 5)
        for formant in self.formants:
            levels *= 1 + np.exp(-((np.log2(partials / formant) / 0.35) ** 2))
        cycle = np.fft.irfft(np.append(0, levels * np.exp(0.35j * harmonics**2)), TABLE)
        return at_rms(np.append(cycle, cycle[0]), 0.25)


TRUMPETS = Instrument(
    soft=900,
    loud=4200,
    formants=(1250, 2400),
    attack=0.03,
    release=0.09,
    sustain=0.78,
    players=3,
    detune=0.006,
    vibrato=0.005,
    scoop=0.03,
    breath=0.03,
)
HORNS = replace(TRUMPETS, soft=550, loud=1900, formants=(480, 900), attack=0.045, release=0.13)
TROMBONES = replace(TRUMPETS, soft=450, loud=2300, formants=(600,), sustain=0.66, vibrato=0.001)
VIOLINS = Instrument(
    soft=2200,
    loud=4600,
    formants=(480, 2700),
    attack=0.1,
    release=0.25,
    sustain=0.95,
    players=5,
    detune=0.011,
    vibrato=0.008,
    scoop=0.004,
    breath=0.035,
)
VIOLAS = replace(VIOLINS, soft=1300, loud=2800, attack=0.2, release=0.35, vibrato=0.005)
SPICCATO = replace(VIOLINS, loud=3600, attack=0.01, release=0.07, sustain=0.3, breath=0.08)
BASSES = replace(SPICCATO, soft=450, loud=1400, formants=(200,), sustain=0.65, breath=0.01)
