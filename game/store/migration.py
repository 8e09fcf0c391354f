"""Bringing an older store up to date: all at once or not at all, and with a copy of the old one."""

import hashlib
import json
import sqlite3
from contextlib import closing, suppress
from functools import reduce
from pathlib import Path

from game.formats import records
from game.formats.move_text import BadText, layout_text
from game.formats.rules import NO_RULES, rules_lines, with_line
from game.rules.chart_text import BadLine
from game.rules.content.seas import SEAS
from game.rules.names import plain_name
from game.rules.record import Record
from game.rules.rule_sets import RULE_SETS
from game.store import folder, schema

_SWITCHES = {"touching", "marks_water", "salvo", "hit_again", "names_hits", "commanders"}


def migrate(database: sqlite3.Connection, path: Path, keep_copy: bool) -> None:
    """After an error, or a kill, it is as it was."""
    with database:
        database.execute("BEGIN IMMEDIATE")  # so another copy of the game waits its turn
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if keep_copy and version < schema.VERSION:
            _keep_copy(path, folder.older_copy(path, version))
        if version < 2:
            database.execute("ALTER TABLE games ADD COLUMN skill REAL")
            database.execute(schema.AWARDS)
        if version < 3:
            _to_version_3(database, path)
        database.execute(f"PRAGMA user_version = {schema.VERSION}")


def _keep_copy(path: Path, copy: Path) -> None:
    """One that is there already stays, since an older release may have played on in it."""
    if copy.exists():
        return
    copy.parent.mkdir(mode=0o700, exist_ok=True)
    draft = copy.with_name(f"{copy.name}-draft")
    draft.unlink(missing_ok=True)
    draft.touch(0o600)
    with closing(sqlite3.connect(path)) as old, closing(sqlite3.connect(draft)) as kept:
        old.backup(kept)
    draft.replace(copy)


def _to_version_3(database: sqlite3.Connection, path: Path) -> None:
    for statement in (
        schema.PROFILE,
        schema.HOUSE_RULES,
        schema.FRIENDS,
        *(f"ALTER TABLE games ADD COLUMN {column}" for column in schema.LATER_COLUMNS),
        *schema.LATER_INDEXES,
        "DROP TABLE IF EXISTS stamp",
        "UPDATE totals SET category = lower(category)",
        # The first release's runs stay apart, except one that can still go on.
        "UPDATE games SET category = 'run' WHERE category = 'Arcade' AND state = 'open'",
        """UPDATE games SET category = lower(category),
            winner = CASE state WHEN 'won' THEN 0 WHEN 'lost' THEN 1 END,
            resigned = id IN (SELECT game FROM moves WHERE line LIKE 'resign %')""",
    ):
        database.execute(statement)
    database.execute("INSERT INTO profile (id) VALUES (?)", [own := _id_for(database, path)])
    people = _people(database, path, own)
    for game, category, header in database.execute(
        "SELECT id, category, header FROM games ORDER BY id"
    ).fetchall():
        with suppress(BadLine):  # it says what is wrong when it is opened
            record, _ = records.parse(str(header).split("\n"))
            row = schema.columns_of(record)
            if category in ("hunt", "duel", "campaign", "run") and record.layouts[-1]:
                row["target"] = layout_text(record.layouts[-1])
            if category == "network":
                row["players"] = f"{own}\n{schema.guest(record.seats[1].name)}"
            database.execute(schema.update(row), row | {"id": game})
            if category == "hotseat":
                _refile(database, game, record, own, people)
    _link_waves(database)
    _rewrite_choices(database)
    database.execute("DELETE FROM totals WHERE category = 'hotseat'")
    finished = "WHERE category = 'hotseat' AND counts AND state != 'open' ORDER BY played"
    for state, shots, hits in database.execute(f"SELECT state, shots, hits FROM games {finished}"):
        sums = {"category": "hotseat", "level": "", "state": state, "shots": shots, "hits": hits}
        database.execute(schema.START_TOTALS, sums)
        database.execute(schema.ADD_TO_TOTALS, sums)


def _people(database: sqlite3.Connection, path: Path, own: str) -> list[tuple[str, str]]:
    """Each profile's name as version 2 gave it, and its id. This store's own comes first."""
    people = []
    for place, each in enumerate(folder.paths(), start=1):
        name, id = "", each.stem
        with suppress(sqlite3.Error, ValueError):
            if each.name == path.name:
                name, id = _name_in(database), own
            else:
                uri = f"{each.absolute().as_uri()}?mode=ro"
                with closing(sqlite3.connect(uri, uri=True)) as other:
                    name, id = _name_in(other), _id_for(other, each)
                    (id,) = other.execute("SELECT id FROM profile").fetchone()
        people.append((name or f"Player {place}", id))
    return sorted(people, key=lambda person: person[1] != own)


def _id_for(database: sqlite3.Connection, path: Path) -> str:
    """Another store must foresee it, and yet it must differ from those on other computers.

    With no game to go by, the path is not enough: many computers have a user of the same name.
    """
    (first,) = database.execute("SELECT min(played) FROM games").fetchone()
    seed = f"{path.stem} {first or (str(path.absolute()), path.stat().st_ino)}"
    return hashlib.sha256(seed.encode(errors="replace")).hexdigest()[:16]


def _name_in(database: sqlite3.Connection) -> str:
    found = database.execute("SELECT value FROM settings WHERE name = 'profile_name'").fetchone()
    return plain_name(str(json.loads(found[0]))) if found else ""


def _refile(
    database: sqlite3.Connection, game: int, record: Record, own: str, people: list[tuple[str, str]]
) -> None:
    """Version 2 filed a game at one screen as its first seat's, whoever sat there."""
    free, players = list(people), []
    for seat in record.seats:
        person = next((each for each in free if each[0] == seat.name), None)
        players.append(free.pop(free.index(person))[1] if person else schema.guest(seat.name))
    if own not in players and players[0] == schema.guest(record.seats[0].name):
        players[0] = own  # that may be an earlier name of this profile
    found = database.execute("SELECT header, state FROM games WHERE id = ?", [game])
    header, state = found.fetchone()
    row: dict[str, object] = {
        "players": "\n".join(players),
        "private": json.dumps({"counts": True, "players": players}),
    }
    if own not in players:
        row |= {"counts": False, "state": "open" if state == "open" else "ended"}
    elif players[1] == own:
        moves = database.execute("SELECT line FROM moves WHERE game = ? ORDER BY number", [game])
        side = records.parse([*header.split("\n"), *(str(line) for (line,) in moves)])[1].sides[1]
        row |= {"seat": 1, "shots": side.shots, "hits": side.hits, "score": side.score}
        row |= {"state": {"won": "lost", "lost": "won"}.get(state, state), "skill": None}
    database.execute(schema.update(row), row | {"id": game})


def _link_waves(database: sqlite3.Connection) -> None:
    """A wave follows the latest one that was passed with the same seed and the route so far."""
    passed: dict[tuple[object, ...], int] = {}
    for game, wave, variant, state in database.execute(
        "SELECT id, wave, variant, state FROM games WHERE wave > 0 ORDER BY id"
    ).fetchall():
        seed, *words = variant.split() or [""]
        route = [(seed, word) for word in words if ":" in word]
        run = passed.get((wave - 1, *route[:-1]))
        database.execute("UPDATE games SET run = ? WHERE id = ?", [run, game])
        if state == "passed":
            passed[wave, *route] = run or game


def _rewrite_choices(database: sqlite3.Connection) -> None:
    """A setup screen's were like `10x10 touching 3 boxed ice`."""
    found = database.execute("SELECT name, value FROM settings WHERE name LIKE '%rules'")
    for name, value in found.fetchall():
        size, *words = str(value).strip('"').split() or [""]
        lines = [f"board {size.replace('x', ' ')}", "touching no"]
        lines += [f"{word.replace('_', '-')} yes" for word in words if word in _SWITCHES]
        lines += [f"shots {word}" for word in words if word.isdigit()]
        lines += [f"sea {word}" for word in words if word in SEAS]
        with suppress(BadText):
            rules = reduce(with_line, lines, NO_RULES)
            # Without the name of a fleet, it is still whatever the fleet file holds.
            for word in (set(words) - _SWITCHES) & RULE_SETS.keys():
                rules = rules.with_fleet(RULE_SETS[word].fleet)
            text = "\n".join(rules_lines(rules))
            database.execute("REPLACE INTO settings VALUES (?, ?)", [name, json.dumps(text)])
