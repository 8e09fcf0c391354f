"""Bad input, silence and uninvited callers."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.rules import rules_lines
from game.net.match import Match
from game.net.messages import MAX_LINE, ProtocolError, encode
from game.net.peer import Peer
from game.rules.moves import Resignation
from game.rules.rule_sets import RULE_SETS
from tests.net.table import GUEST, HOST, Table, audited, small, take

HELLO = {"type": "hello", "name": "Eve", "token": "e" * 32, "received": 0}
PING = encode({"type": "ping"})
RULES = rules_lines(small())


def stray(table, data):
    """Someone else calls the host. Returns their connection."""
    connection = table.peers[HOST].opened(table.now)
    table.peers[HOST].hear(connection, data, table.now)
    return connection


def stopped_at(count):
    table = Table(small("salvo"))
    return table.play(until=lambda: len(table.wire) >= count)


def state(match):
    game = match.game
    position = game and (list(game.moves), list(game.sides), game.turn, game.over)
    return json.dumps(match.saved()), position, match.in_flight, audited(match)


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
    (b'{"v":3,"type":"fire","cells":"A1"}\n', "wrong fields"),
    (b'{"v":3,"type":"rematch"}\n', "out of turn"),
    (b"x" * MAX_LINE, "longer than 16 KiB"),
]
bad_lines = pytest.mark.parametrize(("data", "reason"), BAD_LINES, ids=lambda x: repr(x)[:30])


@bad_lines
def test_a_waiting_host_tells_a_stray_why_and_goes_on_waiting(data, reason):
    table = Table()
    for greeting in b"", encode(HELLO):
        connection = stray(table, greeting + data)
        assert connection.ended and reason in take(connection)[-1]["reason"]
    assert not table.peers[HOST].problem
    table.play().assert_whole()


@bad_lines
def test_a_bad_line_in_a_game_gives_both_sides_the_reason_and_loses_nothing(data, reason):
    table = stopped_at(12)
    table.peers[HOST].hear(table.ends[HOST], data, 0)
    table.drain()
    assert all(reason in each.problem and not each.seated for each in table.peers)
    table.call()
    table.play().assert_whole()


@pytest.mark.parametrize("piece", [1000, 2 * MAX_LINE])
@pytest.mark.parametrize(("size", "ended"), [(MAX_LINE, False), (MAX_LINE + 1, True)])
def test_the_size_limit_counts_the_newline(size, ended, piece):
    table, data = stopped_at(12), PING.rjust(size)
    for start in range(0, size, piece):
        table.peers[HOST].hear(table.ends[HOST], data[start : start + piece], 0)
    assert table.ends[HOST].ended is ended


def test_a_shot_out_of_turn_or_off_the_board_or_repeated_is_refused():
    for wrong_side, cells, reason in [
        (True, ["A1", "B1"], "out of turn"),
        (False, ["A1", "Z9"], "off the board"),
        (False, ["A1", "A1"], "takes 2 of the cells"),
        (False, ["A1"], "takes 2 of the cells"),
        (False, ["A1", 7], "other than text"),
    ]:
        table = Table(small("salvo"))
        side = table.start()[not wrong_side]
        table.tell(side, "fire", cells=cells)
        assert reason in table.peers[side].problem and not table.match(side).game.moves


@given(st.integers(3, 30), st.sampled_from([HOST, GUEST]), st.binary())
def test_any_bytes_end_the_connection_with_a_reason_and_change_nothing(count, side, data):
    table = stopped_at(count)
    before = state(table.match(side))
    table.peers[side].hear(table.ends[side], data + b"\n", 0)
    assert table.peers[side].problem.startswith("The connection was ended: a message")
    assert state(table.match(side)) == before


CELLS = st.sampled_from(["A1", "B1", "C2", "D3", "Z9", ""])
ENDS = st.sampled_from(["miss", "hit", "sunk", "sunk 2 A1 down", "sunk 1 A1 across", "island"])
REPORTS = st.builds("{} {}".format, CELLS, ENDS) | st.just("off")
TEXT = st.sampled_from(["0" * 32, "0" * 64, "1 A1 across, 2 D3 down"]) | st.text()
FIELDS = {
    "commit": {"layout": TEXT, "coin": TEXT},
    "coin": {"secret": TEXT},
    "fire": {"cells": st.lists(CELLS | st.none(), max_size=2)},
    "answer": {"reports": st.lists(REPORTS, max_size=2)},
    "reveal": {"salt": TEXT, "layout": TEXT},
    **{kind: {} for kind in ("resign", "checked", "rematch", "hello")},
}
MESSAGES = st.one_of(
    st.fixed_dictionaries({"type": st.just(kind), **fields}) for kind, fields in FIELDS.items()
)


@given(st.integers(3, 30), st.sampled_from([HOST, GUEST]), st.lists(MESSAGES, min_size=10))
def test_messages_in_any_order_are_taken_whole_or_not_at_all(count, side, messages):
    table = stopped_at(count)
    match = table.match(side)
    for message in messages:
        table.act(side)
        before = state(match)
        try:
            match.receive(message)
        except ProtocolError as reason:
            assert str(reason) and state(match) == before
    assert state(Match.restore(json.loads(json.dumps(match.saved())), match.agreed)) == state(match)


SLOOP = ["force", "fleet 1 2 Sloop"]
BOOMS = [f"fleet {number} 29 Boom" for number in range(1, 22)]


@pytest.mark.parametrize(
    "rules",
    [
        ["board 0 4", *SLOOP],
        ["board 30 4", *SLOOP],
        [f"board 3 {10**9}", *SLOOP],
        ["board yes 4", *SLOOP],
        ["board 3 4 Z9", *SLOOP],
        [],
        ["force"],
        ["force", *BOOMS],
        ["force", "fleet 1 0 Raft"],
        ["force", "fleet 1 30 Boom"],
        ["force", "fleet 1 2 \x1b[2JSloop"],
        ["force", "fleet 1 2 " + "n" * 41],
        ["force", "fleet 7 2 Sloop"],
        ["force", None],
        ["marks-water yes", *SLOOP],
        ["hints yes", *SLOOP],
        ["shots 0", *SLOOP],
        ["shots 10", *SLOOP],
        ["shots yes", *SLOOP],
        ["salvo yes", "shots 3", *SLOOP],
        ["sea lava", *SLOOP],
        ["puzzle yes", *SLOOP],
        ["drill yes", *SLOOP],
        [*SLOOP, *SLOOP],
        [*SLOOP, "torpedoes 5"],
        [*SLOOP, "commander kraken"],
    ],
)
def test_a_guest_refuses_rules_that_make_no_sense(rules):
    table = Table()
    table.tell(GUEST, "welcome", name="Ann", rules=rules, received=0)
    assert table.peers[GUEST].refused and not table.match(GUEST)
    assert ("other than text" if None in rules else "make no sense") in table.peers[GUEST].problem


def test_a_guest_takes_the_largest_rules():
    largest = ["board 29 29", "force", *BOOMS[:20]]
    table = Table()
    table.tell(GUEST, "welcome", name="Ann", rules=largest, received=0)
    assert rules_lines(table.match(GUEST).rules) == largest


def test_words_from_the_other_side_are_made_plain():
    table, odd = Table(), "\x1b[2J\0A\u200b\n" + "n" * 99
    table.tell(GUEST, "welcome", name=odd, rules=RULES, received=0)
    table.tell(GUEST, "bye", reason=odd)
    assert table.match(GUEST).handshake.their_name == "?[2J?A??" + "n" * 32
    assert table.peers[GUEST].problem.isprintable()


# Silence


def seconds_until_dropped(table, side, data):
    for second in range(1, 60):
        table.peers[side].hear(table.ends[side], data, second)
        table.peers[side].speak(second)
        if not table.peers[side].seated:
            return second
    return None


@pytest.mark.parametrize("dribble", [b"", b" "])
@pytest.mark.parametrize("side", [HOST, GUEST])
def test_silence_is_borne_for_12_seconds(side, dribble):
    table = stopped_at(12)
    assert seconds_until_dropped(table, side, dribble) == 13
    assert table.peers[side].problem == "The other side has gone silent."
    assert not table.peers[side].refused


def test_players_may_think_for_as_long_as_they_like():
    table = Table()
    table.start()
    for table.now in range(300):
        table.drain()
    table.play().assert_whole()


@pytest.mark.parametrize("withheld", ["answer", "layout"])
def test_pings_do_not_put_off_a_reply_that_is_due(withheld):
    table = Table()
    side, _ = table.start()
    table.act(side) if withheld == "answer" else table.match(side).play(Resignation(0))
    assert seconds_until_dropped(table, side, PING) == 10  # 8 are allowed from the first ping
    assert "never came" in table.peers[side].problem


# Other callers


def test_silent_callers_do_not_block_the_guest_and_are_let_go():
    table = Table()
    callers = [stray(table, data) for data in [b"", b'{"v":3', encode(HELLO)] * 30]
    table.call()
    table.play().assert_whole()
    table.peers[HOST].speak(15)
    assert all(caller.ended for caller in callers)


def test_the_seventeenth_caller_pushes_out_the_first():
    host = Peer("Ann", small())
    callers = [host.opened(0) for _ in range(16)]
    assert not any(caller.ended for caller in callers)
    host.opened(0)
    assert [caller.ended for caller in callers] == [True] + [False] * 15


def test_a_third_party_neither_takes_a_seat_nor_disturbs_the_game():
    table = Table()
    table.start()
    table.cut()
    assert "already has two players" in take(stray(table, encode(HELLO)))[0]["reason"]

    def intrude():
        for message in HELLO, {"type": "resign"}, {"type": "bye", "reason": "go"}:
            connection = stray(table, encode(message) + PING)
            assert connection.ended and {m["type"] for m in take(connection)} <= {"bye"}

    table.play(until=intrude).assert_whole()
    assert not table.peers[HOST].problem


def test_of_two_callers_at_once_the_first_to_accept_is_the_guest():
    table = Table()
    rival = stray(table, encode(HELLO))
    table.start()
    table.peers[HOST].hear(rival, PING, 0)
    assert rival.ended and table.match(HOST).handshake.their_name == "Bob"


def test_the_guest_may_call_again_before_the_host_has_missed_it():
    table = stopped_at(12)
    old = table.ends[HOST]
    table.peers[GUEST].closed(table.ends[GUEST])
    table.call()
    table.play().assert_whole()
    assert old.ended


@pytest.mark.parametrize(("count", "rules"), [(12, "salvo"), (3, "russian")])
def test_the_guest_of_an_old_game_does_not_take_a_seat_in_a_new_one(count, rules):
    table = stopped_at(count)
    table.peers[HOST] = Peer("Ann", RULE_SETS[rules])
    table.peers[HOST].admits_anyone = True
    table.cut()
    table.drain()
    assert "started another game" in table.peers[GUEST].problem and table.peers[GUEST].refused
    assert not table.match(HOST)


@pytest.mark.parametrize("received", [-1, 999])
def test_an_impossible_count_is_refused(received):
    table = stopped_at(12)
    hello = HELLO | {"token": table.match(HOST).handshake.token, "received": received}
    assert "remember the game differently" in take(stray(table, encode(hello)))[0]["reason"]
    table.play().assert_whole()


def test_a_name_that_cannot_be_seen_becomes_one_that_can():
    table = Table()
    table.tell(GUEST, "welcome", name="\ufe0f", rules=RULES, received=0)
    assert table.match(GUEST).handshake.their_name == "?"
