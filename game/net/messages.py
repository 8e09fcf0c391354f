"""Lines of JSON, and the rules as they are sent. Nothing is used before it is checked here."""

import json
from collections.abc import Iterator
from typing import Any

from game.formats.move_text import BadText, cell_text, read_cell
from game.rules.board import MAX_SIDE, Board
from game.rules.content.seas import OPEN_SEA, SEAS
from game.rules.names import MAX_NAME, plain_name
from game.rules.rule_sets import DUEL_SWITCHES, MAX_SHOTS, Rules
from game.rules.ships import MAX_LENGTH, MAX_SHIPS
from game.words.phrases import named_fleet

VERSION = 2
"""The newest. Every connection starts in version 1, and stays in it unless its rules need more."""
UPDATE = "these rules need a newer Naval Battle; update yours to play them"
"""The reason in a host's `bye` to which a newer guest says hello again. It can never change."""
MAX_LINE = 16 * 1024

Message = dict[str, Any]

_FIELDS: dict[str, dict[str, type]] = {
    "hello": {"name": str, "token": str, "received": int},
    "welcome": {"name": str, "rules": dict, "received": int},
    "ping": {},
    "signal": {"name": str},
    "bye": {"reason": str},
    "commit": {"layout": str, "coin": str},
    "commander": {"name": str},
    "strike": {"aim": str},
    "coin": {"secret": str},
    "fire": {"cells": list},
    "answer": {"reports": list},
    "resign": {},
    "reveal": {"salt": str, "layout": str},
    "checked": {},
    "rematch": {},
}
_SWITCHES = {1: DUEL_SWITCHES[:4], 2: DUEL_SWITCHES}


class ProtocolError(ValueError):
    """The other side broke the protocol. The message completes 'The connection was ended: '.

    It is also sent to the other side, so it is always in English.
    """


def encode(message: Message, version: int = 1) -> bytes:
    return json.dumps({"v": version, **message}, separators=(",", ":")).encode() + b"\n"


def decode(line: bytes, version: int) -> Message:
    """A message of a known type with exactly its fields. Raises ProtocolError."""
    try:
        message = json.loads(line.decode())
    except (ValueError, RecursionError):
        raise ProtocolError("a message was not JSON") from None
    if not isinstance(message, dict) or type(message.get("v")) is not int:
        raise ProtocolError("a message was not from Naval Battle")
    if (theirs := message.pop("v")) != version:
        versions = f"{version} and {theirs!s:.9}"
        raise ProtocolError(f"the two games speak different versions, {versions}; update the older")
    kind = message.get("type")
    if not isinstance(kind, str) or kind not in _FIELDS:
        raise ProtocolError("a message was of an unknown type")
    if {name: type(value) for name, value in message.items()} != {"type": str, **_FIELDS[kind]}:
        raise ProtocolError(f"a '{kind}' message had the wrong fields")
    return message


def texts(values: list[Any]) -> list[str]:
    if not all(isinstance(value, str) for value in values):
        raise ProtocolError("a list held something other than text")
    return values


def hexadecimal(text: str, digits: int) -> str:
    if len(text) != digits or text.strip("0123456789abcdef"):
        raise ProtocolError(f"expected {digits} hexadecimal digits")
    return text


def plain(text: str, most: int = MAX_NAME) -> str:
    """Words from the other side, made harmless to print and to store."""
    return plain_name(text, most) or "?"


class Lines:
    """Gathers a stream of bytes into lines, however it was cut up."""

    def __init__(self) -> None:
        self._rest = b""

    def feed(self, data: bytes) -> Iterator[bytes]:
        """Raises ProtocolError as soon as a line is too long, without waiting for its end."""
        *lines, self._rest = (self._rest + data).split(b"\n")
        yield from map(_within_limit, lines)
        _within_limit(self._rest)


def _within_limit(line: bytes) -> bytes:
    if len(line) + len(b"\n") > MAX_LINE:
        raise ProtocolError(f"a message was longer than {MAX_LINE // 1024} KiB")
    return line


def terms_of(rules: Rules) -> dict[str, Any]:
    ships = [[ship.length, ship.name] for ship in rules.fleet]
    switches = {name: getattr(rules, name) for name in _SWITCHES[rules.version]}
    if rules.sea:
        land = [cell_text(cell, rules.board) for cell in sorted(rules.board.islands)]
        switches |= {"sea": rules.sea, "land": land}
    return {"rows": rules.board.rows, "cols": rules.board.cols, "ships": ships, **switches}


def version_of(terms: dict[str, Any]) -> int:
    return 2 if "shots" in terms else 1


def rules_of(terms: dict[str, Any]) -> Rules:
    """Only these few choices are the host's to make. Raises ProtocolError."""
    switches = {name: type(getattr(Rules, name)) for name in _SWITCHES[version_of(terms)]}
    types = {"rows": int, "cols": int, "ships": list} | switches
    if "sea" in terms and version_of(terms) > 1:
        types |= {"sea": str, "land": list}
    if not (
        {name: type(value) for name, value in terms.items()} == types
        and 1 <= min(terms["rows"], terms["cols"]) <= max(terms["rows"], terms["cols"]) <= MAX_SIDE
        and 1 <= len(terms["ships"]) <= MAX_SHIPS
        and all(map(_is_ship, terms["ships"]))
        and not (terms["touching"] and terms["marks_water"])
        and 1 <= terms.get("shots", 1) <= (1 if terms["salvo"] else MAX_SHOTS)
        and ("sea" not in terms or terms["sea"] in SEAS)
    ):
        raise ProtocolError("the rules on offer make no sense")
    return Rules(
        board=_board(terms),
        sea=terms.get("sea", OPEN_SEA),
        fleet=named_fleet((length, plain(name)) for length, name in terms["ships"]),
        **{name: terms[name] for name in switches},
    )


def _board(terms: dict[str, Any]) -> Board:
    size = Board(terms["rows"], terms["cols"])
    try:
        land = frozenset(read_cell(word, size) for word in texts(terms.get("land", [])))
    except BadText:
        raise ProtocolError("the rules on offer make no sense") from None
    return Board(size.rows, size.cols, land)


def _is_ship(ship: Any) -> bool:
    is_pair = isinstance(ship, list) and [type(part) for part in ship] == [int, str]
    return is_pair and 1 <= ship[0] <= MAX_LENGTH
