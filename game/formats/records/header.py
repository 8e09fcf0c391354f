"""The lines of a record before its moves: one fact a line. These words can never change."""

import re
from dataclasses import replace
from datetime import date
from typing import Any

from game.formats.move_text import (
    BadText,
    cell_text,
    layout_text,
    number,
    orders_text,
    read_cell,
    read_layout,
    read_orders,
)
from game.formats.text_file import printable
from game.rules import Rules
from game.rules.board import MAX_SIDE, Board
from game.rules.content.perks import PERKS
from game.rules.content.seas import SEAS
from game.rules.content.weapons import ARMOURY, WEAPONS_BY_ID
from game.rules.handicaps import HANDICAPS, Handicap
from game.rules.layouts.placing import check_layout
from game.rules.names import MAX_NAME
from game.rules.record import LEVELS, Record, Seat
from game.rules.rule_sets import MAX_SHOTS
from game.rules.ships import MAX_LENGTH, MAX_SHIPS
from game.words.language import tr, tr_count
from game.words.phrases import named_fleet

BLANK = Record("", "", Rules(fleet=()), (), 0, ())
"""What `with_line` builds on."""

# For each kind: its notation, the switches that follow from it, and the line for its variant.
_KINDS = {
    "hunt": ("row-column", "hints", ""),
    "practice": ("x-y", "player-places", ""),
    "duel": ("letter-number", "player-places hints", ""),
    "hotseat": ("letter-number", "player-places", ""),
    "network": ("letter-number", "player-places", ""),
    "arcade": ("row-column", "", "wave"),
    "run": ("letter-number", "", "run"),
    "daily": ("row-column", "", "day"),
    "campaign": ("letter-number", "", "mission"),
}
_RULES = (
    "touching", "marks-water", "salvo", "hit-again", "names-hits", "commanders", "puzzle",
    "combos", "free-repeats",
)  # fmt: skip
_SWITCHES = (*_RULES[:-1], "player-places", "free-repeats", "drill", "hints", "classic")
_NUMBERS = "torpedoes", "bounty", "opening-score", "split"
_RUN = re.compile(r"[0-9]{1,12} best [0-9]{1,12} in [0-9]{1,4}( [a-z]+:[a-z]+)+")
KEYWORDS = (
    "mode", "board", "notation", "switches", "shots", "sea", "islands", "shown", "vital",
    "handicap", "perks", "arsenal", "ship", "player", "layout", "commander", "first", "assisted",
    *_NUMBERS, *(variant for _, _, variant in _KINDS.values() if variant),
)  # fmt: skip
"""The first word of every line that `lines_of` writes."""
MISSION_ID = re.compile(r"[a-z]+(-[a-z]+)*")


def _field(word: str) -> str:
    return word.replace("-", "_")


def setup_lines(record: Record) -> list[str]:
    """Those before the players."""
    rules, board = record.rules, record.rules.board
    notation, implied, variant = _KINDS[record.kind]
    on = {word for word in _RULES if getattr(rules, _field(word))}
    on |= {*implied.split(), "" if variant else record.variant, "" if rules.has_winner else "drill"}
    facts = {
        "mode": record.kind.capitalize(),
        "board": f"{board.rows} {board.cols}",
        "notation": notation,
        "switches": " ".join(word for word in _SWITCHES if word in on),
        "shots": rules.shots if rules.shots > 1 else "",
        "torpedoes": "" if rules.torpedoes is None else str(rules.torpedoes),
        "bounty": rules.bounty,
        variant: variant and record.variant,
        "opening-score": rules.opening_score,
        "sea": rules.sea,
        "islands": " ".join(cell_text(cell, board) for cell in sorted(board.islands)),
        "shown": " ".join(cell_text(cell, board) for cell in sorted(rules.shown)),
        "split": rules.split,
        "vital": " ".join(map(str, sorted(rules.vital))),
        "handicap": rules.handicap and f"{rules.handicap.sort} {rules.handicap.player + 1}",
        "perks": " ".join(perk.id for perk in rules.perks),
        "arsenal": " ".join(weapon.id for weapon in rules.arsenal),
    }
    lines = [f"{word} {fact}".strip() for word, fact in facts.items() if fact or word == "switches"]
    return lines + [f"ship {ship.length} {ship.name}" for ship in rules.fleet]


def lines_of(record: Record) -> list[str]:
    lines, board = setup_lines(record), record.rules.board
    for seat in record.seats:
        lines.append(f"player {seat.level or ('remote' if seat.remote else 'person')} {seat.name}")
    for layout in record.layouts:
        text = "unknown" if layout is None else layout_text(layout, board)
        lines.append(f"layout {text}".strip())
    for orders in record.orders:
        lines.append(f"commander {orders_text(orders, board) if orders else 'unknown'}")
    return [*lines, f"first {record.first + 1}", *["assisted"] * record.assisted]


def with_line(record: Record, line: str) -> Record:
    """`record` with one more line's fact. Raises BadText or IllegalPlacement."""
    key, _, rest = line.partition(" ")
    if key == "player":
        who, _, name = rest.partition(" ")
        if who not in ("person", "remote", *LEVELS) or len(record.seats) == 2:
            raise BadText(
                tr("expected one or two players, like '{example}'", example="player person Ann")
            )
        seat = Seat(_name(name), who if who in LEVELS else None, who == "remote")
        return replace(record, seats=(*record.seats, seat))
    if key == "layout":
        layout = None if rest == "unknown" else read_layout(rest, record.rules)
        if layout is not None:
            check_layout(record.rules.of(len(record.layouts)), layout)
        return replace(record, layouts=(*record.layouts, layout))
    if key == "commander":
        computer = any(seat.level for seat in record.seats)
        orders = None if rest == "unknown" else read_orders(rest, record.rules.board, computer)
        return replace(record, orders=(*record.orders, orders))
    if key == "first":
        return replace(record, first=number(rest, 1, len(record.seats) or 1) - 1)
    if line == "assisted":
        return replace(record, assisted=True)
    if record.seats:
        raise BadText(tr("expected a layout, who went first, or '{word}'", word="moves"))
    return _with_setting(record, key, rest)


def _with_setting(record: Record, key: str, rest: str) -> Record:
    """The kind follows from the facts, and not from the name in the line `mode`."""
    words, rules = rest.split(), record.rules
    match key, words:
        case "mode", _ if _name(rest):
            pass
        case "notation", [word] if any(word == known for known, _, _ in _KINDS.values()):
            pass
        case "wave", [word]:
            return replace(record, kind="arcade", variant=str(number(word, 1, 10**12 - 1)))
        case "day", [word]:
            try:
                return replace(record, kind="daily", variant=str(date.fromisoformat(word)))
            except ValueError:
                raise BadText(tr("expected a date, like {example}", example="2026-12-25")) from None
        case "mission", [word] if MISSION_ID.fullmatch(word) and _name(word):
            return replace(record, kind="campaign", variant=word)
        case "run", _ if _RUN.fullmatch(rest):
            return replace(record, kind="run", variant=rest)
        case "perks", _ if len(words) == len(PERKS.keys() & words):
            rules = replace(rules, perks=tuple(PERKS[word] for word in words))
        case "handicap", [sort, player] if sort in HANDICAPS:
            rules = replace(rules, handicap=Handicap(sort, number(player, 1, 2) - 1))
        case "sea", [word] if word in SEAS:
            rules = replace(rules, sea=word)
        case "shown", _:
            rules = replace(rules, shown=frozenset(read_cell(word, rules.board) for word in words))
        case "vital", _:
            rules = replace(rules, vital=frozenset(number(word, 1, MAX_SHIPS) for word in words))
        case "switches", _ if set(words) <= set(_SWITCHES):
            contest = "drill" not in words
            switches: dict[str, Any] = {_field(word): word in words for word in _RULES}
            rules = replace(rules, all_ships=contest, has_winner=contest, **switches)
            if "classic" in words:
                record = replace(record, kind="hunt", variant="classic")
        case "board", [_, _]:
            rows, cols = (number(word, 1, MAX_SIDE) for word in words)
            rules = replace(rules, board=Board(rows, cols))
        case "shots", [word]:
            rules = replace(rules, shots=number(word, 1, MAX_SHOTS))
        case _, [word] if key in _NUMBERS:
            amount: dict[str, Any] = {_field(key): number(word, 0, 10**12 - 1)}
            rules = replace(rules, **amount)
        case "islands", _:
            islands = frozenset(read_cell(word, rules.board) for word in words)
            rules = replace(rules, board=replace(rules.board, islands=islands))
        case "arsenal", _ if set(words) <= {weapon.id for weapon in ARMOURY}:
            rules = replace(rules, arsenal=tuple(WEAPONS_BY_ID[word] for word in words))
        case "ship", [length, _, *_]:
            if len(rules.fleet) == MAX_SHIPS:
                raise BadText(
                    tr_count(
                        "a fleet has at most {count} ship",
                        "a fleet has at most {count} ships",
                        MAX_SHIPS,
                    )
                )
            new = number(length, 1, MAX_LENGTH), _name(rest.partition(" ")[2])
            ships = [(ship.length, ship.name) for ship in rules.fleet]
            rules = replace(rules, fleet=named_fleet([*ships, new]))
        case _:
            raise BadText(
                tr("expected a fact about the game, like '{example}'", example="board 10 10")
            )
    return replace(record, rules=rules)


def completed(record: Record) -> Record:
    """Checks the header as a whole, and settles its kind. Raises BadText."""
    rules, seats = record.rules, record.seats
    if not (rules.fleet and seats):
        raise BadText(tr("the mode, its ships and its players must come before the moves"))
    if rules.touching and rules.marks_water:
        raise BadText(tr("water is marked only where ships may not touch"))
    if rules.salvo and rules.shots > 1:
        raise BadText(tr("a salvo has no fixed number of shots"))
    if len(record.layouts) != len(seats):
        raise BadText(tr("each player needs a layout"))
    if len(record.orders) != 2 * rules.commanders or (rules.commanders and len(seats) != 2):
        raise BadText(tr("either two players have a commander each, or nobody has one"))
    if rules.commanders and rules.arsenal and not rules.split:
        raise BadText(tr("a commander has no other weapons"))
    if None in record.layouts and (
        rules.arsenal or rules.shown or rules.perks or not seats[-1].remote
    ):
        raise BadText(tr("only in a network game can a layout be unknown"))
    if rules.handicap and (rules.split or [seat.here for seat in seats] != [True, True]):
        raise BadText(tr("a handicap is for two players at one computer"))
    if rules.split >= (len(rules.fleet) if len(seats) == 2 else 1):
        raise BadText(tr("a fleet is split between two players, who each have a ship"))
    if record.kind in ("campaign", "run") and not seats[-1].remote:
        return record
    if len(seats) == 1:
        return replace(record, kind=record.kind or ("hunt" if rules.has_winner else "practice"))
    kind = "network" if seats[1].remote else "duel" if seats[1].level else "hotseat"
    return replace(record, kind=kind, variant="")


def _name(text: str) -> str:
    if not 1 <= len(text) <= MAX_NAME or printable(text) != text or text != text.strip():
        raise BadText(
            tr_count(
                "a name is 1 to {count} plain character",
                "a name is 1 to {count} plain characters",
                MAX_NAME,
            )
        )
    return text
