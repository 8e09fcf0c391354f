"""How far a player has come through the missions."""

from game.modes.campaign.missions import Mission, missions
from game.store import Store

STARS_A_MISSION = 3


def star_award(mission: str, star: int) -> str:
    """Its name in the store. Star 0 is the win."""
    return f"star {mission} {star}"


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

    def is_open(self, mission: Mission) -> bool:
        return not mission.after or any(map(self.is_won, (mission.id, *mission.after)))

    def in_sea(self, sea: str) -> list[Mission]:
        return [mission for mission in self.missions.values() if mission.rules.sea == sea]

    def suggestion(self) -> Mission:
        """The next one on; then any that was passed by; then any with a star left to win."""
        every = list(self.missions.values())
        furthest = max((n for n, each in enumerate(every) if self.is_won(each.id)), default=0)
        onward = [each for each in every[furthest:] + every if self.is_open(each)]
        return min(onward, key=lambda each: (self.is_won(each.id), all(self.stars(each.id))))
