"""The browser's `nostr.Library`, by `page/relays.js`."""

from collections import deque
from itertools import count
from typing import Any

import page

from game.net.nostr import KIND, ROUNDS, SALT, Answer, Closed, News, Opened, Sealed
from game.window.platform.web.orders import order

_NEWS: dict[str, type[News]] = {
    "opened": Opened,
    "closed": Closed,
    "letter": Sealed,
    "answer": Answer,
}
_MOST_UNREAD = 500
_ids = count()
_unread: dict[int, deque[News]] = {}


class WebLine:
    """It goes by orders, which the page carries out only once the frame's moves are stored."""

    def __init__(self, url: str) -> None:
        self._id = next(_ids)
        self._news = _unread[self._id] = deque(maxlen=_MOST_UNREAD)
        order("connect", self._id, url)

    def listen(self, authors: list[str], places: list[str]) -> None:
        order("listen", self._id, KIND, authors, places)

    def send(self, ticket: int, secret: str, letter: Sealed, stamp: int, expiry: int) -> None:
        tags = ("d", letter.place), ("expiration", str(expiry))
        event = {"kind": KIND, "created_at": stamp, "tags": tags, "content": letter.text}
        order("publish", self._id, ticket, secret, event)

    def news(self) -> News | None:
        return self._news.popleft() if self._news else None

    def close(self) -> None:
        del _unread[self._id]
        order("hangUp", self._id)


connect = WebLine


def take_news(line: int, kind: str, *facts: Any) -> None:
    if line in _unread:
        _unread[line].append(_NEWS[kind](*facts))


def key_of(secret: str) -> str:
    return str(page.keyOf(secret))


def seal(secret: str, key: str, text: str) -> str:
    return str(page.seal(secret, key, text))


def unseal(secret: str, key: str, text: str) -> str:
    return str(page.unseal(secret, key, text))


def stretched(code: str) -> str:
    return str(page.stretched(code, SALT, ROUNDS))
