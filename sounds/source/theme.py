"""The title theme: a march in D minor and 6/8, laid out as vamp, A, A', B, A'."""

from collections.abc import Iterator

from .dsp import Rng, Wave, at_rms, rms
from .orchestra import BASSES, HORNS, SPICCATO, TROMBONES, TRUMPETS, VIOLAS, VIOLINS, Orchestra
from .sea import surf

BEAT = 4 / 21  # a quaver, at 105 dotted crotchets a minute
BAR = 6
BARS = 36

# Each chord's bass root, bass fifth and close voicing.
CHORDS = {
    "Dm": ("D2", "A2", ("A3", "D4", "F4")),
    "Bb": ("Bb1", "F2", ("Bb3", "D4", "F4")),
    "F": ("F2", "C2", ("A3", "C4", "F4")),
    "Gm": ("G2", "D2", ("G3", "Bb3", "D4")),
    "C": ("C2", "G2", ("G3", "C4", "E4")),
    "Am": ("A1", "E2", ("A3", "C4", "E4")),
    "A": ("A1", "E2", ("A3", "C#4", "E4")),
}

VAMP_CHORDS = "Dm Dm Bb A"
MOTIF = "D4:2 D4:1 A4:3 | A4:1 G4:1 A4:1 D5:3 |"
CALL_CHORDS = "Dm Dm Bb F Gm Dm Bb A"
CALL = f"""{MOTIF} D5:2 C5:1 Bb4:2 F4:1 | A4:5 F4:1 |
    G4:2 G4:1 Bb4:3 | A4:1 G4:1 A4:1 F4:2 D4:1 | F4:2 G4:1 F4:2 D4:1 | E4:5 A3:1"""
ANSWER_CHORDS = "Dm Dm Bb F Gm Dm A Dm"
ANSWER = f"""{MOTIF} D5:2 E5:1 F5:2 D5:1 | C5:5 A4:1 |
    Bb4:2 Bb4:1 D5:3 | A4:1 G4:1 A4:1 F4:2 A4:1 | E5:2 D5:1 C#5:2 A4:1 | D5:4"""
# It moves where the tune holds.
COUNTER = """F4:3 F4:1 E4:1 D4:1 | F4:3 A4:1 G4:1 F4:1 | F4:3 Bb4:3 | A4:1 G4:1 F4:1 C4:3 |
    D4:3 G4:1 F4:1 E4:1 | F4:3 D4:3 | C#4:3 E4:2 G4:1 | F4:1 E4:1 D4:2"""
BRIDGE_CHORDS = "Bb C F Am Gm Dm Bb A"
BRIDGE = """F5:3 D5:2 F5:1 | G5:3 E5:2 C5:1 | A5:4 G5:1 F5:1 | E5:3 C5:3 |
    D5:3 Bb4:2 D5:1 | F5:3 E5:2 D5:1 | D5:2 E5:1 F5:2 G5:1 | A5:3 E5:2 C#5:1"""


def _bars(at: int, chords: str) -> Iterator[tuple[int, str, str, tuple[str, str, str]]]:
    for bar, name in enumerate(chords.split()):
        yield at + bar * BAR, *CHORDS[name]


def _march(band: Orchestra, at: int, chords: str, force: float) -> None:
    """Rolling strings over a bass and drums that keep step."""
    for start, root, fifth, (low, middle, high) in _bars(at, chords):
        figure = f"{low}:1 {middle}:1 {middle}:1 {high}:1 {middle}:1 {middle}:1"
        bass = f"{root}:2 {root}:1 {fifth}:2 {root}:1"
        band.play(SPICCATO, start, figure, 0.45 * force)
        band.play(BASSES, start, bass, 0.65 * force)
        band.play(BASSES, start, bass, 0.42 * force, octave=1)
        band.snare(start, "XddXrr" if (start - at) // BAR % 4 == 3 else "X.dX.x", 0.6 * force)
        band.bass_drum(start, 0.42 * force)
        band.bass_drum(start + 3, 0.2 * force)


def _sustain(band: Orchestra, at: int, chords: str, gain: float) -> None:
    for start, _, _, voicing in _bars(at, chords):
        band.play(VIOLAS, start, f"{'+'.join(voicing)}:6", gain)


def _stabs(band: Orchestra, at: int, chords: str, gain: float) -> None:
    for start, root, _, voicing in _bars(at, chords):
        chord = "+".join(voicing)
        band.play(TROMBONES, start, f"{chord}:1.5 -:0.5 {chord}:1 {chord}:1.5", gain)
        band.timpani(start, f"{root[:-1]}2:6", 1.4 * gain)


def _vamp(band: Orchestra, at: int) -> None:
    _march(band, at, VAMP_CHORDS, 0.85)
    band.timpani(at, "D2:6 D2:6 Bb2:6 A2:3 A2:1 A2:1 A2:1", 0.4)
    band.play(TROMBONES, at, "D3+A3:9 -:3 | Bb2+F3:6 | A2+E3:6", 0.36)
    band.play(HORNS, at + 4 * BAR - 1, "A3:1", 0.8)


def _call(band: Orchestra, at: int) -> None:
    _march(band, at, CALL_CHORDS, 0.8)
    _sustain(band, at, CALL_CHORDS, 0.12)
    band.play(HORNS, at, CALL, 1.1)
    band.timpani(at, "D2:24 G2:18 A2:3 A2:2 A2:1", 0.35)
    band.cymbal_swell(at + 7 * BAR, BAR, 0.14)


def _answer(band: Orchestra, at: int) -> None:
    _march(band, at, ANSWER_CHORDS, 0.95)
    _sustain(band, at, ANSWER_CHORDS, 0.16)
    _stabs(band, at, ANSWER_CHORDS, 0.17)
    band.play(TRUMPETS, at, ANSWER, 0.95)
    band.play(HORNS, at, ANSWER, 0.45, octave=-1)
    band.crash(at, 0.2)


def _bridge(band: Orchestra, at: int) -> None:
    """The drums fall back and the strings sing in the relative major."""
    _sustain(band, at, BRIDGE_CHORDS, 0.22)
    band.play(VIOLINS, at, BRIDGE, 0.65)
    band.play(VIOLINS, at, BRIDGE, 0.3, octave=-1)
    for start, root, _, voicing in _bars(at, BRIDGE_CHORDS):
        band.play(BASSES, start, f"{root}:6.5", 0.6)
        band.play(SPICCATO, start, " ".join(f"{name}:1" for name in voicing * 2), 0.2)
        band.bass_drum(start, 0.15)
    band.snare(at + 4 * BAR, "x..x.dx..x.dx.dx.d", 0.3)
    band.snare(at + 7 * BAR, "rrrrrr", 0.5)
    band.play(HORNS, at + 4 * BAR, "G3:2 G3:1 D4:3 | D4:2 D4:1 A4:3 | Bb4:6 | A4:6", 0.4)
    band.timpani(at + 7 * BAR, "A2:2 A2:1 A2:1 A2:1 A2:1", 0.3)
    band.cymbal_swell(at + 7 * BAR, BAR, 0.22)


def _tutti(band: Orchestra, at: int) -> None:
    _answer(band, at)
    band.play(VIOLINS, at, ANSWER, 0.4, octave=1)
    band.play(HORNS, at, COUNTER, 0.55)
    band.crash(at + 4 * BAR, 0.16)
    band.crash(at + 7 * BAR, 0.2)


def theme(rng: Rng) -> Wave:
    seconds = BARS * BAR * BEAT
    band = Orchestra(rng, BEAT, seconds)
    for bar, part in ((0, _vamp), (4, _call), (12, _answer), (20, _bridge), (28, _tutti)):
        part(band, bar * BAR)
    music = band.stage.loop()
    return music + at_rms(surf(rng, seconds), 0.08 * rms(music))
