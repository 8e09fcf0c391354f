"""Letters: repeated, late, garbled, forged, or from another copy."""

import json
import time
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.rules import rules_lines
from game.net.channel import DAY, WEEK, Channel, Ended
from game.net.match import Match
from game.net.messages import ProtocolError
from game.net.nostr import LONGEST_SEALED
from game.rules import Cell, random_layout
from game.rules.moves import Volley
from tests.net.table import GUEST, HOST, Table, audited, forged, friends, reopened, small

DOOR = "d" * 64


def stopped_at(count):
    table = Table(small("salvo"))
    return table.play(until=lambda: len(table.wire) >= count)


def state(match):
    game = match.game
    position = game and (list(game.moves), list(game.sides), game.turn, game.over)
    return json.dumps(match.saved()), position, match.in_flight, audited(match)


def post(writer, reader):
    return reader.read(writer.letter().sealed(), signed=True)


def test_reading_every_letter_again_in_any_order_changes_nothing():
    table, letters = Table(), []
    table.play(until=lambda: letters.append(table.channels[HOST].letter().sealed()))
    guest, before = table.channels[GUEST], table.channels[GUEST].saved()
    Random(1).shuffle(letters)
    assert all(map(guest.read, letters)) and not (guest.fault or guest.ended)
    assert guest.saved() | {"outbox": [], "acknowledged": 0} == before | {
        "outbox": [],
        "acknowledged": 0,
    }


def test_a_letter_holds_only_what_is_not_acknowledged():
    table, sizes = Table(small("salvo"), games=3), []
    table.play(until=lambda: sizes.append(len(table.channels[HOST].letter().text)))
    assert table.channels[HOST].sent > 30 and max(sizes) < 700


def test_a_signal_is_heard_once_and_only_if_it_is_a_fixed_phrase():
    ann, bob = friends()
    ann.send_signal("good-shot")
    heard = []
    for letter in [ann.letter().sealed()] * 2 + [forged(ann, signals=2, signal="Buy now")]:
        bob.signal_heard = ""
        bob.read(letter)
        heard.append(bob.signal_heard)
    assert heard == ["good-shot", "", ""]


def test_what_is_garbled_oversized_a_strangers_or_ones_own_is_not_read():
    table = stopped_at(12)
    host, guest = table.channels
    table.act(HOST)
    letter, before = host.letter().sealed(), json.dumps(guest.saved())
    eve = Channel(True, "Ann", host.place, their_key=guest.key)
    for bad in [
        letter._replace(text=letter.text[:-9] + "A" * 9),
        letter._replace(text="\ud800"),
        letter._replace(text="A" * (LONGEST_SEALED + 1)),
        eve.letter().sealed(),
        eve.letter().sealed()._replace(author=host.key),
        guest.letter().sealed(),
        guest.letter().sealed()._replace(author=host.key),
    ]:
        assert not guest.read(bad, signed=True)
    assert json.dumps(guest.saved()) == before and not guest.fault


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"v": 4}, "different releases"),
        ({"heard": -1}, "wrong fields"),
        ({"said": "A1"}, "wrong fields"),
        ({"said": [["fire"]]}, "unknown type"),
        ({"said": [{"type": []}]}, "unknown type"),
        ({"said": [{"type": "chat", "text": "hello"}]}, "unknown type"),
    ],
)
def test_a_friends_bad_letter_is_named_and_the_next_good_one_is_read(change, cause):
    ann, bob = friends()
    ann.offer(small())
    bob.read(forged(ann, **change))
    assert cause in bob.fault and not bob.heard
    assert post(ann, bob) and bob.their_offer and not bob.fault


@pytest.mark.parametrize("turns_behind", [0, 2])
def test_a_copy_of_the_profile_learns_that_the_game_went_on_without_it(turns_behind):
    table = Table()
    side, other = table.start()
    copy, real, friend = reopened(table.channels[side]), table.channels[side], table.channels[other]
    copy.match.play(Volley((Cell(2, 2),)))
    for _ in range(1 + turns_behind):
        for writer, reader in (side, friend), (other, real):
            table.act(writer)
            post(table.channels[writer], reader)
    post(copy, friend)
    post(friend, copy)
    assert copy.ended == Ended.ELSEWHERE and not (real.ended or friend.ended or friend.fault)
    table.play().assert_whole()


# Invitations


def invited(*names):
    host = Channel(True, "Ann", door=DOOR)
    host.offer(small())
    guests = [Channel(False, name, host.place, door=DOOR) for name in names]
    for guest in guests:
        post(host, guest)
        guest.offer(small())
        guest.match.place(random_layout(small(), Random(1)))
    return host, *guests


def test_of_two_guests_at_once_the_host_has_the_first_and_the_other_is_told():
    host, bob, eve = invited("Bob", "Eve")
    assert [post(bob, host), post(eve, host), post(host, bob), post(host, eve)] == [1, 0, 1, 0]
    assert (host.their_name, bob.ended, eve.ended) == ("Bob", "", Ended.TAKEN)
    assert reopened(eve).match.called_off


def test_the_host_knows_the_toss_as_soon_as_it_has_placed():
    host, bob = invited("Bob")
    post(bob, host)
    host.match.place(random_layout(small(), Random(2)))
    assert host.match.game and not bob.match.game
    assert post(host, bob) and bob.match.first != host.match.first


def test_once_two_have_met_the_code_opens_nothing_and_signs_nothing():
    host, bob = invited("Bob")
    for writer, reader in [(bob, host), (host, bob)] * 2:
        post(writer, reader)
    holder = Channel(False, "Bob", host.place, door=DOOR)
    assert not post(host, holder) and not post(holder, host)
    assert DOOR not in json.dumps([host.saved(), bob.saved()])


def test_one_without_the_code_cannot_take_the_seat_by_writing_to_the_hosts_key():
    (host,) = invited()
    assert not post(Channel(False, "Eve", host.place, their_key=host.key), host)


@pytest.mark.parametrize(("days", "admitted"), [(6, True), (9, False)])
def test_a_guest_who_came_within_the_week_is_admitted_however_late_the_host(days, admitted):
    host, bob = invited("Bob")
    host.began = int(time.time()) - 2 * WEEK
    bob.began = host.began + days * DAY
    assert host.lapsed and post(bob, host) is admitted


# Messages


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
        assert reason in table.channels[side].fault and not table.match(side).game.moves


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
    **{kind: {} for kind in ("resign", "checked", "void", "stop")},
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
    table.tell(GUEST, "offer", rules=rules, coin="0" * 64)
    guest = table.channels[GUEST]
    assert ("other than text" if None in rules else "make no sense") in guest.fault
    assert not guest.their_offer


def test_a_guest_takes_the_largest_rules():
    largest, table = ["board 29 29", "force", *BOOMS[:20]], Table()
    table.tell(GUEST, "offer", rules=largest, coin="0" * 64)
    guest = table.channels[GUEST]
    assert rules_lines(guest.as_seen_here(guest.their_offer)) == largest


@pytest.mark.parametrize(
    ("name", "shown"), [("\x1b[2J\0A\u200b\n" + "n" * 99, "?[2J?A??" + "n" * 32), ("\ufe0f", "?")]
)
def test_a_friends_name_is_made_plain(name, shown):
    ann, bob = friends()
    bob.read(forged(ann, name=name))
    assert bob.their_name == shown
