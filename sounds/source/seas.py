"""A piece for each sea of the campaign, with its weather behind it."""

import numpy as np

from .dsp import Rng, Wave, at_rms, lowpass, noise, rms, stereo, wander
from .materials import BELL, CHIME, WOOD, groan, ring
from .moments import thunder
from .notation import read
from .orchestra import BASSES, HORNS, SPICCATO, TROMBONES, VIOLAS, VIOLINS, Orchestra
from .sea import surf
from .theme import CHORDS

BAR = 8  # quavers

LAGOON_CHORDS = "F F Bb C F Dm Gm C Bb C Am Dm Gm C F F"
LAGOON = """A4:1 C5:2 F5:2 C5:1 D5:2 | C5:3 A4:3 F4:2 | Bb4:1 D5:2 F5:2 D5:1 F5:2 | E5:3 C5:5 |
    A4:1 C5:2 F5:2 G5:1 A5:2 | F5:3 D5:3 A4:2 | Bb4:2 D5:1 G5:2 F5:1 D5:2 | E5:3 G5:5"""
LAGOON_REPLY = "D5:6 F5:2 | E5:6 G5:2 | A5:4 E5:4 | F5:8 | D5:4 G5:4 | E5:4 C5:4 | F5:12"
NIGHT_CHORDS = "Dm Dm Dm A Gm Gm Dm A Bb Gm A A"
NIGHT = "-:8 D4:3 E4:1 F4:4 | -:2 A4:2 G#4:4 | A4:8 | -:8 Bb4:3 A4:1 G4:4 | F4:4 D4:4 | C#4:8"
ICE_CHORDS = "Am Am F F Dm Am C C F Dm"
ICE = """E6:3 A5:3 B5:2 | C6:4 E6:4 | A6:3 E6:3 C6:2 | A5:8 | D6:3 F6:3 A6:2 | E6:6 C6:2 |
    G6:3 E6:3 D6:2 | E6:8 | C6:3 A5:3 E6:2 | D6:4 B5:4"""
STORM_CHORDS = "Gm Gm Dm Dm Bb C Dm Dm Gm Gm Bb Bb A A Dm A"
STORM = """G3:3 D4:3 Bb3:2 | G4:8 | F4:3 E4:3 D4:2 | A3:8 | Bb3:3 D4:3 F4:2 | G4:4 E4:4 | D4:12"""


def _struck(
    band: Orchestra, rng: Rng, beat: float, line: str, sound: tuple[tuple[float, ...], float, float]
) -> None:
    """Tuned percussion. `sound` is its partials, its decay and its gain."""
    partials, decay, gain = sound
    for note in read(line):
        wave = gain * ring(rng, note.pitch, partials, decay)
        band.stage.add(note.start * beat, wave, rng.uniform(-0.4, 0.4), 0.6)


def _over(band: Orchestra, weather: Wave, share: float) -> Wave:
    music = band.stage.loop()
    return music + at_rms(weather, share * rms(music))


def lagoon(rng: Rng) -> Wave:
    """A marimba in the major, over plucked strings."""
    beat, chords = 0.25, LAGOON_CHORDS.split()
    seconds = len(chords) * BAR * beat
    band = Orchestra(rng, beat, seconds)
    for bar, name in enumerate(chords):
        at, (root, fifth, chord) = bar * BAR, CHORDS[name]
        band.play(BASSES, at, f"{root}:2 -:1 {fifth}:2 -:1 {root}:2", 0.5)
        band.play(SPICCATO, at, f"-:1 {'+'.join(chord)}:1 " * 4, 0.11)
    _struck(band, rng, beat, LAGOON, ((1.0, 4.0), 0.2, 0.3))
    _struck(band, rng, beat, "-:2 C6:3 C6:1 G5:2 " * len(chords), (WOOD, 0.02, 0.06))
    band.play(VIOLINS, 8 * BAR, LAGOON_REPLY, 0.3)
    return _over(band, surf(rng, seconds), 0.35)


def night(rng: Rng) -> Wave:
    """A heartbeat, a far horn and a buoy."""
    beat, chords = 0.36, NIGHT_CHORDS.split()
    seconds = len(chords) * BAR * beat
    band = Orchestra(rng, beat, seconds)
    for bar, name in enumerate(chords):
        at, (root, _, (low, middle, _)) = bar * BAR, CHORDS[name]
        band.play(BASSES, at, f"{root}:0.7 {root}:0.7 -:2.6 " * 2, 0.6)
        band.play(VIOLAS, at, f"{low}+{middle}:8", 0.09)
    band.play(HORNS, 0, NIGHT, 0.3)
    _struck(band, rng, beat, "-:4 A5:32 A5:28 D5:6 F5:10 E5:8", (BELL, 0.7, 0.07))
    return _over(band, surf(rng, seconds), 0.3)


def ice(rng: Rng) -> Wave:
    """Small bells over held strings, while the pack groans."""
    beat, chords = 0.42, ICE_CHORDS.split()
    seconds = len(chords) * BAR * beat
    band = Orchestra(rng, beat, seconds)
    for bar, name in enumerate(chords):
        root, _, chord = CHORDS[name]
        band.play(VIOLINS, bar * BAR, f"{'+'.join(chord)}:8", 0.09, octave=1)
        band.play(VIOLAS, bar * BAR, f"{root}:8", 0.16, octave=1)
    _struck(band, rng, beat, ICE, (CHIME, 0.6, 0.14))
    for start in 7, 19, 28:
        band.stage.add(start, 0.08 * groan(rng, 1.8, 70, 34, 520), rng.uniform(-0.8, 0.8), 0.9)
    wind = stereo(lambda: noise(rng, seconds, 500, 1400) * (1.2 + wander(rng, seconds, 0.4)))
    return _over(band, wind, 0.25)


def storm(rng: Rng) -> Wave:
    """Strings that will not rest, low brass, rain and thunder."""
    beat, chords = 0.24, STORM_CHORDS.split()
    seconds = len(chords) * BAR * beat
    band = Orchestra(rng, beat, seconds)
    for bar, name in enumerate(chords):
        at, (root, _, (low, middle, high)) = bar * BAR, CHORDS[name]
        band.play(BASSES, at, f"{root}:3 {root}:3 {root}:2", 0.6)
        band.play(SPICCATO, at, f"{low}:1 {middle}:1 {high}:1 {middle}:1 " * 2, 0.3)
        band.timpani(at, f"{root}:6 {root}:2" if bar % 2 else "", 0.2)
    band.play(TROMBONES, 0, STORM, 0.45)
    band.play(HORNS, 8 * BAR, "D5:8 | Bb4:8 | F5:8 | D5:8 | E5:8 | C#5:8 | D5:8 | A4:6", 0.4)
    for start in 6, 21:
        band.stage.add(start, 0.5 * lowpass(thunder(rng, 0), 500), rng.uniform(-0.7, 0.7), 0.8)
    rain = stereo(lambda: noise(rng, seconds, 2500, 9000))
    return _over(band, np.asarray(0.5 * rain + surf(rng, seconds)), 0.3)
