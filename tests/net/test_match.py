"""Honest games, and what interrupts them."""

from dataclasses import replace

import pytest

from game.net import fairness
from game.rules.board import Board
from game.rules.game import Outcome
from game.rules.handicaps import HANDICAPS, Handicap, handicap_in
from game.rules.moves import Resignation, Volley
from game.rules.rule_sets import RULE_SETS
from game.rules.ships import fleet_of
from tests.helpers import lying
from tests.net.table import GUEST, HOST, VERIFIED, Table, small, volley


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_whole_game_goes_as_on_one_computer(rules):
    table = Table(RULE_SETS[rules]).play()
    table.assert_whole()
    assert table.match(GUEST).agreed == RULE_SETS[rules]


@pytest.mark.parametrize("sort", HANDICAPS)
@pytest.mark.parametrize(("helped", "strength"), [(HOST, 0), (GUEST, 1), (GUEST, 2)])
def test_a_handicap_helps_the_same_player_on_both_sides(sort, helped, strength):
    rules = Handicap(sort, helped, strength).added_to(replace(RULE_SETS["junior"], echo=True))
    table = Table(rules)
    table.play(until=lambda: len(table.wire) > 12).kill(GUEST)
    table.play().assert_whole()
    assert handicap_in(table.match(GUEST).rules).helped == 1 - helped


@pytest.mark.parametrize("victim", [HOST, GUEST])
@pytest.mark.parametrize("rules", ["standard", "salvo", "russian", "commanders"])
def test_no_shot_is_lost_or_doubled_whichever_message_a_kill_follows(rules, victim):
    mode = replace(small(rules), board=Board(1, 4))
    layouts = [lying(mode, (0, 0, "H"), (0, 3, "H")), lying(mode, (0, 2, "H"), (0, 0, "H"))]
    table = Table(mode, games=2, layouts=layouts)
    table.play(until=lambda: table.kill(victim))
    table.act(victim)
    table.assert_whole()


def test_a_rematch_needs_both_players_and_has_new_secrets():
    table = Table().play()
    old, (host, guest) = table.match(HOST), table.channels
    host.offer(small())
    table.drain()
    assert host.match is old and guest.their_offer
    guest.offer(small())
    table.drain()
    new = host.match.handshake
    assert new.salt != old.handshake.salt and new.coin != old.handshake.coin


def test_when_offers_cross_the_hosts_is_played():
    table = Table().play()
    for channel, rules in zip(table.channels, ["salvo", "russian"], strict=True):
        channel.offer(small(rules))
    table.drain()
    assert [table.match(side).rules for side in (HOST, GUEST)] == [small("salvo")] * 2


def test_either_secret_can_turn_the_toss():
    fixed, others = "0" * 32, [f"{number:032x}" for number in range(200)]
    assert 80 < sum(fairness.host_starts(fixed, other) for other in others) < 120
    assert 80 < sum(fairness.host_starts(other, fixed) for other in others) < 120


def outcomes(table, *sides):
    table.drain()
    assert all(table.match(side).audit.words == VERIFIED for side in sides)
    return [table.match(side).game.outcome(0) for side in sides]


@pytest.mark.parametrize("shot_in_flight", [False, True])
@pytest.mark.parametrize("shooter_resigns", [False, True])
def test_a_resignation_may_cross_a_shot(shooter_resigns, shot_in_flight):
    table = Table()
    shooter, other = table.start()
    if shot_in_flight:
        table.act(shooter)
    loser, winner = (shooter, other) if shooter_resigns else (other, shooter)
    table.match(loser).play(Resignation(0))
    assert outcomes(table, loser, winner) == [Outcome.LOST, Outcome.WON]


def test_a_resignation_may_cross_an_answer_and_the_shot_after_it():
    table = Table()
    shooter, other = table.start()
    table.act(shooter)
    table.deliver(shooter)
    table.match(other).play(volley(table.match(other).game))
    table.match(shooter).play(Resignation(0))
    assert outcomes(table, shooter, other) == [Outcome.LOST, Outcome.WON]


def test_when_resignations_cross_nobody_loses():
    table = Table()
    for side in table.start():
        table.match(side).play(Resignation(0))
    table.drain()
    assert all(table.match(side).void and table.match(side).settled for side in (HOST, GUEST))


def test_nor_when_a_resignation_crosses_the_answer_that_would_have_won():
    table = Table(small().with_fleet(fleet_of([(1, "Boat")])))
    shooter, other = table.start()
    table.match(shooter).play(Volley(table.layouts[other][0].cells))
    table.match(shooter).play(Resignation(0))
    table.drain()
    assert table.match(shooter).void and table.match(other).void


def test_a_game_that_is_called_off_ends_for_both_and_another_can_follow():
    table = Table(games=2)
    shooter, other = table.start()
    table.act(shooter)
    table.match(other).stop()
    table.drain()
    assert [table.match(side).game.outcome(0) for side in (0, 1)] == [Outcome.STOPPED] * 2
    assert table.play().match(HOST).audit.words == VERIFIED


def test_a_loser_cannot_call_the_game_off():
    table = Table()
    table.start()
    table.match(GUEST).play(Resignation(0))
    table.deliver(GUEST)
    table.tell(HOST, "stop")
    assert "out of turn" in table.channels[HOST].fault and table.match(HOST).game.winner == 0


@pytest.mark.parametrize("rules", [small("boxed"), replace(small(), shots=3)])
def test_the_rules_hold_through_a_kill_and_a_rematch(rules):
    table = Table(rules, games=2)
    table.play(until=lambda: len(table.wire) > 14)
    table.kill(GUEST)
    table.play().assert_whole()
    assert table.match(GUEST).agreed == rules
