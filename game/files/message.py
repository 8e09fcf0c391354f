"""Takes a record or a chart out of the message that it was sent in."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

_QUOTING = re.compile(r"[> ]*")
_FENCE = re.compile(r"^```+\w*$|^`+|`+$")


class Line(NamedTuple):
    number: int
    """Counted from 1, in the whole message."""
    text: str


def extract(
    message: Sequence[str], opens: Callable[[str], object], closes: Callable[[str], object]
) -> list[Line]:
    """From the first line that `opens`, to the first that `closes` or else to the end.

    Quoting, code fences and blank lines are left out. Tabs stay: they may be empty cells.
    """
    found: list[Line] = []
    for number, raw in enumerate(message, start=1):
        text = _bare(raw)
        if text and (found or opens(text)):
            found.append(Line(number, text))
            if closes(text):
                break
    return found


def unwrap(lines: Sequence[Line], starts_a_line: Callable[[str], object]) -> list[Line]:
    """Join again the lines that a mail program broke at a space or a hyphen."""
    joined = list(lines[:1])
    for line in lines[1:]:
        if starts_a_line(line.text):
            joined.append(line)
        else:
            number, before = joined[-1]
            joined[-1] = Line(number, before + " " * (not before.endswith("-")) + line.text)
    return joined


def _bare(line: str) -> str:
    text = line.replace("\N{NO-BREAK SPACE}", " ").replace("\N{ZERO WIDTH SPACE}", "")
    return _FENCE.sub("", _QUOTING.sub("", text, count=1).rstrip(" "))
