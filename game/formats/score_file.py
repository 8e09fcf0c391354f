"""`score.txt`: the number of shots in a Practice game, and nothing else."""

import os
import re
import shutil
from collections.abc import Callable
from itertools import count
from pathlib import Path

from game.formats.text_file import printable
from game.words.language import tr

DEFAULT_SCORE_FILE = Path("score.txt")
_A_SCORE = re.compile(rb"\s*\d{0,9}\s*")


class ScoreFile:
    """It is kept up to date during play, since some ways of closing a game give no warning."""

    def __init__(self, path: Path, tell: Callable[[Callable[[], str]], None]) -> None:
        self._path, self._tell = path, tell
        self._finished = False
        self.error: str | None = None
        """Why the last write failed, as a sentence for the player."""

    def write(self, shots: int, *, final: bool) -> None:
        if self._finished:
            return
        number = str(shots).encode("ascii")  # bytes: no platform adds to them
        try:
            if self._path.is_file():
                self._save_anything_else()
                # Written over and then trimmed, or a kill in between would leave it empty.
                with open(self._path, "wb", opener=_keeping_contents) as file:
                    file.write(number)
                    file.truncate()
            elif final or not self._path.exists():  # a pipe gets only the final number
                self._path.write_bytes(number)
        except OSError as error:
            sentence = tr(
                "Could not write {file} ({cause}). Your number of shots is {number}.",
                file=self._path,
                cause=error.strerror,
                number=shots,
            )
            self.error = printable(sentence)
        else:
            self._finished, self.error = final, None

    def _save_anything_else(self) -> None:
        path = self._path
        if path.stat().st_size < 100 and _A_SCORE.fullmatch(path.read_bytes()):
            return
        names = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
        copy = shutil.copy(path, next(name for name in names if not os.path.lexists(name)))
        self._tell(
            lambda: tr("{file} held no score, so it is kept as {copy}.", file=path, copy=copy)
        )


def _keeping_contents(path: str, flags: int) -> int:
    return os.open(path, flags & ~os.O_TRUNC, 0o666)
