"""The theme's motif turned into a fanfare and a lament."""

from .dsp import Rng, Wave, fade
from .orchestra import BASSES, HORNS, TROMBONES, TRUMPETS, VIOLAS, VIOLINS, Orchestra
from .theme import MOTIF


def victory(rng: Rng) -> Wave:
    """Faster and in the major, climbing past the motif's top note."""
    band = Orchestra(rng, beat=0.145, seconds=5.7)
    tune = f"{MOTIF} D5:2 D5:1 E5:2 E5:1 | F#5:11"
    band.play(TRUMPETS, 0, tune, 1.0)
    band.play(HORNS, 0, "A3:2 A3:1 F#4:3 | F#4:1 E4:1 F#4:1 B4:3 | Bb4:3 C5:3 | A4+D5:11", 0.5)
    band.play(TROMBONES, 0, "D3+F#3:6 | D3+A3:3 G3+B3:3 | F3+D4:3 G3+E4:3 | D3+A3+F#4:11", 0.36)
    band.play(VIOLINS, 12, "F5+Bb5:3 G5+C6:3 | A5+D6:10", 0.28)
    band.play(BASSES, 0, "D2:6 | D2:3 G2:3 | Bb2:3 C3:3 | D2:11", 0.6)
    band.timpani(0, "D2:3 A2:3 | D2:3 G2:3 | Bb2:3 C3:3 | D2:6", 0.45)
    band.snare(0, "X.xX.dXxxX.dXrrXrrX", 0.45)
    band.cymbal_swell(12, 6, 0.2)
    for at in (0, 18):
        band.crash(at, 0.26)
        band.bass_drum(at, 0.4)
    return fade(band.stage.once(), 0.004, 0.9)


def defeat(rng: Rng) -> Wave:
    """A lone horn makes the motif's leap, and sinks where it should have risen."""
    band = Orchestra(rng, beat=0.27, seconds=5.9)
    band.play(HORNS, 0, "D4:2 D4:1 A4:3 | G4:1 F4:1 E4:1.5 D4:6", 0.9)
    band.play(VIOLAS, 0, "F3+A3:3 F3+D4:3 | G3+Bb3:2 G3+C#4:1.5 F3+A3:5.5", 0.3)
    band.play(VIOLINS, 3, "F5:3 | D5:2 C#5:1.5 D5:5", 0.14)
    band.play(BASSES, 0, "D2:3 Bb1:3 | G1:2 A1:1.5 D2:6", 0.75)
    band.timpani(0, "D2:8 A2:1.5 D2:6", 0.35)
    band.snare(7.5, "rrx", 0.14)
    return fade(band.stage.once(), 0.004, 1.2)
