"""Play by code, through a real mailbox server on loopback."""

import subprocess
import sys
import time
from contextlib import contextmanager
from random import Random
from unittest import mock

import pytest

from game.modes.lobby import Lobby
from game.net.address import NetworkError
from game.net.invitation import code_in, invitation
from game.net.messages import encode
from game.net.peer import Peer
from game.net.rendezvous import Rendezvous
from game.net.wormholes import Hole
from game.rules import Cell
from game.rules.moves import Volley
from game.store import history
from tests.helpers import ROOT, read_until, resumed, start
from tests.net.loopback import Visitor, held_port, run
from tests.net.mailbox import Mailbox
from tests.net.table import VERIFIED, small
from tests.text.test_network import EVERY_CELL, answer


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    """Unlike its neighbours' tokens, these must differ from test to test: they name channels."""
    monkeypatch.setattr("game.net.rendezvous._RETRY_SECONDS", 0.05)
    monkeypatch.setattr("game.net.rendezvous._LOOK_BACK_SECONDS", 5)


def inviting(folder, rules="standard"):
    ann = Visitor(Peer("Ann", small(rules)), invitation(), folder)
    run(lambda: ann.lobby.link.code, ann.step)
    return ann


@contextmanager
def friends(folder, rules="standard"):
    """Up to the first shot."""
    ann = inviting(folder, rules)
    both = ann, Visitor(Peer("Bob"), invitation(ann.lobby.link.code), folder)
    try:
        until(both, lambda session: session.game, fires=False)
        yield both
    finally:
        for each in both:
            each.leave()


def until(both, condition, fires=True):
    for each in both:
        each.fires = fires
    steps = (each.step for each in both)
    run(lambda: all(each.session and condition(each.session) for each in both), *steps)


def finish(both):
    until(both, lambda session: session.opponent.match.settled)
    assert [each.session.opponent.contact.verdict for each in both] == [VERIFIED] * 2
    assert both[0].session.game.moves == both[1].session.game.moves


def come_back(visitor):
    visitor.session = resumed(visitor.store, history.unfinished(visitor.store).id)


def refusal(lobby, *steps):
    with pytest.raises(NetworkError) as caught:
        run(lambda: lobby.poll(Random(), None), *steps)
    return str(caught.value)


def test_a_whole_game_with_signals_and_no_keepalive(mailbox, tmp_path, monkeypatch):
    monkeypatch.setattr("game.net.peer.PING_SECONDS", 0)
    with (
        mock.patch.object(Hole, "send", autospec=True, side_effect=Hole.send) as sent,
        friends(tmp_path, "commanders") as (ann, bob),
    ):
        ann.session.opponent.signal("so-close")
        assert run(bob.session.opponent.take_signal, ann.step, bob.step) == "Ann: “So close”"
        finish((ann, bob))
    assert (
        sum(call.args[1].count(b'"ping"') for call in sent.call_args_list) == 1
    )  # the handshake's


def test_after_a_night_both_go_on_with_no_new_code(mailbox, tmp_path):
    with friends(tmp_path) as both:
        until(both, lambda session: len(session.game.moves) >= 2)
        for each in both:
            each.leave()
        for each in both:
            come_back(each)
        finish(both)


def test_a_restarted_server_that_has_forgotten_everything(tmp_path, monkeypatch):
    server = Mailbox()
    monkeypatch.setenv("NAVAL_BATTLE_SERVER", server.url)
    try:
        with friends(tmp_path) as both:
            server.stop()
            until(
                both,
                lambda session: "127.0.0.1 cannot be reached" in session.opponent.contact.status,
            )
            server.start()
            finish(both)
    finally:
        server.stop()


@pytest.mark.parametrize("victim", ["host", "guest"])
def test_a_killed_process_is_found_again_by_a_friend_who_never_noticed(mailbox, tmp_path, victim):
    command = "--text", "--auto-place", "--server", mailbox.url
    if victim == "host":
        process = start(*command, "host", "--code", "--rules", "junior", NAVAL_BATTLE_SERVER="")
        said = read_until(process, "the code")
        code = (said if said.endswith("\n") else said + read_until(process, "\n")).split()[-1]
        assert "It says: “Fair?[31m winds”" in said
        friend = Visitor(Peer("Bob"), invitation(code), tmp_path)
    else:
        friend = Visitor(Peer("Ann", small()), invitation(), tmp_path)
        run(lambda: friend.lobby.link.code, friend.step)
        process = start(*command, "join", friend.lobby.link.code.upper().replace("-", " "))
    with process:
        answer(process, EVERY_CELL[:1])
        run(
            lambda: friend.session and friend.session.game and friend.session.game.moves[1:],
            friend.step,
        )
        process.kill()
    assert friend.session.opponent.contact.connected
    with start("--text", "resume") as process:
        process.stdin.write("".join(f"{cell}\n" for cell in EVERY_CELL).encode())
        process.stdin.close()
        run(lambda: friend.session.opponent.match.settled, friend.step)
        friend.leave()
        assert VERIFIED in process.stdout.read().decode() and not process.stderr.read()


def test_a_ghost_left_by_a_kill_is_passed_by(mailbox, monkeypatch):
    monkeypatch.setattr("game.net.rendezvous._GHOST_SECONDS", 1)
    code = Rendezvous(mailbox.url, "secret", 0)._code
    wait = f"h = Hole({mailbox.url!r}, {code!r})\nwhile not h.online: pass\ntime.sleep(0.5)"
    script = f"import os, time\nfrom game.net.wormholes import Hole\n{wait}\nos._exit(0)"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, timeout=60)
    waits, met = [Rendezvous(mailbox.url, "secret", 0) for _ in range(2)], {}

    def poll():
        for wait in set(waits) - set(met):
            if hole := wait.poll(time.monotonic()):
                met[wait] = hole

    run(lambda: len(met) == 2, poll)
    assert code not in {hole.code for hole in met.values()}
    for hole in met.values():
        hole.close()


def test_a_mistyped_code_is_explained_to_both(mailbox, tmp_path):
    ann = inviting(tmp_path)
    assert "mistyped" in refusal(Lobby.call("Bob", ann.lobby.link.code + "x", None))
    assert "gave the code wrongly" in refusal(ann.lobby)


def test_another_release_that_comes_with_the_code_is_explained_to_both(mailbox, tmp_path):
    ann = inviting(tmp_path)
    hole = Hole(mailbox.url, ann.lobby.link.code)
    run(lambda: hole.paired, ann.step)
    hole.send(encode({"type": "hello"}, 2))
    assert "Update the older one" in refusal(ann.lobby)
    assert b"update the older one" in run(lambda: hole.inbox)[0]
    hole.close()


def test_a_used_code(mailbox, tmp_path, monkeypatch):
    with friends(tmp_path) as (_, bob):
        monkeypatch.setattr("game.net.by_code._HOST_SECONDS", 0.2)
        assert "already used" in refusal(Lobby.call("Cat", bob.lobby.link.code, None))


def test_a_friend_who_never_comes(mailbox, monkeypatch):
    monkeypatch.setattr("game.net.by_code._GUEST_SECONDS", 0.2)
    assert "Nobody came" in refusal(Lobby.invite("Ann", small()))


def test_a_server_that_is_down(monkeypatch):
    with held_port() as nobody:
        monkeypatch.setenv("NAVAL_BATTLE_SERVER", f"ws://{nobody}/v1")
        assert refusal(Lobby.invite("Ann", small())) == "The server 127.0.0.1 cannot be reached."


def test_a_server_that_turns_everyone_away(monkeypatch):
    server = Mailbox("--signal-error=Closed for\nrepairs")
    monkeypatch.setenv("NAVAL_BATTLE_SERVER", server.url)
    try:
        assert "It says: “Closed for repairs”" in refusal(Lobby.invite("Ann", small()))
    finally:
        server.stop()


def test_by_code_silence_counts_only_while_a_reply_is_due(mailbox, tmp_path):
    with friends(tmp_path) as both:
        shooter, other = both[::-1] if both[0].session.waiting else both
        ours, later = shooter.session.opponent.link.peer, time.monotonic() + 3600
        ours.speak(later)
        assert ours.seated
        ours.match.play(Volley((Cell(0, 0),)))
        ours.speak(later + 3600)
        assert ours.seated
        ours.speak(later + 3613)
        assert not ours.seated and other.session.opponent.contact.connected


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        (" “7 Guitar  harbor.” ", "7-guitar-harbor"),
        ("12–a–b", "12-a-b"),
        ("7-guitar-harbor:47029", ""),
        ("192.168.1.20", ""),
    ],
)
def test_a_code_is_told_from_an_address(typed, code):
    assert code_in(typed) == code


@pytest.mark.parametrize("server", ["127.0.0.1:4000", "ws://", "ws://127.0.0.1:99999", ""])
def test_a_bad_server_is_refused(command, server):
    ran = command(f"--text --server={server} host --code")
    assert (ran.status, "not a server" in ran.err) == (1, True)


def test_without_the_extra_it_says_how_to_get_it(command, monkeypatch):
    monkeypatch.setattr("game.net.invitation.find_spec", lambda name: None)
    assert ".[online]" in command("--text join 7-guitar-harbor").err


def test_the_library_is_not_loaded_until_it_is_used():
    script = "import sys, game.cli, game.window.app; sys.exit('twisted' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0
