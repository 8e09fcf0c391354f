"""One player's side of a game: what they know, what they have left, and their score."""

from dataclasses import dataclass, field, replace

from game.rules.board import Cell
from game.rules.chart import Chart
from game.rules.content.seas import MINE_COST
from game.rules.force import Force
from game.rules.guns import Battery
from game.rules.ocean import Report, Result
from game.rules.rule_sets import Rules
from game.rules.ships import Layout
from game.rules.twists import Tally
from game.rules.weapons import Weapon

HIT_POINTS = 100
SINKING_POINTS_PER_CELL = 100
MAX_MULTIPLIER = 5
TORPEDO_BONUS = 250
MAX_CHARGE = 9


def torpedo_bonus(budget: int) -> int:
    """Points for each torpedo left. They shrink past 40, or the easiest game would score best."""
    return max(0, TORPEDO_BONUS - 10 * max(0, budget - 40))


@dataclass(frozen=True)
class Side:
    """Immutable, so a display can go on showing an old one until the torpedo lands."""

    force: Force = field(compare=False, repr=False)
    """What it began with."""
    chart: Chart
    torpedoes: int | None = None
    """How many are left, if there is a budget."""
    arsenal: tuple[Weapon, ...] = ()
    charge: int = 0
    sunk: Layout = ()
    """The wrecks, in the order in which they sank."""
    shots: int = 0
    """Cells struck, by torpedoes or by special weapons."""
    hits: int = 0
    streak: int = 0
    """Hits since the last failed torpedo."""
    score: int = 0
    splashes: frozenset[Cell] = frozenset()
    """The water that it has fired at, as opposed to what it has ruled out."""
    mines: frozenset[Cell] = frozenset()
    """Those that it has set off."""
    fired: int = 0
    """Torpedoes alone."""
    dry: int = 0
    """Torpedoes since the last hit."""
    acted: tuple[str, ...] = ()
    """The twists that paid or scored for the latest shot."""
    earned: int = 0
    """The charge that it earned."""
    answered: int = 0
    """How many echoes it explained."""
    latest: Cell | None = None
    """The last cell that it aimed at."""
    guns: tuple[Battery, ...] = ()
    """Those of its ships afloat."""
    reloading: bool = False
    """Against guns, has it fired a weapon since its last torpedo?"""
    retorts: int = 0
    """The covers that have spotted a ship."""
    silenced: int = 0
    """How many of the other side's guns it has sunk while they were aimed."""
    ice: frozenset[Cell] = frozenset()
    """What it has yet to break, on the ocean that it shoots at."""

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

    def charged(self, amount: int) -> "Side":
        return replace(self, charge=min(MAX_CHARGE, self.charge + amount))

    def battery(self, ship: int) -> Battery | None:
        return next((each for each in self.guns if each.ship == ship), None)

    def with_battery(self, new: Battery) -> "Side":
        return replace(self, guns=tuple(new if old.ship == new.ship else old for old in self.guns))

    def without(self, weapon: Weapon) -> "Side":
        arsenal = list(self.arsenal)
        arsenal.remove(weapon)
        return replace(self, arsenal=tuple(arsenal))

    def after(self, report: Report, rules: Rules, torpedo: bool) -> "Side":
        """This side after one more shot that counts."""
        chart, wreck = self.chart.after(report), report.wreck
        if wreck and rules.marks_water:
            water = {cell for cell in wreck.surroundings if chart.is_open(cell)}
            chart = replace(chart, misses=chart.misses | water)
        answered = max(0, len(self.chart.echoes) - len(chart.echoes))
        side = replace(self, chart=chart, acted=(), earned=0, answered=answered)
        if not report.cause:
            side = replace(side, latest=report.cell if report.cell in chart.board else None)
        if report.result in (Result.CLEAR, Result.SPOTTED, Result.COVERED):
            return side
        side, acted = side._counted(report, torpedo), []
        won, earned, points = 0, 0, HIT_POINTS  # in torpedoes, charge and score
        if wreck:
            won += self.force.bounty
            points += SINKING_POINTS_PER_CELL * wreck.ship.length
        if report.result is Result.MINE:
            won -= MINE_COST
        tally = side.tally(report, torpedo)
        for twist in rules.twists(self.force):
            paid = twist.pays(tally) if tally.afloat else 0  # none is needed after the last ship
            scored = twist.scores(tally) if report.struck else 0
            won, points = won + paid, points + scored
            charge = twist.charges(tally)
            earned += charge
            acted += [twist.id] if paid or scored or charge else []
        left = None if side.torpedoes is None else max(0, side.torpedoes + won)
        score = self.score + points * self.multiplier if report.struck else self.score
        side = side.charged(earned)
        return replace(side, torpedoes=left, score=score, acted=tuple(acted), earned=earned)

    def _counted(self, report: Report, torpedo: bool) -> "Side":
        """Most of a special weapon is bound to miss, so only a torpedo ends a streak."""
        side = replace(self, shots=self.shots + 1, ice=self.ice - {report.cell})
        if torpedo:
            left = None if self.torpedoes is None else self.torpedoes - 1
            side = replace(side, torpedoes=left, fired=self.fired + 1, streak=0, dry=self.dry + 1)
        if report.struck:
            side = replace(side, hits=self.hits + 1, streak=self.streak + 1, dry=0)
        if report.is_water:
            side = replace(side, splashes=self.splashes | {report.cell})
        if report.wreck:
            return replace(side, sunk=(*self.sunk, report.wreck))
        if report.result is Result.MINE:
            return replace(side, mines=self.mines | {report.cell})
        return side

    def tally(self, report: Report, torpedo: bool) -> Tally:
        """Of its latest shot."""
        counts = self.streak, self.dry, self.torpedoes or 0, len(self.sunk), len(self.chart.afloat)
        named = bool(report.ship and len(self.chart.hits_on(report.ship)) == 1)
        first_hit = named or bool(report.wreck and report.wreck.ship.length == 1)
        return Tally(report, self.fired if torpedo else 0, *counts, first_hit, self.answered)
