"""What a run gains between waves: a card of the player's choice, and the prize for a route."""

from collections import Counter
from typing import NamedTuple

from game.modes.arcade.run import Run
from game.modes.arcade.waves import plan_of
from game.rules.content.armoury import WEAPONS
from game.rules.content.perks import PERKS
from game.rules.side import Side
from game.rules.twists import Perk
from game.rules.weapons import Weapon
from game.words.language import tr_data

ARMOURY = tuple(WEAPONS[id] for id in ("sonar", "depth-charge", "air-strike", "homing-torpedo"))
CARRIED = 5
"""The most spare torpedoes that go on to the next wave."""
MOST_WEAPONS = 9
MOST_PERKS = 5
SPARE_POINTS = 100


class Prize(NamedTuple):
    perk: Perk | None = None
    weapons: tuple[Weapon, ...] = ()
    replaces: Perk | None = None

    @property
    def name(self) -> str:
        if self.perk:
            return tr_data(self.perk.name)
        return listed(self.weapons)


def listed(weapons: tuple[Weapon, ...]) -> str:
    return ", ".join(
        f"{tr_data(weapon.name)} ×{count}" for weapon, count in Counter(weapons).items()
    )


class Stores(NamedTuple):
    """What goes on from one wave to the next."""

    torpedoes: int = 0
    weapons: tuple[Weapon, ...] = ()
    perks: tuple[Perk, ...] = ()
    score: int = 0

    def given(self, prize: Prize) -> "Stores":
        """With a full rack, the oldest weapons make way."""
        weapons = (*self.weapons, *prize.weapons)[-MOST_WEAPONS:]
        held = tuple(perk for perk in (*self.perks, prize.perk) if perk and perk != prize.replaces)
        return self._replace(weapons=weapons, perks=held)

    def pushed_out(self, prize: Prize) -> tuple[Weapon, ...]:
        return (*self.weapons, *prize.weapons)[:-MOST_WEAPONS]

    def topped_up(self) -> "Stores":
        """With what its perks bring to each wave, as far as there is room."""
        brought = (weapon for perk in self.perks for weapon in perk.weapons)
        return self._replace(weapons=(*self.weapons, *brought)[:MOST_WEAPONS])


def left_over(side: Side) -> Stores:
    """Torpedoes that cannot be carried become points."""
    spare = side.torpedoes or 0
    kept = min(spare, CARRIED + sum(perk.carries for perk in side.force.perks))
    return Stores(kept, side.arsenal, side.force.perks, side.score + SPARE_POINTS * (spare - kept))


def _perks(run: Run, purpose: object, held: tuple[Perk, ...]) -> list[Prize]:
    shuffled = run.dice(purpose).sample(list(PERKS.values()), len(PERKS))
    return [Prize(perk) for perk in shuffled if perk not in held]


def _weapons(run: Run, purpose: object, count: int) -> Prize:
    return Prize(weapons=(run.dice(purpose).choice(ARMOURY),) * count)


def prize_for(run: Run, held: tuple[Perk, ...]) -> Prize:
    """For clearing its latest wave. Only a risk can bring a perk."""
    leg = run.route[-1]
    if not plan_of(leg).risky:
        return _weapons(run, leg, 1)
    if len(held) < MOST_PERKS and run.dice((leg, "prize")).randrange(2):
        return _perks(run, leg, held)[0]
    return _weapons(run, leg, 3)


def cards(run: Run, held: tuple[Perk, ...]) -> list[Prize]:
    """Two perks, and some weapons. With no room for another perk, each is offered as a trade."""
    perks = _perks(run, "cards", held)[:2]
    if len(held) >= MOST_PERKS:
        trades = zip(perks, run.dice("trades").sample(held, 2), strict=True)
        perks = [prize._replace(replaces=old) for prize, old in trades]
    return [*perks, _weapons(run, "arms", 3)]
