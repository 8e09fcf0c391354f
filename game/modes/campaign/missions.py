"""Missions, read from the TOML files in `game/missions/`. `docs/campaign.md` has the format."""

import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Any

from game import PACKAGE
from game.formats.checked import checked
from game.formats.move_text import one_of
from game.formats.rules import read_rules
from game.formats.text_file import FileError
from game.modes.campaign.stars import CONDITIONS, Star
from game.play.rivals import CHARACTERS, HABITS
from game.rules import Board, Rules
from game.rules.board import cell_names
from game.rules.content.bodies import BODIES
from game.rules.content.refits import FIRST_SHIPS, MOST_SHIPS
from game.rules.content.seas import SEAS
from game.rules.force import Force
from game.rules.record import LEVELS, Seat

MISSIONS = PACKAGE / "missions"
TYPES = "hunt", "duel", "escort", "behind", "puzzle", "boss"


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
    withheld: tuple[str, ...] = ()
    """What the player's fleet must do without, since it has yet to be taught."""
    spotted: int = 0
    """How many of the enemy's ships start with a cell spotted, the longest first."""
    by_fit: bool = False
    """May a puzzle need more than its counts?"""
    rival: Seat | None = None
    habit: str = ""
    rival_starts: bool = False
    boss: str = ""
    character: str = ""
    """Whose crest, colours and voice the rival has."""


@cache
def missions() -> dict[str, Mission]:
    """In the order of the files' names. Raises FileError."""
    found: dict[str, Mission] = {}
    for path in sorted(MISSIONS.glob("*.toml")):
        mission = read_mission(path, earlier=found)
        found[mission.id] = mission
    return found


@dataclass
class _Rival:
    name: str
    level: str
    habit: str = ""
    starts: bool = False
    boss: str = ""
    character: str = ""
    guns: list[str] = field(default_factory=list)
    scouts: int = 0
    haste: int = 0


@dataclass
class _File:
    """Any other key is a field of `Rules`, or of the player's `Force`."""

    name: str
    type: str
    sea: str
    briefing: str
    at: list[float]
    stars: dict[str, Any]
    chart: str
    fleet: list[str] = field(default_factory=list)
    own_fleet: list[str] = field(default_factory=list)
    vital: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    withheld: list[str] = field(default_factory=list)
    spotted: int = 0
    by_fit: bool = False
    rival: _Rival | None = None


def read_mission(path: Path, earlier: Collection[str]) -> Mission:
    """Raises FileError."""
    try:
        id = path.stem.lstrip("0123456789-")
        if not re.fullmatch(r"[a-z]+(-[a-z]+)*", id) or id in earlier:
            raise ValueError("give it a name of its own, like 01-first-light.toml")
        return _mission(id, tomllib.loads(path.read_text("utf-8-sig")), earlier)
    except (OSError, ValueError) as error:
        raise FileError(path, str(error)) from None


def _mission(id: str, facts: dict[str, Any], earlier: Collection[str]) -> Mission:
    shared, own = _take(facts, Rules), _take(facts, Force)
    file = checked(facts, _File)
    rival = file.rival or _Rival("", LEVELS[0])
    for key, words, known in (
        ("type", [file.type], TYPES),
        ("sea", [file.sea], SEAS),
        ("after", file.after, earlier),
        ("withheld", file.withheld, ("cover", "weapons")),
        ("stars", file.stars, CONDITIONS),
        ("level", [rival.level], LEVELS),
        ("habit", [rival.habit], HABITS),
        ("boss", [rival.boss], ["", *BODIES]),
        ("character", [rival.character], ["", *CHARACTERS]),
    ):
        if unknown := [word for word in words if word not in known]:
            raise ValueError(f"'{key}' has {unknown[0]!r}, which is not one of {', '.join(known)}")
    if len(file.at) != 2 or not all(0 <= share <= 1 for share in file.at):
        raise ValueError("'at' must be two numbers from 0 to 1, like [0.25, 0.5]")
    if len(file.stars) != 2:
        raise ValueError("'stars' must have two conditions")
    if file.type == "puzzle" and (file.rival or "*" in file.chart):
        raise ValueError("a puzzle has no 'rival', and no ice")
    armed = bool(rival.guns or rival.boss)
    if bool(file.own_fleet) != bool(file.rival) and not armed:
        raise ValueError("'own_fleet' and 'rival' go together, unless the rival has guns")
    if bool(file.fleet) == bool(rival.boss):
        raise ValueError("there must be a 'fleet' or a 'boss', and not both")
    first = MOST_SHIPS + 1 if armed else 1  # the player's own ships come before
    ships = dict(enumerate([*file.own_fleet, *file.fleet], start=first))
    if not all(re.fullmatch(r"[1-9] \S.*", line) for line in ships.values()):
        raise ValueError("a ship is a length and a name, like '3 Destroyer'")
    numbers = {line.partition(" ")[2]: number for number, line in ships.items()}  # the enemy's last
    vital = [one_of(name, numbers) for name in file.vital]
    lines = [*_sea(file, armed), *shared, "force"]
    if armed:
        lines += _ships([f"{length} {name}" for length, name in FIRST_SHIPS], 1, [])
    lines += [*_ships(file.own_fleet if file.rival else file.fleet, first, vital), *own]
    if file.rival:
        lines += ["force", *_enemy(file, rival, first + len(file.own_fleet), vital)]
    return Mission(
        id,
        file.name,
        read_rules(lines),
        file.type,
        file.briefing,
        tuple(file.at),
        tuple(file.after),
        tuple(_star(condition, value, numbers) for condition, value in file.stars.items()),
        tuple(file.withheld),
        file.spotted,
        file.by_fit,
        Seat(rival.name, rival.level) if file.rival else None,
        rival.habit,
        rival.starts,
        rival.boss,
        rival.boss or rival.character,
    )


def _take(facts: dict[str, Any], sort: type) -> list[str]:
    """Those that are its fields, as lines."""
    keys = {each.name for each in fields(sort)} - {each.name for each in fields(_File)}
    return [f"{key.replace('_', '-')} {_words(facts.pop(key))}" for key in sorted(keys & {*facts})]


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)


def _sea(file: _File, armed: bool) -> list[str]:
    rows = file.chart.split()
    if len(set(map(len, rows))) != 1 or set("".join(rows)) - set(".^*"):
        raise ValueError("'chart' must be rows of one length: . for water, ^ for land, * for ice")
    board = Board(len(rows), len(rows[0]))
    land, ice = (cell_names(c for c in board if rows[c.row][c.col] == mark) for mark in "^*")
    lines = [f"board {board.rows} {board.cols} {land}", f"ice {ice}", f"sea {file.sea}"]
    if file.type == "puzzle":
        lines += ["puzzle yes", "touching no", "marks-water yes"]
    return [*lines, "echo yes", "names-hits yes"] if armed else lines


def _ships(fleet: list[str], first: int, vital: list[int]) -> list[str]:
    ships = dict(enumerate(fleet, start=first))
    lines = [f"fleet {number} {ship}" for number, ship in ships.items()]
    return [*lines, f"vital {_words([number for number in vital if number in ships])}"]


def _enemy(file: _File, rival: _Rival, first: int, vital: list[int]) -> list[str]:
    fleet, guns, lines = file.fleet, rival.guns, [f"scouts {rival.scouts}", f"haste {rival.haste}"]
    if body := BODIES.get(rival.boss):
        fleet, vital = [f"{part.path} {part.name}" for part in body.parts], [first]
        guns = [f"{part.gun.id} {part.first_count}" for part in body.parts]
        lines.append(f"body {body.id}")
    if len(guns) > len(fleet) or not all(re.fullmatch(r"(\S+ \d+)?", gun) for gun in guns):
        raise ValueError("'guns' has a gun and its first count for each ship, like 'cannon 3'")
    mounts = [gun.replace(" ", f":{ship}:") for ship, gun in enumerate(guns, first) if gun]
    return [*_ships(fleet, first, vital), f"guns {_words(mounts)}", *lines]


def _star(condition: str, value: object, ships: dict[str, int]) -> Star:
    if CONDITIONS[condition].about_a_ship:
        return Star(condition, one_of(str(value), ships))
    if not isinstance(value, int):
        raise ValueError(f"'{condition}' must be a whole number")
    return Star(condition, int(value))
