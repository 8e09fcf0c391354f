"""A game as readable text. The store keeps the same lines, so there is one format to maintain."""

import re
import zlib
from dataclasses import replace
from pathlib import Path

from game.files import message
from game.files.message import Line
from game.files.records import header
from game.files.text_file import FileError, read_lines
from game.rules.game import IllegalMove
from game.rules.move_text import BadText, layout_text, move_text, number, read_layout, read_move
from game.rules.placing import IllegalPlacement, check_layout
from game.rules.record import Record
from game.rules.seats import LEVELS, Seat

VERSION = 1
_MAGIC = "naval-battle record"
_MOVES = "moves"
_LIMIT = 1024 * 1024
_FIRST_LINE = re.compile(rf"{_MAGIC} \d+$")
_SEAL = re.compile(r"end \w+")
_LINE_START = re.compile(
    r"(mode|board|notation|torpedoes|bounty|wave|opening-score|day|islands|arsenal|ship|player"
    r"|first|fire|resign|end) |(switches|layout)\b|(assisted|moves|stop)$"
    r"|[a-z-]+ \w+ (across|down):"
)


class BadRecord(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line
        self.cause = cause


def header_lines(record: Record) -> list[str]:
    """Everything before the first move."""
    lines = [f"{_MAGIC} {VERSION}", *header.mode_lines(record.mode)]
    for seat in record.seats:
        lines.append(f"player {seat.level or ('remote' if seat.remote else 'person')} {seat.name}")
    for layout in record.layouts:
        text = "unknown" if layout is None else layout_text(layout, record.mode.board)
        lines.append(f"layout {text}".strip())
    return [*lines, f"first {record.first + 1}", *["assisted"] * record.assisted, _MOVES]


def move_lines(record: Record, start: int = 0) -> list[str]:
    return [move_text(move, record.mode.board) for move in record.moves[start:]]


def parse(lines: list[str]) -> Record:
    """A header and its moves, checked by playing them through the rules. Raises BadRecord."""
    record, game = Record(header.BLANK, (), 0, ()), None
    for index, line in enumerate(lines, start=1):
        try:
            if index == 1:
                _check_version(line)
            elif game:
                game.replay(read_move(line, record.mode))
            elif line == _MOVES:
                _check_complete(record)
                game = record.opening()
            else:
                record = _with_header_line(record, line)
        except (BadText, IllegalMove, IllegalPlacement) as error:
            raise BadRecord(index, str(error).rstrip(".")) from None
    if not game:
        raise BadRecord(len(lines) or 1, f"the line '{_MOVES}' is missing")
    return replace(record, moves=tuple(game.moves))


def _check_version(line: str) -> None:
    if not line.startswith(_MAGIC):
        raise BadText(f"a game record starts with '{_MAGIC} {VERSION}'")
    if number(line.removeprefix(_MAGIC).strip(), 1, 999) > VERSION:
        raise BadText("this record is from a newer version of the game")


def _with_header_line(record: Record, line: str) -> Record:
    key, _, rest = line.partition(" ")
    if key == "player":
        kind, _, name = rest.partition(" ")
        if kind not in ("person", "remote", *LEVELS) or len(record.seats) == 2:
            raise BadText("expected one or two players, like 'player person Ann'")
        seat = Seat(header.read_name(name), kind if kind in LEVELS else None, kind == "remote")
        seats = (*record.seats, seat)
        return replace(record, seats=seats, mode=replace(record.mode, players=len(seats)))
    if key == "layout":
        layout = None if rest == "unknown" else read_layout(rest, record.mode)
        if layout is not None:
            check_layout(record.mode, layout)
        return replace(record, layouts=(*record.layouts, layout))
    if key == "first":
        return replace(record, first=number(rest, 1, record.mode.players) - 1)
    if line == "assisted":
        return replace(record, assisted=True)
    if record.seats:
        raise BadText(f"expected a layout, who went first, or '{_MOVES}'")
    return replace(record, mode=header.read_mode_line(record.mode, line))


def _check_complete(record: Record) -> None:
    if not (record.mode.name and record.mode.fleet and record.seats):
        raise BadText("the mode, its ships and its players must come before the moves")
    if record.mode.touching and record.mode.marks_water:
        raise BadText("water is marked only where ships may not touch")
    if len(record.layouts) != len(record.seats):
        raise BadText("each player needs a layout")
    if None in record.layouts and (record.mode.arsenal or not record.seats[-1].remote):
        raise BadText("only in a network game can a layout be unknown")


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
        raise FileError(path, f"a game record starts with '{_MAGIC} {VERSION}'", 1)
    *lines, seal = (line.text for line in found)
    try:
        _check_version(found[0].text)
        if not _SEAL.match(seal):
            raise BadRecord(len(found), "the record is cut short: its 'end' line is missing")
        record = parse(lines)
        if seal.split()[:2] != _seal(lines).split():
            raise BadRecord(len(found), "the checksum differs, so the record was edited or cut")
    except BadText as error:
        raise FileError(path, str(error), found[0].number) from None
    except BadRecord as error:
        raise FileError(path, error.cause, found[error.line - 1].number) from None
    return record


def is_record(path: Path) -> bool:
    """Does the file hold at least the start of a record?"""
    try:
        return bool(_record_in(read_lines(path, _LIMIT)))
    except FileError:
        return False


def _record_in(text: list[str]) -> list[Line]:
    lines = message.extract(
        [line.strip() for line in text], opens=_FIRST_LINE.search, closes=_SEAL.match
    )
    if lines:  # a chat program puts the sender's name in front
        lines[0] = Line(lines[0].number, _MAGIC + lines[0].text.rpartition(_MAGIC)[2])
    as_sent = [line.text for line in lines]
    if as_sent[-1:] == [_seal(as_sent[:-1])]:
        return lines
    return message.unwrap(lines, _LINE_START.match)
