"""Steps of a game through relays, and the fixture that hurries them."""

import pytest

from tests.net.loopback import Visitor, run
from tests.net.table import VERIFIED


@pytest.fixture(autouse=True)
def haste(monkeypatch):
    monkeypatch.setattr("game.net.sdk.ROUNDS", 10)
    monkeypatch.setattr("game.net.seeking._SETTLE_SECONDS", 0.05)
    monkeypatch.setattr("game.net.post._IDLE_SECONDS", 0.2)


def met(rules=None):
    """Up to the first shot. Returns the player who has it, then the other."""
    ann = Visitor("Ann").invite(rules).post()
    bob = Visitor("Bob").call(ann.code)
    ann.fires = bob.fires = False
    run(lambda: all(each.session and each.session.game for each in (ann, bob)), ann.step, bob.step)
    return (bob, ann) if ann.session.waiting else (ann, bob)


def finish(*both):
    for each in both:
        each.fires = True
    run(lambda: all(each.match and each.match.settled for each in both), *(v.step for v in both))
    assert [each.contact.verdict for each in both] == [VERIFIED] * 2
    assert sorted(each.states[-1] for each in both) == ["lost", "won"]
    for each in both:
        each.leave()


def visit(player, other):
    """They open the game, hear what is new, take their turn and go."""
    run(lambda: player.channel.heard == other.channel.sent, player.come_back().step)
    for _ in range(3):
        player.step()
    player.post().leave()
