"""Where two of the newer rules meet."""

from dataclasses import replace

import pytest

from game.rules import Cell, Game, Rules
from game.rules.answers import absurdity
from game.rules.content.armoury import WEAPONS
from game.rules.content.former import FORMER_PERKS
from game.rules.handicaps import Handicap
from game.rules.moves import Strike
from game.rules.ocean import Report, Result
from game.rules.ships import fleet_of
from tests.helpers import changed, lying
from tests.rules.support import commanded
from tests.rules.test_perks import SHORT, WATER, after

PAIR = Rules().with_fleet(fleet_of([(3, "Long"), (2, "Short")]))
ROWS = (0, 0, "H"), (2, 0, "H")


def duel(rules, **options):
    return Game(rules, [lying(rules, *ROWS)] * 2, **options)


def fire_in_turn(game, *cells):
    """The first player's shots. The second fires at water."""
    for cell in cells:
        while game.turn:
            game.fire(game.chart(1).unknown()[-1])
        shots = game.fire(cell)
    return shots


def test_a_vital_ship_ends_the_game_even_if_it_is_not_the_first_to_sink():
    rules = changed(PAIR, fleet=fleet_of([(1, "A"), (1, "B"), (1, "C")]), vital=frozenset([2]))
    game = Game(rules, [lying(rules, *ROWS, (4, 0, "H"))])
    game.fire((0, 0))
    assert not game.over
    game.fire((2, 0))
    assert game.winner == 0


def test_only_the_first_player_is_shown_cells_and_has_perks():
    shown, perks = frozenset([Cell(2, 0)]), (FORMER_PERKS["spotter"],)
    game = duel(PAIR.with_force(0, shown=shown, twists=perks))
    assert [game.chart(player).spotted for player in (0, 1)] == [shown, set()]
    assert [len(game.fire((0, 0))) for _ in (0, 1)] == [3, 1]


def test_a_weapons_misses_are_no_dry_spell():
    game = after(WATER[:2], arsenal=(WEAPONS["depth-charge"],))
    game.play(Strike(WEAPONS["depth-charge"], Cell(6, 8), True))
    assert game.sides[0].dry == 2


def test_a_price_cannot_take_more_torpedoes_than_there_are():
    game = after([*SHORT, *WATER[:5]], "gambler", torpedoes=6)
    assert (game.sides[0].torpedoes, game.over) == (0, True)


@pytest.fixture
def netted():
    rules = commanded(replace(PAIR, commanders=True), "wolf", "lion")
    nets = frozenset(), frozenset([Cell(0, 1)])
    return lambda **changes: duel(replace(rules, **changes), defences=nets)


def test_lightning_goes_past_a_net(netted):
    shots = fire_in_turn(netted(sea="storm"), *WATER[:4], (1, 1))
    assert Report(Cell(0, 1), Result.HIT, cause="lightning") in [shot.report for shot in shots]


def test_a_net_saves_a_ship_from_the_killer(netted):
    game = netted()
    fire_in_turn(game, *WATER[:2])
    game.fire((9, 0))
    shots = game.play(Strike(WEAPONS["ship-killer"], Cell(0, 0), True))
    assert [shot.report.result for shot in shots] == [Result.HIT, Result.NET, Result.HIT]


def test_a_hint_is_of_a_damaged_ship_first():
    game = duel(Handicap("hints", 0).added_to(PAIR))
    fire_in_turn(game, (2, 0), *WATER[:2])
    assert game.chart(0).spotted == {(2, 1)}


@pytest.mark.parametrize(("cause", "absurd"), [("lightning", False), ("ping", True)])
def test_an_answer_cannot_claim_a_twist_that_the_rules_lack(cause, absurd):
    rules = replace(PAIR, sea="storm")
    reports = Report(Cell(5, 5), Result.MISS), Report(Cell(5, 6), Result.MISS, cause=cause)
    assert bool(absurdity(duel(rules).sides[0], rules, reports, None, rules.force(1))) == absurd
