"""When each level uses an ability. It knows its chart, and its own ships and charge."""

from collections.abc import Callable
from typing import NamedTuple

from numpy.random import Generator

from game.ai.admiral import Worth
from game.ai.strikes import Prospects
from game.rules import Cell, Chart, Game
from game.rules.moves import Strike
from game.rules.position import Option
from game.rules.ships import Ship
from game.rules.side import MAX_CHARGE
from game.rules.weapons import Defence, Weapon

_CADET_WHIM = 0.35
_LEAST_PRICE = 0.2  # the turns that a charge is worth, whatever there is to spend it on
_ENDGAME = 6  # with fewer cells left to hit, there is less and less to save for
_BEING_SEEN = 1.0
_RISK = 0.5  # of saving for an ability whose ship has been found


class Hand(NamedTuple):
    options: tuple[Option, ...]
    """The weapons that are left to fire."""
    charge: int
    found: frozenset[Ship] = frozenset()
    """Its ships that the other side has hit, or spotted."""

    @property
    def ready(self) -> list[Weapon]:
        return [option.weapon for option in self.options if option.ready]


def hand_of(game: Game) -> Hand:
    """For the player whose turn it is."""
    player, seen = game.turn, game.chart(game.rival(game.turn)).occupied
    options = (o for o in game.options(player) if o.left and not isinstance(o.weapon, Defence))
    found = (each.ship for each in game.oceans[player].layout if seen.intersection(each.cells))
    return Hand(tuple(options), game.sides[player].charge, frozenset(found))


# The two lowest levels aim an ability where they were about to send a torpedo.


def on_a_whim(chart: Chart, hand: Hand, cell: Cell, rng: Generator) -> Strike | None:
    wanted = [weapon for weapon in hand.ready if rng.random() < _CADET_WHIM]
    return _any_of(wanted, chart, cell, rng)


def by_rule_of_thumb(chart: Chart, hand: Hand, cell: Cell, rng: Generator) -> Strike | None:
    return _any_of(_suited(hand, bool(chart.occupied)), chart, cell, rng)


def _suited(hand: Hand, chasing: bool) -> list[Weapon]:
    """One sort for finding a ship, and another for finishing it."""
    return [weapon for weapon in hand.ready if weapon.finishes == chasing]


def _any_of(wanted: list[Weapon], chart: Chart, cell: Cell, rng: Generator) -> Strike | None:
    in_a_row = any(hit.row == cell.row for hit in chart.occupied)
    across = in_a_row if chart.occupied else bool(rng.integers(2))
    usable = [weapon for weapon in wanted if weapon.footprint(chart, cell, across)]
    if not usable:
        return None
    weapon = usable[rng.integers(len(usable))]
    return Strike(weapon, cell, across or not weapon.turns)


# The two highest aim each one where it does most.

Policy = Callable[[Worth, Hand], Strike | None]


def when_it_suits(worth: Worth, hand: Hand) -> Strike | None:
    """The rule of thumb, with the best aim. It never saves up."""
    prospects, chasing = Prospects(worth), bool(worth.candidates.chart.occupied)
    found = filter(None, map(prospects.best, _suited(hand, chasing)))
    return max(found, key=lambda best: best[0], default=(0, None))[1]


def when_worth_it(worth: Worth, hand: Hand) -> Strike | None:
    """Only if it gains more than a torpedo would, and more than its charge could buy later."""
    prospects, chart = Prospects(worth), worth.candidates.chart
    gains = {}
    for option in hand.options:
        weapon = option.weapon
        if best := prospects.best(weapon):
            seen = _BEING_SEEN if weapon.gives_away and option.ship not in hand.found else 0
            gains[option] = best[0] - seen - prospects.torpedo, best[1]
    # A torpedo would have earned a charge, so an ability costs one more than its price.
    rates = {option: gain / (option.cost + 1) for option, (gain, _) in gains.items()}
    rates |= {option: rates[option] * (1 - _RISK) for option in rates if option.ship in hand.found}
    time_left = min(1, (sum(chart.afloat) - len(chart.hits)) / _ENDGAME)
    most, choice = 0.0, None
    for option, (gain, strike) in gains.items():
        others = [rate for other, rate in rates.items() if other != option]
        price = max([_LEAST_PRICE, *others]) * time_left
        spent = 1 + min(option.cost, MAX_CHARGE - hand.charge)  # the rest would overflow anyway
        profit = gain - price * spent
        if option.ready and profit > most:
            most, choice = profit, strike
    return choice
