"""Rules are data: all that a move does follows from one value."""

from dataclasses import dataclass, replace
from typing import Any

from game.rules.board import Board, Cell
from game.rules.content.seas import OPEN_SEA, Sea, sea_of
from game.rules.force import Force
from game.rules.ships import Fleet, fleet_of
from game.rules.twists import FINDS, FULL_LINES, Twist

_CARRIER, _BATTLESHIP = (5, "Aircraft Carrier"), (4, "Battleship")
_DESTROYER, _SUBMARINE, _CRUISER = (3, "Destroyer"), (3, "Submarine"), (2, "Cruiser")
STANDARD_FLEET = fleet_of([_CARRIER, _BATTLESHIP, _CRUISER, _DESTROYER, _SUBMARINE])
_RUSSIAN = fleet_of([_BATTLESHIP, *[_DESTROYER] * 2, *[_CRUISER] * 3, *[(1, "Boat")] * 4])
_BOXED = fleet_of([(5, "Carrier"), _BATTLESHIP, (3, "Cruiser"), _SUBMARINE, (2, "Destroyer")])
_GERMAN = fleet_of([_CARRIER, *[_BATTLESHIP] * 2, *[_DESTROYER] * 3, *[_CRUISER] * 4])
_JUNIOR = fleet_of([_DESTROYER, _CRUISER, _CRUISER])

TORPEDOES = 40
"""A hunt's, unless the player asks for more or fewer."""
MAX_TORPEDOES = 999
MAX_SHOTS = 9


@dataclass(frozen=True)
class Rules:
    """Get a set with `Rules.named`.

    Records hold its fields by name, and leave out defaults, so neither can change.
    """

    board: Board = Board()  # noqa: RUF009
    forces: tuple[Force, ...] = (Force(STANDARD_FLEET),)
    """One for each side, or just one if they are alike. A lone player shoots at their own."""
    touching: bool = True
    """May ships lie side by side or corner to corner?"""
    marks_water: bool = False
    """Where ships may not touch: is the water round a wreck marked for the shooter?"""
    echo: bool = False
    """Does a torpedo that misses tell the range of the nearest ship?"""
    salvo: bool = False
    """One shot a turn for each own ship afloat, all aimed before any lands."""
    hit_again: bool = False
    """Does each hit earn another shot?"""
    names_hits: bool = False
    """Does every hit say which ship it is on?"""
    shots: int = 1
    """How many a turn has, all aimed before any lands, if not a `salvo`."""
    commanders: bool = False
    """Does each side that has no commander choose one?"""
    sea: str = OPEN_SEA
    """One of the `SEAS`. Any land is on the board."""
    ice: frozenset[Cell] = frozenset()
    """On both oceans. A ship can lie under it, and it stops the first shot there."""
    puzzle: bool = False
    """Are the ship cells in each line counted for the player? Any miss then loses."""
    drill: bool = False
    """As in Practice: any of the ships may be placed, every shot counts, and nobody wins."""

    def force(self, player: int = 0) -> Force:
        return self.forces[player % len(self.forces)]

    def with_force(self, player: int, **changes: Any) -> "Rules":
        forces = [self.force(0), self.force(1)]
        forces[player] = replace(forces[player], **changes)
        return replace(self, forces=tuple(forces))

    def with_fleet(self, fleet: Fleet) -> "Rules":
        """For both sides, with nothing else."""
        return replace(self, forces=(Force(fleet),))

    def without_commanders(self) -> "Rules":
        forces = dict.fromkeys(replace(force, commander=None) for force in self.forces)
        return replace(self, forces=tuple(forces))

    @property
    def fleet(self) -> Fleet:
        """The first side's."""
        return self.forces[0].fleet

    @property
    def has_commanders(self) -> bool:
        return any(force.commander for force in self.forces)

    @property
    def has_guns(self) -> bool:
        return bool(self.forces[-1].guns)

    @property
    def waters(self) -> Sea:
        return sea_of(self.sea, self.has_guns)

    def twists(self, force: Force) -> tuple[Twist, ...]:
        """All that follow its shots. A puzzle has no weather, which would miss for the player."""
        weather = (FULL_LINES,) if self.puzzle else self.waters.twists
        return weather + ((FINDS,) if force.cover or force.mounted else ()) + force.twists

    @property
    def several_shots(self) -> bool:
        """Can a turn have more than one?"""
        return self.salvo or self.shots > 1

    @staticmethod
    def named(name: str) -> "Rules":
        """Raises ValueError if there is no such rule set."""
        if name not in RULE_SETS:
            raise ValueError(f"{name!r} is not one of {list(RULE_SETS)}")
        return RULE_SETS[name]


RULE_SETS = {
    "standard": Rules(),
    "echo": Rules(echo=True),
    "commanders": Rules(commanders=True),
    "salvo": Rules(salvo=True),
    "russian": Rules(touching=False, marks_water=True, hit_again=True).with_fleet(_RUSSIAN),
    "boxed": Rules(names_hits=True).with_fleet(_BOXED),
    "german": Rules(touching=False, hit_again=True).with_fleet(_GERMAN),
    "junior": Rules(Board(6, 6), touching=False, marks_water=True).with_fleet(_JUNIOR),
    "slow": Rules(echo=True, shots=3),
}


def rule_set_of(rules: Rules) -> str | None:
    """The name of a rule set that has these switches, and this board if it has its own.

    Echo can be added to any.
    """
    size = Board(rules.board.rows, rules.board.cols)
    alike = [
        name
        for name, known in RULE_SETS.items()
        if replace(rules, board=known.board, forces=known.forces, sea=OPEN_SEA)
        == replace(known, echo=rules.echo or known.echo)
        and known.board in (Board(), size)
    ]

    def closeness(name: str) -> tuple[bool, bool]:
        return RULE_SETS[name].fleet == rules.fleet, RULE_SETS[name].echo

    return max(alike, key=closeness, default=None)
