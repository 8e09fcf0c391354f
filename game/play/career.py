"""What the stored games add up to. Every question is answered from an index or a running sum."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from game.files.record_file import BadRecord, parse
from game.files.store import Store, Summary
from game.rules.game import Game, Outcome
from game.rules.modes import Mode
from game.rules.record import Record
from game.rules.ships import Layout

_GAMES_STUDIED = 20
CLASSIC = "Classic"
_STATES = {None: "open", Outcome.WON: "won", Outcome.CLEARED: "won", Outcome.LOST: "lost"}
_ENTRY = "id, played, category, level, state, shots, score, assisted, wave, initials"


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


class Entry(NamedTuple):
    id: int
    played: float
    category: str
    level: str
    state: str
    shots: int
    score: int
    assisted: bool
    wave: int
    initials: str


class Totals(NamedTuple):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    shots: int = 0
    hits: int = 0


@dataclass(frozen=True)
class Career:
    """One mode's games, at one level or ('') at all."""

    store: Store
    category: str
    level: str = ""

    def totals(self) -> Totals:
        sql = f"SELECT {', '.join(Totals._fields)} FROM totals WHERE category = ? AND level = ?"
        return next(map(Totals._make, self.store.rows(sql, self.category, self.level)), Totals())

    def recent(self, count: int, skip: int = 0) -> list[Entry]:
        return self._select(f"ORDER BY played DESC LIMIT {count} OFFSET {skip}")

    def best(self, count: int, assisted: bool = False) -> list[Entry]:
        where = f"AND assisted = {int(assisted)} AND +state IN ('won', 'lost') AND score > 0"
        return self._select(f"{where} ORDER BY score DESC LIMIT {count}", by_score=True)

    def _select(self, rest: str, by_score: bool = False) -> list[Entry]:
        index = "by_score" if by_score else "by_level" if self.level else "by_category"
        where = "category = ?" + " AND level = ?" * bool(self.level)
        values = filter(None, (self.category, self.level))
        return _entries(self.store, f"INDEXED BY {index} WHERE {where} {rest}", *values)


def _entries(store: Store, rest: str, *values: object) -> list[Entry]:
    found = (Entry(*row) for row in store.rows(f"SELECT {_ENTRY} FROM games {rest}", *values))
    return [entry for entry in found if _is_sound(entry)]


def _is_sound(entry: Entry) -> bool:
    """SQLite has no checksums, so a damaged row can come back as if nothing were wrong."""
    counts = entry.shots, entry.score, entry.wave
    return (
        entry.state in (*_STATES.values(), "ended", "passed")
        and all(isinstance(count, int) for count in counts)
        and all(isinstance(text, str) for text in (entry.category, entry.level, entry.initials))
        and isinstance(entry.played, float)
        and 0 <= entry.played < 2**34
    )


def unfinished(store: Store, in_text: bool = False) -> Entry | None:
    """The game that Continue goes on with. The terminal cannot show every kind."""
    where = "WHERE state = 'open'" + " AND wave = 0 AND category != 'Hotseat'" * in_text
    return next(iter(_entries(store, f"{where} ORDER BY played DESC LIMIT 1")), None)


def last_finished(store: Store) -> Entry | None:
    latest = (
        entry
        for state in ("won", "lost", "ended", "passed")
        for entry in _entries(store, "WHERE state = ? ORDER BY played DESC LIMIT 1", state)
    )
    return max(latest, key=lambda entry: entry.played, default=None)


def first_try(store: Store, day: date) -> Entry | None:
    """The one daily game that counts for a date."""
    return next(iter(_entries(store, "WHERE day = ? ORDER BY id LIMIT 1", str(day))), None)


def days_in_a_row(store: Store, today: date) -> int:
    """Dailies played to their end on consecutive days. Today's may still be to come."""

    def played(day: date) -> bool:
        entry = first_try(store, day)
        return bool(entry and entry.state != "open")

    day, count = today if played(today) else today - timedelta(1), 0
    while played(day - timedelta(count)):
        count += 1
    return count


def past_layouts(store: Store, mode: Mode) -> list[Layout]:
    """The player's layouts in their latest finished duels on this board, oldest first."""
    latest = store.rows(
        "SELECT header FROM games WHERE category = ? AND +state IN ('won', 'lost')"
        " ORDER BY played DESC LIMIT ?",
        mode.name,
        _GAMES_STUDIED,
    )
    layouts = []
    for (header,) in reversed(latest):
        with suppress(BadRecord):
            past = parse(str(header).split("\n"))
            alike = (past.mode.board, past.mode.touching) == (mode.board, mode.touching)
            if alike and past.layouts[0]:
                layouts.append(past.layouts[0])
    return layouts


def sign(store: Store, game: int, initials: str) -> None:
    store.write(("UPDATE games SET initials = ? WHERE id = ?", initials, game))
