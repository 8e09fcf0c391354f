"""The lines of a record before its moves: one fact a line. These words can never change."""

from dataclasses import replace

from game.formats import rules as rules_text
from game.formats.move_text import BadText, layout_text, number, read_cells, read_layout
from game.formats.rules import read_name
from game.rules.board import cell_names
from game.rules.handicaps import can_be_played_apart
from game.rules.layouts.placing import check_layout
from game.rules.record import LEVELS, Record, Seat
from game.words.language import tr

BLANK = Record("", "", rules_text.NO_RULES, (), 0, ())
"""What `with_line` builds on."""
KEYWORDS = {"mode", "variant", "player", "layout", "defences", "first", "assisted"}


def lines_of(record: Record) -> list[str]:
    lines = [f"mode {record.mode}"]
    if record.variant:
        lines.append(f"variant {record.variant}")
    lines += rules_text.rules_lines(record.rules)
    for seat in record.seats:
        lines.append(f"player {seat.level or ('remote' if seat.remote else 'person')} {seat.name}")
    for player, layout in enumerate(record.layouts):
        lines.append(f"layout {'unknown' if layout is None else layout_text(layout)}".strip())
        if record.defences[player]:
            lines.append(f"defences {cell_names(record.defences[player])}")
    lines.append(f"first {record.first + 1}")
    return [*lines, "assisted"] if record.assisted else lines


def with_line(record: Record, line: str) -> Record:
    """`record` with one more line's fact. Raises BadText or IllegalPlacement."""
    rules, placed = record.rules, len(record.layouts)
    match line.partition(" ")[::2]:
        case "mode", word:
            return replace(record, mode=read_name(word))
        case "variant", words if words.isprintable():
            return replace(record, variant=words)
        case "player", words:
            return replace(record, seats=(*record.seats, _read_seat(words, record)))
        case "layout", "unknown" if placed < len(record.seats):
            return replace(record, layouts=(*record.layouts, None))
        case "layout", words if placed < len(record.seats):
            layout = read_layout(words, rules, placed)
            check_layout(rules, layout, placed)
            return replace(record, layouts=(*record.layouts, layout))
        case "defences", words if placed:
            return record.placing(placed - 1, record.layouts[-1], read_cells(words, rules.board))
        case "first", word:
            return replace(record, first=number(word, 1, len(record.seats) or 1) - 1)
        case "assisted", "":
            return replace(record, assisted=True)
    if record.seats:
        raise BadText(tr("expected a layout, who went first, or '{word}'", word="moves"))
    return replace(record, rules=rules_text.with_line(rules, line))


def _read_seat(words: str, record: Record) -> Seat:
    rules_text.checked(record.rules)
    who, _, name = words.partition(" ")
    if who not in ("person", "remote", *LEVELS) or len(record.seats) == 2:
        example = "player person Ann"
        raise BadText(tr("expected one or two players, like '{example}'", example=example))
    return Seat(read_name(name), who if who in LEVELS else None, who == "remote")


def check(record: Record) -> None:
    """As a whole. Raises BadText."""
    if not (record.mode and record.seats):
        raise BadText(tr("the mode, its ships and its players must come before the moves"))
    if record.rules.has_guns and not record.seats[-1].level:
        raise BadText(tr("these guns do not suit these ships, or these rules"))
    if len(record.layouts) != len(record.seats):
        raise BadText(tr("each player needs a layout"))
    if None in record.layouts and not (
        record.seats[-1].remote and can_be_played_apart(record.rules)
    ):
        raise BadText(tr("only in a network game can a layout be unknown"))
