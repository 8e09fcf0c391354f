"""What is kept of an unexpected error, for whoever will mend it."""

from contextlib import closing

from game import VERSION
from game.store import folder
from game.words.language import tr

_NAME = "naval-battle-errors.log"
_MOST_BYTES = 200_000


def log_error(error: BaseException) -> str:
    """Returns what to tell the player."""
    import logging.handlers  # these would slow every launch
    import platform

    path = folder.default_path().with_name(_NAME)
    system = f"Python {platform.python_version()} on {platform.platform()}"
    cause = type(error), error, error.__traceback__
    entry = {"msg": f"Naval Battle {VERSION}, {system}", "exc_info": cause}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        log = logging.handlers.RotatingFileHandler(
            path, maxBytes=_MOST_BYTES, backupCount=1, encoding="utf-8", errors="replace"
        )
    except OSError:
        return tr("Something went wrong ({cause}). Your game is kept.", cause=repr(error))
    with closing(log):
        log.setFormatter(logging.Formatter("%(asctime)s, %(message)s"))
        log.emit(logging.makeLogRecord(entry))
    return tr("Something went wrong. Your game is kept. The details are in {path}", path=path)
