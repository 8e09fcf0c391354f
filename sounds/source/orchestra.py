"""Seats the players in a hall and has them play written lines."""

from typing import NamedTuple

from . import drums, instruments
from .dsp import Rng
from .instruments import Instrument
from .notation import read
from .space import Stage


class Section(NamedTuple):
    instrument: Instrument
    pan: float
    wet: float
    held: float  # share of a note's written length that is played


TRUMPETS = Section(instruments.TRUMPETS, 0.2, 0.32, 0.85)
HORNS = Section(instruments.HORNS, -0.2, 0.34, 0.9)
TROMBONES = Section(instruments.TROMBONES, 0.45, 0.45, 0.8)
VIOLINS = Section(instruments.VIOLINS, -0.3, 0.45, 0.95)
VIOLAS = Section(instruments.VIOLAS, 0.35, 0.8, 1.0)
SPICCATO = Section(instruments.SPICCATO, -0.55, 0.45, 0.6)
BASSES = Section(instruments.BASSES, 0.05, 0.2, 0.85)

# Each mark fills one beat with evenly spaced strokes of these strengths.
SNARE_MARKS = {"X": (1.0,), "x": (0.5,), "d": (0.5, 0.4), "r": (0.4, 0.3, 0.42, 0.34), ".": ()}


class Orchestra:
    """Positions and lengths are in beats, each lasting `beat` seconds."""

    def __init__(self, rng: Rng, beat: float, seconds: float) -> None:
        self.stage = Stage(rng, seconds, decay=2.1)
        self._rng = rng
        self._beat = beat

    def play(self, section: Section, at: float, line: str, gain: float, octave: int = 0) -> None:
        for note in read(line):
            seconds = note.beats * self._beat * section.held
            wave = section.instrument.play(self._rng, note.pitch * 2**octave, seconds)
            # Players are never quite together, nor quite even.
            start = (at + note.start) * self._beat + self._rng.uniform(0, 0.008)
            level = gain * self._rng.uniform(0.92, 1.05)
            self.stage.add(start, level * wave, section.pan, section.wet)

    def timpani(self, at: float, line: str, gain: float) -> None:
        for note in read(line):
            wave = gain * drums.timpani(self._rng, note.pitch)
            self.stage.add((at + note.start) * self._beat, wave, -0.15, 0.4)

    def snare(self, at: float, marks: str, gain: float) -> None:
        for beat, mark in enumerate(marks):
            strokes = SNARE_MARKS[mark]
            for index, strength in enumerate(strokes):
                start = (at + beat + index / len(strokes)) * self._beat
                self.stage.add(start, gain * strength * drums.snare(self._rng), 0.15, 0.35)

    def bass_drum(self, at: float, gain: float) -> None:
        self.stage.add(at * self._beat, gain * drums.bass_drum(self._rng), 0, 0.25)

    def crash(self, at: float, gain: float) -> None:
        self.stage.add(at * self._beat, gain * drums.crash(self._rng), -0.35, 0.5)

    def cymbal_swell(self, at: float, beats: float, gain: float) -> None:
        wave = gain * drums.cymbal_swell(self._rng, beats * self._beat)
        self.stage.add(at * self._beat, wave, 0.35, 0.7)
