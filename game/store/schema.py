"""The store's tables, and the columns that a game's record fills."""

from typing import Any

from game.formats.rules import rules_lines
from game.rules.record import Record

VERSION = 3
APPLICATION_ID = 0x4E41564C

PROFILE = """CREATE TABLE profile (   -- it has one row
    id TEXT NOT NULL,                   -- what seats and tallies follow, whatever its name
    set_aside TEXT NOT NULL DEFAULT ''  -- the damaged store before this, until its owner is told
)"""
HOUSE_RULES = "CREATE TABLE house_rules (name TEXT PRIMARY KEY, rules TEXT NOT NULL)"
AWARDS = """CREATE TABLE awards (
    name TEXT PRIMARY KEY,              -- like 'medal comeback' or 'star first-light 0'
    told INTEGER NOT NULL DEFAULT 0     -- has it been announced?
)"""
FRIENDS = """CREATE TABLE friends (
    key TEXT PRIMARY KEY,               -- this side's public one, which is made for each friend
    holder TEXT NOT NULL,               -- the copy of the game that opened it last
    channel TEXT NOT NULL,              -- JSON: the keys, the letter, and any game's messages
    route TEXT NOT NULL,                -- JSON: the relays, or the host's address
    touched REAL NOT NULL
)"""
LATER_COLUMNS = (
    "variant TEXT NOT NULL DEFAULT ''",  # a mission, a date or a route
    "setup TEXT NOT NULL DEFAULT ''",  # the rules: games that have the same can be compared
    "names TEXT NOT NULL DEFAULT ''",  # a line for each seat
    "players TEXT NOT NULL DEFAULT ''",  # the same, with a profile's id in place of its name
    "seat INTEGER NOT NULL DEFAULT 0",  # the one that the state, shots and score are of
    "winner INTEGER",
    "resigned INTEGER NOT NULL DEFAULT 0",
    "run INTEGER",  # for a later wave, the id of its run's first
    "par INTEGER",  # for a Daily, once it has been worked out
    "target TEXT NOT NULL DEFAULT ''",  # the layout that the computer hid
    "seconds INTEGER NOT NULL DEFAULT 0",  # on a puzzle's clock
)
LATER_INDEXES = (
    "CREATE INDEX by_run ON games (run) WHERE run IS NOT NULL",
    "CREATE INDEX by_target ON games (target) WHERE target != ''",
)
SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
{PROFILE};
INSERT INTO profile (id) VALUES (lower(hex(randomblob(8))));
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    header TEXT NOT NULL,               -- the record's lines before its moves
    private TEXT NOT NULL,              -- JSON that is never exported
    played REAL NOT NULL,
    category TEXT NOT NULL,
    level TEXT NOT NULL,
    state TEXT NOT NULL,                -- open, won, lost, ended, or passed for an earlier wave
    shots INTEGER NOT NULL,
    hits INTEGER NOT NULL,
    score INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    wave INTEGER NOT NULL,
    day TEXT NOT NULL,
    counts INTEGER NOT NULL,
    initials TEXT NOT NULL DEFAULT '',
    skill REAL,                         -- from 0 to 1, once a finished game has been judged
    {", ".join(LATER_COLUMNS)}
);
CREATE TABLE moves (
    game INTEGER NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
-- Running sums, so that the career never has to read every game. Level '' is all levels.
CREATE TABLE totals (
    category TEXT NOT NULL, level TEXT NOT NULL,
    games INTEGER NOT NULL DEFAULT 0, wins INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0, best_streak INTEGER NOT NULL DEFAULT 0,
    shots INTEGER NOT NULL DEFAULT 0, hits INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (category, level)
);
{AWARDS};
{HOUSE_RULES};
{FRIENDS};
CREATE INDEX by_state ON games (state, played);
CREATE INDEX by_category ON games (category, played);
CREATE INDEX by_level ON games (category, level, played);
CREATE INDEX by_score ON games (category, assisted, score);
CREATE INDEX by_day ON games (day);
{";".join(LATER_INDEXES)};
"""
START_TOTALS = "INSERT OR IGNORE INTO totals (category, level) VALUES (:category, :level)"
ADD_TO_TOTALS = """UPDATE totals SET games = games + 1, wins = wins + (:state = 'won'),
    streak = iif(:state = 'won', streak + 1, 0),
    best_streak = max(best_streak, iif(:state = 'won', streak + 1, 0)),
    shots = shots + :shots, hits = hits + :hits
WHERE category = :category AND level = :level"""


def columns_of(record: Record) -> dict[str, Any]:
    """Those that follow from the header alone."""
    return {
        "variant": record.variant,
        "setup": "\n".join(rules_lines(record.rules.without_commanders())),
        "names": "\n".join(seat.name for seat in record.seats),
    }


def guest(name: str) -> str:
    """What stands in `players` for someone who has no profile here."""
    return f"guest {name}"


def friend(key: str) -> str:
    """And for one who is remembered, whatever they are called."""
    return f"friend {key}"


def update(row: dict[str, Any]) -> str:
    """The statement that writes these columns of the game `:id`."""
    return f"UPDATE games SET {', '.join(f'{name} = :{name}' for name in row)} WHERE id = :id"
