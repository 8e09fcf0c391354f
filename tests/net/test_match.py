"""Honest games, and what interrupts them."""

from dataclasses import replace

import pytest

from game.net import fairness
from game.rules.board import Board
from game.rules.game import Outcome
from game.rules.moves import Resignation
from game.rules.rule_sets import RULE_SETS
from tests.helpers import lying
from tests.net.table import GUEST, HOST, VERIFIED, Table, small, volley

MISHAPS = {
    "cut": Table.cut,
    "host killed": lambda table: table.kill(HOST),
    "guest killed": lambda table: table.kill(GUEST),
}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_whole_game_goes_as_on_one_computer(rules):
    table = Table(RULE_SETS[rules]).play()
    table.assert_whole()
    assert table.match(GUEST).agreed == RULE_SETS[rules]


def test_messages_may_arrive_a_byte_at_a_time():
    Table(small("salvo"), games=2).play(piece=1).assert_whole()


@pytest.mark.parametrize("mishap", MISHAPS)
@pytest.mark.parametrize("rules", ["standard", "salvo", "russian", "commanders"])
def test_no_shot_is_lost_or_doubled_whichever_message_a_mishap_follows(rules, mishap):
    mode = replace(small(rules), board=Board(1, 4))
    layouts = [lying(mode, (0, 0, "H"), (0, 3, "H")), lying(mode, (0, 2, "H"), (0, 0, "H"))]
    for count in range(1000):
        table = Table(mode, games=2, layouts=layouts)
        if len(table.play(until=lambda: len(table.wire) == count).wire) < count:  # noqa: B023
            break
        MISHAPS[mishap](table)
        table.play().assert_whole()
    assert 30 < count < 999


def test_a_rematch_needs_both_players_and_has_new_secrets():
    table = Table().play()
    old = table.match(HOST)
    table.peers[HOST].ask_rematch()
    table.drain()
    assert table.match(HOST) is old and table.match(GUEST).wants_rematch(1)
    table.peers[GUEST].ask_rematch()
    table.drain()
    new = table.match(HOST).handshake
    assert (
        new.salt != old.handshake.salt
        and new.coin != old.handshake.coin
        and new.token == old.handshake.token
    )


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


def test_when_resignations_cross_both_have_lost():
    table = Table()
    for side in table.start():
        table.match(side).play(Resignation(0))
    assert outcomes(table, HOST, GUEST) == [Outcome.LOST, Outcome.LOST]


def test_a_resignation_outlives_a_killed_process():
    table = Table()
    table.start()
    table.match(HOST).play(Resignation(0))
    table.ends[GUEST].ended = True  # so that it is saved and sent, but never heard
    table.drain()
    table.kill(HOST)
    assert outcomes(table, HOST, GUEST) == [Outcome.LOST, Outcome.WON]


@pytest.mark.parametrize("rules", [small("boxed"), replace(small(), shots=3)])
def test_the_rules_hold_through_a_kill_and_a_rematch(rules):
    table = Table(rules, games=2)
    table.play(until=lambda: len(table.wire) > 14)
    table.kill(GUEST)
    table.play().assert_whole()
    assert table.match(GUEST).agreed == rules
