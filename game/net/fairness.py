"""Commitments, the coin toss, and checking a revealed layout against every answer."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from game.formats.move_text import BadText, layout_text, one_of, read_cells, read_layout
from game.rules import Game, Rules
from game.rules.board import Cell, cell_name, cell_names
from game.rules.content.armoury import COMMANDERS
from game.rules.echoes import SILENCE
from game.rules.moves import Strike, Volley
from game.rules.ocean import Report, Result
from game.rules.refusals import IllegalPlacement
from game.rules.ships import Layout
from game.rules.weapons import Commander
from game.words.language import tr, tr_later

_RESULTS = {
    Result.HIT: tr_later("a hit"),
    Result.MISS: tr_later("a miss"),
    Result.CLEAR: tr_later("clear water"),
    Result.SPOTTED: tr_later("a contact"),
    Result.MINE: tr_later("a mine"),
    Result.NET: tr_later("a net"),
}


class Audit(NamedTuple):
    say: Callable[[], str]
    layout: Layout | None = None
    """The other side's, if it was honest."""
    defences: frozenset[Cell] = frozenset()

    @property
    def words(self) -> str:
        """Made when they are shown: a saved game is audited before the language is known."""
        return self.say()


def digest(*parts: str) -> str:
    return hashlib.sha256(":".join(parts).encode(errors="replace")).hexdigest()


def host_starts(host_secret: str, guest_secret: str) -> bool:
    """Each side is bound to its secret before it sees the other's, so neither can steer this."""
    return int(digest(host_secret, guest_secret), 16) % 2 == 0


def secrets_text(layout: Layout, commander: Commander | None, defences: frozenset[Cell]) -> str:
    """All that a side commits to."""
    if not commander:
        return layout_text(layout)
    return f"{layout_text(layout)}; {commander.id} {cell_names(defences)}".strip()


def read_secrets(
    text: str, rules: Rules, owner: int
) -> tuple[Layout, Commander | None, frozenset[Cell]]:
    """Raises BadText."""
    if not rules.commanders:
        return read_layout(text, rules, owner), None, frozenset()
    ships, _, rest = text.partition(";")
    name, _, cells = rest.strip().partition(" ")
    return (
        read_layout(ships, rules, owner),
        one_of(name, COMMANDERS),
        read_cells(cells, rules.board),
    )


def audit(game: Game, first: int, own_defences: frozenset[Cell], text: str) -> Audit:
    """Judge what was revealed, once it has been matched to its commitment.

    The whole game is played again with nothing kept elsewhere, and must go the same way.
    """
    try:
        layout, commander, defences = read_secrets(text, game.rules, 1)
        if commander != game.rules.force(1).commander:
            return Audit(lambda: tr("Not fair: the commander revealed is not the one who played."))
        rerun = Game(game.rules, [game.oceans[0].layout, layout], first, [own_defences, defences])
    except (BadText, IllegalPlacement):
        return Audit(lambda: tr("Not fair: the layout revealed is not a legal one."))
    number = 0
    for move in (move for move in game.moves if isinstance(move, Volley | Strike)):
        ours = rerun.turn == 0
        shots = rerun.play(replace(move, reports=()))
        for told, true in (
            zip_longest(move.reports, (shot.report for shot in shots)) if ours else ()
        ):
            number += 1
            if not (told and true and _claim(told) == _claim(true)):
                return Audit(partial(_false_answer, number, told, true))
        if isinstance(move, Strike) and shots[0].strike and move.shows != shots[0].strike.shows:
            return Audit(lambda: tr("Not fair: a broadside did not give away the right cell."))
    return Audit(lambda: tr("Verified: every answer was true."), layout, defences)


def _claim(report: Report) -> object:
    """A wreck is known by its cells, since a ship of one cell lies both across and down."""
    wreck = report.wreck and (report.wreck.ship, report.wreck.cells)
    return report.cell, report.result, report.ship, wreck, report.cause, report.echo


def _false_answer(number: int, told: Report | None, true: Report | None) -> str:
    if not (told and true and told.cell == true.cell):
        return tr(
            "False answer: shot {number} was put in the wrong cell, or left out.", number=number
        )
    return tr(
        "False answer: shot {number}, at {cell}, was called {answer} but was {truth}.",
        number=number,
        cell=cell_name(told.cell),
        answer=_name(told),
        truth=_name(true),
    )


def _name(report: Report) -> str:
    if report.ship:
        return tr("a hit on ship {number}", number=report.ship.number)
    if report.echo:
        silent = report.echo == SILENCE
        echo = tr("no echo") if silent else tr("an echo of {number}", number=report.echo)
        return tr("{answer} with {echo}", answer=tr(_RESULTS[report.result]), echo=echo)
    if not report.wreck:
        return tr(_RESULTS[report.result])
    ends = "-".join(cell_name(report.wreck.cells[end]) for end in (0, -1))
    return tr(
        "the sinking of ship {number} at {cells}", number=report.wreck.ship.number, cells=ends
    )
