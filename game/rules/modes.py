"""A mode is data: every difference between two games is a field of one value."""

from dataclasses import dataclass, replace
from datetime import date

from game.rules.board import Board, Cell
from game.rules.notation import LETTER_NUMBER, ROW_COL, X_Y, Notation
from game.rules.ships import Fleet, Placement, fleet_of
from game.rules.weapons import Weapon

HUNT_TORPEDOES = 40
RANDOM_WATERS_TORPEDOES = 50
MAX_TORPEDOES = 999

STANDARD_FLEET = fleet_of(
    [(5, "Aircraft Carrier"), (4, "Battleship"), (2, "Cruiser"), (3, "Destroyer"), (3, "Submarine")]
)
RUSSIAN_FLEET = fleet_of(
    [(4, "Battleship"), *[(3, "Destroyer")] * 2, *[(2, "Cruiser")] * 3, *[(1, "Boat")] * 4]
)
CLASSIC_LAYOUT = (
    Placement(STANDARD_FLEET[0], Cell(0, 5), across=False),
    Placement(STANDARD_FLEET[1], Cell(7, 6), across=True),
    Placement(STANDARD_FLEET[2], Cell(1, 8), across=True),
    Placement(STANDARD_FLEET[3], Cell(4, 1), across=True),
    Placement(STANDARD_FLEET[4], Cell(7, 0), across=False),
)


@dataclass(frozen=True)
class Mode:
    name: str
    board: Board
    fleet: Fleet
    notation: Notation
    players: int = 1
    touching: bool = True
    """May ships lie side by side or corner to corner?"""
    marks_water: bool = False
    """Where ships may not touch: is the water round a wreck marked for the shooter?"""
    salvo: bool = False
    """One shot a turn for each own ship afloat, all aimed before any lands."""
    hit_again: bool = False
    """Does each hit earn another shot?"""
    torpedoes: int | None = None
    """The shot budget, if there is one."""
    player_places: bool = False
    free_repeats: bool = True
    """Is a repeated or off-board shot free? If not, it counts as a failed shot."""
    drill: bool = False
    """A drill has no winner: it may start with some ships, stop at will, and counts shots."""
    hints: bool = False
    """May the player ask for the odds and the best shot?"""
    classic: bool = False
    """Do the ships lie in `CLASSIC_LAYOUT`, which players come to know by heart?"""
    day: date | None = None
    """The date whose challenge this is."""
    wave: int = 0
    """Which wave of a run this is, from 1. Winning one leads to the next."""
    opening_score: int = 0
    bounty: int = 0
    """Torpedoes earned by each sinking."""
    islands: frozenset[Cell] = frozenset()
    arsenal: tuple[Weapon, ...] = ()

    def torpedoes_left(self, sunk: int, fired: int) -> int | None:
        return None if self.torpedoes is None else self.torpedoes + self.bounty * sunk - fired


DUEL_SWITCHES = "touching", "marks_water", "salvo", "hit_again"
"""What tells one rule set from another. The network protocol uses these names too."""

_DUEL = Mode(
    "Duel", Board(), STANDARD_FLEET, LETTER_NUMBER, players=2, player_places=True, hints=True
)
RULE_SETS = {
    "standard": _DUEL,
    "salvo": replace(_DUEL, salvo=True),
    "russian": replace(
        _DUEL, fleet=RUSSIAN_FLEET, touching=False, marks_water=True, hit_again=True
    ),
}


def hunt(*, classic: bool = True, torpedoes: int = HUNT_TORPEDOES) -> Mode:
    """Sink five hidden ships before the torpedoes run out."""
    if not 1 <= torpedoes <= MAX_TORPEDOES:
        raise ValueError(f"a hunt has 1 to {MAX_TORPEDOES} torpedoes")
    return Mode(
        "Hunt",
        Board(),
        STANDARD_FLEET,
        ROW_COL,
        torpedoes=torpedoes,
        classic=classic,
        hints=True,
    )


def practice(board: Board, fleet: Fleet) -> Mode:
    """Place a fleet, then shoot at it."""
    return Mode("Practice", board, fleet, X_Y, player_places=True, free_repeats=False, drill=True)


def hotseat(duel: Mode) -> Mode:
    """A duel's rules, for two people at one screen."""
    return replace(duel, name="Hotseat", hints=False)


def rule_set_of(mode: Mode) -> str | None:
    """The name of the rule set whose switches `mode` has, whatever its board and fleet."""

    def switches(of: Mode) -> tuple[bool, ...]:
        return tuple(getattr(of, name) for name in DUEL_SWITCHES)

    return next(
        (name for name, known in RULE_SETS.items() if switches(known) == switches(mode)), None
    )
