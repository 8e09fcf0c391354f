"""Launch time, memory and idle CPU, beside KNavalBattle's launch. Linux only.

Run with `python -m tests.benchmarks.process`. Needs Xvfb, xdotool, openbox and dbus-daemon.
With `AGAINST=COMMIT`, that commit is measured too.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from game.rules import Board
from game.words.notation import LETTER_NUMBER
from tests.benchmarks.releases import compare, headings, releases_on_a_desktop

OURS = [sys.executable, "-m", "game"]
RIVAL = shutil.which("knavalbattle", path=f"{os.environ['PATH']}:/usr/games")
LAUNCHES = 11
DUELS = 2


@contextmanager
def running(command, env):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=env, cwd=env["HOME"], **quiet) as process:
        try:
            yield process
        finally:
            process.kill()


def memory(process):
    """Resident size, in MiB."""
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_share(process, seconds=10):
    """Per cent of one core, in all its threads."""

    def used():
        threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    before = used()
    time.sleep(seconds)
    return 100 * (used() - before) / seconds


def launch(desktop, command, env):
    """Milliseconds until there is a window."""
    start = time.perf_counter()
    with running(command, env) as process:
        desktop.window(process)
        taken = 1000 * (time.perf_counter() - start)
    time.sleep(0.3)
    return taken


def first_picture(env):
    """Milliseconds until it is drawn. Just then, the game starts a thread to load numpy."""
    stop = (
        "import os, sys, threading; start = threading.Thread.start; threading.Thread.start ="
        " lambda it: os._exit(0) if 'game.window.app' in sys.modules else start(it)"
    )
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", f"{stop}; import game.cli; game.cli.main()"], env=env, check=True
    )
    return 1000 * (time.perf_counter() - start)


def duel(desktop, env):
    """Against the admiral: the most that is ever loaded and on screen."""
    command = [*OURS, "play", "duel", "--auto-place", "--level=admiral", "--seed=1"]
    with (
        tempfile.TemporaryDirectory() as home,
        running(command, env | {"NAVAL_BATTLE_HOME": home}) as game,
    ):
        window = desktop.window(game)
        time.sleep(1)
        for cell in list(Board())[::3][:28]:
            desktop.xdotool("key", *LETTER_NUMBER.name(cell, Board()).lower(), "Return")
            time.sleep(0.9)
        time.sleep(3)
        assert "1280x720" in desktop.xdotool("getwindowgeometry", window)
        resident, thinking = memory(game), cpu_share(game)
        desktop.xdotool("windowminimize", "--sync", window)
        return resident, thinking, cpu_share(game, 4)


def medians(rounds):
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def main():
    with releases_on_a_desktop("1920x1080") as (desktop, releases):
        bus = f"unix:path={releases[0]['HOME']}/bus"  # KNavalBattle needs one
        envs = [env | {"DBUS_SESSION_BUS_ADDRESS": bus} for env in releases]
        with (
            running(["openbox"], envs[-1]),
            running(["dbus-daemon", "--session", f"--address={bus}"], envs[-1]),
        ):
            time.sleep(1)
            headings()
            programs = [(OURS, env) for env in envs] + ([([RIVAL], envs[-1])] if RIVAL else [])
            launches = medians(
                [launch(desktop, *each) for each in programs] for _ in range(LAUNCHES)
            )
            compare("Launch to window", *launches[: len(envs)], digits=0)
            if RIVAL:
                compare("The same, KNavalBattle and now", launches[-1], launches[-2], digits=0)
            pictures = medians(map(first_picture, envs) for _ in range(LAUNCHES))
            compare("Launch to the first picture", *pictures, digits=0)
            duels = medians([n for env in envs for n in duel(desktop, env)] for _ in range(DUELS))
            compare("Memory in a duel", *duels[0::3], unit="MiB")
            compare("CPU while the player thinks", *duels[1::3], unit="%")
            compare("CPU when minimised", *duels[2::3], unit="%")


if __name__ == "__main__":
    main()
