"""What Python asks of the page. A call across is slow, so orders go together, as JSON."""

import json
from pathlib import Path
from typing import Any

_to_draw: list[tuple[object, ...]] = []
_others: list[tuple[object, ...]] = []


def draw(*words: object) -> None:
    """The name of one of the orders in `page/pictures.js`, and its arguments."""
    _to_draw.append(words)


def order(*words: object) -> None:
    """Any other."""
    _others.append(words)


def take_orders() -> str:
    lines = []
    for waiting in _to_draw, _others:
        taken = waiting[:]
        del waiting[: len(taken)]  # a bitmap may be freed at any moment, even this one
        lines.append(json.dumps(taken, separators=(",", ":"), check_circular=False))
    return "\n".join(lines)


def facts_of(path: Path) -> Any:
    """The page holds each picture, sound and font. The file here has only the facts about it."""
    return json.loads(path.read_bytes())
