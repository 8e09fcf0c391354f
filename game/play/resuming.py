"""Going on with a saved game."""

from datetime import UTC, date, datetime
from pathlib import Path
from random import Random

from game.files.store import Store
from game.play import career
from game.play.network import NetworkSession
from game.play.session import Session, Setup
from game.rules.daily import daily


def resume(store: Store, game: int, rng: Random) -> Session | None:
    """None if it cannot be opened; the store then has a notice that says why.

    Raises NetworkError if it is a hosted game and its port is taken.
    """
    saved = store.load(game)
    if not saved:
        return None
    record, slot = saved
    if record.seats[-1].remote:
        return NetworkSession.resume(record, slot, rng, store)
    score_file, learns = (
        Path(str(slot.private.get("score_file", "score.txt"))),
        bool(slot.private.get("learns")),
    )
    setup = Setup(record.mode, record.seats, record.first, score_file=score_file, learns=learns)
    return Session(setup, rng, store, saved)


def today() -> date:
    return datetime.now(UTC).date()


def todays_daily(store: Store, rng: Random) -> Session:
    """A first try that was left unfinished goes on, so that leaving gains nothing."""
    first = career.first_try(store, today())
    session = resume(store, first.id, rng) if first and first.state == "open" else None
    return session or Session(Setup(daily(today())), rng, store)
