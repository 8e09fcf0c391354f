"""The modes, each in one place. Nothing outside this package asks which one it has."""

from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from game.formats.records import read_record
from game.formats.score_file import DEFAULT_SCORE_FILE
from game.formats.text_file import FileError
from game.modes import lobby
from game.modes.arcade import Arcade
from game.modes.campaign import Campaign
from game.modes.daily import Daily
from game.modes.duel import Duel
from game.modes.hunt import Hunt
from game.modes.practice import Practice
from game.modes.puzzles import Puzzles
from game.modes.two_players import Hotseat, Network
from game.play.mode import Listing, Mode
from game.play.session import Session
from game.play.setup import Setup
from game.rules.record import Record
from game.store import Saved, Store
from game.store.history import SavedGame
from game.words.language import tr

MODES: dict[str, type[Mode]] = {
    "hunt": Hunt,
    "practice": Practice,
    "duel": Duel,
    "hotseat": Hotseat,
    "network": Network,
    "daily": Daily,
    "puzzle": Puzzles,
    "campaign": Campaign,
    "run": Arcade,
}
"""Records and stores hold these ids."""


def start(setup: Setup, rng: Random, store: Store) -> Session:
    """Raises NoLayout."""
    return Session(MODES[setup.mode](setup), rng, store)


def resume(saved: Saved, rng: Random, store: Store) -> Session:
    """Raises NetworkError or FileError."""
    if saved.record.seats[-1].remote:
        return lobby.resume(saved, rng, store)
    return Session(mode_of(saved.record, store.path, saved.slot.private), rng, store, saved)


def mode_of(record: Record, source: Path = Path(), private: dict[str, Any] | None = None) -> Mode:
    """Raises FileError, about the file that the record is from."""
    setup = Setup(record.mode, record.rules, record.seats, record.variant, record.first)
    if private:
        setup = replace(
            setup,
            players=tuple(private.get("players", ())),
            learns=bool(private.get("learns")),
            score_file=Path(private.get("score_file", DEFAULT_SCORE_FILE))
            if record.rules.drill
            else None,
        )
    try:
        return MODES[record.mode](setup)
    except (KeyError, ValueError):
        raise FileError(source, tr("this is not a game that can be played here.")) from None


def open_record(path: Path) -> Record:
    """Raises FileError."""
    record = read_record(path)
    mode_of(record, path)
    return record


def listing(game: SavedGame) -> Listing:
    """The classic Hunt and most runs are filed apart from their modes."""
    return MODES.get(game.category, Arcade if game.wave else Hunt).listing(game)
