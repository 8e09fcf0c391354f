"""`host` and `join` in the terminal, as two real processes."""

import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from game.files import database, history
from game.files.store import Store
from game.net import peer
from game.rules.modes import RULE_SETS
from game.text.network import offer_rematch
from tests.helpers import read_until, start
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
    if rules != "russian":  # a shorter game, where the fleet allows it
        hosting += " --rows 5 --cols 6"
    ann = launch("Ann", hosting, answers)
    address = read_until(ann, "\n").split()[-1]
    return {"Ann": ann, "Bob": launch("Bob", f"join {address} --name Bob --seed 2", answers)}


def finish(players, folder, monkeypatch):
    """Both end well, and have saved the same game."""
    endings, records = [], []
    with ThreadPoolExecutor() as pool:  # or one would block on a full pipe, and the other on it
        outputs = list(pool.map(lambda each: each.communicate(timeout=30), players.values()))
    for (name, process), (out, err) in zip(players.items(), outputs, strict=True):
        assert (process.returncode, err) == (0, b"") and VERIFIED in out.decode()
        endings += [line for line in out.decode().splitlines() if line in ("You win!", "You lose.")]
        monkeypatch.setenv("NAVAL_BATTLE_HOME", str(folder / name))
        store = Store(database.default_path())
        assert history.History(store, "Network").totals().games == 1 and not history.unfinished(
            store
        )
        records.append(store.load(history.last_finished(store).id)[0])
    assert sorted(endings) == ["You lose.", "You win!"]
    assert records[0].moves == records[1].moves and records[0].layouts == records[1].layouts[::-1]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_whole_game(launch, rules, tmp_path, monkeypatch):
    finish(meet(launch, rules), tmp_path, monkeypatch)


@pytest.mark.parametrize("victim", ["Ann", "Bob"])
def test_a_killed_player_resumes(launch, victim, tmp_path, monkeypatch):
    players = meet(launch, "standard", EVERY_CELL[:5])
    read_until(players[victim], "fires at")
    players[victim].kill()
    players[victim].wait()
    players[victim] = launch(victim, "resume", [])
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
    ann = Visitor(peer.host("Ann", small()), ANY_PORT, tmp_path)
    bob = Visitor(peer.Peer("Bob"), ann.lobby.link.address, tmp_path)
    run(lambda: all(v.session and v.session.match.settled for v in (ann, bob)), ann.step, bob.step)
    yield ann.session, bob
    bob.leave()
    ann.session.link.close()


@pytest.mark.parametrize(("typed", "agreed"), [("B7\nY\n", True), ("n\n", False), ("", False)])
def test_a_rematch_is_offered(finished, monkeypatch, typed, agreed):
    session, bob = finished
    bob.session.ask_again()
    bob.step()
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert bool(offer_rematch(session)) is agreed is session.connected


def test_the_other_player_may_leave_at_the_rematch_prompt(finished, monkeypatch, capsys):
    session, bob = finished
    bob.leave()
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    assert not offer_rematch(session)
    assert "Bob has left." in capsys.readouterr().out
