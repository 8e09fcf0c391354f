"""What two games say to each other, as JSON. Nothing is used before it is checked here."""

import json
from contextlib import suppress
from typing import Any

from game.formats.move_text import BadText
from game.formats.rules import read_rules
from game.rules import Rules
from game.rules.handicaps import can_be_played_apart
from game.rules.names import MAX_NAME, plain_name

VERSION = 3

Message = dict[str, Any]
Fields = dict[str, dict[str, type]]

LETTER: Fields = {
    "letter": {
        "host": bool,
        "name": str,
        "began": int,
        "heard": int,
        "last": str,
        "first": int,
        "said": list,
        "signals": int,
        "signal": str,
    }
}
IN_A_LETTER: Fields = {
    "offer": {"rules": list, "coin": str},
    "farewell": {},
    "commander": {"name": str},
    "commit": {"layout": str, "coin": str},
    "coin": {"secret": str},
    "fire": {"cells": list},
    "strike": {"aim": str},
    "answer": {"reports": list},
    "resign": {},
    "void": {},
    "stop": {},
    "reveal": {"salt": str, "layout": str},
    "checked": {},
}
ON_A_DIRECT_LINE: Fields = {
    "hello": {"name": str, "key": str, "seeks": str},
    "welcome": {"key": str, "place": str},
    "sealed": {"text": str},
    "ping": {},
    "bye": {"reason": str},
}


class ProtocolError(ValueError):
    """The other side broke the protocol. It may be sent the cause, so that is in English."""


class OtherVersion(ProtocolError):
    def __init__(self, version: int) -> None:
        super().__init__("the two games are different releases; update the older one")
        self.version = version


def encode(message: Message, version: int = VERSION) -> str:
    return json.dumps({"v": version, **message}, separators=(",", ":"))


def decode(text: str | bytes, known: Fields) -> Message:
    """Raises ProtocolError."""
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise ProtocolError("a message was not JSON") from None
    if not isinstance(message, dict) or type(message.get("v")) is not int:
        raise ProtocolError("a message was not from Naval Battle")
    if (version := message.pop("v")) != VERSION:
        raise OtherVersion(version)
    return checked(message, known)


def checked(message: object, known: Fields) -> Message:
    """Of a known type, with exactly its fields. Raises ProtocolError."""
    if not isinstance(message, dict) or (kind := message.get("type")) not in list(known):
        raise ProtocolError("a message was of an unknown type")
    found = {name: type(value) for name, value in message.items()}
    in_range = all(0 <= value < 2**40 for value in message.values() if type(value) is int)
    if found != {"type": str, **known[str(kind)]} or not in_range:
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
    """Words from elsewhere, made harmless to print and to store."""
    return plain_name(text, most) or "?"


def rules_in(lines: list[Any]) -> Rules:
    """Raises ProtocolError."""
    with suppress(BadText):
        rules = read_rules(texts(lines))
        fleet = max((force.fleet for force in rules.forces), key=len)
        in_order = all(ship.number == place for place, ship in enumerate(fleet, start=1))
        if can_be_played_apart(rules) and in_order and rules == rules.without_commanders():
            return rules
    raise ProtocolError("the rules on offer make no sense")
