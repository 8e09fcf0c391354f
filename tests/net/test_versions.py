"""Which version of the protocol a game is played in."""

from dataclasses import replace

import pytest

from game.net.messages import UPDATE, ProtocolError, rules_of, terms_of
from game.rules.ships import fleet_of
from tests.helpers import lying
from tests.net.table import GUEST, HOST, Table, small, take

NEWER = [small("boxed"), replace(small(), shots=3)]


@pytest.mark.parametrize("name", ["standard", "salvo", "russian", "german", "junior"])
def test_rules_that_version_1_knows_are_played_in_it(name):
    table = Table(small(name)).play()
    table.assert_whole()
    assert {message["v"] for _, message in table.wire} == {1}


@pytest.mark.parametrize("rules", NEWER)
def test_newer_rules_are_played_in_version_2_through_a_kill_and_a_rematch(rules):
    table = Table(rules, games=2)
    table.play(until=lambda: len(table.wire) > 14)
    table.kill(GUEST)
    table.play().assert_whole()
    assert {message["v"] for _, message in table.wire if message["type"] == "fire"} == {2}
    assert not table.peers[HOST].turned_away


@pytest.mark.parametrize("rules", NEWER)
def test_an_older_guest_is_told_to_update_and_the_host_hears_of_it(rules):
    table = Table(rules)
    table.deliver(GUEST)
    assert take(table.ends[HOST]) == [{"v": 1, "type": "bye", "reason": UPDATE}]
    table.peers[HOST].closed(table.ends[HOST])
    assert table.peers[HOST].turned_away and not table.match(HOST)


@pytest.mark.parametrize("change", [{"shots": 0}, {"shots": 10}, {"shots": True}, {"salvo": True}])
def test_a_number_of_shots_that_makes_no_sense_is_refused(change):
    with pytest.raises(ProtocolError, match="make no sense"):
        rules_of(terms_of(NEWER[1]) | change)


def test_a_hit_that_is_put_on_the_wrong_ship_is_found_out():
    rules = replace(small("boxed"), fleet=fleet_of([(2, "Sloop"), (2, "Cutter")]))

    def swap(side, message):
        if side == GUEST and message["type"] == "answer":
            swapped = str.maketrans("12", "21")
            parts = [report.split(" ") for report in message["reports"]]
            told = [[*p[:2], p[2].translate(swapped), *p[3:]] if p[2:] else p for p in parts]
            return message | {"reports": [" ".join(part) for part in told]}
        return None

    table = Table(rules, layouts=[lying(rules, (0, 0, "H"), (1, 0, "H"))] * 2, tamper=swap).play()
    audit = table.match(HOST).audit
    assert "was called a hit on ship 2 but was a hit on ship 1" in audit.words
