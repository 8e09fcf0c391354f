import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from game.cli import arguments
from tests.helpers import ROOT, start


def test_fleet_shows_how_a_file_reads(command):
    Path("mine.csv").write_text("ship,length\nPatrol_Boat,2\nFrigate,4\n")
    assert command("fleet mine.csv").out == "2 Patrol Boat\n4 Frigate\n"


def test_the_shipped_fleet_is_the_hunts(command):
    Path("copy.txt").write_bytes((ROOT / "ships.txt").read_bytes())
    assert command("fleet copy.txt").out.splitlines() == [
        *("5 Aircraft Carrier", "4 Battleship", "2 Cruiser", "3 Destroyer", "3 Submarine")
    ]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--bogus", "--bogus"),
        ("play", "required"),
        ("play chess", "chess"),
        ("play hunt --layout diagonal", "diagonal"),
        ("play hunt --torpedoes 0", "1 to 999"),
        ("play hunt --torpedoes 1000", "1 to 999"),
        ("play hunt --seed x", "--seed"),
        ("play practice --rows 30", "1 to 29"),
        ("play practice --cols 0", "1 to 29"),
        ("play practice --ships absent.txt", "absent.txt"),
        ("play practice --ships bad.txt", "line 2"),
        ("play arcade --text", "needs the window"),
        (f"play hotseat --names Ann {'b' * 41}", "1 to 40"),
        (f"play hotseat --text --names Ann {'b' * 40}", "needs the window"),
        ("host --name= --bind 127.0.0.1", "1 to 40"),
        ("host --name=\ufe0f --bind 127.0.0.1", "1 to 40"),
        ("host --port 65536 --bind 127.0.0.1", "0 to 65535"),
        ("arena --games 0", "1 to 10000000"),
        ("arena --games 10000001", "1 to 10000000"),
        ("fleet bad.txt", "line 2"),
    ],
)
def test_bad_input_gets_one_clear_line(command, args, cause):
    Path("bad.txt").write_text("3 Sloop\n0 Raft\n")
    run = command(args)
    assert run.status != 0
    assert (run.out, run.err.count("\n")) == ("", 1)
    assert cause in run.err


@pytest.mark.parametrize(
    ("args", "flag", "most"),
    [("host", "port", 65535), ("arena", "games", 10**7), ("play hunt", "torpedoes", 999)],
)
def test_a_number_at_its_limit_is_taken(args, flag, most):
    assert getattr(arguments.parse(f"{args} --{flag} {most}".split()), flag) == most


def test_shared_flags_may_come_first(command):
    lost = "play hunt --layout random --torpedoes 1"
    first = command(f"--text --seed 4 {lost}", "0 0")
    assert first.out == command(f"{lost} --seed 4 --text", "0 0").out


def test_text_alone_asks_which_game(command):
    assert command("--text", "what", "Hunt", "0 5").said("Hit!")


def test_the_terminal_needs_no_pygame_and_survives_any_bytes():
    Path("pygame.py").write_text("raise SystemExit('pygame was imported')")
    Path("ships.txt").write_text("1 Zerstörer", encoding="utf-8")
    process = start("play", "practice", "--text", PYTHONIOENCODING="ascii")
    out, err = process.communicate(b"\xff\xfe\x00\n1 H 0,0\n0,0\n", timeout=30)
    assert (process.returncode, err) == (0, b"")
    assert b"You sunk the Zerst?rer!" in out


def test_a_closed_pipe_causes_no_traceback():
    with start("play", "practice", "--text", "--auto-place") as process:
        process.stdout.close()
        process.stdin.close()
        assert process.stderr.read() == b""
    assert Path("score.txt").read_bytes() == b"0"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_suggests_text():
    process = start(SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY=None, XDG_RUNTIME_DIR=None)
    out, err = process.communicate(timeout=30)
    assert (process.returncode, out, err.count(b"\n")) == (1, b"", 1)
    assert b"--text" in err


@pytest.mark.parametrize(
    ("system", "machine", "python", "library"),
    [
        ("linux", "x86_64", "3.13", "pygame"),
        ("darwin", "arm64", "3.11", "pygame"),
        ("win32", "AMD64", "3.13", "pygame"),
        ("win32", "ARM64", "3.13", "pygame-ce"),
        ("linux", "aarch64", "3.14", "pygame-ce"),
    ],
)
def test_each_system_installs_one_pygame_that_has_a_wheel(system, machine, python, library):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    where = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    marked = [need for need in map(Requirement, project["dependencies"]) if need.marker]
    assert [need.name for need in marked if need.marker.evaluate(where)] == [library]


@pytest.mark.parametrize(
    ("typed", "name"), [("山田\u3000太郎", "山田 太郎"), ("علی\u200cنقی", "علی\u200cنقی")]
)
def test_names_may_hold_the_spaces_and_joiners_of_other_scripts(typed, name):
    assert arguments.parse(["host", "--name", typed]).name == name


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("closed", [">&-", "<&- >&- 2>&-"])
@pytest.mark.parametrize("args", ["arena --level cadet --games 2", "play hunt --text"])
def test_a_closed_stream_causes_no_traceback(args, closed):
    process = start(*args.split(), under=["sh", "-c", f'exec "$@" {closed}', "sh"])
    assert (process.communicate(timeout=30), process.returncode) == ((b"", b""), 0)


def test_the_version(command):
    assert command("--version").out == f"naval-battle {version('naval-battle')}\n"


def test_an_unexpected_error_is_one_line_that_names_a_log(command, monkeypatch):
    monkeypatch.setattr("game.text.playing._tell", lambda *_: 1 / 0)
    ran = command("--text play hunt", "3 3")
    (line,) = ran.err.splitlines()
    assert (
        ran.status == 1 and "ZeroDivisionError" in Path(line.partition(" are in ")[2]).read_text()
    )
    monkeypatch.setattr("game.text.playing._tell", lambda *_: None)
    assert "Torpedoes left: 39" in command("--text resume").out
