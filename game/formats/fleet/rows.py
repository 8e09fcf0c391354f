"""Tidy the lines of a fleet file, and cut them into cells."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from unicodedata import category, normalize

from game.formats.text_file import FileError, printable
from game.rules.names import JOINERS, MAX_NAME, is_visible
from game.words.language import tr

MAX_BYTES = 64 * 1024
MAX_LINE = 1000
EXAMPLE = "5 Aircraft Carrier"
MARGIN = " \t,;|"

_QUOTED = r'"(?:[^"]|"")*+"|“[^“”]*”|„[^„“]*“|«[^«»]*»'
_SINGLE_QUOTED = r"['\u2018](?:[^'’]|['’]\w)*['’]"
_BORDER = re.compile(r'[-=_*+:|,;"\s─-╿]*|```\w*|(?i:sep)=.?')
# A spreadsheet's #DIV/0!, the name "Boat #2" and the colour in "Tug,#ff0000,2" are no comments.
_COMMENT = re.compile(r'[\s,;"]*(?://|#(?!N/A|[A-Z/0]+[!?]"?[\t,;]))')
_END_COMMENT = re.compile(r"(?<=[\s,;])(?://|#(?!\d| \d+$|[\t,;|]))(?!.*[\t,;|]\d).")
_IN_WORD = rf"[^\s!-@|{JOINERS}]"
_STRAY_JOINER = re.compile(rf"(?<!{_IN_WORD})[{JOINERS}]|[{JOINERS}](?![{JOINERS}]*{_IN_WORD})")
# "10 10" is a board size, but a boat may well be called 109.
_NO_NAME = re.compile(r"[-?.,:;= ]*(?:\d{1,2}\b[-., ]*)*")


class FleetRow(NamedTuple):
    path: Path
    line: int
    text: str
    is_comment: bool

    def refusal(self, cause: str, example: str = EXAMPLE) -> FileError:
        quote = self.text[:MAX_NAME] + ("..." if self.text[MAX_NAME:] else "")
        fields = {"text": quote, "cause": cause, "example": example}
        message = tr('cannot read "{text}": {cause}. A good line is: {example}', **fields)
        return FileError(self.path, message, self.line)


def rows_in(path: Path, lines: list[str]) -> Iterator[FleetRow]:
    """The tidied lines of a file, without blank ones and the borders of tables."""
    for number, line in enumerate(lines, start=1):
        text = tidied(line)
        row = FleetRow(path, number, text[:MAX_LINE], is_comment=bool(_COMMENT.match(text)))
        if len(text) > MAX_LINE and not row.is_comment:
            raise row.refusal(tr("the limit is {most} characters a line", most=MAX_LINE))
        if not row.is_comment and (note := _END_COMMENT.search(masked(text))):
            row = row._replace(text=text[: note.start()].rstrip(MARGIN))
        if not _BORDER.fullmatch(text):
            yield row


def tidied(line: str) -> str:
    visible = (c for c in line if category(c) != "Cf" or c in JOINERS)
    text = normalize("NFC", "".join(" " if category(c) == "Zs" else c for c in visible))
    text = _STRAY_JOINER.sub("", text).rstrip(MARGIN).lstrip(" ")
    # A spreadsheet with everything in one column may put quotes round the whole line.
    return unquoted(text) if text.startswith('"') else text


def unquoted(text: str) -> str:
    is_quoted = re.fullmatch(f"{_QUOTED}|{_SINGLE_QUOTED}", text)
    return text[1:-1].replace('""', '"').strip() if is_quoted else text


def masked(text: str) -> str:
    """The text with whatever is quoted blanked out, so that a search passes over it."""
    return re.sub(_QUOTED, lambda quoted: "_" * len(quoted[0]), text)


def cells_of(text: str, delimiter: str) -> list[str]:
    if len(delimiter) > 1:  # csv takes only one character.
        text, delimiter = text.replace(delimiter, "\t"), "\t"
    cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def fault_in_name(name: str) -> str:
    """Why a ship cannot have this name, if it cannot."""
    if _NO_NAME.fullmatch(name) or not is_visible(name):
        return tr("it has no name")
    if codes := [f"U+{ord(c):04X}" for c in name if printable(c) != c or c == "\ufffd"]:
        return tr("the name holds a character that cannot be shown ({code})", code=codes[0])
    if len(name) > MAX_NAME:
        return tr("the limit is {most} characters a name", most=MAX_NAME)
    return ""
