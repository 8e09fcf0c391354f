"""Real sockets, and what is saved."""

import socket
from unittest import mock

import pytest

from game.modes.lobby import Lobby
from game.net import sockets
from game.net.address import NetworkError
from game.rules.board import Cell
from game.rules.content.armoury import COMMANDERS
from game.store import friends, history
from tests.helpers import fire, lying, open_store, resumed
from tests.net.loopback import Visitor, run
from tests.net.table import VERIFIED, small


class Pair:
    def __init__(self):
        self.ann = Visitor("Ann").host(small("salvo"))
        self.address = self.ann.address
        self.bob = Visitor("Bob").call(self.address)
        self.both = self.ann, self.bob

    def until(self, condition):
        """Until it is so of both sessions."""
        run(
            lambda: all(each.session and condition(each.session) for each in self.both),
            self.ann.step,
            self.bob.step,
        )

    def start(self):
        """Up to the first shot. Returns the player who has it, then the other."""
        self.ann.fires = self.bob.fires = False
        self.until(lambda session: session.game)
        return self.both[::-1] if self.ann.session.waiting else self.both

    def finish(self):
        self.ann.fires = self.bob.fires = True
        self.until(lambda session: session.opponent.match.settled)


@pytest.fixture
def pair(monkeypatch):
    monkeypatch.setattr("game.net.sockets._REDIAL_SECONDS", 0.001)
    pair = Pair()
    yield pair
    for each in pair.both:
        each.leave()


def kill_and_resume(visitor):
    visitor.kill()
    saved = history.unfinished(visitor.store)
    visitor.session = resumed(visitor.store, saved.id)


def test_a_game_enters_both_careers_once_with_both_layouts_and_no_secrets(pair):
    pair.finish()
    for each in pair.both:
        each.leave()
        assert history.History(each.store, "network").totals().games == 1
        record, _, slot = each.store.load(history.last_finished(each.store).id)
        assert record == each.session.record and all(record.layouts)
        assert not friends.entries(each.store) and each.channel.secret not in str(slot.private)
    assert sorted(pair.ann.states + pair.bob.states) == ["lost", "won"]


@pytest.mark.parametrize("victim", ["ann", "bob"])
def test_a_killed_player_goes_on_with_a_shot_in_flight(pair, victim):
    shooter, _ = pair.start()
    fire(shooter.session, Cell(0, 0), Cell(0, 1))
    kill_and_resume(getattr(pair, victim))
    pair.finish()
    assert pair.ann.session.game.moves == pair.bob.session.game.moves
    assert [len(each.states) for each in pair.both] == [1, 1]


def test_a_player_killed_before_sending_a_layout_can_still_send_it(pair):
    pair.start()
    pair.ann.session.resign()
    with mock.patch.object(pair.bob.correspondence.link, "write"):
        run(lambda: pair.bob.session.opponent.match.audit, pair.bob.step)
    kill_and_resume(pair.bob)
    pair.finish()
    assert pair.ann.session.opponent.contact.verdict == VERIFIED and pair.bob.states == ["won"]


def test_a_player_who_leaves_without_revealing_is_said_to(pair):
    pair.start()
    pair.ann.session.resign()
    assert (
        pair.ann.session.opponent.contact.verdict
        == "The answers will be checked once Bob has seen this."
    )
    pair.bob.kill()
    run(lambda: not pair.ann.session.opponent.contact.connected, pair.ann.step)
    assert pair.ann.session.opponent.contact.verdict == "No layout was revealed."
    pair.ann.leave()
    assert pair.ann.states == ["lost"]


def test_a_loss_to_a_cheat_is_no_loss(pair):
    pair.start()
    ann, cheat = pair.ann.session, pair.bob.session.opponent.match
    cheat.layout = lying(cheat.rules, (0, 0, "V"), (0, 0, "V"))
    pair.bob.session.save = lambda: None
    ann.resign()
    pair.finish()
    assert ann.opponent.contact.verdict.startswith("Not fair") and pair.ann.states == ["ended"]


def test_leaving_at_the_rematch_prompt_is_told(pair):
    pair.finish()
    ann = pair.ann.session
    ann.next_game()
    assert ann.opponent.contact.status == "Waiting for Bob to accept a rematch."
    pair.until(lambda session: session.opponent.contact.status)
    assert pair.bob.session.opponent.contact.status == "Ann wants a rematch."
    pair.bob.leave()
    run(lambda: ann.opponent.contact.status == "Bob has left.", pair.ann.step)
    assert not history.unfinished(pair.ann.store)


def test_targets_that_an_answer_or_a_resignation_has_overtaken_are_not_fired(pair):
    shooter, other = pair.start()
    fire(shooter.session, Cell(2, 0), Cell(2, 1))
    other.fires = True
    pair.until(lambda session: len(session.game.moves) == 2)
    assert fire(shooter.session, Cell(0, 0), Cell(2, 1)).free and not shooter.session.waiting
    other.session.resign()
    pair.until(lambda session: session.over)
    fire(shooter.session, Cell(0, 0), Cell(0, 1))
    assert len(shooter.session.game.moves) == 3


def test_strays_on_the_port_do_not_block_the_guest(pair):
    with socket.create_connection(pair.address), socket.create_connection(pair.address) as noisy:
        noisy.sendall(b'{"v":2,"type":"hello"}\n')
        pair.finish()
        assert b"different releases" in noisy.recv(1000)


@pytest.mark.parametrize(
    "damage", ["channel = '{}'", "route = '7'", "channel = json_remove(channel, '$.match.log')"]
)
def test_a_damaged_save_is_a_plain_message(pair, damage):
    pair.start()
    pair.bob.store.write((f"UPDATE friends SET {damage}",))
    assert not Lobby.join("Bob", pair.address, pair.bob.store).line.peer.earlier
    with pytest.raises(NetworkError, match="cannot be opened"):
        kill_and_resume(pair.bob)


def test_a_browser_says_that_it_cannot_go_on_with_a_direct_game(pair, monkeypatch):
    pair.start()
    kill_and_resume(pair.bob)
    monkeypatch.setattr(sockets, "HAS_SOCKETS", False)
    pair.bob.step()
    assert "only in the desktop game" in pair.bob.contact.status


def test_a_rematch_has_its_own_commanders_and_toss_and_goes_on_after_a_kill(pair, monkeypatch):
    pair.ann.leave()
    pair.ann.host(small("commanders"), pair.address)
    for first, names in [(0, ["urchin", "lion"]), (1, ["wolf", "urchin"])]:
        monkeypatch.setattr("game.net.fairness.host_starts", lambda *_, first=first: not first)
        pair.ann.places = pair.bob.places = False
        pair.until(lambda session: session.placer is not None)
        for each, name in zip(pair.both, names, strict=True):
            assert not each.session.rules.has_commanders
            each.session.appoint(COMMANDERS[name])
            each.places = True
        pair.until(lambda session: session.game and session.game.moves)
        kill_and_resume(pair.ann)
        pair.finish()
        ann, bob = (each.store.load(each.session.slot.id).record for each in pair.both)
        assert [force.commander.id for force in ann.rules.forces] == names
        assert (ann.first, bob.first) == (first, 1 - first)
        assert ann.rules.forces == bob.rules.forces[::-1]
        assert ann.defences == bob.defences[::-1] and ann.defences[1]
        for each in pair.both:
            each.session = each.session.next_game() or each.session
    assert [history.History(v.store, "network").totals().games for v in pair.both] == [2, 2]


def test_a_port_in_use(pair):
    with pytest.raises(NetworkError, match=f"port {pair.address.port} is already in use"):
        Visitor("Eve").host(address=pair.address)


# The same command again


def start_again(pair, visitor, rules="salvo", name=None):
    visitor.kill()
    if visitor is pair.ann:
        visitor.host(small(rules), pair.address)
    else:
        visitor.name = name or "Bob"
        visitor.call(pair.address)


def test_a_second_copy_takes_over_the_port_too(pair):
    pair.start()
    first = pair.ann.session
    pair.ann.session = resumed(pair.ann.store, first.slot.id)
    run(lambda: "another window" in first.opponent.contact.status, first.poll)
    pair.finish()
    first.close()
    assert len(pair.ann.states) == 1


@pytest.mark.parametrize("victims", [["ann"], ["bob"], ["ann", "bob"]])
def test_a_killed_player_who_hosts_or_joins_again_is_back_in_the_game(pair, victims):
    shooter, _ = pair.start()
    fire(shooter.session, Cell(2, 0), Cell(2, 1))
    for victim in victims:
        start_again(pair, getattr(pair, victim))
    pair.finish()
    assert pair.ann.session.game.moves[0].reports[0].cell == Cell(2, 0)
    assert [len(each.states) for each in pair.both] == [1, 1]


@pytest.mark.parametrize("change", [{"rules": "standard"}, {"name": "Eve"}])
def test_other_rules_or_another_guest_make_a_new_game_and_the_old_one_is_kept(pair, change):
    pair.start()
    for each in pair.both:
        start_again(pair, each, **change)
    assert ("If Bob comes back" in pair.ann.lobby.advice) == ("name" in change)
    pair.finish()
    assert [each.states[:1] for each in pair.both] == [["open"], ["open"]]


def test_two_players_of_one_name_are_told_apart():
    ann = Visitor("Ann").host()
    twin = Visitor("Ann", open_store()).call(ann.address)
    run(lambda: ann.session, ann.step, twin.step)
    twin.leave()
    run(lambda: ann.session.opponent.contact.status.endswith("Waiting for Ann (guest)."), ann.step)
    ann.leave()


@pytest.mark.parametrize("host_starts", [False, True])
def test_a_guest_who_comes_back_to_the_toss_learns_who_starts(pair, monkeypatch, host_starts):
    monkeypatch.setattr("game.net.fairness.host_starts", lambda *_: host_starts)
    pair.ann.places = pair.ann.fires = pair.bob.fires = False
    pair.until(lambda session: len(session.opponent.match.log) == 2)
    start_again(pair, pair.bob)
    pair.ann.places = True
    run(lambda: pair.ann.session.placer is None, pair.ann.step)
    pair.until(lambda session: session.game)
    assert (pair.bob.session.waiting, pair.ann.session.waiting) == (host_starts, not host_starts)
    ann, bob = (v.session.mode.briefing(v.session.played()).opening for v in pair.both)
    assert (bob.startswith("Ann starts."), ann.startswith("Bob starts.")) == (
        host_starts,
        not host_starts,
    )
    pair.finish()


def test_another_host_at_the_same_address_is_not_taken_for_the_last(pair):
    pair.ann.places = False
    pair.until(lambda session: session.opponent.match.log)
    start_again(pair, pair.bob)
    pair.ann.kill()
    pair.ann.name = "Cy"
    pair.ann.host(small("salvo"), pair.address)
    pair.until(lambda session: session)
    assert pair.bob.session.seats[1].name == "Cy"
