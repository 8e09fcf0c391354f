"""Another release is not played against, and both players are told to update."""

import pytest

from game.net.messages import VERSION, encode
from tests.net.table import GUEST, HOST, Table, take

others = pytest.mark.parametrize("version", [1, 2, VERSION + 1])


@others
def test_a_caller_is_told_in_its_own_version_and_the_host_goes_on_waiting(version):
    table = Table()
    host, hello = table.peers[HOST], {"type": "hello", "name": "Eve", "token": "e" * 32}
    caller = host.opened(0)
    host.hear(caller, encode(hello | {"received": 0}, version), 0)
    (bye,) = take(caller)
    assert (bye["v"], bye["type"]) == (version, "bye") and "update" in bye["reason"]
    assert caller.ended and host.turned_away and not host.match
    table.play().assert_whole()


@others
def test_a_guest_is_told_and_calls_no_more(version):
    table = Table()
    guest = table.peers[GUEST]
    guest.hear(table.ends[GUEST], encode({"type": "bye", "reason": "no"}, version), 0)
    assert "update" in guest.problem and guest.refused


def test_a_host_with_a_game_learns_why_its_guest_cannot_come_back():
    table = Table()
    table.start()
    table.cut()
    table.peers[HOST].hear(table.ends[HOST], encode({"type": "hello"}, 2), 0)
    assert "Update the older one" in table.peers[HOST].problem
    table.cut()
    table.play().assert_whole()
    assert not table.peers[HOST].problem
