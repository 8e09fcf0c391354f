"""Play by code, through real relays on loopback."""

import json
import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import nostr_sdk
import pytest

from game.modes import lobby
from game.net import sdk
from game.net.address import NetworkError
from game.net.channel import DAY, WEEK, Channel
from game.net.invitation import arrived
from game.play.friends.watch import Stage, Watch
from game.rules.handicaps import Handicap
from game.store import Store, friends, history
from tests.helpers import ROOT, fire, resumed
from tests.net.loopback import Visitor, held_port, run
from tests.net.table import VERIFIED, small, targets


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


def test_a_whole_game_in_which_the_two_are_never_there_together(relays):
    relays(2)
    ann = Visitor("Ann").invite(small("slow")).post()
    ann.leave()
    ann.sees(Stage.INVITED)
    bob = Visitor("Bob").call(ann.code)
    run(lambda: bob.match and bob.match.layout, bob.step)
    bob.post().leave()
    player, other = ann, bob
    while not (ann.states and "open" not in ann.states + bob.states):
        watch = Watch(player.store)
        run(lambda: any(f.wants_the_player for f in watch.friendships), lambda: watch.poll(False))  # noqa: B023
        watch.close()
        visit(player, other)
        player, other = other, player
    player.sees(Stage.RESULT)
    visit(player, other)
    assert sorted(ann.states + bob.states) == ["lost", "won"]
    records = [each.store.load(1).record for each in (ann, bob)]
    assert records[0].moves == records[1].moves and all(records[0].layouts + records[1].layouts)
    ann.sees(Stage.IDLE)


def test_a_friend_with_two_turns_is_not_said_to_have_made_it_the_players_move(relays, monkeypatch):
    monkeypatch.setattr("game.net.fairness.host_starts", lambda *_: True)
    relays()
    ann, bob = met(Handicap("shots", 0).added_to(small()))
    bob.leave()
    fire(ann.session, *targets(ann.session.game))
    ann.post().leave()
    bob.sees(Stage.AWAITED)


def test_a_relay_sees_no_name_move_or_code(relays):
    (relay,) = relays()
    first, second = met()
    finish(first, second)
    seen = " ".join(event.as_json() for event in relay.events)
    assert not any(words in seen for words in ['"Ann"', "Sloop", "A1 ", '"fire"'])
    assert len({event.author().to_hex() for event in relay.events}) == 2
    for event in map(json.loads, (each.as_json() for each in relay.events)):
        assert [tag[0] for tag in event["tags"]] == ["d", "expiration"]
        assert int(event["tags"][1][1]) - event["created_at"] <= 30 * DAY


def test_friends_are_remembered_and_the_next_game_needs_no_code(relays):
    relays()
    first, second = met()
    finish(first, second)
    first.challenge(small("salvo")).post().leave()
    second.sees(Stage.CHALLENGED, listed=True)
    finish(first.come_back(), second.come_back())
    assert second.session.rules == small("salvo") and sum(second.session.ending().tally) == 2


def test_relays_are_left_alone_unless_something_is_open_or_the_list_is_shown(relays):
    relays()
    first, second = met()
    first.leave()
    (watch := Watch(first.store)).poll(listed=False)
    assert watch.post.relays
    finish(first.come_back(), second)
    run(lambda: not watch.post.relays, watch.read_the_store, lambda: watch.poll(listed=False))
    watch.poll(listed=True)
    assert watch.post.relays
    watch.close()


def test_a_game_that_has_been_silent_for_a_month_is_looked_at_only_from_the_list(relays):
    relays()
    for each in met():
        each.leave()
    each.store.write(("UPDATE friends SET touched = touched - ?", 31 * DAY))
    (watch := Watch(each.store)).poll(listed=False)
    assert watch.friendships and not watch.post.relays


def test_a_removed_friend_is_told_and_wins_a_game_that_was_under_way(relays):
    relays()
    first, second = met()
    first.leave()
    lobby.remove(first.store, first.key)
    watch = Watch(first.store)
    run(lambda: not friends.entries(first.store), lambda: watch.poll(True), watch.read_the_store)
    watch.close()
    run(lambda: second.channel.ended, second.step)
    assert (
        second.contact.status == f"{first.name} has left. To play again, you need a new invitation."
        and not second.contact.may_rematch
    )
    second.leave()
    assert (first.states, second.states) == (["lost"], ["won"])


# Leaving


def test_a_resignation_reaches_a_friend_who_had_left(relays):
    relays()
    ann, bob = met()
    bob.leave()
    ann.session.resign()
    ann.post().leave()
    bob.session = resumed(bob.store, history.unfinished(bob.store).id)
    run(lambda: bob.states != ["open"], bob.step)
    assert (ann.states, bob.states, bob.contact.verdict) == (["lost"], ["won"], VERIFIED)
    bob.leave()


def test_if_each_resigns_while_the_other_is_away_nobody_loses(relays):
    relays()
    ann, bob = met()
    ann.session.resign()
    ann.post().leave()
    bob.session.resign()
    run(lambda: bob.match.finished, bob.step)
    bob.post().leave()
    visit(ann, bob)
    for each in ann, bob:
        assert each.states == ["ended"] and "nobody wins" in each.contact.verdict


def test_a_second_copy_takes_over_and_the_first_says_so(relays):
    relays()
    first, other = met()
    second = Visitor(first.name).come_back()
    fire(first.session, *targets(first.session.game)[::-1])
    assert "opened in another window" in first.contact.status
    first.leave()
    finish(second, other)
    assert len(second.states) == 1


def test_a_stale_export_says_that_the_game_has_gone_on_and_does_no_harm(relays):
    relays()
    first, other = met()
    first.store.export(Path("copy.db"))
    first.fires = other.fires = True
    run(lambda: len(first.session.game.moves) > 3, first.step, other.step)
    stale = Visitor(first.name, Store(Path("copy.db").absolute())).come_back()
    stale.fires = False
    run(lambda: stale.channel.ended, stale.step)
    assert "gone on in another copy" in stale.correspondence.refusal
    stale.leave()
    finish(first, other)


def test_a_friend_may_be_given_up_on_only_after_a_weeks_silence(relays):
    relays()
    first, other = met()
    assert not other.contact.may_stop
    for each in first, other:
        each.correspondence.touched -= WEEK + 1
    assert other.contact.may_stop and not first.contact.may_stop
    other.session.stop()
    run(lambda: first.session.over, first.step, other.step)
    assert first.states == other.states == ["ended"]
    first.leave(), other.leave()


# Invitations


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


# Relays that fail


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


# By hand


def test_a_whole_game_by_hand_with_no_relay(monkeypatch):
    with held_port() as nobody:
        monkeypatch.setenv("NAVAL_BATTLE_SERVER", f"ws://{nobody}")
        writer, reader = Visitor("Ann").invite(), Visitor("Bob")
        while "open" in [*writer.states, *reader.states] or not (
            writer.states and writer.match.settled
        ):
            message = writer.correspondence.as_link("", with_letter=True)
            writer.leave()
            reader.call(f"Your go: {message}")
            run(lambda: reader.lobby.correspondence, reader.step)  # noqa: B023
            for _ in range(4):
                reader.step()
            writer, reader = reader, writer
            if not writer.session:
                break
        assert sorted(writer.states + reader.states) == ["lost", "won"]
        with pytest.raises(NetworkError, match="your own turn"):
            reader.call(message)
        with pytest.raises(NetworkError, match="for another game"):
            Visitor("Eve").call(message)


# Stores of the second release


def test_its_game_by_code_goes_on_once_both_have_upgraded(relays):
    relays()
    both = []
    for name in "Ann", "Bob":
        path = shutil.copy(
            ROOT / f"tests/files/version_2/by-code-{name.lower()}.sqlite", Path.cwd()
        )
        both.append(each := Visitor(name, Store(Path(path))))
        each.session = resumed(each.store, history.unfinished(each.store).id)
        assert each.session.game.moves
    finish(*both)
