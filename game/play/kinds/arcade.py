"""Arcade: a chain of hunts, each starting with what the last one left."""

from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, Self

from game.files.store import Filing, Store
from game.files.store.history import History, SavedGame
from game.play.kinds.kind import Card, Ending, Kind, Offer, Played, Step
from game.play.kinds.waves import Reward, rewards, wave_plan, wave_rules
from game.rules import Game
from game.rules.game import Outcome
from game.rules.record import Record
from game.rules.side import Side
from game.rules.weapons import WEAPONS
from game.words import phrases


def _torpedoes(number: int | None) -> str:
    return phrases.count(number or 0, "torpedo", "torpedoes")


@dataclass(frozen=True, kw_only=True)
class Arcade(Kind):
    id, title = "arcade", "Arcade"
    weapons = WEAPONS
    needs_window = True

    wave: int

    @classmethod
    def new(cls, rng: Random) -> Self:
        return cls(replace(wave_rules(1, rng), arsenal=WEAPONS), wave=1)

    @classmethod
    def restore(cls, record: Record, private: dict[str, Any]) -> Self:
        return cls(record.rules, record.seats, wave=int(record.variant))

    @property
    def subtitle(self) -> str:
        return f"Wave {self.wave}: {wave_plan(self.wave).name.lower()}"

    def briefing(self, played: Played) -> str:
        return f"Wave {self.wave}. Sink every ship; each one earns {_torpedoes(self.rules.bounty)}."

    @property
    def variant(self) -> str:
        return str(self.wave)

    def bonus(self, game: Game) -> int:
        """Spare torpedoes go on to the next wave."""
        return 0

    def filing(self, played: Played) -> Filing:
        """A cleared wave is still open, since its run is."""
        filing = super().filing(played)
        state = "open" if filing.state == "won" else filing.state
        return replace(filing, wave=self.wave, state=state)

    def ending(self, played: Played) -> Ending:
        ending, sunk = super().ending(played), len(played.game.sides[0].sunk)
        unsigned = played.slot.id in [run.id for run in top_ten(played.store) if not run.initials]
        return replace(
            ending,
            headline="Run over",
            summary=f"Nothing is left to fire. The run ends in wave {self.wave}.",
            facts=[
                ("Waves cleared", str(self.wave - 1)),
                ("Sunk this wave", f"{sunk} of {len(self.rules.fleet)}"),
            ],
            steps=[Step("sign", "Sign the top ten")] if unsigned else ending.steps,
        )

    def offer(self, played: Played) -> Offer | None:
        if played.outcome is not Outcome.WON:
            return None
        side, plan = played.game.sides[0], wave_plan(self.wave + 1)
        return Offer(
            f"Wave {self.wave} cleared",
            f"{side.score:,} points, and {_torpedoes(side.torpedoes)} to carry over."
            " Choose one reward.",
            f"Next: {plan.name.lower()}, {plan.rows} × {plan.cols}, with {len(plan.lengths)} ships."
            f" It brings {phrases.count(plan.torpedoes, 'more torpedo', 'more torpedoes')}.",
            [self._card(side, reward, played.slot.id) for reward in rewards(self.wave)],
        )

    def _card(self, side: Side, reward: Reward, saved: int | None) -> Card:
        take = partial(self.next_wave, side, reward, saved)
        if not reward.weapons:
            summary = "Torpedoes are life: with nothing left to fire, the run ends."
            return Card(
                None, _torpedoes(reward.torpedoes), summary, f"You have {side.torpedoes}.", take
            )
        weapon = reward.weapons[0]
        name, held = (
            f"{phrases.WEAPON_NAMES[weapon]} ×{len(reward.weapons)}",
            side.arsenal.count(weapon),
        )
        return Card(weapon, name, phrases.WEAPON_SUMMARIES[weapon], f"You have {held}.", take)

    def next_wave(self, side: Side, reward: Reward, saved: int | None, rng: Random) -> "Arcade":
        rules = wave_rules(self.wave + 1, rng)
        torpedoes = (rules.torpedoes or 0) + (side.torpedoes or 0) + reward.torpedoes
        arsenal = (*side.arsenal, *reward.weapons)
        rules = replace(rules, torpedoes=torpedoes, arsenal=arsenal, opening_score=side.score)
        return Arcade(rules, wave=self.wave + 1, follows=saved)

    def next_game(self, finished: bool, rng: Random) -> Kind:
        return Arcade.new(rng)


def top_ten(store: Store) -> list[SavedGame]:
    return History(store, Arcade.id).best(10)


def open_run(store: Store) -> SavedGame | None:
    """The latest run, if it is still going."""
    return next((run for run in History(store, Arcade.id).recent(1) if run.state == "open"), None)
