"""`score.txt`: the number of shots in a Practice game, and nothing else."""

from pathlib import Path

from game.files.text_file import printable

DEFAULT_SCORE_FILE = Path("score.txt")


class ScoreFile:
    """It is kept up to date during play, since some ways of closing a game give no warning."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._written: int | None = None
        self.trouble: str | None = None
        """Why the last write failed, as a sentence for the player."""

    def write(self, shots: int, *, final: bool) -> None:
        try:
            # A pipe or a terminal cannot be overwritten, so it gets only the final number.
            stream = self._path.exists() and not self._path.is_file()
            if shots == self._written or (stream and not final):
                return
            self._path.write_bytes(str(shots).encode("ascii"))  # bytes: no platform adds to them
        except OSError as error:
            cause = f"Could not write {self._path} ({error.strerror})."
            self.trouble = printable(f"{cause} Your number of shots is {shots}.")
        else:
            self._written, self.trouble = shots, None
