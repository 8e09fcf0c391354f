"""The skill shown in past games. Each is reviewed once, and the store keeps the figure."""

from statistics import fmean

from game.play.review import Review
from game.rules.thinking import Thinking
from game.store import Store, history
from game.store.history import SavedGame


class Skills:
    """A run is one game, in which each wave counts by its shots."""

    def __init__(self, store: Store, games: list[SavedGame]) -> None:
        """`games` are latest first. Advice is no skill, so assisted ones are left out."""
        self._store = store
        finished = (game for game in games if game.state != "open" and game.counts)
        self._games = [game for game in finished if not game.assisted]
        self.curve: list[float] = []
        """As far as it is known, oldest first."""

    def thinking(self) -> Thinking[bool]:
        for game in self._games:
            skill = yield from skill_of(self._store, game.id)
            if skill is not None:
                self.curve.insert(0, skill)
        return True


def skill_of(store: Store, game: int) -> Thinking[float | None]:
    """None if no turn could be judged."""
    skills, shots = [], []
    for wave in history.waves(store, game):
        skill = wave.skill
        if skill is None and wave.shots and (saved := store.load(wave.id)):
            review = Review(saved.record, wave.seat)
            yield from review.judging()
            if (skill := review.skill()) is not None:
                store.rate(wave.id, skill)
        if skill is not None and wave.shots:
            skills.append(skill)
            shots.append(wave.shots)
    return fmean(skills, shots) if skills else None
