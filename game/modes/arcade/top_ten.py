"""What runs have in common, whichever release began them: each wave is a game of its own."""

from dataclasses import dataclass, replace

from game.play.mode import Kind, Listing, Played, Step
from game.rules import Game
from game.store import Filing, Store, history
from game.store.history import History, SavedGame
from game.words.language import tr, tr_later
from game.words.notation import EITHER


@dataclass(frozen=True, kw_only=True)
class Waves(Kind):
    title = tr_later("Arcade")
    notation = EITHER
    needs_window = True

    wave: int

    def would_count(self, store: Store) -> bool:
        """A run's score builds on every wave of it."""
        return not self.follows or all(wave.counts for wave in history.waves(store, self.follows))

    def bonus(self, game: Game) -> int:
        """Spare torpedoes go on to the next wave."""
        return 0

    def filing(self, played: Played) -> Filing:
        """A cleared wave is still open, since its run is."""
        filing = super().filing(played)
        state = "open" if filing.state == "won" else filing.state
        return replace(filing, wave=self.wave, state=state, level="")

    @classmethod
    def listing(cls, game: SavedGame) -> Listing:
        """Every run ends in a loss, and the shots are only its last wave's."""
        state = "over" if game.state == "lost" else game.state
        shots = "" if state == "over" else super().listing(game).shots
        progress, rival = tr("wave {wave}", wave=game.wave), tr("Wave {wave}", wave=game.wave)
        return Listing(state, progress, rival, shots, game.wave)

    def last_step(self, played: Played) -> Step:
        unsigned = [run.id for run in top_ten(played.store, self.id) if not run.initials]
        if played.slot.id in unsigned:
            return Step("sign", tr("Sign the top ten"))
        return Step("again", tr("Play again"))


def top_ten(store: Store, kind: str) -> list[SavedGame]:
    return History(store, kind).best(10)
