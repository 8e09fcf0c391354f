"""Settings and games. No method raises for a bad disk: it leaves a notice, and play goes on."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.formats import records
from game.formats.text_file import printable
from game.rules import Game
from game.rules.chart_text import BadLine
from game.rules.moves import Resignation
from game.rules.record import Record
from game.store import database, folder, schema
from game.words.language import tr

T = TypeVar("T")
_AWARD = "INSERT OR IGNORE INTO awards (name) VALUES (?)"


@dataclass(frozen=True)
class Filing:
    """What lists and totals need to know of a game, so that they need not replay it."""

    category: str
    level: str
    state: str
    shots: int
    hits: int
    score: int
    assisted: bool
    counts: bool
    """False for a game that is left out of the totals."""
    day: str = ""
    wave: int = 0
    players: str = ""
    seat: int = 0
    winner: int | None = None
    target: str = ""
    seconds: int = 0


@dataclass
class Slot:
    """Where one game is saved. `private` is what it needs to go on, but is no part of a record."""

    id: int | None = None
    moves: int = 0
    state: str = "open"
    private: dict[str, Any] = field(default_factory=dict)
    follows: int | None = None
    """The previous wave, which stops being the game to continue once this one is saved."""
    attempt: tuple[int, float, int, str] | None = None
    """The id, time, moves and state that the last save wrote, which it may not have finished."""


class Saved(NamedTuple):
    record: Record
    game: Game
    """As it stands after the record's last move."""
    slot: Slot


def _cannot_open(error: Exception) -> str:
    cause = str(error)
    if isinstance(error, BadLine):
        cause = tr("line {line}: {cause}", line=error.line, cause=error.cause)
    return tr("That saved game cannot be opened ({cause}).", cause=cause)


def _removed() -> str:
    return tr("This profile's store has been removed or replaced, so nothing more can be saved.")


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._notices: list[database.Advisory] = []
        self._warned = self._failing = self._refused = False
        self._adopt(*database.open_database(path))

    def _adopt(self, connection: sqlite3.Connection, notice: database.Advisory | None) -> None:
        self._db, self._file = connection, database.identity(self.path)
        if notice:
            self.tell(notice)
        profile = self.rows("SELECT id, set_aside FROM profile") or [(self.path.stem, "")]
        self.id, set_aside = map(str, profile[0])
        if set_aside:
            self.tell(partial(self._own_up, set_aside))

    def _own_up(self, set_aside: str) -> str:
        self.write(["UPDATE profile SET set_aside = ''"])
        file = self.path.parent / set_aside
        return tr("The saved games were damaged. They are set aside as {file}.", file=file)

    def tell(self, notice: database.Advisory) -> None:
        self._notices.append(notice)

    def cannot_keep(self, cause: str) -> None:
        """Its file is written, but a browser would not store that."""
        self._refused = True
        self.tell(
            lambda: tr(
                "This browser is not saving games ({cause}). You can play on, and export them.",
                cause=cause,
            )
        )

    def take_notice(self) -> str | None:
        """Something that the player should be told, once."""
        return printable(self._notices.pop(0)()) if self._notices else None

    @property
    def keeps(self) -> bool:
        """Is what is saved now going to outlast this run?"""
        on_disk = any(file for *_, file in self.rows("PRAGMA database_list"))
        return on_disk and not (self._failing or self._refused)

    def close(self) -> None:
        self._db.close()

    def export(self, path: Path) -> None:
        """Raises sqlite3.Error."""
        with closing(sqlite3.connect(path)) as copy:
            self._db.backup(copy)

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._guarded(lambda: self._db.execute(sql, values).fetchall()) or []

    def write(self, *statements: Sequence[Any]) -> bool:
        """Run (sql, value, ...) statements as one transaction. False if that failed."""

        def run() -> bool:
            with self._transaction():
                for sql, *values in statements:
                    self._db.execute(sql, values)
            return True

        return bool(self._guarded(run))

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.rollback()  # an interrupt may have left one open
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def _guarded(self, action: Callable[[], T], retry: bool = True) -> T | None:
        try:
            return action()
        except database.ERRORS as error:
            if database.is_damage(error) and retry:
                self._start_afresh()
                return self._guarded(action, retry=False)
            if not self._warned:
                self._warned = True
                moved = database.identity(self.path) != self._file
                self.tell(_removed if moved else database.cannot_save(self.path, error))
            return None

    def _start_afresh(self) -> None:
        self._db.close()
        try:
            if database.identity(self.path) == self._file:
                self._adopt(database.replace_damaged(self.path), None)
            else:  # another copy of the game has already set it aside
                self._adopt(*database.open_database(self.path))
        except (OSError, *database.ERRORS) as error:
            self._adopt(database.empty(":memory:"), database.cannot_save(self.path, error))

    # Settings

    def settings(self) -> dict[str, str]:
        return dict(self.rows("SELECT name, value FROM settings"))

    def save_settings(self, changed: dict[str, str]) -> None:
        self.write(*(("REPLACE INTO settings VALUES (?, ?)", *item) for item in changed.items()))

    def house_rules(self) -> dict[str, str]:
        found = self.rows("SELECT name, rules FROM house_rules ORDER BY name")
        return {str(name): str(rules) for name, rules in found}

    def save_house_rules(self, name: str, rules: str) -> bool:
        return self.write(("REPLACE INTO house_rules VALUES (?, ?)", name, rules))

    def forget_house_rules(self, name: str) -> None:
        self.write(("DELETE FROM house_rules WHERE name = ?", name))

    # Awards

    def awards(self) -> set[str]:
        return {str(name) for (name,) in self.rows("SELECT name FROM awards") if str(name).strip()}

    def award(self, names: Sequence[str]) -> None:
        if new := [name for name in names if name not in self.awards()]:
            self.write(*((_AWARD, name) for name in new))

    def take_awards(self) -> list[str]:
        """Those that have not been announced, oldest first. They then count as announced."""
        fresh = self.rows("SELECT name FROM awards WHERE NOT told ORDER BY rowid")
        self.write(["UPDATE awards SET told = 1 WHERE NOT told"])
        return [str(name) for (name,) in fresh]

    # Games

    def save(self, slot: Slot, record: Record, filing: Filing, awards: Sequence[str] = ()) -> None:
        """Bring a slot up to date. Moves that could not be saved are tried again next time.

        `awards` are saved with the move that earned them, or not at all.
        """
        saved = self._guarded(lambda: self._save(slot, record, filing, awards))
        self._failing = not saved
        if saved:
            slot.id, slot.moves, slot.state = saved, len(record.moves), filing.state

    def _save(self, slot: Slot, record: Record, filing: Filing, awards: Sequence[str]) -> int:
        db = self._db
        header = "\n".join(records.header_lines(record))
        with self._transaction():
            self._catch_up(slot)
            moves = "SELECT count(*) FROM moves WHERE game = id"
            found = db.execute(f"SELECT state, ({moves}) FROM games WHERE id = ?", [slot.id])
            # If another copy has played on in this slot, or erased it, keep both games.
            ours = found.fetchone() == (slot.state, slot.moves)
            game, known = (slot.id, slot.moves) if ours else (None, 0)
            earlier = "SELECT 1 FROM games WHERE day = ? AND day != '' AND id IS NOT ?"
            if db.execute(earlier, [filing.day, game]).fetchone():  # the other copy's try counts
                filing = replace(filing, day="", counts=False, assisted=True)
                slot.private["counts"] = False
            played = time.time()
            row = vars(filing) | schema.columns_of(record)
            row |= {"header": header, "private": json.dumps(slot.private), "played": played}
            row["resigned"] = any(isinstance(move, Resignation) for move in record.moves[-1:])
            if game:
                db.execute(schema.update(row), row | {"id": game})
            else:
                row["run"] = self._pass_wave(slot.follows)
                columns, values = ", ".join(row), ", ".join(f":{name}" for name in row)
                game = db.execute(f"INSERT INTO games ({columns}) VALUES ({values})", row).lastrowid
            lines = enumerate(records.move_lines(record, known), start=known)
            db.executemany("INSERT INTO moves VALUES (?, ?, ?)", ((game, *line) for line in lines))
            if filing.counts and filing.state != "open" and not (ours and slot.state != "open"):
                for level in {"", filing.level}:
                    db.execute(schema.START_TOTALS, row | {"level": level})
                    db.execute(schema.ADD_TO_TOTALS, row | {"level": level})
            db.executemany(_AWARD, ([name] for name in awards))
            assert game
            slot.attempt = game, played, len(record.moves), filing.state
        return game

    def _catch_up(self, slot: Slot) -> None:
        """An interrupt can come between a commit and the slot's learning of it."""
        if slot.attempt:
            game, played, moves, state = slot.attempt
            made = "SELECT 1 FROM games WHERE id = ? AND played = ?"
            if self._db.execute(made, [game, played]).fetchone():
                slot.id, slot.moves, slot.state = game, moves, state

    def _pass_wave(self, game: int | None) -> int | None:
        """Returns its run. Its shots go into the totals, though only a whole run is a game."""
        db, columns = self._db, "coalesce(run, id), state, counts, category, shots, hits"
        found = db.execute(f"SELECT {columns} FROM games WHERE id = ? AND wave > 0", [game])
        for run, state, counts, category, shots, hits in found.fetchall():
            db.execute("UPDATE games SET state = 'passed' WHERE id = ? AND state = 'open'", [game])
            if state == "open" and counts:
                db.execute(schema.START_TOTALS, {"category": category, "level": ""})
                add = "UPDATE totals SET shots = shots + ?, hits = hits + ? WHERE category = ?"
                db.execute(add, [shots, hits, category])
            return int(run)
        return None

    def load(self, game: int) -> Saved | None:
        """None, with a notice, if it cannot be read. It stays in the store all the same."""
        found = self.rows("SELECT header, private, state FROM games WHERE id = ?", game)
        moves = self.rows("SELECT line FROM moves WHERE game = ? ORDER BY number", game)
        try:
            ((header, private, state),) = found
            lines = [*str(header).split("\n"), *(str(move) for (move,) in moves)]
            record, replayed = records.parse(lines)
            return Saved(record, replayed, Slot(game, len(moves), state, dict(json.loads(private))))
        except (ValueError, TypeError) as error:
            self.give_up(game)
            self.tell(partial(_cannot_open, error))
            return None

    def give_up(self, game: int | None) -> None:
        """On one that cannot be opened. It would for ever be the game to continue."""
        self.write(("UPDATE games SET state = 'ended' WHERE id = ? AND state = 'open'", game))

    def sign(self, game: int, initials: str) -> None:
        self.write(("UPDATE games SET initials = ? WHERE id = ?", initials, game))

    def set_par(self, game: int, par: int) -> None:
        self.write(("UPDATE games SET par = ? WHERE id = ?", par, game))

    def rate(self, game: int, skill: float) -> None:
        self.write(("UPDATE games SET skill = ? WHERE id = ?", skill, game))

    def erase_games(self) -> bool:
        """Raises FileError if a copy of them cannot be deleted."""
        tables = "moves", "games", "totals", "awards", "friends"
        if not self.write(*([f"DELETE FROM {table}"] for table in tables)):
            return False
        self.rows("VACUUM")  # or the deleted games would linger in the file
        folder.erase_copies(self.path)
        return True
