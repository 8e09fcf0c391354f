"""An ocean whose layout is somewhere else, so that its reports have to be taken on trust."""

from collections.abc import Sequence

from game.rules.board import Board, Cell
from game.rules.ocean import Ocean, Report, Result
from game.rules.refusals import Reason
from game.rules.rule_sets import Rules
from game.rules.side import Side


class RemoteOcean(Ocean):
    """It answers each shot with what it has been told, and has no ships of its own to show."""

    def __init__(self, board: Board) -> None:
        super().__init__(board, ())
        self._told: dict[Cell, Report] = {}

    def tell(self, reports: Sequence[Report]) -> None:
        self._told = {report.cell: report for report in reports}

    def fire(self, cell: Cell) -> Report:
        return self._told.pop(cell)


def absurdity(side: Side, rules: Rules, reports: Sequence[Report]) -> Reason | None:
    """Why these answers cannot go on a chart at all. Subtler lies show only against a layout."""
    for report in reports:
        if report.result not in (Result.MISS, Result.HIT, Result.SUNK):
            return Reason.NO_ANSWER_TO_A_TORPEDO
        if wreck := report.wreck:
            if wreck.ship not in rules.fleet or any(wreck.ship == old.ship for old in side.sunk):
                return Reason.SHIP_NOT_AFLOAT
            if set(wreck.cells) - side.chart.hits != {report.cell}:
                return Reason.WRECK_NOT_ON_HITS
        side = side.after(report, rules, torpedo=True)
    if side.chart.afloat and not side.chart.unknown():
        return Reason.NO_CELL_LEFT
    return None
