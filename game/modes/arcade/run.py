"""The story of a run so far, which each of its battles carries in its record."""

import re
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.modes.arcade.kits import KITS, TIERS, Tier, tier_of
from game.play.refits import room_for
from game.rules.content.refits import REFITS, Refit
from game.rules.force import Force
from game.rules.refitting import force_of

SEEDS = 10**6
PORT = "port"
SEAS_A_RUN, LEGS_A_SEA = 3, 5
_MORE_HULL, _FIRST_BERTHS, _MOST_BERTHS = 6, 3, 5
_LEGS = r"((?: [a-z]*:[a-z]+(?::[0-2]!?)?)+)"
_TEXT = rf"(\d{{1,12}}) ([a-z]+) tier (\d) score (\d{{1,15}}) damage (\d\d?) via{_LEGS} with(.*)"
_FORMER_TEXT = rf"(\d{{1,12}}) best \d{{1,12}} in \d{{1,4}}{_LEGS}"


class Leg(NamedTuple):
    sea: str
    who: str
    """A rival, a boss or the `PORT`; or under earlier rules, the sort of wave."""
    row: int | None = None
    """On the chart. A wave under earlier rules was on none."""
    hard: bool = False

    def __str__(self) -> str:
        place = "" if self.row is None else f":{self.row}{'!' if self.hard else ''}"
        return f"{self.sea}:{self.who}{place}"

    @classmethod
    def parse(cls, text: str) -> "Leg":
        sea, who, *place = text.split(":")
        return cls(sea, who, int(place[0][0]) if place else None, text.endswith("!"))


class Run(NamedTuple):
    seed: int
    commander: str = "lion"
    tier: int = 1
    score: int = 0
    damage: int = 0
    route: tuple[Leg, ...] = ()
    refits: tuple[Refit, ...] = ()

    @property
    def battles(self) -> list[Leg]:
        return [leg for leg in self.route if leg.who != PORT]

    @property
    def former_waves(self) -> int:
        """Those that it sailed under earlier rules."""
        return sum(leg.row is None for leg in self.route)

    @property
    def depth(self) -> int:
        """Legs behind it. A run from earlier rules joins the chart in the sea that it reached."""
        skipped = min(SEAS_A_RUN - 1, self.former_waves // LEGS_A_SEA) * LEGS_A_SEA
        return skipped + len(self.route) - self.former_waves

    @property
    def changes(self) -> Tier:
        return tier_of(self.tier)

    @property
    def most_hull(self) -> int:
        more = _MORE_HULL + KITS[self.commander].hull
        return force_of(self.refits).endurance + more

    @property
    def hull(self) -> int:
        return max(1, self.most_hull - self.damage)

    @property
    def force(self) -> Force:
        force = force_of(self.refits)
        charge = force.first_charge + self.changes.charge
        return replace(force, endurance=self.hull, first_charge=charge)

    def mended(self, hull: int) -> "Run":
        return self._replace(damage=max(0, self.damage - hull))

    def room(self, sort: str) -> int:
        """For refits of one sort. Each boss leaves room for another perk."""
        berths = min(_MOST_BERTHS, _FIRST_BERTHS + self.depth // LEGS_A_SEA)
        return room_for(sort, self.refits, berths)

    def given(self, new: Refit, goes: Refit | None = None) -> "Run":
        """An upgrade goes with its card."""
        gone = goes and (goes.improves or goes.id)
        held = (each for each in (*self.refits, new) if gone not in (each.id, each.improves))
        return self._replace(refits=tuple(held))

    def dice(self, *purpose: object) -> Random:
        """The same for the same seed and purpose, so that nothing can be rerolled."""
        return Random(self.lot(*purpose))

    def lot(self, *purpose: object) -> str:
        return " ".join(map(str, (self.seed, *purpose)))

    def __str__(self) -> str:
        legs, refits = " ".join(map(str, self.route)), " ".join(each.id for each in self.refits)
        figures = f"tier {self.tier} score {self.score} damage {self.damage}"
        return f"{self.seed} {self.commander} {figures} via {legs} with {refits}".strip()

    @classmethod
    def parse(cls, text: str) -> "Run":
        """Raises ValueError."""
        if former := re.fullmatch(_FORMER_TEXT, text):
            return cls(int(former[1]), route=tuple(map(Leg.parse, former[2].split())))
        found = re.fullmatch(_TEXT, text)
        if not (found and found[2] in KITS and 1 <= int(found[3]) <= len(TIERS)):
            raise ValueError(text)
        seed, commander, tier, score, damage, legs, ids = found.groups()
        if not REFITS.keys() >= set(ids.split()):
            raise ValueError(text)
        route, refits = tuple(map(Leg.parse, legs.split())), tuple(REFITS[id] for id in ids.split())
        return cls(int(seed), commander, int(tier), int(score), int(damage), route, refits)
