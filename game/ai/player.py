"""A level's whole turn: torpedoes, or a commander's ability."""

from random import Random

from numpy.random import default_rng

from game.ai import spending
from game.ai.admiral import best_salvo, weigh
from game.ai.habits import Habits
from game.ai.levels import shooter, studied_admiral
from game.ai.spending import Hand, Policy
from game.rules import Chart
from game.rules.moves import Strike, Volley
from game.rules.thinking import Thinking

_IMPULSES = {"cadet": spending.on_a_whim, "mate": spending.by_rule_of_thumb}
_POLICIES = {"captain": spending.when_it_suits, "admiral": spending.when_worth_it}


class Player:
    def __init__(self, level: str, seed: int, habits: Habits | None = None) -> None:
        """Only the admiral can use `habits`."""
        self._level, self._habits = level, habits
        self._shooter = studied_admiral(habits, seed) if habits else shooter(level, seed)
        self._rng = default_rng(Random(seed).getrandbits(63))
        self.judge: Policy | None = _POLICIES.get(level)

    def think(self, chart: Chart, shots: int, hand: Hand) -> Thinking[Volley | Strike]:
        if hand.ready and self.judge:
            worth = yield from weigh(chart, self._rng, self._habits)
            yield
            if strike := self.judge(worth, hand):
                return strike
            if self._level == "admiral" and not chart.spotted:  # it need not weigh twice
                return Volley(tuple((yield from best_salvo(worth, shots, self._rng))))
        cells = yield from self._shooter.think(chart, shots)
        impulse = _IMPULSES.get(self._level) if hand.ready else None
        return (impulse and impulse(chart, hand, cells[0], self._rng)) or Volley(tuple(cells))
