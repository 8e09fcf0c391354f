"""Each friend or invitation, with its keys and its game so far. One copy at a time holds each."""

import json
import time
from typing import Any, NamedTuple

from game.store import Store

_PRIVATE = "iif(json_valid(private), private, '{}')"


class Entry(NamedTuple):
    """`schema` says what each column holds."""

    key: str
    channel: str
    route: str
    touched: float


def entries(store: Store) -> list[Entry]:
    """Latest first."""
    rows = store.rows("SELECT key, channel, route, total(touched) FROM friends GROUP BY key")
    return sorted(map(Entry._make, rows), key=lambda entry: -entry.touched)


def take(store: Store, key: str, holder: str) -> Entry | None:
    store.write(("UPDATE friends SET holder = ? WHERE key = ?", holder, key))
    return next((entry for entry in entries(store) if entry.key == key), None)


def is_held_by(store: Store, key: str, holder: str) -> bool:
    """Or the store cannot say."""
    found = store.rows("SELECT (SELECT holder FROM friends WHERE key = ?)", key)
    return all(each == holder for (each,) in found)


def add(store: Store, key: str, holder: str, channel: object, route: object) -> bool:
    values = key, holder, json.dumps(channel), json.dumps(route), time.time()
    return store.write(("REPLACE INTO friends VALUES (?, ?, ?, ?, ?)", *values))


def save(store: Store, key: str, holder: str, channel: object) -> None:
    """Unless another copy has taken it."""
    sql = "UPDATE friends SET channel = ?, touched = ? WHERE key = ? AND holder = ?"
    store.write((sql, json.dumps(channel), time.time(), key, holder))


def save_route(store: Store, key: str, route: object) -> None:
    store.write(("UPDATE friends SET route = ? WHERE key = ?", json.dumps(route), key))


def let_rest(store: Store, key: str) -> None:
    store.write(("UPDATE friends SET touched = 0 WHERE key = ?", key))


def forget(store: Store, key: str) -> None:
    store.write(("DELETE FROM friends WHERE key = ?", key))


def game_with(store: Store, key: str, number: int) -> tuple[int | None, str]:
    """Its id and its state, once it is among the games."""
    sql = f"""SELECT id, state FROM games WHERE category = 'network'
        AND json_extract({_PRIVATE}, '$.friend') = ? AND json_extract({_PRIVATE}, '$.number') = ?"""
    return max(store.rows(sql, key, number), default=(None, "open"))


def games_of_older_releases(store: Store) -> list[int]:
    """Those kept a game's messages with the game."""
    sql = f"""SELECT id FROM games WHERE category = 'network' AND state = 'open'
        AND json_type({_PRIVATE}, '$.match') = 'object'"""
    return [game for (game,) in store.rows(sql)]


def take_over_from(store: Store, game: int, private: dict[str, Any], *entry: object) -> None:
    """One of those becomes an entry: its channel and its route. It counts as long untouched."""
    values = private["friend"], *map(json.dumps, entry)
    store.write(
        ("INSERT OR IGNORE INTO friends VALUES (?, '', ?, ?, 0)", *values),
        ("UPDATE games SET private = ? WHERE id = ?", json.dumps(private), game),
    )
