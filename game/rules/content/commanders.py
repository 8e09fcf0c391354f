"""Commanders and their abilities. Saved games replay by these numbers, so they cannot change."""

from dataclasses import dataclass
from random import Random

from game.rules.board import Board, Cell
from game.rules.content import weapons
from game.rules.content.weapons import Weapon
from game.rules.ocean import Result
from game.rules.refusals import IllegalPlacement, Reason
from game.rules.ships import Fleet, Layout, Ship

MAX_CHARGE = 9
SECOND_PLAYERS_CHARGE = 1
_CARRIER, _BATTLESHIP, _CRUISER, _DESTROYER, _SUBMARINE = range(5)


@dataclass(frozen=True)
class Defence:
    """It is placed in secret with the fleet, and acts by itself, once for each cell."""

    id: str
    count: int
    answer: Result
    on_ships: bool

    def places(self, board: Board, layout: Layout) -> list[Cell]:
        hulls = {cell for placed in layout for cell in placed.cells}
        return [c for c in board if (c in hulls) == self.on_ships and c not in board.islands]


MINES = Defence("mines", 3, Result.MINE, on_ships=False)
NETS = Defence("nets", 2, Result.NET, on_ships=True)


@dataclass(frozen=True)
class Ability:
    tool: Weapon | Defence
    carried_by: int
    """Which ship of the standard fleet carries it."""
    cost: int = 0

    def ship(self, fleet: Fleet) -> Ship:
        """The one that it goes down with. A smaller fleet is counted round again."""
        return fleet[self.carried_by % len(fleet)]


@dataclass(frozen=True)
class Commander:
    id: str
    abilities: tuple[Ability, ...]

    @property
    def defence(self) -> Defence | None:
        return next((each.tool for each in self.abilities if isinstance(each.tool, Defence)), None)

    def ability(self, tool: Weapon | Defence | None) -> Ability | None:
        return next((each for each in self.abilities if each.tool == tool), None)


_ALL = (
    Commander(
        "lion",
        (
            Ability(weapons.RAKING_FIRE, _CRUISER, 2),
            Ability(weapons.BROADSIDE, _BATTLESHIP, 7),
            Ability(NETS, _CARRIER),
        ),
    ),
    Commander(
        "wolf",
        (
            Ability(weapons.SONAR, _DESTROYER, 1),
            Ability(weapons.SHIP_KILLER, _CRUISER, 2),
            Ability(weapons.HOMING_TORPEDO, _SUBMARINE, 4),
        ),
    ),
    Commander(
        "albatross",
        (
            Ability(weapons.RAKING_FIRE, _CRUISER, 3),
            Ability(weapons.AIR_STRIKE, _DESTROYER, 4),
            Ability(weapons.DIVE_BOMBERS, _CARRIER, 6),
        ),
    ),
    Commander(
        "urchin",
        (
            Ability(weapons.BOARDING, _CARRIER, 3),
            Ability(weapons.DEPTH_CHARGE, _BATTLESHIP, 4),
            Ability(MINES, _CRUISER),
        ),
    ),
)
COMMANDERS = {commander.id: commander for commander in _ALL}

_FLAGSHIP = 0
_BOSSES = (
    Commander("barracuda", (Ability(weapons.SPREAD, _FLAGSHIP, 2),)),
    Commander("owl", (Ability(weapons.STAR_SHELL, _FLAGSHIP, 5),)),
    Commander("walrus", (Ability(weapons.RAM, _FLAGSHIP, 3), Ability(NETS, _FLAGSHIP))),
    Commander("kraken", (Ability(weapons.MAELSTROM, _FLAGSHIP, 4),)),
)
BOSSES = {boss.id: boss for boss in _BOSSES}
"""Only the computer can be one of these."""
UNAIDED = Commander("unaided", ())
"""For a player who meets a boss with an arsenal, and no abilities."""


@dataclass(frozen=True)
class Orders:
    """What a player chooses along with a layout. The commander is known to both sides."""

    commander: Commander = _ALL[0]
    defended: frozenset[Cell] = frozenset()
    """Where the commander's defence lies. It is as secret as the layout."""


def random_orders(commander: Commander, board: Board, layout: Layout, rng: Random) -> Orders:
    if not (defence := commander.defence):
        return Orders(commander)
    places = defence.places(board, layout)
    return Orders(commander, frozenset(rng.sample(places, min(len(places), defence.count))))


def check_orders(orders: Orders, board: Board, layout: Layout) -> None:
    """Raises IllegalPlacement. Fewer defences than are allowed will do."""
    defence = orders.commander.defence
    allowed = defence.places(board, layout) if defence else []
    if len(orders.defended) > (defence.count if defence else 0) or orders.defended - {*allowed}:
        raise IllegalPlacement(Reason.BAD_DEFENCES)
