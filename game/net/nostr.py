"""All that is asked of a Nostr library. The desktop and the browser each have their own.

Keys are hexadecimal: a `secret` is a side's own, and a `key` is the public half of one.
"""

from importlib import import_module
from typing import NamedTuple, Protocol, cast

KIND = 36481
"""An addressable one, so a relay keeps only the latest from each key at each place."""
SALT, ROUNDS = "naval-battle/1", 600_000
LONGEST_SEALED = 56_000
"""40 KB of plain text come to this."""


class Sealed(NamedTuple):
    place: str
    """The same for both friends, and for all their games."""
    author: str
    text: str


class Opened(NamedTuple): ...


class Closed(NamedTuple):
    cause: str


class Answer(NamedTuple):
    ticket: int
    refusal: str


News = Opened | Closed | Sealed | Answer


class RelayLine(Protocol):
    """One connection to one relay. Nothing here blocks, and once closed it stays so."""

    def listen(self, authors: list[str], places: list[str]) -> None:
        """For letters by those, or at these, in place of any earlier. Their signatures hold."""

    def send(self, ticket: int, secret: str, letter: Sealed, stamp: int, expiry: int) -> None: ...
    def news(self) -> News | None: ...

    def close(self) -> None:
        """Once what has been sent is answered."""


class Library(Protocol):
    def key_of(self, secret: str) -> str: ...
    def connect(self, url: str) -> RelayLine: ...

    def seal(self, secret: str, key: str, text: str) -> str:
        """By NIP-44. '' if that is no key."""

    def unseal(self, secret: str, key: str, text: str) -> str:
        """'' unless it was sealed between these two."""

    def stretched(self, code: str) -> str:
        """By PBKDF2-HMAC-SHA256. That is slow, so it is '' until it is ready."""


_chosen: list[Library] = []


def use(library: Library) -> None:
    _chosen[:] = [library]


def library() -> Library:
    """The desktop's is 20 MB, and most launches do without it."""
    return _chosen[0] if _chosen else cast(Library, import_module("game.net.sdk"))
