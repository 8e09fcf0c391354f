"""Commitments, the coin toss, and checking a revealed layout against every answer."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.rules import Board, Game
from game.rules.moves import Volley
from game.rules.ocean import Ocean, Report
from game.rules.placing import check_layout
from game.rules.refusals import IllegalPlacement
from game.rules.ships import Layout
from game.words.language import tr
from game.words.move_text import BadText, cell_text, read_layout


class Audit(NamedTuple):
    say: Callable[[], str]
    layout: Layout | None = None
    """The other side's, if it was honest."""

    @property
    def words(self) -> str:
        """Made when they are shown: a saved game is audited before the language is known."""
        return self.say()


def digest(*parts: str) -> str:
    return hashlib.sha256(":".join(parts).encode(errors="replace")).hexdigest()


def host_starts(host_secret: str, guest_secret: str) -> bool:
    """Each side is bound to its secret before it sees the other's, so neither can steer this."""
    return int(digest(host_secret, guest_secret), 16) % 2 == 0


def audit(game: Game, first: int, text: str) -> Audit:
    """Judge a revealed layout that has already been matched to its commitment."""
    try:
        layout = read_layout(text, game.rules)
        check_layout(game.rules, layout)
    except (BadText, IllegalPlacement):
        return Audit(lambda: tr("Not fair: the layout revealed is not a legal one."))
    truth, number = Ocean(game.rules.board, layout, game.rules.names_hits), 0
    rerun = Game(game.rules, [None, None], first)
    for move in game.moves:
        if isinstance(move, Volley) and rerun.turn == 0:
            for told in move.reports:
                true, number = truth.fire(told.cell), number + 1
                if _claim(told) != _claim(true):
                    return Audit(partial(_false_answer, number, told, true, game.rules.board))
        rerun.play(move)
    return Audit(lambda: tr("Verified: every answer was true."), layout)


def _claim(report: Report) -> object:
    """A wreck is known by its cells, since a ship of one cell lies both across and down."""
    return report.result, report.ship, report.wreck and (report.wreck.ship, report.wreck.cells)


def _false_answer(number: int, told: Report, true: Report, board: Board) -> str:
    return tr(
        "False answer: shot {number}, at {cell}, was called {answer} but was {truth}.",
        number=number,
        cell=cell_text(told.cell, board),
        answer=_name(told, board),
        truth=_name(true, board),
    )


def _name(report: Report, board: Board) -> str:
    if report.ship:
        return tr("a hit on ship {number}", number=report.ship.number)
    if not report.wreck:
        return tr("a hit") if report.struck else tr("a miss")
    ends = "-".join(cell_text(report.wreck.cells[end], board) for end in (0, -1))
    return tr(
        "the sinking of ship {number} at {cells}", number=report.wreck.ship.number, cells=ends
    )
