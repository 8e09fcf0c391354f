"""Joining by a code through relays, and what is refused."""

import time
from types import SimpleNamespace

import pytest

from game.modes import lobby
from game.net.address import NetworkError
from game.net.channel import WEEK
from game.net.invitation import arrived
from game.play.friends.watch import Stage, Watch
from game.store import friends
from tests.net.loopback import Visitor, run
from tests.net.relayed import finish, haste  # noqa: F401


def refusal(visitor):
    with pytest.raises(NetworkError) as caught:
        run(lambda: visitor.session, visitor.step)
    return str(caught.value)


@pytest.mark.parametrize("host_awake", [False, True])
def test_a_second_guest_with_the_same_link_is_turned_away(relays, monkeypatch, host_awake):
    monkeypatch.setattr("game.net.seeking._SEARCH_SECONDS", 0.5)
    (relay,) = relays()
    ann = Visitor("Ann").invite().post()
    bob = Visitor("Bob").call(ann.code).post()
    if host_awake:
        run(lambda: bob.session.game, ann.step, bob.step)
    writes = len(relay.writes)
    assert "already taken" in refusal(Visitor("Eve").call(ann.code))
    assert len(relay.writes) <= writes + 2 * host_awake
    finish(ann, bob)


def test_a_code_that_has_been_used_here_leads_back_to_its_game(relays, monkeypatch):
    relays()
    ann = Visitor("Ann").invite().post()
    bob = Visitor("Bob").call(ann.code).post()
    bob.leave()
    finish(ann, bob.call(ann.code))
    monkeypatch.setattr("game.modes.lobby.LAST_LOOK_SECONDS", 0)
    assert refusal(bob.call(ann.code)) == "There is no game with Ann just now."


def test_an_invitation_that_is_unknown_withdrawn_or_old(relays, monkeypatch):
    monkeypatch.setattr("game.net.seeking._SEARCH_SECONDS", 0.3)
    relays()
    assert "No invitation has that code" in refusal(Visitor("Bob").call("because-" * 4 + "nothing"))
    ann = Visitor("Ann").invite().post()
    with monkeypatch.context() as later:
        clock = SimpleNamespace(time=lambda: time.time() + WEEK + 1, monotonic=time.monotonic)
        later.setattr("game.net.seeking.time", clock)
        assert "over a week old" in refusal(Visitor("Bob").call(ann.code))
    ann.leave()
    lobby.remove(ann.store, ann.key)
    watch = Watch(ann.store)
    run(lambda: not friends.entries(ann.store), lambda: watch.poll(True), watch.read_the_store)
    watch.close()
    assert "withdrawn" in refusal(Visitor("Bob").call(ann.code))


def test_a_lapsed_invitation_gets_one_last_look(relays, monkeypatch):
    relays()
    ann = Visitor("Ann").invite().post()
    ann.leave()
    ann.store.write(("UPDATE friends SET channel = json_set(channel, '$.began', 1)",))
    for module in "modes.lobby", "play.friends.watch":
        monkeypatch.setattr(f"game.{module}.LAST_LOOK_SECONDS", 0.1)
    (watch := Watch(ann.store)).poll(listed=False)
    assert watch.post.relays and watch.friendships[0].stage is Stage.LAPSED
    run(lambda: not watch.post.relays, lambda: watch.poll(listed=False))
    assert refusal(ann.come_back()) == "Nobody came within a week."


def test_a_link_names_its_relays_unless_the_player_has(relays, monkeypatch):
    (relay,) = relays()
    ann = Visitor("Ann").invite().post()
    link = ann.correspondence.as_link("https://example.org/", with_letter=False)
    monkeypatch.setenv("NAVAL_BATTLE_SERVER", "ws://127.0.0.1:9")
    with pytest.raises(NetworkError, match=r"No relay answers. 127.0.0.1:9: cannot be reached \("):
        run(lambda: False, Visitor("Eve").call(link).step)
    monkeypatch.delenv("NAVAL_BATTLE_SERVER")
    finish(ann, Visitor("Bob").call(link))
    assert arrived(link).relays == [relay.url]
