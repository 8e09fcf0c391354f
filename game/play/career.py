"""What a game adds to a career, and what the stored games add up to."""

from contextlib import suppress
from datetime import date, timedelta

from game.files.records import BadRecord, parse
from game.files.store import Store, Summary, history
from game.files.store.history import History, SavedGame
from game.rules import arcade
from game.rules.game import Game, Outcome
from game.rules.modes import Mode
from game.rules.record import Record
from game.rules.ships import Layout

_GAMES_STUDIED = 20
CLASSIC = "Classic"
_STATES = {None: "open", Outcome.WON: "won", Outcome.CLEARED: "won", Outcome.LOST: "lost"}


def summarise(record: Record, game: Game, counts: bool) -> Summary:
    """A cleared wave is still `open`, since its run is. One that does not count is kept apart."""
    mode, standing = record.mode, game.standing
    state = _STATES.get(game.outcome, "ended")
    if mode.wave and state == "won":
        state = "open"
    return Summary(
        category=CLASSIC if mode.classic else mode.name,
        level=record.seats[-1].level or "",
        state=state,
        shots=standing.shots,
        hits=standing.hits,
        score=standing.score + game.bonus,
        assisted=record.assisted or not counts,
        wave=mode.wave,
        day=str(mode.day) if mode.day and counts else "",
        counts=counts,
    )


def top_ten(store: Store) -> list[SavedGame]:
    return History(store, arcade.NAME).best(10)


def open_run(store: Store) -> SavedGame | None:
    """The latest arcade run, if it is still going."""
    return next((run for run in History(store, arcade.NAME).recent(1) if run.state == "open"), None)


def days_in_a_row(store: Store, today: date) -> int:
    """Dailies played to their end on consecutive days. Today's may still be to come."""

    def played(day: date) -> bool:
        entry = history.first_try(store, day)
        return bool(entry and entry.state != "open")

    day, count = today if played(today) else today - timedelta(1), 0
    while played(day - timedelta(count)):
        count += 1
    return count


def past_layouts(store: Store, mode: Mode) -> list[Layout]:
    """The player's layouts in their latest finished duels on this board, oldest first."""
    layouts = []
    for header in history.headers(store, mode.name, _GAMES_STUDIED):
        with suppress(BadRecord):
            past = parse(header)
            alike = (past.mode.board, past.mode.touching) == (mode.board, mode.touching)
            if alike and past.layouts[0]:
                layouts.append(past.layouts[0])
    return layouts
