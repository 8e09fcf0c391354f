"""How a game stands, as both players know it."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.ships import Ship
from game.rules.side import Side
from game.rules.weapons import Weapon


class Option(NamedTuple):
    """One of a player's weapons, as things stand."""

    weapon: Weapon
    cost: int
    ship: Ship | None
    """The one that carries it, if any does."""
    left: int
    """How many the arsenal holds; or for one that is bought, 1 while it is on offer."""
    ready: bool


@dataclass(frozen=True, eq=False)
class Position:
    sides: tuple[Side, ...]

    def options(self, player: int) -> list[Option]:
        side, options = self.sides[player], []
        lost = {wreck.ship for wreck in self.sides[player - 1].sunk}
        abilities = [(ability, side.force.carrier(ability)) for ability in side.force.abilities]
        bereft = any(ability.cost and ship in lost for ability, ship in abilities)
        for ability, ship in abilities:
            cost, left = ability.price(side.chart.echo), side.arsenal.count(ability.weapon)
            if ship:
                left = 0 if ship in lost else 1
            elif ability.is_last_resort:
                left = 1 if bereft else 0
            ready = left > 0 and cost <= side.charge and not side.reloading
            options.append(Option(ability.weapon, cost, ship, left, ready))
        return options
