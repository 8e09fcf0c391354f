"""An invitation or a turn as a link, or as a line for any messenger; and reading one back."""

import base64
import re
from typing import NamedTuple
from urllib.parse import quote, unquote

from game.net.address import NetworkError, relays_in
from game.net.codes import code_in
from game.net.nostr import LONGEST_SEALED, Sealed
from game.words.language import tr

_NO_SITE = "naval-battle"
_LONGEST_MESSAGE = 2 * LONGEST_SEALED
_MARK = re.compile(r"(?:#|%23)(?:join|turn)=", re.IGNORECASE)


class Arrived(NamedTuple):
    """An invitation has a code, and a turn does not."""

    code: str
    relays: list[str]
    letter: Sealed | None


def link(site: str, code: str = "", relays: list[str] | None = None, letter: str = "") -> str:
    """All is in the fragment, which a browser sends to no server."""
    parts = {"join": code, "server": quote(",".join(relays or []), ":/,"), "turn": letter}
    fragment = "&".join(f"{name}={value}" for name, value in parts.items() if value)
    return f"{site.partition('#')[0] or _NO_SITE}#{fragment}"


def by_hand(letter: Sealed) -> str:
    """In letters and digits, which no messenger takes for markup, after how many there are."""
    whole = bytes.fromhex(letter.place + letter.author) + base64.b64decode(letter.text)
    text = base64.b32encode(whole).decode().rstrip("=").lower()
    return f"{len(text)}.{text}"


def is_link(text: str) -> bool:
    return bool(_MARK.search(text))


def arrived(text: str) -> Arrived | None:
    """None if it may be an address. Raises NetworkError."""
    if len(text) > _LONGEST_MESSAGE:
        raise NetworkError(tr("That is too long to be an invitation or a turn."))
    if not (mark := _MARK.search(text)):
        return Arrived(code, [], None) if (code := code_in(text)) else None
    fragment = unquote(text[mark.start() :]) if mark[0][0] == "%" else text[mark.start() :]
    words = re.search(r"[#&]join=([\w-]*)", fragment)
    server = re.search(r"&server=([^&\s>)\"”]*)", fragment)
    turn = re.search(r"[#&]turn=(.*)", fragment, re.DOTALL)
    found = Arrived(
        code_in(words[1]) if words else "",
        relays_in(unquote(server[1].rstrip(".!"))) if server else [],
        _letter_in(turn[1]) if turn else None,
    )
    if not (found.code or found.letter):
        raise NetworkError(_cut_short())
    return found


def _letter_in(text: str) -> Sealed:
    length, _, rest = re.sub(r"[^\w.]", "", text).partition(".")  # mail wraps lines, and quotes
    try:
        if len(rest) < (count := int(length)):
            raise ValueError
        whole = base64.b32decode(rest[:count] + "=" * (-count % 8), casefold=True)
    except ValueError:
        raise NetworkError(_cut_short()) from None
    return Sealed(whole[:8].hex(), whole[8:40].hex(), base64.b64encode(whole[40:]).decode())


def _cut_short() -> str:
    return tr("Part of that link is missing or changed. Copy all of it again.")
