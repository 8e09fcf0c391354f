"""A chart that a player has typed into a file."""

from pathlib import Path

from game.files.text_file import FileError, read_lines
from game.rules.chart import Chart, ChartError

MAX_BYTES = 64 * 1024


def read_chart(path: Path) -> Chart:
    """The chart in a text file. Raises FileError."""
    try:
        return Chart.parse("\n".join(read_lines(path, MAX_BYTES)))
    except ChartError as error:
        raise FileError(path, f"{error.cause}.", error.line) from error
