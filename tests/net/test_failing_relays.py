"""Relays that fail."""

import json
import time
from types import SimpleNamespace

import nostr_sdk
import pytest

from game.net import sdk
from game.net.channel import Channel
from tests.helpers import fire
from tests.net.loopback import Visitor, run
from tests.net.relayed import finish, haste, met  # noqa: F401
from tests.net.table import targets


@pytest.mark.parametrize("fault", ["down", "refusing", "asks who"])
def test_one_relay_of_several(relays, fault):
    options = {"refusing": {"refusal": "blocked: no"}, "asks who": {"asks_who": True}}
    (bad,), _ = relays(**options.get(fault, {})), fault == "asks who" or relays(2)
    if fault == "down":
        bad.stop()
    finish(*met())
    assert bad.refused < 8  # it is backed away from


def test_old_forged_oversized_and_garbled_letters_from_a_relay_change_nothing(relays):
    liar, _ = relays(2)
    first, other = met()
    eve, now, sealed = Channel(True, "Eve"), int(time.time()), other.channel.letter().sealed()
    junk = [sdk.event_of(eve.secret, sealed, now + 9, now + 99)]
    for text in "", "not sealed", "A" * 60_000:
        junk.append(
            sdk.event_of(other.channel.secret, sealed._replace(text=text), now + 9, now + 99)
        )
    unsigned = json.loads(junk[0].as_json()) | {"pubkey": other.channel.key}
    junk.append(nostr_sdk.Event.from_json(json.dumps(unsigned)))

    def lie():
        for event in [*junk, *liar.events[:6]]:
            liar.push(event)

    first.fires = other.fires = True
    for turns in range(1, 4):
        lie()
        run(lambda: len(first.session.game.moves) >= turns, first.step, other.step)  # noqa: B023
    finish(first, other)


def test_a_relay_that_restarts_empty_is_given_the_turn_again(relays):
    (relay,) = relays()
    first, other = met()
    other.leave()
    fire(first.session, *targets(first.session.game))
    first.post()
    relay.stop()
    run(lambda: first.correspondence.link.problem, first.step)
    writes = len(relay.writes)
    relay.start()
    run(lambda: len(relay.writes) > writes, first.step)
    finish(first, other.come_back())


@pytest.mark.parametrize("hours", [-30, 2, 30])
def test_a_wrong_clock(relays, monkeypatch, hours):
    relays()
    clock = SimpleNamespace(time=lambda: time.time() + 3600 * hours)
    monkeypatch.setattr("game.net.relay.time", clock)
    ann = Visitor("Ann").invite().post()
    finish(ann, Visitor("Bob").call(ann.code))


def test_a_game_moves_to_the_relay_that_it_is_resumed_with(relays, monkeypatch):
    (old,) = relays()
    both = met()
    for each in both:
        each.leave()
    (new,) = relays()
    old.stop()
    monkeypatch.setenv("NAVAL_BATTLE_SERVER", new.url)
    for each in both:
        each.come_back().leave()
    monkeypatch.delenv("NAVAL_BATTLE_SERVER")
    finish(*(each.come_back() for each in both))


def test_a_secure_relay_that_fails_names_the_cause(relays, monkeypatch):
    (relay,) = relays()
    monkeypatch.setenv("NAVAL_BATTLE_SERVER", relay.url.replace("ws:", "wss:"))
    ann = Visitor("Ann").invite()
    assert "cannot be reached (" in run(lambda: ann.correspondence.link.problem, ann.step)
    ann.leave()
