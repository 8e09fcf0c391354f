"""A duel's music: a watchful loop in D minor, and a quicker one for when a fleet is nearly sunk."""

from .dsp import Rng, Wave, at_rms, rms
from .orchestra import BASSES, HORNS, SPICCATO, TROMBONES, TRUMPETS, VIOLAS, VIOLINS, Orchestra
from .sea import surf
from .theme import CHORDS

BAR = 8  # quavers
WATCH = "Dm Dm Bb Bb Gm Gm A A Dm Dm F C Gm Bb A A"
SIGNAL = "D4:3 A4:5 | -:4 G4:2 F4:2 | F4:3 D4:5 | -:8 | G4:3 Bb4:5 | -:4 A4:2 G4:2 | E4:12"
REPLY = "A5:12 G5:2 F5:2 | A5:8 | G5:6 E5:2 | D5:6 G5:2 | F5:6 D5:2 | E5:8 | C#5:6"
CHASE = "Dm Dm Bb A Dm Dm Gm A Bb C Dm Dm Gm Bb A A"
ALARM = """D5:1 -:1 D5:1 A4:3 D5:1 E5:1 | F5:3 E5:1 D5:4 | F5:3 D5:1 Bb4:4 | C#5:3 E5:1 A5:4 |"""
CLIMB = "D5:8 | E5:8 | F5:8 | A5:8 | G5:4 Bb5:4 | F5:4 Bb5:4 | A5:8 | C#6:7"


def _with_surf(band: Orchestra, rng: Rng, seconds: float, share: float) -> Wave:
    music = band.stage.loop()
    return music + at_rms(surf(rng, seconds), share * rms(music))


def battle(rng: Rng) -> Wave:
    beat, chords = 0.34, WATCH.split()
    seconds = len(chords) * BAR * beat
    band = Orchestra(rng, beat, seconds)
    for bar, name in enumerate(chords):
        at, (root, fifth, (low, middle, high)) = bar * BAR, CHORDS[name]
        band.play(BASSES, at, f"{root}:3 {root}:3 {fifth}:2", 0.55)
        band.play(VIOLAS, at, f"{low}+{middle}+{high}:8", 0.1)
        band.play(SPICCATO, at, f"{middle}:1 -:1 {low}:1 {middle}:1 -:1 {low}:1 {high}:2", 0.24)
        band.bass_drum(at, 0.22)
        band.snare(at, "x..x..xd" if bar % 4 == 3 else "...x..x.", 0.2)
    band.play(HORNS, 0, SIGNAL, 0.5)
    band.play(VIOLINS, 8 * BAR, REPLY, 0.24)
    band.timpani(0, "D2:32 G2:16 A2:16 D2:32 G2:16 A2:14 A2:1 A2:1", 0.25)
    return _with_surf(band, rng, seconds, 0.3)


def climax(rng: Rng) -> Wave:
    beat, chords = 0.2, CHASE.split()
    seconds = len(chords) * BAR * beat
    band = Orchestra(rng, beat, seconds)
    for bar, name in enumerate(chords):
        at, (root, _, (low, middle, high)) = bar * BAR, CHORDS[name]
        chord = f"{low}+{middle}+{high}"
        band.play(BASSES, at, f"{root}:1 " * BAR, 0.6)
        band.play(SPICCATO, at, f"{high}:1 {middle}:1 {low}:1 " * 2 + f"{high}:1 {middle}:1", 0.42)
        band.play(TROMBONES, at, f"{chord}:1.5 -:1.5 {chord}:1.5 -:1.5 {chord}:1.5", 0.16)
        band.snare(at, "XddXddrr" if bar % 4 == 3 else "X.dX.dXx", 0.45)
        for step in 0, 3, 6:
            band.bass_drum(at + step, 0.32)
    band.play(HORNS, 0, ALARM, 0.7, octave=-1)
    band.play(TRUMPETS, 4 * BAR, ALARM.replace("F5:3 D5:1 Bb4", "G5:3 D5:1 Bb4"), 0.6)
    band.play(VIOLINS, 8 * BAR, CLIMB, 0.5)
    band.cymbal_swell(7 * BAR, BAR, 0.16)
    band.crash(8 * BAR, 0.18)
    return _with_surf(band, rng, seconds, 0.1)
