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
    """The one that carries it. None for a weapon of the arsenal."""
    left: int
    """How many the arsenal holds; or for a ship's weapon, 1 until that ship sinks."""
    ready: bool


@dataclass(frozen=True, eq=False)
class Position:
    sides: tuple[Side, ...]

    def options(self, player: int) -> list[Option]:
        side, options = self.sides[player], []
        lost = {wreck.ship for wreck in self.sides[player - 1].sunk}
        for ability in side.force.abilities:
            ship = side.force.carrier(ability)
            left = int(ship not in lost) if ship else side.arsenal.count(ability.weapon)
            ready = left > 0 and ability.cost <= side.charge
            options.append(Option(ability.weapon, ability.cost, ship, left, ready))
        return options
