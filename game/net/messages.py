"""Lines of JSON, and the rules as they are sent. Nothing is used before it is checked here."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from game.formats.move_text import BadText
from game.formats.rules import read_rules
from game.rules import Rules
from game.rules.names import MAX_NAME, plain_name

VERSION = 3
MAX_LINE = 16 * 1024

Message = dict[str, Any]

_FIELDS: dict[str, dict[str, type]] = {
    "hello": {"name": str, "token": str, "received": int},
    "welcome": {"name": str, "rules": list, "received": int},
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


class ProtocolError(ValueError):
    """The other side broke the protocol. The message completes 'The connection was ended: '.

    It is also sent to the other side, so it is always in English.
    """


class OtherVersion(ProtocolError):
    def __init__(self, version: int) -> None:
        super().__init__("the two games are different releases; update the older one")
        self.version = version


def encode(message: Message, version: int = VERSION) -> bytes:
    return json.dumps({"v": version, **message}, separators=(",", ":")).encode() + b"\n"


def decode(line: bytes) -> Message:
    """A message of a known type with exactly its fields. Raises ProtocolError."""
    try:
        message = json.loads(line.decode())
    except (ValueError, RecursionError):
        raise ProtocolError("a message was not JSON") from None
    if not isinstance(message, dict) or type(message.get("v")) is not int:
        raise ProtocolError("a message was not from Naval Battle")
    if (version := message.pop("v")) != VERSION:
        raise OtherVersion(version)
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


def rules_in(lines: list[Any]) -> Rules:
    """Raises ProtocolError."""
    with suppress(BadText):
        rules = read_rules(texts(lines))
        in_order = all(ship.number == place for place, ship in enumerate(rules.fleet, start=1))
        if rules.is_plain and len(rules.forces) == 1 and in_order and not rules.has_commanders:
            return rules
    raise ProtocolError("the rules on offer make no sense")
