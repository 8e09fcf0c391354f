"""What Python asks of the page. A call across is slow, so orders go together, as JSON."""

import json
from pathlib import Path
from typing import Any

import page

_waiting: list[tuple[object, ...]] = []


def order(*words: object) -> None:
    """The name of one of the page's orders, and its arguments."""
    _waiting.append(words)


def take_orders() -> str:
    taken = _waiting[:]
    del _waiting[: len(taken)]  # a bitmap may be freed at any moment, even this one
    return json.dumps(taken, separators=(",", ":"), check_circular=False)


def flush() -> None:
    """Before a question that depends on them."""
    page.obey(take_orders())


def facts_of(path: Path) -> Any:
    """The page holds each picture, sound and font. The file here has only the facts about it."""
    return json.loads(path.read_bytes())
