"""Knowledge: what a shooter can know of an ocean, built from reports alone."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce

from game.rules.board import Board, Cell
from game.rules.chart_text import ChartText, read_chart_text
from game.rules.echoes import SILENCE, Echo
from game.rules.ocean import Report, Result
from game.rules.ships import Ship
from game.rules.smoke import Smoke


@dataclass(frozen=True)
class NamedShip:
    """A ship afloat, and all the hits on it, where the rules say which ship was hit."""

    length: int
    hits: frozenset[Cell]
    ship: Ship | None = field(default=None, compare=False, repr=False)
    """None in a chart that was read from text."""


@dataclass(frozen=True)
class Chart:
    """The lengths afloat (longest first), the touching rule, and the marks.

    `misses` are the cells of water known to hold no ship. `hits` are on ships still afloat; their
    cells move to `wrecks` when they sink. `spotted` cells hold a ship but are not yet hit.
    Where hits name the ship, `named` sorts them by ship.

    Where misses `echo`, the water that they cross joins the `misses`. `echoes` are those that no
    ship found since has explained, oldest first.

    `smoke` is of ships afloat. Only a torpedo can strike what is `plated`. Its text has neither.
    """

    board: Board
    afloat: tuple[int, ...]
    touching: bool = True
    misses: frozenset[Cell] = frozenset()
    hits: frozenset[Cell] = frozenset()
    wrecks: frozenset[Cell] = frozenset()
    spotted: frozenset[Cell] = frozenset()
    named: frozenset[NamedShip] = frozenset()
    echo: bool = False
    echoes: tuple[Echo, ...] = ()
    smoke: tuple[Smoke, ...] = ()
    plated: frozenset[Cell] = frozenset()

    def __post_init__(self) -> None:
        # One order, so that charts which say the same thing are equal.
        object.__setattr__(self, "afloat", tuple(sorted(self.afloat, reverse=True)))

    def after(self, report: Report) -> "Chart":
        """This chart with one more report on it."""
        chart = self._marked(report)
        if report.echo:
            return chart._hearing(Echo(report.cell, report.echo))
        if self.echoes and self.mark(report.cell) == "." and chart.mark(report.cell) in "X#+":
            live = tuple(echo for echo in self.echoes if not echo.is_explained_by(report.cell))
            return replace(chart, echoes=live)
        return chart

    def _hearing(self, echo: Echo) -> "Chart":
        chart = replace(self, misses=self.misses.union(filter(self.is_open, echo.crossed)))
        if echo.range == SILENCE or any(map(echo.is_explained_by, self.spotted)):
            return chart
        return replace(chart, echoes=(*self.echoes, echo))

    def ring(self, echo: Echo) -> list[Cell]:
        """At least one of these holds a ship."""
        return [cell for cell in echo.at(echo.range) if self._may_hold(cell)]

    def echoes_on(self, cell: Cell) -> list[Echo]:
        """Those that a ship there would explain."""
        return [echo for echo in self.echoes if echo.is_explained_by(cell) and self._may_hold(cell)]

    def _may_hold(self, cell: Cell) -> bool:
        """Once every ship has its smoke, there is none outside."""
        anywhere = len(self.smoke) < len(self.afloat) or not self.smoke
        return self.is_open(cell) and (anywhere or any(each.holds(cell) for each in self.smoke))

    def _marked(self, report: Report) -> "Chart":
        cell = {report.cell}
        if report.wreck:
            afloat = list(self.afloat)
            afloat.remove(report.wreck.ship.length)
            hull = frozenset(report.wreck.cells)
            hits, wrecks, spotted = self.hits - hull, self.wrecks | hull, self.spotted - hull
            named = frozenset(each for each in self.named if hull.isdisjoint(each.hits))
            smoke = tuple(each for each in self.smoke if each.ship != report.wreck.ship)
            left = replace(self, afloat=tuple(afloat), named=named, smoke=smoke)
            return replace(left, hits=hits, wrecks=wrecks, spotted=spotted)
        if report.result is Result.HIT:
            named = self.named
            if ship := report.ship:
                now = NamedShip(ship.length, self.hits_on(ship) | cell, ship)
                named = frozenset({now, *(each for each in named if each.ship != ship)})
            return replace(self, hits=self.hits | cell, spotted=self.spotted - cell, named=named)
        if report.is_water:
            return replace(self, misses=self.misses | cell)
        if report.result in (Result.SPOTTED, Result.NET, Result.ICE):
            return replace(self, spotted=self.spotted | cell)
        return self

    def hits_on(self, ship: Ship) -> frozenset[Cell]:
        """Those that were said to be on it."""
        return next((each.hits for each in self.named if each.ship == ship), frozenset())

    def smoke_of(self, ship: Ship) -> Smoke | None:
        return next((each for each in self.smoke if each.ship == ship), None)

    def mark(self, cell: Cell) -> str:
        """`O` a miss, `X` a hit, `#` a wreck, `+` spotted, `^` an island, `.` unknown."""
        if cell in self.board.islands:
            return "^"
        if cell in self.misses:
            return "O"
        if cell in self.hits:
            return "X"
        if cell in self.spotted:
            return "+"
        return "#" if cell in self.wrecks else "."

    @property
    def occupied(self) -> frozenset[Cell]:
        """The cells known to hold a ship afloat."""
        return self.hits | self.spotted

    @property
    def empty(self) -> frozenset[Cell]:
        """The cells known to hold no ship."""
        return self.misses | self.board.islands

    def is_open(self, cell: Cell) -> bool:
        """Would a shot there tell or damage anything?"""
        return cell in self.board and self.mark(cell) in ".+"

    def unknown(self) -> list[Cell]:
        """The open cells, in reading order."""
        marked = self.empty | self.hits | self.wrecks
        return [cell for cell in self.board if cell not in marked]

    def rows(self) -> list[str]:
        """The marks, from the top."""
        rows, cols = range(self.board.rows), range(self.board.cols)
        return ["".join(self.mark(Cell(row, col)) for col in cols) for row in rows]

    def __str__(self) -> str:
        named = [(each.length, each.hits) for each in self.named]
        echoes = self.echoes if self.echo else None
        return str(ChartText(self.afloat, self.touching, named, echoes, self.rows()))

    @classmethod
    def parse(cls, text: str) -> "Chart":
        """The inverse of `str`. Ignores case and spare spaces; raises BadLine."""
        return cls.from_lines(enumerate(text.splitlines(), start=1))

    @classmethod
    def from_lines(cls, numbered: Iterable[tuple[int, str]]) -> "Chart":
        """`parse`, for lines that keep the numbers which they had in a longer text."""
        afloat, touching, named, echoes, rows = read_chart_text(numbered)
        size = Board(len(rows), len(rows[0]))
        islands, misses, hits, wrecks, spotted = (
            frozenset(cell for cell in size if rows[cell.row][cell.col] == mark) for mark in "^OX#+"
        )
        board, ships = replace(size, islands=islands), frozenset(NamedShip(*n) for n in named)
        chart = cls(board, afloat, touching, misses, hits, wrecks, spotted, ships)
        return reduce(cls._hearing, echoes or (), replace(chart, echo=echoes is not None))
