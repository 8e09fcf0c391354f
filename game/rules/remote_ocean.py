"""An ocean whose layout is somewhere else, so that its reports have to be taken on trust."""

from collections.abc import Sequence

from game.rules.board import Board, Cell
from game.rules.modes import Mode
from game.rules.ocean import Ocean, Report, Result
from game.rules.standing import Standing


class RemoteOcean(Ocean):
    """It answers each shot with what it has been told, and has no ships of its own to show."""

    def __init__(self, board: Board) -> None:
        super().__init__(board, ())
        self._told: dict[Cell, Report] = {}

    def tell(self, reports: Sequence[Report]) -> None:
        self._told = {report.cell: report for report in reports}

    def fire(self, cell: Cell) -> Report:
        return self._told.pop(cell)


def absurdity(standing: Standing, mode: Mode, reports: Sequence[Report]) -> str | None:
    """Why these answers cannot go on a chart at all. Subtler lies show only against a layout."""
    for report in reports:
        if report.result not in (Result.MISS, Result.HIT, Result.SUNK):
            return "a torpedo is answered with miss, hit or sunk"
        if wreck := report.wreck:
            if wreck.ship not in mode.fleet or any(wreck.ship == old.ship for old in standing.sunk):
                return "that ship is not afloat"
            if set(wreck.cells) - standing.chart.hits != {report.cell}:
                return "the wreck does not lie on the hits"
        standing = standing.after(report, mode.marks_water, torpedo=True)
    if standing.chart.afloat and not standing.chart.unknown():
        return "every cell has been fired at, yet a ship is afloat"
    return None
