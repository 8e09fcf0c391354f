"""`host` and `join` in the terminal, as two real processes."""

import io
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from random import Random

import pytest

from game.modes.lobby import Lobby
from game.net.address import NetworkError
from game.net.invitation import arrived
from game.store import Store, folder, history
from game.text import meeting
from game.text.network import Keyboard, NetworkConsole, offer_rematch
from tests.helpers import ROOT, open_store, read_until, start
from tests.net.loopback import ANY_PORT, Visitor, held_port, run
from tests.net.table import VERIFIED, small

EVERY_CELL = [f"{letter}{number}" for number in range(1, 11) for letter in "ABCDEFGHIJ"]


@pytest.fixture
def launch(tmp_path):
    """Start the command for a player, who has a data folder of their own."""
    with ExitStack() as stack:

        def launch(name, args, answers=EVERY_CELL):
            home = str(tmp_path / name)
            process = start("--text", "--auto-place", *args.split(), NAVAL_BATTLE_HOME=home)
            stack.enter_context(process)
            stack.callback(process.kill)
            answer(process, answers)
            return process

        yield launch


def answer(process, lines):
    process.stdin.write("".join(f"{line}\n" for line in lines).encode())
    process.stdin.flush()


def meet(launch, rules, answers=EVERY_CELL):
    hosting = f"host --bind 127.0.0.1 --port 0 --name Ann --seed 1 --rules {rules}"
    if rules not in ("russian", "german", "junior"):  # a shorter game, where the fleet allows it
        hosting += " --rows 5 --cols 6"
    ann = launch("Ann", hosting, answers)
    address = read_until(ann, "\n").split()[-1]
    return {"Ann": ann, "Bob": launch("Bob", f"join {address} --name Bob --seed 2", answers)}


def finish(players, homes, monkeypatch):
    """Both end well, and have saved the same game."""
    endings, records = [], []
    with ThreadPoolExecutor() as pool:  # or one would block on a full pipe, and the other on it
        outputs = list(pool.map(lambda each: each.communicate(timeout=30), players.values()))
    for (name, process), (out, err) in zip(players.items(), outputs, strict=True):
        assert (process.returncode, err) == (0, b"") and VERIFIED in out.decode()
        endings += [line for line in out.decode().splitlines() if line in ("You win!", "You lose.")]
        monkeypatch.setenv("NAVAL_BATTLE_HOME", str(homes / name))
        store = Store(folder.default_path())
        assert history.History(store, "network").totals().games == 1 and not history.unfinished(
            store
        )
        records.append(store.load(history.last_finished(store).id).record)
    assert sorted(endings) == ["You lose.", "You win!"]
    assert records[0].moves == records[1].moves and records[0].layouts == records[1].layouts[::-1]


@pytest.mark.thorough
@pytest.mark.parametrize("rules", ["salvo", "russian", "commanders", "echo"])
def test_a_whole_game(launch, rules, tmp_path, monkeypatch):
    """In real processes. The tests of `net` play every rule set."""
    finish(meet(launch, rules), tmp_path, monkeypatch)


@pytest.mark.thorough
@pytest.mark.parametrize("victim", ["Ann", "Bob"])
@pytest.mark.parametrize("same_command", [False, True])
def test_a_killed_player_resumes(launch, victim, same_command, tmp_path, monkeypatch):
    players = meet(launch, "standard", EVERY_CELL[:5])
    read_until(players[victim], "fires at")
    players[victim].kill()
    players[victim].wait()
    again = " ".join(players[victim].args[3:]) if same_command else "resume"
    players[victim] = launch(victim, again, [])
    for process in players.values():
        answer(process, EVERY_CELL)  # repeats, and cells off the board, are free
    finish(players, tmp_path, monkeypatch)


def test_failures_to_meet_are_one_plain_line(command):
    with held_port() as address:
        for args, words in [
            (f"join {address}", f"The connection was refused: nobody is hosting at {address}."),
            (f"host --bind 127.0.0.1 --port {address.port}", "is already in use."),
            ("join a/b", "That is not an address."),
        ]:
            result = command(f"--text {args}")
            assert result.status == 1 and words in result.err and result.err.count("\n") == 1


@pytest.fixture
def finished(tmp_path):
    ann = Visitor("Ann").host()
    bob = Visitor("Bob").call(ann.address)
    run(
        lambda: all(v.session and v.session.opponent.match.settled for v in (ann, bob)),
        ann.step,
        bob.step,
    )
    yield ann.session, bob
    bob.leave()
    ann.kill()


@pytest.mark.parametrize(("typed", "agreed"), [("B7\nY\n", True), ("n\n", False), ("", False)])
def test_a_rematch_is_offered(finished, monkeypatch, typed, agreed):
    session, bob = finished
    bob.session.next_game()
    bob.step()
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert (
        bool(offer_rematch(NetworkConsole(Keyboard(), session)))
        is agreed
        is session.opponent.contact.connected
    )


def test_the_other_player_may_leave_at_the_rematch_prompt(finished, monkeypatch, capsys):
    session, bob = finished
    bob.leave()
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    assert not offer_rematch(NetworkConsole(Keyboard(), session))
    assert "Bob has left." in capsys.readouterr().out


@pytest.fixture
def abandoned(tmp_path, monkeypatch, command):
    """A hunt, and then a network game whose host left while it was their turn."""
    command("play hunt --text", "0 0")
    monkeypatch.setattr("game.net.fairness.host_starts", lambda *_: True)
    monkeypatch.setattr("game.text.network._REDIAL_SECONDS", 0.05)
    monkeypatch.setattr("game.text.network._RETURN_SECONDS", 0.1)
    ann = Visitor("Ann").host()
    bob = Visitor("Bob", open_store()).call(ann.address)
    ann.fires = False
    run(lambda: bob.session and bob.session.game, ann.step, bob.step)
    ann.leave()
    bob.leave()


@pytest.mark.parametrize(
    ("answers", "ending", "next_game"),
    [
        (["resign"], "You lose.", "Hunt"),
        (["A1", "resign"], "You lose.", "Hunt"),
        (["stop"], "The game has ended.", "Hunt"),
        (["quit"], "To go on later", "Two players"),
        (["A1"], "To go on later", "Two players"),
        ([], "To go on later", "Two players"),
    ],
)
def test_a_game_whose_other_player_is_gone_can_be_left(
    abandoned, command, answers, ending, next_game
):
    result = command("resume --text", *answers)
    assert (result.status, len(result.said(ending))) == (0, 1)
    assert command("resume --text").said("Welcome") == [f"Welcome to Naval Battle: {next_game}."]


def test_a_loss_to_a_proven_cheat_has_no_winner(launch, tmp_path):
    ann = Visitor("Ann").host()
    bob = launch("Bob", f"join {ann.address}", ["resign", "n"])
    run(lambda: ann.session and ann.session.opponent.match.layout, ann.step)
    ann.session.opponent.match.handshake = replace(
        ann.session.opponent.match.handshake, salt="0" * 32
    )  # after committing
    run(lambda: ann.session.opponent.match.settled, ann.step)
    out = bob.communicate(timeout=30)[0].decode()
    ann.leave()
    assert "Not fair" in out and "The game has ended." in out and "You lose." not in out


def test_leaving_with_the_input_still_open_is_clean(launch, tmp_path):
    players = meet(launch, "standard", ["quit"])
    for process in players.values():
        assert (process.wait(30), process.stderr.read()) == (0, b"")


@pytest.mark.parametrize(("placed", "word"), [(True, "stop"), (False, "stop"), (False, "resign")])
def test_one_who_is_being_asked_can_stop_waiting_too(tmp_path, monkeypatch, command, placed, word):
    monkeypatch.setattr("game.net.fairness.host_starts", lambda *_: False)
    ann = Visitor("Ann").host()
    bob = Visitor("Bob", open_store()).call(ann.address)
    bob.places, bob.fires = placed, False
    run(lambda: bob.session and (bob.session.game or not placed), ann.step, bob.step)
    ann.leave()
    bob.leave()
    assert command("resume --text", word).said("The game has ended.")
    assert not history.unfinished(open_store())


def test_a_person_at_the_terminal_is_asked_about_each_caller(tmp_path, monkeypatch, capsys):
    lobby = Lobby.host("Ann", small(), ANY_PORT, open_store())
    monkeypatch.setattr("sys.stdin", keyboard := io.StringIO("n\ny\n"))
    keyboard.isatty = lambda: True

    def call():
        eve, bob = (Visitor(n).call(lobby.line.address) for n in ("Eve", "Bob"))
        with pytest.raises(NetworkError, match="did not let you in"):
            run(lambda: False, eve.step)
        run(lambda: bob.session, bob.step)
        return bob

    with ThreadPoolExecutor() as pool:
        calling = pool.submit(call)
        session = meeting.meet(lobby, Random(1), Keyboard(), "")
    assert session.seats[1].name == "Bob" and "Eve is calling" in capsys.readouterr().out
    session.close()
    calling.result().leave()


# By code


@pytest.mark.thorough
def test_a_game_by_code_with_a_handicap_through_a_relay_of_ones_own(launch, tmp_path, monkeypatch):
    relay = launch("relay", "relay --bind 127.0.0.1 --port 0", [])
    server = f"--server {read_until(relay, chr(10)).split()[-1]}"
    hosting = f"host --code --name Ann --rules junior --handicap fleet --strength light {server}"
    ann = launch("Ann", hosting, ["good shot", *EVERY_CELL])
    code = re.search(r"the code (\S+)", read_until(ann, "a week"))[1]
    bob = launch("Bob", f"join {code.replace('-', ' ')} --name Bob {server}")
    said = read_until(bob, "Good shot")
    assert "Bob has one ship fewer to find." in said
    finish({"Ann": ann, "Bob": bob}, tmp_path, monkeypatch)


def test_a_script_can_take_one_turn_and_carry_it_by_hand(command, monkeypatch):
    monkeypatch.setattr("game.text.network._REDIAL_SECONDS", 0.02)
    monkeypatch.setattr("game.text.network._RETURN_SECONDS", 0.1)
    monkeypatch.setattr("game.net.fairness.host_starts", lambda *_: False)
    ann = Visitor("Ann").invite()
    lines = [ann.correspondence.as_link("", with_letter=True)]
    for _ in range(2):
        result = command(f"join {lines[-1]} --text --auto-place", "A1", "quit")
        reply = result.said("naval-battle#turn=")[-1]
        assert result.status == 0 and "No relay answers. 127.0.0.1:9" in result.out
        ann.correspondence.read(arrived(reply).letter)
        ann.step(), ann.step()
        lines.append(ann.correspondence.as_link("", with_letter=True))
    assert ann.session.game.moves[0].cells == ((0, 0),)
    ann.leave()


def test_resume_goes_back_to_an_invitation(command, relays, monkeypatch):
    relays()
    monkeypatch.setattr("game.text.network._REDIAL_SECONDS", 0.02)
    ann = Visitor("Ann", open_store()).invite().post()
    ann.leave()
    Visitor("Bob").call(ann.code).post().leave()
    assert "Your opponent is Bob." in command("resume --text --auto-place").out


@pytest.mark.parametrize("server", ["http://example.org", "ws://", ","])
def test_a_bad_relay_is_refused(command, server):
    result = command(f"host --code --text --server {server}")
    assert result.status == 1 and "That is not a relay" in result.err


def test_the_library_is_not_loaded_until_it_is_used():
    check = "import sys, game.cli.commands, game.window.app; assert 'nostr_sdk' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True, cwd=ROOT)
