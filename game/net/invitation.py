"""Where two players meet by code: the server, and the code as people write it."""

import os
import re
from contextlib import suppress
from importlib.util import find_spec
from typing import NamedTuple
from urllib.parse import urlsplit

from game.net.address import NetworkError
from game.words.language import tr

SERVER_VARIABLE = "NAVAL_BATTLE_SERVER"
PUBLIC_SERVER = "ws://relay.magic-wormhole.io:4000/v1"
EXAMPLE = "7-guitar-harbor"
_CODE = re.compile(r"([0-9]{1,6})[\s\-–]+([a-z]+)[\s\-–]+([a-z]+)")


class Invitation(NamedTuple):
    server: str
    code: str = ""
    """The guest's. A host is given one by the server."""

    @property
    def host(self) -> str:
        return urlsplit(self.server).hostname or ""


def code_in(text: str) -> str:
    """The code that was typed or pasted. '' if it is none, and so may be an address."""
    found = _CODE.fullmatch(text.lower().strip().strip("\"'“”."))
    return "-".join(found.groups()) if found else ""


def invitation(code: str = "", server: str = "") -> Invitation:
    """On the server that the player has named, or the public one. Raises NetworkError."""
    if advice := missing():
        raise NetworkError(advice)
    server = server or os.environ.get(SERVER_VARIABLE) or PUBLIC_SERVER
    with suppress(ValueError):
        parts = urlsplit(server)
        plain = server.isprintable() and server.isascii() and " " not in server
        if plain and parts.scheme in ("ws", "wss") and parts.hostname and parts.port != 0:
            return Invitation(server, code)
    example = "ws://192.168.1.20:4000/v1"
    raise NetworkError(tr("That is not a server. Give one like {example}.", example=example))


def missing() -> str:
    """How to get the library, if it is not installed."""
    if find_spec("wormhole"):
        return ""
    command = 'pip install ".[online]"'
    return tr("Play by code needs an extra. In the game's folder, run {command}", command=command)
