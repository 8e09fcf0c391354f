"""Commitments, the coin toss, and checking a revealed layout against every answer."""

import hashlib
from typing import NamedTuple

from game.rules import Game
from game.rules.moves import Volley
from game.rules.ocean import Ocean, Report
from game.rules.placing import check_layout
from game.rules.refusals import IllegalPlacement
from game.rules.ships import Layout
from game.words.move_text import BadText, cell_text, read_layout


class Audit(NamedTuple):
    words: str
    layout: Layout | None = None
    """The other side's, if it was honest."""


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
        return Audit("Not fair: the layout revealed is not a legal one.")
    truth, number = Ocean(game.rules.board, layout), 0
    rerun = Game(game.rules, [None, None], first)
    for move in game.moves:
        if isinstance(move, Volley) and rerun.turn == 0:
            for told in move.reports:
                true, number = truth.fire(told.cell), number + 1
                if _name(told, game) != _name(true, game):
                    where = f"shot {number}, at {cell_text(told.cell, game.rules.board)}"
                    was = f"was called {_name(told, game)} but was {_name(true, game)}"
                    return Audit(f"False answer: {where}, {was}.")
        rerun.play(move)
    return Audit("Verified: every answer was true.", layout)


def _name(report: Report, game: Game) -> str:
    if not report.wreck:
        return f"a {report.result.name.lower()}"
    ends = (cell_text(report.wreck.cells[end], game.rules.board) for end in (0, -1))
    return f"the sinking of ship {report.wreck.ship.number} at {'-'.join(ends)}"
