"""Questions about the stored games. Each is answered from an index or a running sum."""

from datetime import date
from typing import NamedTuple

from game.files.store import Store, stored_category

_FINISHED = "won", "lost", "ended", "passed"
_DECIDED = "+state IN ('won', 'lost')"  # the + keeps SQLite from choosing the index on state
_SETUP = "substr(header, 1, instr(header, char(10) || 'player '))"
_PLAYERS = "substr(header, instr(header, char(10) || 'player '), 120)"


class SavedGame(NamedTuple):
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
    skill: float | None
    setup: str
    """Its record's lines before the players. Games that have the same can be compared."""
    players: str
    """The lines that name them, and perhaps a few more."""

    @property
    def names(self) -> list[str]:
        lines = (line.split(" ", 2) for line in self.players.splitlines())
        return [words[2] for words in lines if len(words) == 3 and words[0] == "player"]

    def fact(self, word: str) -> str:
        """The rest of the line of its setup that starts with this word."""
        lines = (line.partition(" ") for line in self.setup.splitlines())
        return next((rest for first, _, rest in lines if first == word), "")


class Totals(NamedTuple):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    shots: int = 0
    hits: int = 0


class History(NamedTuple):
    """One category's games, at one level or ('') at all."""

    store: Store
    category: str
    level: str = ""
    setup: str = ""
    """If given, `recent` and `best` have only games that were set up so."""

    def totals(self) -> Totals:
        sql = f"SELECT {', '.join(Totals._fields)} FROM totals WHERE category = ? AND level = ?"
        rows = self.store.rows(sql, stored_category(self.category), self.level)
        return next(map(Totals._make, rows), Totals())

    def recent(self, count: int, skip: int = 0, *, passed: bool = True) -> list[SavedGame]:
        """Latest first. Without the waves that were `passed`, each run is one game."""
        where = "" if passed else "AND +state != 'passed'"
        index = "by_level" if self.level else "by_category"
        return self._select(index, f"{where} ORDER BY played DESC LIMIT {count} OFFSET {skip}")

    def best(self, count: int, assisted: bool = False) -> list[SavedGame]:
        where = f"AND assisted = {int(assisted)} AND {_DECIDED} AND score > 0"
        return self._select("by_score", f"{where} ORDER BY score DESC LIMIT {count}")

    def _select(self, index: str, rest: str) -> list[SavedGame]:
        where = "category = ?" + " AND level = ?" * bool(self.level)
        where += f" AND {_SETUP} = ?" * bool(self.setup)
        values = filter(None, (stored_category(self.category), self.level, self.setup))
        return _entries(self.store, f"INDEXED BY {index} WHERE {where} {rest}", *values)


def wins_and_hits(store: Store) -> tuple[int, int]:
    """In every category together."""
    sums = store.rows("SELECT total(wins), total(hits) FROM totals WHERE level = ''")
    return next(((int(wins), int(hits)) for wins, hits in sums), (0, 0))


def head_to_head(store: Store, one: str, other: str) -> tuple[int, int]:
    """How often each has beaten the other, at one screen or over a network."""

    def count(first: str, second: str, state: str) -> int:
        sql = """SELECT count(*) FROM games WHERE category IN ('Hotseat', 'Network') AND +state = ?
            AND instr(replace(header, 'player remote ', 'player person '), ?)"""
        rows = store.rows(sql, state, f"\nplayer person {first}\nplayer person {second}\n")
        return sum(int(games) for (games,) in rows)

    swapped = one != other
    return (
        count(one, other, "won") + swapped * count(other, one, "lost"),
        count(one, other, "lost") + swapped * count(other, one, "won"),
    )


def unfinished(store: Store, skip: int = 0) -> SavedGame | None:
    """The game to go on with, or one of those after it: the latest, of those that have begun."""
    barely_begun = "shots = 0 AND wave < 2 AND category != 'Network'"  # there, someone is waiting
    order = f"ORDER BY {barely_begun}, played DESC"
    return _first(store, f"WHERE state = 'open' {order} LIMIT 1 OFFSET ?", skip)


def last_finished(store: Store) -> SavedGame | None:
    latest = (_first(store, "WHERE state = ? ORDER BY played DESC LIMIT 1", s) for s in _FINISHED)
    return max(filter(None, latest), key=lambda game: game.played, default=None)


def first_try(store: Store, day: date) -> SavedGame | None:
    """The one daily game that counts for a date."""
    return _first(store, "WHERE day = ? ORDER BY id LIMIT 1", str(day))


def first_tries(store: Store, first: date, last: date) -> dict[str, SavedGame]:
    """By date, as in 2026-12-25."""
    games = _entries(store, "WHERE day BETWEEN ? AND ?", str(first), str(last))
    return {game.fact("day"): game for game in games}


def resigned(store: Store, game: int) -> bool:
    last = store.rows("SELECT line FROM moves WHERE game = ? ORDER BY number DESC LIMIT 1", game)
    return any(str(line).startswith("resign") for (line,) in last)


def headers(store: Store, category: str, count: int) -> list[tuple[int, list[str]]]:
    """The ids and opening lines of the latest games that were won or lost, oldest first."""
    latest = f"WHERE category = ? AND {_DECIDED} ORDER BY played DESC LIMIT ?"
    rows = store.rows(f"SELECT id, header FROM games {latest}", stored_category(category), count)
    return [(game, str(header).split("\n")) for game, header in reversed(rows)]


def _first(store: Store, rest: str, *values: object) -> SavedGame | None:
    return next(iter(_entries(store, rest, *values)), None)


def _entries(store: Store, rest: str, *values: object) -> list[SavedGame]:
    columns = ", ".join([*SavedGame._fields[:-2], _SETUP, _PLAYERS])
    rows = store.rows(f"SELECT {columns} FROM games {rest}", *values)
    sound = filter(_is_sound, map(SavedGame._make, rows))
    return [game._replace(category=game.category.lower()) for game in sound]


def _is_sound(game: SavedGame) -> bool:
    """SQLite has no checksums, so a damaged row can come back as if nothing were wrong."""
    counts = game.shots, game.score, game.wave
    texts = game.category, game.level, game.initials, game.setup, game.players
    return (
        game.state in ("open", *_FINISHED)
        and all(isinstance(count, int) for count in counts)
        and all(isinstance(text, str) for text in texts)
        and (game.skill is None or (isinstance(game.skill, float) and 0 <= game.skill <= 1))
        and isinstance(game.played, float)
        and 0 <= game.played < 2**34
    )
