"""Rules are data: all that a move does follows from one value."""

from dataclasses import dataclass, field, replace

from game.rules.board import Board, Cell
from game.rules.content.combos import COMBOS
from game.rules.content.perks import Perk
from game.rules.content.seas import OPEN_SEA, sea_of
from game.rules.content.weapons import Weapon
from game.rules.handicaps import HINT, Handicap, smaller
from game.rules.ships import Fleet, fleet_of
from game.rules.twists import FULL_LINES, Twist

CARRIER = 5, "Aircraft Carrier", "carrier"
BATTLESHIP = 4, "Battleship", "battleship"
DESTROYER = 3, "Destroyer", "destroyer"
SUBMARINE = 3, "Submarine", "submarine"
CRUISER = 2, "Cruiser", "cruiser"
STANDARD_FLEET = fleet_of([CARRIER, BATTLESHIP, CRUISER, DESTROYER, SUBMARINE])
RUSSIAN_FLEET = fleet_of([BATTLESHIP, *[DESTROYER] * 2, *[CRUISER] * 3, *[(1, "Boat", "boat")] * 4])
BOXED_FLEET = fleet_of(
    [
        (5, "Carrier", "carrier"),
        BATTLESHIP,
        (3, "Cruiser", "cruiser"),
        SUBMARINE,
        (2, "Destroyer", "cruiser"),
    ]
)
GERMAN_FLEET = fleet_of([CARRIER, *[BATTLESHIP] * 2, *[DESTROYER] * 3, *[CRUISER] * 4])
JUNIOR_FLEET = fleet_of([DESTROYER, CRUISER, CRUISER])

TORPEDOES = 40
"""A hunt's, unless the player asks for more or fewer."""
MAX_TORPEDOES = 999
MAX_SHOTS = 9
DUEL_SWITCHES = "touching", "marks_water", "salvo", "hit_again", "names_hits", "shots", "commanders"
"""What tells one rule set from another. The network protocol uses these names too."""


@dataclass(frozen=True)
class Rules:
    """Get a set with `Rules.named`."""

    board: Board = field(default_factory=Board)
    fleet: Fleet = STANDARD_FLEET
    touching: bool = True
    """May ships lie side by side or corner to corner?"""
    marks_water: bool = False
    """Where ships may not touch: is the water round a wreck marked for the shooter?"""
    salvo: bool = False
    """One shot a turn for each own ship afloat, all aimed before any lands."""
    hit_again: bool = False
    """Does each hit earn another shot?"""
    free_repeats: bool = True
    """Is a repeated or off-board shot free? If not, it counts as a failed shot."""
    all_ships: bool = True
    """Must every ship of the fleet be placed?"""
    has_winner: bool = True
    """If not, the game may be stopped at will."""
    torpedoes: int | None = None
    """The shot budget, if there is one."""
    bounty: int = 0
    """Torpedoes earned by each sinking."""
    arsenal: tuple[Weapon, ...] = ()
    opening_score: int = 0
    names_hits: bool = False
    """Does every hit say which ship it is on?"""
    shots: int = 1
    """How many a turn has, all aimed before any lands, if not a `salvo`."""
    commanders: bool = False
    """Does each of two players have one, with abilities to spend a turn on?"""
    sea: str = OPEN_SEA
    """One of the `SEAS`. Any land is on the board."""
    split: int = 0
    """If not 0, the first player has only so many of the fleet's ships, and the second the rest."""
    vital: frozenset[int] = frozenset()
    """The numbers of ships whose sinking ends the game."""
    shown: frozenset[Cell] = frozenset()
    """Cells that are on the first player's chart from the start."""
    puzzle: bool = False
    """Are the ship cells in each line counted for the player, who loses by any miss?"""
    perks: tuple[Perk, ...] = ()
    combos: bool = False
    handicap: Handicap | None = None

    def shooting(self, player: int) -> "Rules":
        """Where the fleet is split, only the first player has stores and perks."""
        if self.handicap and self.handicap.player != player:
            return replace(self, handicap=None)
        if not (player and self.split):
            return self
        return replace(self, torpedoes=None, arsenal=(), opening_score=0, perks=(), combos=False)

    def of(self, player: int) -> "Rules":
        """With only the ships that this player places."""
        if self.handicap == ("fleet", 1 - player):
            return replace(self, fleet=smaller(self.fleet), handicap=None)
        if not self.split:
            return self
        fleet = self.fleet[self.split :] if player else self.fleet[: self.split]
        return replace(self, fleet=fleet, split=0)

    @property
    def twists(self) -> tuple[Twist, ...]:
        """A puzzle has no weather, which would miss for the player."""
        weather = (FULL_LINES,) if self.puzzle else sea_of(self.sea).twists
        hints = [HINT] if self.handicap and self.handicap.sort == "hints" else []
        return *weather, *self.perks, *COMBOS * self.combos, *hints

    @property
    def several_shots(self) -> bool:
        """Can a turn have more than one?"""
        return self.salvo or self.shots > 1

    @property
    def version(self) -> int:
        """The oldest version of the record and of the protocol that can hold these rules."""
        switches = self.names_hits, self.shots > 1, self.commanders, self.puzzle, self.combos
        extras = self.sea, self.split, self.vital, self.shown, self.perks, self.handicap
        return 2 if any(switches) or any(extras) else 1

    @staticmethod
    def named(name: str) -> "Rules":
        """Raises ValueError if there is no such rule set."""
        if name not in RULE_SETS:
            raise ValueError(f"{name!r} is not one of {list(RULE_SETS)}")
        return RULE_SETS[name]


RULE_SETS = {
    "standard": Rules(),
    "commanders": Rules(commanders=True),
    "salvo": Rules(salvo=True),
    "russian": Rules(fleet=RUSSIAN_FLEET, touching=False, marks_water=True, hit_again=True),
    "boxed": Rules(fleet=BOXED_FLEET, names_hits=True),
    "german": Rules(fleet=GERMAN_FLEET, touching=False, hit_again=True),
    "junior": Rules(Board(6, 6), JUNIOR_FLEET, touching=False, marks_water=True),
}


def rule_set_of(rules: Rules) -> str | None:
    """The name of the rule set that has these switches, and this board if it has its own."""
    for name, known in RULE_SETS.items():
        alike = all(getattr(known, switch) == getattr(rules, switch) for switch in DUEL_SWITCHES)
        if alike and known.board in (Board(), Board(rules.board.rows, rules.board.cols)):
            return name
    return None
