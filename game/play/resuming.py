"""Going on with a saved game."""

from datetime import date
from pathlib import Path
from random import Random

from game.files.score_file import DEFAULT_SCORE_FILE
from game.files.store import Slot, Store, history
from game.play.network import NetworkSession
from game.play.session import Session, Setup
from game.rules.daily import daily
from game.rules.record import Record


def resume(record: Record, slot: Slot, rng: Random, store: Store) -> Session:
    """Raises NetworkError if it is a hosted game and its port is taken."""
    if record.seats[-1].remote:
        return NetworkSession.resume(record, slot, rng, store)
    score_file = Path(str(slot.private.get("score_file", DEFAULT_SCORE_FILE)))
    learns = bool(slot.private.get("learns"))
    setup = Setup(record.mode, record.seats, record.first, score_file=score_file, learns=learns)
    return Session(setup, rng, store, (record, slot))


def today() -> date:
    return date.today()


def todays_daily(store: Store, rng: Random) -> Session:
    """A first try that was left unfinished goes on, so that leaving gains nothing."""
    first = history.first_try(store, today())
    if first and first.state == "open" and (saved := store.load(first.id)):
        return resume(*saved, rng, store)
    return Session(Setup(daily(today())), rng, store)
