"""The host's choice of rules, on the wire."""

from typing import Any

from game.net.messages import ProtocolError, plain
from game.rules.board import MAX_SIDE, Board
from game.rules.rule_sets import DUEL_SWITCHES, Rules
from game.rules.ships import MAX_LENGTH, MAX_SHIPS
from game.words.titles import named_fleet


def terms_of(rules: Rules) -> dict[str, Any]:
    ships = [[ship.length, ship.name] for ship in rules.fleet]
    switches = {name: getattr(rules, name) for name in DUEL_SWITCHES}
    return {"rows": rules.board.rows, "cols": rules.board.cols, "ships": ships, **switches}


def rules_of(terms: dict[str, Any]) -> Rules:
    """Only these few choices are the host's to make. Raises ProtocolError."""
    types = {"rows": int, "cols": int, "ships": list} | dict.fromkeys(DUEL_SWITCHES, bool)
    if not (
        {name: type(value) for name, value in terms.items()} == types
        and 1 <= min(terms["rows"], terms["cols"]) <= max(terms["rows"], terms["cols"]) <= MAX_SIDE
        and 1 <= len(terms["ships"]) <= MAX_SHIPS
        and all(map(_is_ship, terms["ships"]))
        and not (terms["touching"] and terms["marks_water"])
    ):
        raise ProtocolError("the rules on offer make no sense")
    return Rules(
        board=Board(terms["rows"], terms["cols"]),
        fleet=named_fleet((length, plain(name)) for length, name in terms["ships"]),
        **{name: terms[name] for name in DUEL_SWITCHES},
    )


def _is_ship(ship: object) -> bool:
    return (
        isinstance(ship, list)
        and [type(part) for part in ship] == [int, str]
        and 1 <= ship[0] <= MAX_LENGTH
    )
