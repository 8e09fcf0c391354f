from dataclasses import replace

import pytest

from game.rules.board import Board, Cell
from game.rules.content.armoury import WEAPONS
from game.rules.game import Game, Outcome
from game.rules.moves import Resignation, Strike
from game.rules.ocean import Result
from game.rules.refusals import IllegalMove
from game.rules.rule_sets import RULE_SETS, rule_set_of
from game.rules.ships import fleet_of
from tests.helpers import changed, lying


def duel(rules, first=0, **changes):
    """Both sides have a 2 at A1 and B1, and a 1 at D4."""
    fleet = fleet_of([(2, "Sloop"), (1, "Raft")])
    mode = changed(RULE_SETS[rules], board=Board(4, 4), fleet=fleet, **changes)
    layout = lying(mode, (0, 0, "H"), (3, 3, "H"))
    return Game(mode, [layout, layout], first=first)


def fire(game, *cells):
    return game.fire(*(Cell(*cell) for cell in cells))


def test_each_player_shoots_at_the_others_fleet():
    rules = changed(duel("standard").rules, fleet=fleet_of([(1, "Raft")]))
    game = Game(rules, [lying(rules, (0, 0, "H")), lying(rules, (3, 3, "H"))])
    assert not fire(game, (0, 0))[0].report.struck
    assert fire(game, (0, 0))[0].report.wreck
    assert game.outcome(0) is Outcome.LOST


def test_standard_turns_alternate_whatever_the_result():
    game = duel("standard", first=1)
    players = [
        fire(game, cell)[0].player for cell in [(0, 0), (0, 0), (2, 2), (0, 1), (2, 1), (3, 3)]
    ]
    assert (players, game.outcome(0)) == ([1, 0, 1, 0, 1, 0], Outcome.WON)


def test_a_repeat_keeps_the_turn():
    game = duel("standard")
    for cell in [(2, 2), (2, 2), (2, 2), (9, 9)]:
        fire(game, cell)
    assert (game.turn, game.sides[0].shots) == (0, 1)


def test_a_salvo_has_a_shot_for_each_own_ship_afloat():
    game = duel("salvo")
    assert game.shots_due == 2
    fire(game, (3, 3), (2, 2))
    assert (game.turn, game.shots_due) == (1, 1)
    fire(game, (2, 2))
    assert game.shots_due == 2


@pytest.mark.parametrize(
    "cells", [[(0, 0)], [(0, 0), (0, 0)], [(0, 0), (9, 9)], [(0, 0), (0, 1), (0, 2)], []]
)
def test_an_illegal_salvo_changes_nothing(cells):
    game = duel("salvo")
    with pytest.raises(IllegalMove):
        fire(game, *cells)
    assert (game.turn, game.target(0).grid()[0][0]) == (0, "S")


def test_a_salvo_is_never_larger_than_the_cells_left():
    rules = changed(RULE_SETS["salvo"], board=Board(1, 3), fleet=fleet_of([(1, "A"), (1, "B")]))
    layout = lying(rules, (0, 0, "H"), (0, 2, "H"))
    game = Game(replace(rules, hit_again=True), [layout, layout])
    fire(game, (0, 0), (0, 1))
    assert (game.turn, game.shots_due) == (0, 1)


def test_russian_rules():
    rules = RULE_SETS["russian"]
    assert [ship.length for ship in rules.fleet] == [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
    assert not rules.touching
    game = duel("russian")
    fire(game, (0, 0))
    fire(game, (0, 1))
    assert (game.turn, str(game.sides[0].chart).splitlines()[2:4]) == (0, ["##O.", "OOO."])
    (marked,) = fire(game, (1, 2))
    assert (marked.free, marked.report.result, game.turn) == (True, Result.REPEAT, 0)
    fire(game, (2, 0))
    assert (game.turn, game.sides[0].shots) == (1, 3)


def test_in_a_salvo_each_hit_earns_one_shot():
    game = duel("salvo", hit_again=True)
    fire(game, (0, 0), (2, 2))
    assert (game.turn, game.shots_due) == (0, 1)
    fire(game, (2, 1))
    assert (game.turn, game.shots_due) == (1, 2)


def test_rule_sets_are_known_by_their_switches():
    assert list(map(rule_set_of, RULE_SETS.values())) == list(RULE_SETS)
    assert rule_set_of(duel("russian").rules) == "russian"
    assert rule_set_of(duel("salvo", hit_again=True).rules) is None


@pytest.mark.parametrize(("player", "outcome"), [(0, Outcome.LOST), (1, Outcome.WON)])
def test_whoever_resigns_loses(player, outcome):
    game = duel("standard")
    game.play(Resignation(player))
    with pytest.raises(IllegalMove):
        game.play(Resignation(1 - player))
    assert game.outcome(0) is outcome


@pytest.mark.parametrize("player", [0, 1])
def test_each_side_has_its_own_arsenal_and_strikes_the_other_fleet(player):
    rules = changed(
        duel("standard").rules, fleet=fleet_of([(1, "Raft")]), arsenal=(WEAPONS["depth-charge"],)
    )
    layouts = [lying(rules, (0, 0, "H")), lying(rules, (3, 3, "H"))]
    game = Game(rules, layouts, first=player)
    assert not any(
        s.report.struck
        for s in game.play(Strike(WEAPONS["depth-charge"], layouts[player][0].start))
    )
    assert (game.turn, game.sides[player].arsenal) == (1 - player, ())
    game.play(Strike(WEAPONS["depth-charge"], layouts[player][0].start))
    assert (game.winner, game.outcome(player)) == (1 - player, Outcome.LOST)


@pytest.mark.parametrize("player", [0, 1])
def test_whichever_side_runs_out_of_torpedoes_loses(player):
    game = duel("standard", first=player, torpedoes=1)
    fire(game, (2, 2))
    assert game.winner == 1 - player


def test_the_order_in_which_rule_sets_are_offered():
    assert " ".join(RULE_SETS) == "standard echo commanders salvo russian boxed german junior slow"
