"""Questions about the stored games. Each is answered from an index or a running sum."""

from datetime import date
from typing import NamedTuple

from game.store import Store

_FINISHED = "won", "lost", "ended", "passed"
_DECIDED = "+state IN ('won', 'lost')"  # the + keeps SQLite from choosing the index on state


class SavedGame(NamedTuple):
    """`schema` says what each column holds."""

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
    counts: bool
    variant: str
    setup: str
    names: str
    seat: int
    winner: int | None
    resigned: bool
    run: int | None
    par: int | None
    seconds: int


class Totals(NamedTuple):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    shots: int = 0
    hits: int = 0


class Times(NamedTuple):
    games: int
    best: int
    mean: int


class History(NamedTuple):
    """One category's games, at one level or ('') at all."""

    store: Store
    category: str
    level: str = ""
    setup: str = ""
    """If given, `recent` and `best` have only games that were set up so."""

    def totals(self) -> Totals:
        sql = f"SELECT {', '.join(Totals._fields)} FROM totals WHERE category = ? AND level = ?"
        rows = self.store.rows(sql, self.category, self.level)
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
        wanted = {"category": self.category, "level": self.level, "setup": self.setup}
        given = {column: value for column, value in wanted.items() if value}
        where = " AND ".join(f"{column} = ?" for column in given)
        return _entries(self.store, f"INDEXED BY {index} WHERE {where} {rest}", *given.values())


def wins_and_hits(store: Store) -> tuple[int, int]:
    """In every category together."""
    sums = store.rows("SELECT total(wins), total(hits) FROM totals WHERE level = ''")
    return next(((int(wins), int(hits)) for wins, hits in sums), (0, 0))


def times(store: Store, category: str) -> dict[str, Times]:
    """By level, of the games that were won with no help."""
    sql = """SELECT level, count(*), min(seconds), round(avg(seconds)) FROM games
        WHERE category = ? AND +state = 'won' AND NOT assisted AND typeof(seconds) = 'integer'
        GROUP BY level"""
    return {str(level): Times(*map(int, figures)) for level, *figures in store.rows(sql, category)}


def head_to_head(store: Store, one: str, other: str) -> tuple[int, int]:
    """How often each of two `players` has beaten the other, at one screen or over a network."""

    def wins(winner: str, loser: str) -> int:
        sql = """SELECT count(*) FROM games WHERE category IN ('hotseat', 'network')
            AND +state != 'open' AND (players, winner) IN (VALUES (?, 0), (?, 1))"""
        rows = store.rows(sql, f"{winner}\n{loser}", f"{loser}\n{winner}")
        return sum(int(games) for (games,) in rows)

    return wins(one, other), wins(other, one)


def seen_before(store: Store, target: str, game: int | None) -> bool:
    """Has any other game shown something of this layout?"""
    sql = """SELECT 1 FROM games INDEXED BY by_target WHERE target = ? AND target != ''
        AND id IS NOT ? AND (shots > 0 OR state != 'open') LIMIT 1"""
    return bool(target and store.rows(sql, target, game))


def waves(store: Store, game: int) -> list[SavedGame]:
    """Its run as far as this game, in order. Any other game is alone in its own."""
    last = _entries(store, "WHERE id = ?", game)
    if not (last and last[0].run):
        return last
    run, wave = last[0].run, last[0].wave
    passed = """WHERE (id = ? OR run = ?) AND +state IN ('passed', 'won') AND wave < ? AND id < ?
        ORDER BY id"""
    by_wave = {each.wave: each for each in _entries(store, passed, run, run, wave, game)}
    return [*by_wave.values(), *last]


def unfinished(store: Store, skip: int = 0, *, friends_last: bool = False) -> SavedGame | None:
    """The game to go on with, or one of those after it: the latest, of those that have begun."""
    # In a network game, someone is waiting.
    barely_begun = "shots = 0 AND seconds = 0 AND wave < 2 AND category != 'network'"
    listed_apart = "category = 'network', " if friends_last else ""
    order = f"ORDER BY {barely_begun}, {listed_apart}played DESC"
    return _first(store, f"WHERE state = 'open' {order} LIMIT 1 OFFSET ?", skip)


def last_finished(store: Store) -> SavedGame | None:
    latest = (_first(store, "WHERE state = ? ORDER BY played DESC LIMIT 1", s) for s in _FINISHED)
    return max(filter(None, latest), key=lambda game: game.played, default=None)


def first_try(store: Store, day: str) -> SavedGame | None:
    """The one daily game that counts for a date."""
    return _first(store, "WHERE day = ? ORDER BY id LIMIT 1", day)


def first_tries(store: Store, first: date, last: date) -> dict[str, SavedGame]:
    """By date, as in 2026-12-25."""
    games = _entries(store, "WHERE day BETWEEN ? AND ?", str(first), str(last))
    return {game.variant: game for game in games}


def headers(store: Store, category: str, count: int) -> list[tuple[int, list[str]]]:
    """The ids and opening lines of the latest games that were won or lost, oldest first."""
    latest = f"WHERE category = ? AND {_DECIDED} ORDER BY played DESC LIMIT ?"
    rows = store.rows(f"SELECT id, header FROM games {latest}", category, count)
    return [(game, str(header).split("\n")) for game, header in reversed(rows)]


def _first(store: Store, rest: str, *values: object) -> SavedGame | None:
    return next(iter(_entries(store, rest, *values)), None)


def _entries(store: Store, rest: str, *values: object) -> list[SavedGame]:
    rows = store.rows(f"SELECT {', '.join(SavedGame._fields)} FROM games {rest}", *values)
    return list(filter(_is_sound, map(SavedGame._make, rows)))


def _is_sound(game: SavedGame) -> bool:
    """SQLite has no checksums, so a damaged row can come back as if nothing were wrong."""
    counts = game.shots, game.score, game.wave, game.par or 0, game.seconds
    texts = game.category, game.level, game.initials, game.variant, game.setup, game.names
    return (
        game.state in ("open", *_FINISHED)
        and game.seat in (0, 1)
        and game.winner in (0, 1, None)
        and all(isinstance(count, int) for count in counts)
        and all(isinstance(text, str) for text in texts)
        and (game.skill is None or (isinstance(game.skill, float) and 0 <= game.skill <= 1))
        and isinstance(game.played, float)
        and 0 <= game.played < 2**34
    )
