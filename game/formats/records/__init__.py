"""A game as readable text. The store keeps the same lines, so there is one format to maintain."""

import re
import zlib
from dataclasses import replace
from itertools import islice
from pathlib import Path

from game.formats import message, rules
from game.formats.message import Line
from game.formats.move_text import BadText, move_text, number, read_move
from game.formats.records import header, upgrade
from game.formats.text_file import FileError, read_lines
from game.rules import Game
from game.rules.chart_text import BadLine
from game.rules.record import Record
from game.rules.refusals import Refusal
from game.words.language import tr
from game.words.refusals import cause

VERSION = 3
_MAGIC = "naval-battle record"
_MOVES = "moves"
_LIMIT = 1024 * 1024
_MOST_LINES = _LIMIT // len("fire off\n")  # More than this can only be junk.
_FIRST_LINE = re.compile(rf"{_MAGIC} \d+$")
_SEAL = re.compile(r"end \w+")
_VERBS = "fire", "cover", "aim", "barrage", "mark", "undo", "redo", "hint", "stop", "resign"
_KEYWORDS = {_MOVES, *_VERBS, "end", *header.KEYWORDS, *rules.KEYWORDS, *upgrade.KEYWORDS}
_STRIKE = re.compile(r"[a-z-]+ \w+ (across|down)( shows|:)")


def header_lines(record: Record) -> list[str]:
    """Everything before the first move."""
    return [f"{_MAGIC} {VERSION}", *header.lines_of(record), _MOVES]


def move_lines(record: Record, start: int = 0) -> list[str]:
    return [move_text(move) for move in record.moves[start:]]


def parse(texts: list[str]) -> tuple[Record, Game]:
    """A header and its moves, checked by playing them through the rules. Raises BadLine."""
    lines, record = [Line(*each) for each in enumerate(texts or [""], start=1)], header.BLANK
    line, end = lines[0], texts.index(_MOVES) if _MOVES in texts else len(texts)
    try:
        facts = lines[1:end]
        if _version_in(line.text) < VERSION and facts:
            facts = upgrade.upgraded(facts)
        for line in facts:
            record = header.with_line(record, line.text)
        line = lines[min(end, len(lines) - 1)]
        if line.text != _MOVES:
            raise BadText(tr("the line '{word}' is missing", word=_MOVES))
        header.check(record)
        game = record.opening()
        for line in lines[end + 1 :]:
            game.play(read_move(line.text, game))
    except (BadText, Refusal) as error:
        raise BadLine(line.number, cause(error)) from None
    return replace(record, moves=tuple(game.moves)), game


def _version_in(line: str) -> int:
    if not line.startswith(_MAGIC):
        raise BadText(_not_a_record())
    version = number(line.removeprefix(_MAGIC).strip(), 1, 999)
    if version > VERSION:
        raise BadText(tr("this record is from a newer version of the game"))
    return version


def _not_a_record() -> str:
    return tr("a game record starts with '{words}'", words=f"{_MAGIC} {VERSION}")


# As a file, with a last line that shows whether anything was cut or changed.


def _seal(lines: list[str]) -> str:
    return f"end {zlib.crc32(chr(10).join(lines).encode()):08x}"


def write_record(path: Path, record: Record) -> None:
    """Raises OSError; FileExistsError rather than overwrite anything."""
    lines = header_lines(record) + move_lines(record)
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write("\n".join([*lines, _seal(lines), ""]))
    except OSError:
        path.unlink()  # or what is left of it would block another try
        raise


def read_record(path: Path) -> Record:
    """The record in a file, whatever message it was sent in. Raises FileError."""
    found = _record_in(read_lines(path, _LIMIT))
    if not found:
        raise FileError(path, _not_a_record(), 1)
    *lines, seal = (line.text for line in found)
    try:
        _version_in(found[0].text)
        if not _SEAL.match(seal):
            cut = tr("the record is cut short: its '{word}' line is missing", word="end")
            raise BadLine(len(found), cut)
        record, _ = parse(lines)
        if seal != _seal(lines):
            raise BadLine(len(found), tr("the checksum differs, so the record was edited or cut"))
    except BadText as error:
        raise FileError(path, str(error), found[0].number) from None
    except BadLine as error:
        raise FileError(path, error.cause, found[error.line - 1].number) from None
    return record


def is_record(path: Path) -> bool:
    """Does the file hold at least the start of a record?"""
    try:
        return bool(_record_in(read_lines(path, _LIMIT)))
    except FileError:
        return False


def _record_in(text: list[str]) -> list[Line]:
    found = message.extract([line.strip() for line in text], _FIRST_LINE.search, _SEAL.match)
    lines = list(islice(found, _MOST_LINES))
    if not lines:
        return []
    # A chat program puts the sender's name in front, and a code fence may close on the last line.
    lines[0] = Line(lines[0].number, _MAGIC + lines[0].text.rpartition(_MAGIC)[2])
    if seal := _SEAL.match(lines[-1].text):
        lines[-1] = Line(lines[-1].number, seal[0])
    return [lines[0], *message.unwrap(lines[1:], _starts_a_line)]


def _starts_a_line(text: str) -> bool:
    return text.partition(" ")[0] in _KEYWORDS or bool(_STRIKE.match(text))
