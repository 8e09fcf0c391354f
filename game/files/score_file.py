"""`score.txt`: the number of shots in a Practice game, and nothing else."""

from pathlib import Path

DEFAULT_SCORE_FILE = Path("score.txt")


def write_score(path: Path, shots: int) -> None:
    """Raises OSError. Bytes, so that no platform adds a newline or a byte-order mark."""
    path.write_bytes(str(shots).encode("ascii"))
