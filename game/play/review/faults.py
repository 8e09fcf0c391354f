"""Why a shot was worse than another, in terms that can be seen on the chart."""

from enum import Enum, auto

from game.rules import Cell, Chart

_WAYS = (0, 1), (1, 0), (0, -1), (-1, 0)


class Fault(Enum):
    KNOWN = auto()
    NO_ROOM = auto()
    SPOTTED = auto()
    SHIP_WAITING = auto()
    WRONG_WAY = auto()
    CROSSING = auto()
    OFF_THE_RING = auto()
    WIDE_RING = auto()
    CROWDED = auto()
    EDGE = auto()
    THIN = auto()
    POOR_AIM = auto()
    """Of a weapon."""


def fault_of(chart: Chart, shot: Cell, chance: float, better: Cell) -> Fault:
    """The first reason that is true of the `shot`, which had this `chance` of a hit."""
    if not chart.is_open(shot):
        return Fault.KNOWN
    if not chance:
        return Fault.NO_ROOM
    if better in chart.spotted:
        return Fault.SPOTTED
    taken, passed = chart.echoes_on(shot), chart.echoes_on(better)
    if len(passed) > max(1, len(taken)):
        return Fault.CROSSING
    if _chases(chart, better):
        return Fault.WRONG_WAY if _chases(chart, shot) else Fault.SHIP_WAITING
    if passed and not taken:
        return Fault.OFF_THE_RING
    if passed and min(len(chart.ring(e)) for e in passed) < min(len(chart.ring(e)) for e in taken):
        return Fault.WIDE_RING
    if not chart.echo and _crowding(chart, shot) > _crowding(chart, better):
        return Fault.CROWDED
    if _from_edge(chart, shot) < min(2, _from_edge(chart, better)):
        return Fault.EDGE
    return Fault.THIN


def _in_line(cell: Cell, distance: int) -> list[Cell]:
    return [Cell(cell.row + down * distance, cell.col + right * distance) for down, right in _WAYS]


def _chases(chart: Chart, cell: Cell) -> bool:
    return not chart.hits.isdisjoint(cell.beside())


def _crowding(chart: Chart, cell: Cell) -> int:
    """Misses in line with it. One next door rules out twice as much as one two cells off."""
    return sum((3 - far) * len(chart.misses.intersection(_in_line(cell, far))) for far in (1, 2))


def _from_edge(chart: Chart, cell: Cell) -> int:
    return min(*cell, chart.board.rows - 1 - cell.row, chart.board.cols - 1 - cell.col)
