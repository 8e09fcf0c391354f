"""Rules as lines of text: for a record, the wire, a mission and a setup screen alike.

Each field of `Rules`, and then of each `Force`, is a line with its name, unless it has its default.
The table is of types, so a new field needs nothing here.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import Field, fields, replace
from functools import reduce
from typing import Any, NamedTuple, TypeVar

from game.formats.move_text import BadText, number, one_of, read_cells
from game.formats.text_file import printable
from game.rules import Board, Cell, Rules
from game.rules.board import MAX_SIDE, cell_names
from game.rules.bodies import Body
from game.rules.content.armoury import BOSSES, COMMANDERS, WEAPONS
from game.rules.content.bodies import BODIES
from game.rules.content.former import COMBOS, FORMER_PERKS
from game.rules.content.guns import GUNS
from game.rules.content.perks import PERKS
from game.rules.content.seas import OPEN_SEA, SEAS
from game.rules.force import Force
from game.rules.guns import Battery
from game.rules.names import MAX_NAME
from game.rules.rule_sets import MAX_SHOTS
from game.rules.ships import MAX_LENGTH, MAX_SHIPS, Fleet, Ship, walked
from game.rules.twists import HINTS, LIGHTNING, POWDER, Twist
from game.rules.weapons import Ability, Commander, Weapon
from game.words.language import tr, tr_count

T = TypeVar("T")
_MOST = 10**12 - 1
_TWISTS = {twist.id: twist for twist in (*COMBOS, *HINTS, LIGHTNING, POWDER)} | FORMER_PERKS | PERKS


def read_name(text: str) -> str:
    if not 1 <= len(text) <= MAX_NAME or printable(text) != text or text != text.strip():
        raise BadText(
            tr_count(
                "a name is 1 to {count} plain character",
                "a name is 1 to {count} plain characters",
                MAX_NAME,
            )
        )
    return text


def _read_board(text: str, _: Board) -> Board:
    rows, cols, islands = [*text.split(" ", 2), "", ""][:3]
    size = Board(number(rows, 1, MAX_SIDE), number(cols, 1, MAX_SIDE))
    return replace(size, islands=read_cells(islands, size))


def _ship_text(ship: Ship) -> str:
    return f"{ship.number} {ship.path or ship.length} {ship.name}"


def _read_ship(text: str, _: Board) -> Fleet:
    place, size, name = [*text.split(" ", 2), "", ""][:3]
    path = size if re.fullmatch("[UDLR]{1,28}", size) else ""
    length = len(walked(path)) if path else number(size, 1, MAX_LENGTH)
    return (Ship(number(place, 1, 2 * MAX_SHIPS), length, read_name(name), path),)


def _read_mounts(text: str, known: Mapping[str, T]) -> list[tuple[T, int, int]]:
    """Each is like `cannon:7:3`: what it is, its ship, and its count or its cost."""
    mounts = ([*word.split(":", 2), "", ""][:3] for word in text.split())
    return [(one_of(id, known), number(a, 0, 99), number(b, 1, 99)) for id, a, b in mounts]


def _ids(things: Iterable[Weapon | Twist]) -> str:
    return " ".join(thing.id for thing in things)


class _Form(NamedTuple):
    write: Callable[[Any], str]
    read: Callable[[str, Board], Any]


_FORMS: dict[object, _Form] = {
    bool: _Form(
        lambda on: "yes" if on else "no", lambda text, _: one_of(text, {"yes": True, "no": False})
    ),
    int: _Form(str, lambda text, _: number(text, 0, _MOST)),
    int | None: _Form(str, lambda text, _: number(text, 0, _MOST)),
    str: _Form(str, lambda text, _: text),
    Board: _Form(lambda b: f"{b.rows} {b.cols} {cell_names(b.islands)}".strip(), _read_board),
    Fleet: _Form(lambda f: "\n".join(map(_ship_text, f)), _read_ship),
    frozenset[Cell]: _Form(cell_names, read_cells),
    frozenset[int]: _Form(
        lambda numbers: " ".join(map(str, sorted(numbers))),
        lambda text, _: frozenset(number(word, 0, _MOST) for word in text.split()),
    ),
    Commander | None: _Form(lambda c: c.id, lambda text, _: one_of(text, COMMANDERS | BOSSES)),
    Body | None: _Form(lambda body: body.id, lambda text, _: one_of(text, BODIES)),
    tuple[Battery, ...]: _Form(
        lambda guns: " ".join(f"{each.gun.id}:{each.ship}:{each.count}" for each in guns),
        lambda text, _: tuple(Battery(ship, gun, n) for gun, ship, n in _read_mounts(text, GUNS)),
    ),
    tuple[Ability, ...]: _Form(
        lambda held: " ".join(f"{each.weapon.id}:{each.carried_by}:{each.cost}" for each in held),
        lambda text, _: tuple(Ability(*mount) for mount in _read_mounts(text, WEAPONS)),
    ),
    tuple[Weapon, ...]: _Form(
        _ids, lambda text, _: tuple(one_of(w, WEAPONS) for w in text.split())
    ),
    tuple[Twist, ...]: _Form(_ids, lambda text, _: tuple(one_of(w, _TWISTS) for w in text.split())),
}


def _keyed(sort: type) -> dict[str, Field[Any]]:
    return {each.name.replace("_", "-"): each for each in fields(sort) if each.name != "forces"}


_OF_RULES, _OF_A_FORCE = _keyed(Rules), _keyed(Force)
KEYWORDS = {*_OF_RULES, "force", *_OF_A_FORCE}
NO_RULES = Rules(forces=())
"""What `with_line` builds on."""


def _lines(thing: Rules | Force, keyed: dict[str, Field[Any]]) -> list[str]:
    lines = []
    for key, field in keyed.items():
        if (value := getattr(thing, field.name)) != field.default:
            lines += [f"{key} {text}" for text in _FORMS[field.type].write(value).split("\n")]
    return lines


def rules_lines(rules: Rules) -> list[str]:
    lines = _lines(rules, _OF_RULES)
    for force in rules.forces:
        lines += ["force", *_lines(force, _OF_A_FORCE)]
    return lines


def read_rules(lines: Iterable[str]) -> Rules:
    """Raises BadText."""
    return checked(reduce(with_line, lines, NO_RULES))


def with_line(rules: Rules, line: str) -> Rules:
    """Raises BadText."""
    key, _, text = line.partition(" ")
    if line == "force" and len(rules.forces) < 2:
        return replace(rules, forces=(*rules.forces, Force(fleet=())))
    field = (_OF_A_FORCE if rules.forces else _OF_RULES).get(key)
    if not field:
        raise BadText(tr("expected a fact about the game, like '{example}'", example="board 10 10"))
    value = _FORMS[field.type].read(text, rules.board)
    if not rules.forces:
        return replace(rules, **{field.name: value})
    *earlier, force = rules.forces
    if field.name == "fleet":  # it has a line for each ship
        value = force.fleet + value
    if field.name == "fleet" and len(value) > MAX_SHIPS:
        raise BadText(tr("the limit is {most} ships", most=MAX_SHIPS))
    return replace(rules, forces=(*earlier, replace(force, **{field.name: value})))


def checked(rules: Rules) -> Rules:
    """As a whole. Raises BadText."""
    if not (rules.forces and all(force.fleet for force in rules.forces)):
        raise BadText(tr("each side needs a ship"))
    for force in rules.forces:
        number(str(force.turns), 1, MAX_SHOTS)
        if len({ship.number for ship in force.fleet}) < len(force.fleet):
            raise BadText(tr("two ships have one number"))
    if any(force.guns or force.body or _shaped(force) for force in rules.forces):
        _check_guns(rules)
    if rules.touching and rules.marks_water:
        raise BadText(tr("water is marked only where ships may not touch"))
    if rules.salvo and rules.shots > 1:
        raise BadText(tr("a salvo has no fixed number of shots"))
    number(str(rules.shots), 1, MAX_SHOTS)
    one_of(rules.sea, dict.fromkeys([OPEN_SEA, *SEAS]))
    return rules


def _shaped(force: Force) -> bool:
    return any(ship.path for ship in force.fleet)


def _check_guns(rules: Rules) -> None:
    own, rival = rules.force(0), rules.force(1)
    armed = [each.ship for each in rival.guns]
    mounted = len({ship.number for ship in rival.fleet}.intersection(armed)) == len(armed) > 0
    parts = rival.body.fleet(rival.fleet[0].number) if rival.body else None
    whole = rival.fleet == parts if parts else not _shaped(rival)
    alone = not (own.guns or own.body or _shaped(own))
    if not (mounted and whole and alone and rules.names_hits) or rules.several_shots:
        raise BadText(tr("these guns do not suit these ships, or these rules"))
