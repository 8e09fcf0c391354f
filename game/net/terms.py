"""The host's choice of rules, on the wire."""

from dataclasses import replace
from typing import Any

from game.net.messages import ProtocolError, plain
from game.rules.board import MAX_SIDE, Board
from game.rules.modes import DUEL_SWITCHES, RULE_SETS, Mode
from game.rules.ships import MAX_LENGTH, MAX_SHIPS, fleet_of


def rules_of(mode: Mode) -> dict[str, Any]:
    ships = [[ship.length, ship.name] for ship in mode.fleet]
    switches = {name: getattr(mode, name) for name in DUEL_SWITCHES}
    return {"rows": mode.board.rows, "cols": mode.board.cols, "ships": ships, **switches}


def mode_of(rules: dict[str, Any]) -> Mode:
    """Only these few choices are the host's to make. Raises ProtocolError."""
    types = {"rows": int, "cols": int, "ships": list} | dict.fromkeys(DUEL_SWITCHES, bool)
    if not (
        {name: type(value) for name, value in rules.items()} == types
        and 1 <= min(rules["rows"], rules["cols"]) <= max(rules["rows"], rules["cols"]) <= MAX_SIDE
        and 1 <= len(rules["ships"]) <= MAX_SHIPS
        and all(map(_is_ship, rules["ships"]))
        and not (rules["touching"] and rules["marks_water"])
    ):
        raise ProtocolError("the rules on offer make no sense")
    return replace(
        RULE_SETS["standard"],
        name="Network",
        hints=False,
        board=Board(rules["rows"], rules["cols"]),
        fleet=fleet_of((length, plain(name)) for length, name in rules["ships"]),
        **{name: rules[name] for name in DUEL_SWITCHES},
    )


def _is_ship(ship: object) -> bool:
    return (
        isinstance(ship, list)
        and [type(part) for part in ship] == [int, str]
        and 1 <= ship[0] <= MAX_LENGTH
    )
