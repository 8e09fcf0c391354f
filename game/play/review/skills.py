"""The skill shown in past games. Each is reviewed once, and the store keeps the figure."""

from collections.abc import Generator

from game.files.store import Store
from game.files.store.history import SavedGame
from game.play.review import Review


class Skills:
    def __init__(self, store: Store, games: list[SavedGame]) -> None:
        """`games` are latest first. Advice is no skill, so assisted ones are left out."""
        self._store = store
        finished = (game for game in games if game.state != "open" and game.shots)
        self._skills = {game.id: game.skill for game in finished if not game.assisted}

    @property
    def curve(self) -> list[float]:
        """As far as it is known, oldest first."""
        return [skill for skill in reversed(self._skills.values()) if skill is not None]

    def thinking(self) -> Generator[None, None, bool]:
        for game, known in self._skills.items():
            if known is None and (saved := self._store.load(game)):
                review = Review(saved.record)
                yield from review.judging()
                if (skill := review.skill()) is not None:
                    self._skills[game] = skill
                    self._store.rate(game, skill)
        return True
