"""Arcade as the first release had it, so that a run saved then can be finished."""

from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, NamedTuple, Self

from game.modes.arcade import Arcade
from game.modes.arcade.run import SEEDS
from game.modes.arcade.top_ten import Waves
from game.play.mode import Card, Ending, Kind, Offer, Played
from game.rules import Board, Rules
from game.rules.content.seas import scattered
from game.rules.content.weapons import AIR_STRIKE, DEPTH_CHARGE, SONAR, WEAPONS, Weapon
from game.rules.game import Outcome
from game.rules.record import Record
from game.rules.rule_sets import BATTLESHIP, CARRIER, CRUISER, DESTROYER, SUBMARINE
from game.rules.ships import fleet_of
from game.rules.side import Side
from game.words.commanders import tool_name, tool_summary
from game.words.language import digits, tr, tr_count, tr_later


class Wave(NamedTuple):
    name: str
    rows: int
    cols: int
    lengths: tuple[int, ...]
    islands: int
    torpedoes: int


WAVES = (
    Wave(tr_later("The cove"), 6, 6, (3, 2), 0, 22),
    Wave(tr_later("The sound"), 7, 7, (4, 3, 2), 2, 13),
    Wave(tr_later("The skerries"), 8, 8, (4, 3, 3, 2), 5, 20),
    Wave(tr_later("The strait"), 8, 10, (5, 4, 3, 2), 5, 17),
    Wave(tr_later("The flagship"), 10, 10, (7, 4, 3, 3, 2), 6, 21),
    Wave(tr_later("The archipelago"), 10, 10, (5, 4, 3, 3, 2), 10, 18),
    Wave(tr_later("The convoy"), 10, 11, (5, 4, 4, 3, 3, 2), 6, 22),
    Wave(tr_later("The wolf pack"), 11, 11, (4, 3, 3, 3, 3, 3), 8, 26),
    Wave(tr_later("The open sea"), 11, 12, (5, 5, 4, 4, 3, 2), 4, 27),
    Wave(tr_later("The armada"), 12, 12, (7, 5, 4, 4, 3, 3, 2), 8, 30),
)
"""After the last, the final five come round again with fewer torpedoes each time."""
_LAP = 5
_FEWER_EACH_LAP = 6
BOUNTY = 2
_SHIPS = {
    ship[0]: ship for ship in ((7, "Flagship", "carrier"), CARRIER, BATTLESHIP, DESTROYER, CRUISER)
}


class Reward(NamedTuple):
    torpedoes: int = 0
    weapons: tuple[Weapon, ...] = ()


_TORPEDOES = Reward(torpedoes=9)
_ARMS = (SONAR,) * 3, (DEPTH_CHARGE,) * 2, (AIR_STRIKE,) * 2


def rewards(wave: int) -> tuple[Reward, ...]:
    """The three on offer after a wave. They follow from its number, so a resume cannot reroll."""
    return _TORPEDOES, *(Reward(weapons=_ARMS[n % len(_ARMS)]) for n in (wave - 1, wave))


def wave_plan(wave: int) -> Wave:
    if wave <= len(WAVES):
        return WAVES[wave - 1]
    lap, step = divmod(wave - len(WAVES) - 1, _LAP)
    plan = WAVES[step - _LAP]
    return plan._replace(torpedoes=max(1, plan.torpedoes - _FEWER_EACH_LAP * (lap + 1)))


def wave_rules(wave: int, rng: Random) -> Rules:
    """A wave with nothing carried into it."""
    plan = wave_plan(wave)
    ships = [_SHIPS[length] for length in plan.lengths]
    for index in [index for index, ship in enumerate(ships) if ship == DESTROYER][1::2]:
        ships[index] = SUBMARINE
    board = Board(plan.rows, plan.cols)
    board = replace(board, islands=frozenset(scattered(board, plan.islands, rng)))
    return Rules(board, fleet_of(ships), torpedoes=plan.torpedoes, bounty=BOUNTY)


@dataclass(frozen=True, kw_only=True)
class OldArcade(Waves):
    id = "arcade"

    @classmethod
    def restore(cls, record: Record, private: dict[str, Any]) -> Self:
        return cls(record.rules, record.seats, wave=int(record.variant))

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return WEAPONS

    @property
    def subtitle(self) -> str:
        name = tr(wave_plan(self.wave).name)
        return tr("Wave {wave}: {name}", wave=self.wave, name=name)

    def briefing(self, played: Played) -> str:
        return tr_count(
            "Wave {wave}. Sink every ship; each one earns {count} torpedo.",
            "Wave {wave}. Sink every ship; each one earns {count} torpedoes.",
            self.rules.bounty,
            wave=self.wave,
        )

    @property
    def variant(self) -> str:
        return str(self.wave)

    def ending(self, played: Played) -> Ending:
        ending, sunk = super().ending(played), len(played.game.sides[0].sunk)
        ships = len(self.rules.fleet)
        return replace(
            ending,
            headline=tr("Run over"),
            summary=tr("Nothing is left to fire. The run ends in wave {wave}.", wave=self.wave),
            facts=[
                (tr("Waves cleared"), str(self.wave - 1)),
                (tr("Sunk this wave"), tr("{sunk} of {ships}", sunk=sunk, ships=ships)),
            ],
            steps=[self.last_step(played)],
        )

    def offer(self, played: Played) -> Offer | None:
        if played.outcome is not Outcome.WON:
            return None
        side, plan = played.game.sides[0], wave_plan(self.wave + 1)
        points, spare, name = digits(side.score), side.torpedoes or 0, tr(plan.name)
        note = (
            tr_count("{points} point.", "{points} points.", side.score, points=points),
            tr_count("{count} torpedo to carry over.", "{count} torpedoes to carry over.", spare),
            tr("Choose one reward."),
        )
        ahead = (
            tr_count(
                "Next: {name}, {rows} × {columns}, with {count} ship.",
                "Next: {name}, {rows} × {columns}, with {count} ships.",
                len(plan.lengths),
                name=name,
                rows=plan.rows,
                columns=plan.cols,
            ),
            tr_count(
                "It brings {count} more torpedo.",
                "It brings {count} more torpedoes.",
                plan.torpedoes,
            ),
        )
        title = tr("Wave {wave} cleared", wave=self.wave)
        cards = [self._card(side, reward, played.slot.id) for reward in rewards(self.wave)]
        return Offer(title, " ".join(note), " ".join(ahead), cards)

    def _card(self, side: Side, reward: Reward, saved: int | None) -> Card:
        weapon = reward.weapons[0] if reward.weapons else None
        if weapon:
            name = tool_name(weapon) + f" ×{len(reward.weapons)}"
            summary, held = tool_summary(weapon), side.arsenal.count(weapon)
        else:
            name = tr_count("{count} torpedo", "{count} torpedoes", reward.torpedoes)
            summary = tr("Torpedoes are life: with nothing left to fire, the run ends.")
            held = side.torpedoes or 0
        take = partial(self.next_wave, side, reward, saved)
        return Card(weapon, name, summary, tr("You have {number}.", number=held), take)

    def next_wave(self, side: Side, reward: Reward, saved: int | None, rng: Random) -> "OldArcade":
        rules = wave_rules(self.wave + 1, rng)
        torpedoes = (rules.torpedoes or 0) + (side.torpedoes or 0) + reward.torpedoes
        arsenal = (*side.arsenal, *reward.weapons)
        rules = replace(rules, torpedoes=torpedoes, arsenal=arsenal, opening_score=side.score)
        return OldArcade(rules, wave=self.wave + 1, follows=saved)

    def next_game(self, finished: bool, rng: Random) -> Kind:
        return Arcade.new(rng.randrange(SEEDS))
