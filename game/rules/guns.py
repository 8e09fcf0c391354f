"""Guns that can be answered: each counts down, shows where it will strike, and then fires."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.rules.board import Cell
from game.rules.chart import Chart
from game.rules.weapons import Weapon

LEAST_COUNT = 2
"""However hurried a gun is, the player has a turn to find it and a turn to cover."""


@dataclass(frozen=True, kw_only=True)
class Gun(Weapon):
    reload: int
    """Turns from one barrage to the next."""
    warning: int = 3
    """It takes aim when its count is down to this."""
    steady: bool = False
    """Does it go on counting while its ship is hit?"""
    smokes: bool = True
    """Does taking aim give its ship away?"""
    pierces: bool = False
    """Does it go through cover?"""
    drains: bool = False
    """Does a hit take all the other side's charge?"""
    hushes: bool = False
    """Do the other side's misses lose their echo while it is aimed?"""


@dataclass(frozen=True)
class Battery:
    """A gun on a ship, as things stand."""

    ship: int
    """Its number."""
    gun: Gun
    count: int
    """The player's turns until it fires."""
    aim: Cell | None = None
    across: bool = True
    covered: bool = False
    then: Gun | None = None
    """What takes its place once it has fired."""

    def marks(self, chart: Chart) -> list[Cell]:
        """Where it will strike, on its own side's chart."""
        return self.gun.footprint(chart, self.aim, self.across) if self.aim else []

    def delayed(self, turns: int, drift: int) -> "Battery":
        aim = self.aim and Cell(self.aim.row, self.aim.col + drift)
        return replace(self, count=self.count + turns, aim=aim)

    def reloaded(self, haste: int) -> "Battery":
        if self.then:
            return Battery(self.ship, self.then, LEAST_COUNT)
        return Battery(self.ship, self.gun, max(LEAST_COUNT, self.gun.reload - haste))


class Threat(NamedTuple):
    """A gun that has taken aim, as the side under it sees it."""

    battery: Battery
    marks: tuple[Cell, ...]
    on_ships: tuple[Cell, ...]
    """Those of the marks that would find a ship with no ice over it."""

    @property
    def harms(self) -> bool:
        return bool(self.on_ships) and not self.battery.covered

    @property
    def hits(self) -> int:
        return len(self.on_ships) if self.harms and self.battery.gun.damages else 0


def urgency(threat: Threat) -> tuple[int, int]:
    """Least for the next to come, and of two at once for the worse."""
    return threat.battery.count, -threat.hits


def to_cover(threats: list[Threat], ship: int | None = None) -> Threat | None:
    """What an order to cover would stop: the harm from that ship's gun, or the most urgent."""
    stoppable = (each for each in threats if each.harms and not each.battery.gun.pierces)
    meant = (each for each in stoppable if ship in (None, each.battery.ship))
    return min(meant, key=urgency, default=None)
