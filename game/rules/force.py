"""What one side brings to a game. A handicap, a boss and an Arcade build are all just forces."""

from dataclasses import dataclass

from game.rules.board import Cell
from game.rules.bodies import Body
from game.rules.content.armoury import BOSSES, WEAPONS
from game.rules.guns import Battery
from game.rules.ships import Fleet, Ship
from game.rules.twists import Perk, Twist
from game.rules.weapons import Ability, Commander, Defence, Weapon


@dataclass(frozen=True)
class Force:
    """Records hold its fields by name, and leave out defaults, so neither can change."""

    fleet: Fleet
    vital: frozenset[int] = frozenset()
    """The numbers of those of its ships whose sinking ends the game."""
    commander: Commander | None = None
    arsenal: tuple[Weapon, ...] = ()
    """Each can be used once, for no charge."""
    twists: tuple[Twist, ...] = ()
    torpedoes: int | None = None
    """The shot budget, if there is one."""
    bounty: int = 0
    """Torpedoes earned by each sinking."""
    score: int = 0
    shown: frozenset[Cell] = frozenset()
    """Cells that are on its chart from the start."""
    shaped: frozenset[Cell] = frozenset()
    """In a puzzle, those of them that also show which part of a ship they are."""
    turns: int = 1
    """How many it has for each of the other side's."""
    extra_turn_after: int = 0
    """Every so many of its own, it has another."""
    scouts: int = 0
    """How many ships it has spotted a cell of, at the start. Guns look for a vital one first."""

    # A rival that has guns fires nothing else.
    guns: tuple[Battery, ...] = ()
    haste: int = 0
    """By how many turns they reload sooner."""
    body: Body | None = None
    """If it is a boss. Its fleet is then the body's parts."""

    # What a fleet brings against guns.
    mounted: tuple[Ability, ...] = ()
    endurance: int = 0
    """If it does not fight to its last ship, the hits that end the game. Players call it hull."""
    first_charge: int = 0
    cover: int = 0
    """What that costs in charge, if it can cover at all."""
    stagger: int = 0
    """How many turns a torpedo's hit puts a gun back by, besides the usual one."""
    shock: int = 0
    """How many turns a torpedo's sinking puts every gun back by."""
    foresight: int = 0
    """By how many turns guns take aim sooner."""
    retort: int = 0
    """How many covers in a battle spot a cell of the gun's ship."""

    @property
    def abilities(self) -> tuple[Ability, ...]:
        held = tuple(Ability(weapon) for weapon in WEAPONS.values() if weapon in self.arsenal)
        return held + self.mounted + (self.commander.abilities if self.commander else ())

    def carrier(self, ability: Ability) -> Ship | None:
        """The ship that it goes down with. A smaller fleet is counted round again."""
        if ability.carried_by is None:
            return None
        return self.fleet[ability.carried_by % len(self.fleet)]

    @property
    def boss(self) -> str:
        """Its id, if it is one: with a body, or as a fleet's commander."""
        boss = self.body or self.commander
        return boss.id if boss and boss.id in BOSSES else ""

    @property
    def defence(self) -> Defence | None:
        return next((a.weapon for a in self.abilities if isinstance(a.weapon, Defence)), None)

    @property
    def perks(self) -> tuple[Perk, ...]:
        """Each once, though an upgraded one acts twice."""
        return tuple(dict.fromkeys(twist for twist in self.twists if isinstance(twist, Perk)))
