"""One game, from its first shot to its outcome."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.board import Cell
from game.rules.chart import Chart
from game.rules.modes import Mode
from game.rules.ocean import Ocean, Report
from game.rules.placing import check_layout
from game.rules.ships import Layout
from game.rules.standing import TORPEDO_BONUS, Standing


class Outcome(Enum):
    WON = auto()
    LOST = auto()
    CLEARED = auto()
    """A drill in which every ship was sunk."""
    STOPPED = auto()
    """Ended early, or a drill with no ship to shoot at."""


class IllegalMove(ValueError):
    """A move that the rules do not allow now."""


@dataclass(frozen=True)
class Shot:
    """The event that a shot causes: all that a front end needs to show it."""

    report: Report
    free: bool
    """True if the shot cost nothing and changed nothing."""
    points: int
    standing: Standing
    """The shooter's standing once the shot has landed."""


class Game:
    """A mode's rules applied to the ocean in which `layout` lies."""

    def __init__(self, mode: Mode, layout: Layout) -> None:
        check_layout(mode, layout)
        self.mode = mode
        self.ocean = Ocean(mode.board, layout)
        lengths = tuple(placed.ship.length for placed in layout)
        self.standing = Standing(Chart(mode.board, lengths, mode.touching))
        self._stopped = not layout

    def fire(self, cell: Cell) -> Shot:
        """Shoot at any cell, on the board or off it. Raises IllegalMove once the game is over."""
        if self.outcome:
            raise IllegalMove("the game is over")
        report = self.ocean.fire(cell)
        before = self.standing
        free = report.wasted and self.mode.free_repeats
        if not free:
            self.standing = before.after(report)
        return Shot(report, free, self.standing.score - before.score, self.standing)

    def stop(self) -> None:
        """End the game early. One that is already over keeps its outcome."""
        if not self.outcome:
            self._stopped = True

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        if self._stopped:
            return Outcome.STOPPED
        if not self.standing.chart.afloat:
            return Outcome.CLEARED if self.mode.drill else Outcome.WON
        return Outcome.LOST if self.torpedoes_left == 0 else None

    @property
    def torpedoes_left(self) -> int | None:
        budget = self.mode.torpedoes
        return None if budget is None else budget - self.standing.shots

    @property
    def bonus(self) -> int:
        """Points for the torpedoes that a winner did not need."""
        return TORPEDO_BONUS * (self.torpedoes_left or 0) if self.outcome is Outcome.WON else 0
