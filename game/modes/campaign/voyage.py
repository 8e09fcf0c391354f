"""How far a player has come through the missions."""

from game.modes.campaign.former import FORMER
from game.modes.campaign.missions import Mission, missions
from game.store import Store

STARS_A_MISSION = 3


def star_award(mission: str, star: int) -> str:
    """Its name in the store. Star 0 is the win."""
    return f"star {mission} {star}"


def pennant_award(mission: str) -> str:
    """For a win on the harder voyage."""
    return f"pennant {mission}"


class Voyage:
    """Raises FileError if a mission cannot be read."""

    def __init__(self, store: Store) -> None:
        self.missions = missions()
        self._awards = store.awards()

    def stars(self, mission: str) -> list[bool]:
        """Each is kept once won, so they need not all come from one game."""
        return [star_award(mission, star) in self._awards for star in range(STARS_A_MISSION)]

    def is_won(self, mission: str) -> bool:
        return self.stars(mission)[0]

    def has_pennant(self, mission: str) -> bool:
        return pennant_award(mission) in self._awards

    def is_open(self, mission: Mission) -> bool:
        """A sea that has been won in, on any voyage, can always be entered."""
        sea = mission.rules.sea
        entrance = f"sea {sea}" in self._awards and mission is self.in_sea(sea)[0]
        return entrance or not mission.after or any(map(self.is_won, (mission.id, *mission.after)))

    @property
    def finale(self) -> Mission:
        return [mission for mission in self.missions.values() if mission.boss][-1]

    @property
    def is_over(self) -> bool:
        return self.is_won(self.finale.id)

    @property
    def former_wins(self) -> list[str]:
        return [id for id in FORMER if self.is_won(id)]

    @property
    def refits_earned(self) -> int:
        """One for each win. The former voyage was longer, so three of its wins bring two."""
        return sum(map(self.is_won, self.missions)) + (2 * len(self.former_wins) + 2) // 3

    def in_sea(self, sea: str) -> list[Mission]:
        return [mission for mission in self.missions.values() if mission.rules.sea == sea]

    def suggestion(self, harder: bool = False) -> Mission:
        """The next battle on; then any mission that was passed by; then any with a star left."""
        every = list(self.missions.values())
        if harder:
            battles = [each for each in every if each.rules.has_guns and self.is_open(each)]
            return min(battles, key=lambda each: self.has_pennant(each.id))
        furthest = max((n for n, each in enumerate(every) if self.is_won(each.id)), default=0)
        onward = [each for each in every[furthest:] + every if self.is_open(each)]
        return min(onward, key=lambda m: (self.is_won(m.id), all(self.stars(m.id)), m.rules.puzzle))
