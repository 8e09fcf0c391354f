"""Play by code, through real relays on loopback."""

import json
import shutil
from pathlib import Path

import pytest

from game.modes import lobby
from game.net.address import NetworkError
from game.net.channel import DAY, WEEK
from game.play.friends.watch import Stage, Watch
from game.rules.handicaps import Handicap
from game.store import Store, friends, history
from tests.helpers import ROOT, fire, resumed
from tests.net.loopback import Visitor, held_port, run
from tests.net.relayed import finish, haste, met, visit  # noqa: F401
from tests.net.table import VERIFIED, small, targets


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
