"""Takes a record or a chart out of the message that it was sent in."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

_FENCE = re.compile(r"```+\w*")


class Line(NamedTuple):
    number: int
    """Counted from 1, in the whole message."""
    text: str


def extract(
    message: Sequence[str], opens: Callable[[str], object], closes: Callable[[str], object]
) -> Iterator[Line]:
    """From the first line that `opens`, to the first that `closes` or else to the end.

    Quoting, code fences and blank lines are left out. Tabs stay: they may be empty cells.
    """
    is_open = False
    for number, raw in enumerate(message, start=1):
        text = _bare(raw)
        if text and (is_open or opens(text)):
            is_open = True
            yield Line(number, text)
            if closes(text):
                return


def unwrap(lines: Sequence[Line], starts_a_line: Callable[[str], object]) -> list[Line]:
    """Join again the lines that a mail program broke at a space or a hyphen."""
    wrapped: list[list[Line]] = []
    for line in lines:
        if not wrapped or starts_a_line(line.text):
            wrapped.append([])
        wrapped[-1].append(line)
    return [Line(pieces[0].number, _joined(pieces)) for pieces in wrapped]


def _joined(pieces: Sequence[Line]) -> str:
    return "".join(text if text.endswith("-") else f"{text} " for _, text in pieces).rstrip(" ")


def _bare(line: str) -> str:
    text = line.replace("\N{NO-BREAK SPACE}", " ").replace("\N{ZERO WIDTH SPACE}", "")
    text = text.lstrip("> ").rstrip(" ")
    if not text.startswith("`"):
        return text
    if _FENCE.fullmatch(text):
        return ""
    # Only the backticks that close the opening ones go: any others belong to a name.
    code = text.lstrip("`")
    return code.removesuffix(text.removesuffix(code))
