"""Reads written music. `D4:2 -:1 F#4:3` is a D of two beats, a rest of one and an F sharp."""

from collections.abc import Iterator
from typing import NamedTuple

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Note(NamedTuple):
    start: float
    beats: float
    pitch: float


def hertz(name: str) -> float:
    accidental = {"": 0, "#": 1, "b": -1}[name[1:-1]]
    from_a4 = SEMITONES[name[0]] + accidental - 9 + 12 * (int(name[-1]) - 4)
    return 440 * 2 ** (from_a4 / 12)


def read(line: str) -> Iterator[Note]:
    """The notes of a line. `+` joins the notes of a chord; bar lines are only for the eye."""
    start = 0.0
    for token in line.replace("|", " ").split():
        names, beats = token.split(":")
        if names != "-":
            for name in names.split("+"):
                yield Note(start, float(beats), hertz(name))
        start += float(beats)
