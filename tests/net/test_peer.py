"""A direct line: bad input, silence, uninvited callers and other releases."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.net.channel import Channel
from game.net.messages import VERSION, encode
from game.net.peer import MAX_LINE, Peer
from tests.net.table import GUEST, HOST, Table, small


def line(message, version=VERSION):
    return f"{encode(message, version)}\n".encode()


HELLO = {"type": "hello", "name": "Eve", "key": "e" * 64, "seeks": ""}
PING = line({"type": "ping"})


def take(connection):
    """The messages that wait to be sent."""
    lines = connection.outbox.splitlines()
    connection.outbox.clear()
    return [json.loads(each) for each in lines]


def new_host():
    host = Peer(Channel(True, "Ann"))
    host.channel.offer(small())
    host.admits_anyone = True
    return host


class Wired(Table):
    """Its letters go between two peers, with a clock that is only a number."""

    def __init__(self, piece=MAX_LINE):
        super().__init__()
        self.peers, self.now, self._piece = [new_host(), Peer(Channel(False, "Bob"))], 0, piece
        self.channels = [each.channel for each in self.peers]
        self.call()

    def call(self):
        self.ends = [each.opened(self.now) for each in self.peers]

    def cut(self):
        for each, end in zip(self.peers, self.ends, strict=True):
            each.closed(end)
        self.call()

    def stray(self, data):
        """Someone else calls the host. Returns their connection."""
        connection = self.peers[HOST].opened(self.now)
        self.peers[HOST].hear(connection, data, self.now)
        return connection

    def deliver(self, side):
        self.peers[side].speak(self.now)
        data, reader = bytes(self.ends[side].outbox), self.peers[1 - side]
        self.ends[side].outbox.clear()
        self.wire += data.splitlines()
        for start in range(0, len(data), self._piece):
            reader.hear(self.ends[1 - side], data[start : start + self._piece], self.now)
        if reader.channel.their_offer:
            reader.channel.offer(small())
        return bool(data)


def under_way():
    table = Wired()
    table.start()
    return table


def test_a_game_may_arrive_in_pieces_and_an_eavesdropper_reads_no_move():
    table = Wired(piece=7).play()
    table.assert_whole()
    assert {json.loads(each)["type"] for each in table.wire} == {"hello", "welcome", "sealed"}
    assert not any(b"A1 miss" in each or b"Sloop" in each for each in table.wire)


def test_a_cut_after_any_line_loses_nothing():
    for count in range(1, 14):
        table = Wired()
        table.play(until=lambda: len(table.wire) >= count).cut()  # noqa: B023
        table.play().assert_whole()


BAD_LINES = [
    (b"GET / HTTP/1.1\r\n", "not JSON"),
    (b"\xff\xfe\n", "not JSON"),
    (b"[" * 9000 + b"\n", "not JSON"),
    (b"[1]\n", "not from Naval Battle"),
    (b'{"v":true,"type":"ping"}\n', "not from Naval Battle"),
    (b'{"v":2,"type":"hello"}\n', "different releases"),
    (b'{"v":0}\n', "different releases"),
    (b'{"v":3,"type":"chat"}\n', "unknown type"),
    (b'{"v":3,"type":"ping","more":1}\n', "wrong fields"),
    (b'{"v":3,"type":"sealed","text":1}\n', "wrong fields"),
    (b'{"v":3,"type":"welcome","key":"","place":""}\n', "out of turn"),
    (b"x" * MAX_LINE, "longer than 64 KiB"),
]
bad_lines = pytest.mark.parametrize(("data", "reason"), BAD_LINES, ids=lambda x: repr(x)[:30])


@bad_lines
def test_a_waiting_host_tells_a_stray_why_and_goes_on_waiting(data, reason):
    table = Wired()
    for greeting in b"", line(HELLO):
        connection = table.stray(greeting + data)
        assert connection.ended and reason in take(connection)[-1]["reason"]
    assert not table.peers[HOST].problem
    table.play().assert_whole()


@bad_lines
def test_a_bad_line_in_a_game_gives_both_sides_the_reason_and_loses_nothing(data, reason):
    table = under_way()
    table.peers[HOST].hear(table.ends[HOST], data, 0)
    table.drain()
    assert all(reason in each.problem and not each.seated for each in table.peers)
    table.call()
    table.play().assert_whole()


@pytest.mark.parametrize("piece", [1000, 2 * MAX_LINE])
@pytest.mark.parametrize(("size", "ended"), [(MAX_LINE, False), (MAX_LINE + 1, True)])
def test_the_size_limit_counts_the_newline(size, ended, piece):
    table, data = under_way(), PING.rjust(size)
    for start in range(0, size, piece):
        table.peers[HOST].hear(table.ends[HOST], data[start : start + piece], 0)
    assert table.ends[HOST].ended is ended


@given(st.sampled_from([HOST, GUEST]), st.binary())
def test_any_bytes_end_the_connection_with_a_reason_and_change_nothing(side, data):
    table = under_way()
    before = json.dumps(table.channels[side].saved())
    table.peers[side].hear(table.ends[side], data + b"\n", 0)
    assert table.peers[side].problem.startswith("The connection was ended: a message")
    assert json.dumps(table.channels[side].saved()) == before


def test_a_hosts_reason_is_made_plain_and_a_key_that_is_none_is_refused():
    for message, words in [
        ({"type": "bye", "reason": "\x1b[2J{go}"}, "hung up: ?[2J{go}."),
        ({"type": "welcome", "key": "f" * 64, "place": "0" * 16}, "a key was not one"),
    ]:
        table = Wired()
        table.peers[GUEST].hear(table.ends[GUEST], line(message), 0)
        assert words in table.peers[GUEST].problem and table.peers[GUEST].refused


# Silence


@pytest.mark.parametrize("dribble", [b"", b" "])
@pytest.mark.parametrize("side", [HOST, GUEST])
def test_silence_is_borne_for_12_seconds(side, dribble):
    table, seated = under_way(), []
    peer = table.peers[side]
    for second in 12, 13:
        peer.hear(table.ends[side], dribble, second)
        peer.speak(second)
        seated.append(bool(peer.seated))
    assert seated == [True, False]
    assert peer.problem == "The other side has gone silent." and not peer.refused


def test_players_may_think_for_as_long_as_they_like():
    table = under_way()
    for table.now in range(300):
        table.drain()
    table.play().assert_whole()


# Other callers


def test_silent_callers_do_not_block_the_guest_and_are_let_go():
    table = Wired()
    callers = [table.stray(data) for data in [b"", b'{"v":3', line(HELLO)] * 30]
    table.call()
    table.play().assert_whole()
    table.peers[HOST].speak(15)
    assert all(caller.ended for caller in callers)


def test_the_seventeenth_caller_pushes_out_the_first():
    host = new_host()
    callers = [host.opened(0) for _ in range(16)]
    assert not any(caller.ended for caller in callers)
    host.opened(0)
    assert [caller.ended for caller in callers] == [True] + [False] * 15


def test_a_third_party_neither_takes_a_seat_nor_disturbs_the_game():
    table = under_way()
    assert "already has two players" in take(table.stray(line(HELLO)))[0]["reason"]
    as_bob = line(HELLO | {"key": table.channels[GUEST].key})

    def intrude():
        for data in line(HELLO), as_bob + line({"type": "sealed", "text": "AAAA"}), as_bob + PING:
            connection = table.stray(data)
            assert connection.ended and "sealed" not in {each["type"] for each in take(connection)}

    table.play(until=intrude).assert_whole()
    assert not table.peers[HOST].problem


def test_the_guest_may_call_again_before_the_host_has_missed_it():
    table = under_way()
    old = table.ends[HOST]
    table.peers[GUEST].closed(table.ends[GUEST])
    table.call()
    table.play().assert_whole()
    assert old.ended


def test_the_guest_of_an_old_game_does_not_take_a_seat_in_a_new_one():
    table = under_way()
    table.peers[HOST] = new_host()
    table.cut()
    table.drain()
    assert "started another game" in table.peers[GUEST].problem and table.peers[GUEST].refused
    assert not table.peers[HOST].channel.their_key


# Other releases

others = pytest.mark.parametrize("version", [1, 2, VERSION + 1])


@others
def test_a_caller_is_told_in_its_own_version_and_the_host_goes_on_waiting(version):
    table = Wired()
    (bye,) = take(table.stray(line(HELLO, version)))
    assert (bye["v"], bye["type"]) == (version, "bye") and "update" in bye["reason"]
    assert table.peers[HOST].turned_away
    table.play().assert_whole()


@others
def test_a_guest_is_told_and_calls_no_more(version):
    table = Wired()
    guest = table.peers[GUEST]
    guest.hear(table.ends[GUEST], line({"type": "bye", "reason": "no"}, version), 0)
    assert "update" in guest.problem and guest.refused


def test_a_host_with_a_game_learns_why_its_guest_cannot_come_back():
    table = under_way()
    table.cut()
    table.stray(line({"type": "hello"}, 2))
    assert "Update the older one" in table.peers[HOST].problem
    table.play().assert_whole()
    assert not table.peers[HOST].problem
