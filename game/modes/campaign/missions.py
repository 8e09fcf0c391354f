"""Missions, read from the TOML files in `game/missions/`. `docs/campaign.md` has the format."""

import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from game import PACKAGE
from game.formats.records.header import MISSION_ID
from game.formats.text_file import FileError
from game.modes.campaign.lessons import LESSONS
from game.modes.campaign.stars import CONDITIONS, Star
from game.play.rivals import HABITS
from game.rules import Board, Rules
from game.rules.content.commanders import BOSSES, COMMANDERS
from game.rules.content.seas import SEAS
from game.rules.content.weapons import ARMOURY
from game.rules.record import LEVELS, Seat
from game.rules.ships import Fleet
from game.words.phrases import named_fleet

T = TypeVar("T")

MISSIONS = PACKAGE / "missions"
TYPES = "hunt", "duel", "escort", "behind", "puzzle", "boss"
_ARMS = {weapon.id: weapon for weapon in ARMOURY}
_SORTS = {
    int: "a whole number",
    bool: "true or false",
    str: "some words in quotes",
    list: "a list in square brackets",
    dict: "a table of keys and values",
}
_SWITCHES = "touching", "marks_water", "salvo", "hit_again", "names_hits"


@dataclass(frozen=True)
class Mission:
    id: str
    name: str
    rules: Rules
    type: str = "hunt"
    briefing: str = ""
    at: tuple[float, ...] = ()
    """Its place on its sea's chart: across and down, from 0 to 1."""
    after: tuple[str, ...] = ()
    """Winning any one of these opens it. The first is the main route."""
    stars: tuple[Star, ...] = ()
    """The two that come after the win's own."""
    lessons: tuple[str, ...] = ()
    spotted: int = 0
    """How many of the enemy's ships start with a cell spotted, the longest first."""
    by_fit: bool = False
    """May a puzzle need more than its counts?"""
    rival: Seat | None = None
    habit: str = ""
    rival_starts: bool = False
    commander: str = ""
    """The player's. Against a boss, '' lets them choose."""
    boss: str = ""


@cache
def missions() -> dict[str, Mission]:
    """In the order of the files' names. Raises FileError."""
    found: dict[str, Mission] = {}
    for path in sorted(MISSIONS.glob("*.toml")):
        mission = read_mission(path, earlier=found)
        found[mission.id] = mission
    return found


def read_mission(path: Path, earlier: Collection[str]) -> Mission:
    """Raises FileError."""
    try:
        id = path.stem.lstrip("0123456789-")
        if not MISSION_ID.fullmatch(id) or id in earlier:
            raise ValueError("give it a name of its own, like 01-first-light.toml")
        table = _Table(tomllib.loads(path.read_text("utf-8-sig")))
        mission = _mission(id, table, earlier)
        table.finish()
    except (OSError, ValueError) as error:
        raise FileError(path, str(error)) from None
    return mission


class _Table:
    """Each key is taken once, so whatever is left over was misspelt."""

    def __init__(self, facts: dict[str, Any]) -> None:
        self._facts = facts

    def take(self, key: str, sort: type[T], usual: T | None = None) -> T:
        fact = self._facts.pop(key, usual)
        if not isinstance(fact, sort) or type(fact) is not sort:
            raise ValueError(f"'{key}' must be {_SORTS[sort]}")
        return fact

    def one_of(self, key: str, known: Collection[str], usual: str | None = None) -> str:
        word = self.take(key, str, usual)
        return word if word == usual else _known(word, known, key)

    def some_of(self, key: str, known: Collection[str]) -> tuple[str, ...]:
        return tuple(_known(word, known, key) for word in self.take(key, list, []))

    def finish(self) -> None:
        if self._facts:
            raise ValueError(f"'{min(self._facts)}' means nothing here")


def _known(word: object, known: Collection[str], key: str) -> str:
    if not isinstance(word, str) or word not in known:
        raise ValueError(f"'{key}' has {word!r}, which is not one of {', '.join(known)}")
    return word


def _mission(id: str, table: _Table, earlier: Collection[str]) -> Mission:
    type = table.one_of("type", TYPES)
    rules = _rules(table, puzzle=type == "puzzle")
    at, stars = table.take("at", list), table.take("stars", dict)
    if len(at) != 2 or not all(isinstance(share, float) and 0 <= share <= 1 for share in at):
        raise ValueError("'at' must be two numbers from 0 to 1, like [0.25, 0.5]")
    if len(stars) != 2:
        raise ValueError("'stars' must have two conditions")
    mission = Mission(
        id,
        table.take("name", str),
        rules,
        type,
        table.take("briefing", str),
        tuple(at),
        table.some_of("after", earlier),
        tuple(_star(condition, value, rules) for condition, value in stars.items()),
        table.some_of("lessons", LESSONS),
        table.take("spotted", int, 0),
        table.take("by_fit", bool, False),
    )
    return _with_rival(mission, table) if rules.split else mission


def _rules(table: _Table, puzzle: bool) -> Rules:
    own, enemy = table.take("own_fleet", list, []), table.take("fleet", list)
    fleet = _fleet([*own, *enemy])
    if not enemy:
        raise ValueError("'fleet' needs a ship")
    usual = Rules(touching=not puzzle, marks_water=puzzle)
    switches: dict[str, Any] = {s: table.take(s, bool, getattr(usual, s)) for s in _SWITCHES}
    return Rules(
        _board(table.take("chart", str)),
        fleet,
        torpedoes=table.take("torpedoes", int, 0) or None,
        bounty=table.take("bounty", int, 0),
        arsenal=tuple(_ARMS[id] for id in table.some_of("arsenal", _ARMS)),
        sea=table.one_of("sea", SEAS),
        split=len(own),
        vital=frozenset(_number(name, fleet, "vital") for name in table.take("vital", list, [])),
        puzzle=puzzle,
        **switches,
    )


def _board(chart: str) -> Board:
    rows = chart.split()
    if len(set(map(len, rows))) != 1 or "".join(rows).strip(".^"):
        raise ValueError("'chart' must be rows of one length, with . for water and ^ for land")
    size = Board(len(rows), len(rows[0]))
    return replace(size, islands=frozenset(c for c in size if rows[c.row][c.col] == "^"))


def _fleet(lines: list[Any]) -> Fleet:
    found = [re.fullmatch(r"([1-9]) (\S.*)", str(line)) for line in lines]
    if not all(found):
        raise ValueError("a ship is a length and a name, like '3 Destroyer'")
    return named_fleet((int(each[1]), each[2]) for each in found if each)


def _number(name: object, fleet: Fleet, key: str) -> int:
    """Of the last ship with that name, which is the enemy's if both have one."""
    numbers = {ship.name: ship.number for ship in fleet}
    return numbers[_known(name, numbers, key)]


def _star(condition: str, value: object, rules: Rules) -> Star:
    if CONDITIONS[_known(condition, CONDITIONS, "stars")].about_a_ship:
        return Star(condition, _number(value, rules.fleet, condition))
    return Star(condition, 0 if value is True else _Table({condition: value}).take(condition, int))


def _with_rival(mission: Mission, table: _Table) -> Mission:
    rival = _Table(table.take("rival", dict))
    boss = rival.one_of("boss", BOSSES, "")
    mission = replace(
        mission,
        rules=replace(mission.rules, commanders=bool(boss)),
        rival=Seat(rival.take("name", str), rival.one_of("level", LEVELS)),
        habit=rival.one_of("habit", HABITS, ""),
        rival_starts=rival.take("starts", bool, False),
        commander=table.one_of("commander", COMMANDERS, ""),
        boss=boss,
    )
    rival.finish()
    return mission
