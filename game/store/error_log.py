"""What is kept of an unexpected error, for whoever will mend it."""

import time
from contextlib import suppress
from pathlib import Path

from game import VERSION
from game.store import folder
from game.words.language import tr

_NAME = "naval-battle-errors.log"
_MOST_BYTES = 200_000


def log_error(error: BaseException) -> str:
    """Returns what to tell the player."""
    import platform  # these would slow every launch
    import tempfile
    import traceback

    system = f"Python {platform.python_version()} on {platform.platform()}"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, Naval Battle {VERSION}, {system}\n"
    entry = "".join([heading, *traceback.format_exception(error), "\n"])
    for place in folder.default_path().parent, Path(tempfile.gettempdir()):
        with suppress(OSError):
            place.mkdir(parents=True, exist_ok=True)
            path = place / _NAME
            earlier = path.read_bytes()[-_MOST_BYTES:] if path.exists() else b""
            path.write_bytes(earlier + entry.encode(errors="replace"))
            return tr(
                "Something went wrong. Your game is kept. The details are in {path}", path=path
            )
    return tr("Something went wrong ({cause}). Your game is kept.", cause=repr(error))
