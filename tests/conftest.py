import gc
import io
import os
import sqlite3
import sys
from contextlib import suppress
from dataclasses import dataclass
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings

from game import cli
from game.ai.odds import sampler
from game.net.relay import USAGE
from tests.net.relays import LocalRelay

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # a dummy window never has the focus
os.environ["NAVAL_BATTLE_SERVER"] = "ws://127.0.0.1:9"  # never a public one
os.environ["LANGUAGE"] = "en"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each game that is started compiles afresh
gc.set_threshold(100_000)  # collections would keep walking thousands of finished tests

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    """The longest test starts first, so that the other cores have the rest to get on with."""
    items.sort(key=lambda item: item.path.name != "test_every_screen.py")


@pytest.fixture(autouse=True)
def scratch_folders(tmp_path, tmp_path_factory, monkeypatch):
    """Every test works in an empty folder of its own, with a data folder of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    monkeypatch.setenv("NAVAL_BATTLE_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture(autouse=True)
def quick_saves(monkeypatch):
    """No test cuts the power, so a save need not wait for the disk."""

    def connect(*args, real=sqlite3.connect, **options):
        connection = real(*args, **options)
        with suppress(sqlite3.Error, UnicodeDecodeError):  # a damaged store
            connection.execute("PRAGMA synchronous = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect)


@pytest.fixture(autouse=True)
def quick_thinking(request, monkeypatch):
    """Coarser odds and a shorter par, except where their accuracy is what is tested."""
    if request.path.parent.name != "ai":
        monkeypatch.setattr("game.play.jobs.PAR_GAMES", 2)
        monkeypatch.setattr(sampler, "_WORDS_A_STEP", 20_000)
        monkeypatch.setattr(sys.modules["game.ai.odds"], "_GOOD_ERROR", 1)
        monkeypatch.setattr(sys.modules["game.ai.odds"], "_POOR_ERROR", 1)


@pytest.fixture
def relays(monkeypatch):
    """Starts so many real ones on loopback, and names them to the game."""
    started = []

    def start(count=1, **options):
        started.extend(LocalRelay(**options) for _ in range(count))
        monkeypatch.setenv("NAVAL_BATTLE_SERVER", " ".join(each.url for each in started))
        return started[-count:]

    yield start
    for each in started:
        each.stop()


@pytest.fixture(autouse=True)
def no_public_relay(monkeypatch):
    """Even if a test unsets the variable."""
    monkeypatch.setattr("game.net.address.USUAL_RELAYS", ["ws://127.0.0.1:9"])
    monkeypatch.setenv("NAVAL_BATTLE_SERVER", "ws://127.0.0.1:9")  # `--server` changes it
    USAGE.clear()


@dataclass
class Run:
    status: int
    out: str
    err: str

    def said(self, *starts):
        """The lines that begin with any of `starts`, in order."""
        return [line for line in self.out.splitlines() if line.startswith(starts)]


@pytest.fixture
def command(monkeypatch, capsys):
    """Run `naval-battle ARGS` with the given answers piped in."""

    def run(args, *answers):
        piped = io.BytesIO("".join(f"{line}\n" for line in answers).encode())
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(piped, encoding="utf-8"))
        try:
            with mock.patch("signal.signal"):  # the test runner keeps its own
                status = cli.main(args.split())
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run
