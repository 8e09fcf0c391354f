"""One player's side of a game: what they know, what they have left, and their score."""

from dataclasses import dataclass, replace

from game.rules.board import Cell
from game.rules.chart import Chart
from game.rules.ocean import Report, Result
from game.rules.rule_sets import Rules
from game.rules.seas import MINE_COST
from game.rules.ships import Layout
from game.rules.weapons import Weapon

HIT_POINTS = 100
SINKING_POINTS_PER_CELL = 100
MAX_MULTIPLIER = 5
TORPEDO_BONUS = 250


def torpedo_bonus(budget: int) -> int:
    """Points for each torpedo left. They shrink past 40, or the easiest game would score best."""
    return max(0, TORPEDO_BONUS - 10 * max(0, budget - 40))


@dataclass(frozen=True)
class Side:
    """Immutable, so a display can go on showing an old one until the torpedo lands."""

    chart: Chart
    torpedoes: int | None = None
    """How many are left, if there is a budget."""
    arsenal: tuple[Weapon, ...] = ()
    sunk: Layout = ()
    """The wrecks, in the order in which they sank."""
    shots: int = 0
    """Cells struck, by torpedoes or by special weapons."""
    hits: int = 0
    streak: int = 0
    """Hits since the last failed torpedo."""
    score: int = 0
    mines: frozenset[Cell] = frozenset()
    """Those that it has set off."""
    fired: int = 0
    """Torpedoes alone."""

    @property
    def multiplier(self) -> int:
        """What the next hit's points will be multiplied by."""
        return min(self.streak + 1, MAX_MULTIPLIER)

    @property
    def accuracy(self) -> float:
        return self.hits / self.shots if self.shots else 0.0

    @property
    def is_unarmed(self) -> bool:
        return self.torpedoes == 0 and not any(weapon.damages for weapon in self.arsenal)

    def without(self, weapon: Weapon) -> "Side":
        arsenal = list(self.arsenal)
        arsenal.remove(weapon)
        return replace(self, arsenal=tuple(arsenal))

    def after(self, report: Report, rules: Rules, torpedo: bool) -> "Side":
        """This side after one more shot that counts."""
        chart = self.chart.after(report)
        if report.wreck and rules.marks_water:
            water = {cell for cell in report.wreck.surroundings if chart.is_open(cell)}
            chart = replace(chart, misses=chart.misses | water)
        if report.result in (Result.CLEAR, Result.SPOTTED):
            return replace(self, chart=chart)
        mine = report.result is Result.MINE
        earned = rules.bounty * bool(report.wreck) - torpedo - MINE_COST * mine
        left = None if self.torpedoes is None else max(0, self.torpedoes + earned)
        fired = replace(
            self, chart=chart, shots=self.shots + 1, torpedoes=left, fired=self.fired + torpedo
        )
        if mine:
            fired = replace(fired, mines=self.mines | {report.cell})
        if not report.struck:  # most of a special weapon is bound to miss, so that is forgiven
            return replace(fired, streak=0) if torpedo else fired
        points, sunk = HIT_POINTS, self.sunk
        if report.wreck:
            points += SINKING_POINTS_PER_CELL * report.wreck.ship.length
            sunk += (report.wreck,)
        score = self.score + points * self.multiplier
        return replace(fired, sunk=sunk, hits=self.hits + 1, streak=self.streak + 1, score=score)
