"""Launch time, memory and idle CPU, beside KNavalBattle's. Linux only.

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

from tests.benchmarks.fights import BOSSES, assert_played, boss_saved
from tests.benchmarks.releases import compare, headings, releases_on_a_desktop

OURS = [sys.executable, "-m", "game"]
RIVAL = shutil.which("knavalbattle", path=f"{os.environ['PATH']}:/usr/games")
LAUNCHES = 11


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


def boss_fight(desktop, env, saved, sinkings):
    """By way of the title, and as far as its last limb: the most that is ever loaded."""
    with tempfile.TemporaryDirectory() as home:
        shutil.copytree(saved, home, dirs_exist_ok=True)
        with running([*OURS, "--seed=1"], env | {"NAVAL_BATTLE_HOME": home}) as game:
            window = desktop.window(game)
            time.sleep(8)  # the title's sea goes through all of its frames
            most = 0
            for keys in "c", *(keys for sinking in sinkings for keys in sinking):
                desktop.xdotool("key", *keys.replace("return", "Return").split())
                time.sleep(1.2)
                most = max(most, memory(game))
            time.sleep(3)
            assert "1280x720" in desktop.xdotool("getwindowgeometry", window)
            thinking = cpu_share(game)
            desktop.xdotool("windowminimize", "--sync", window)
            minimised = cpu_share(game, 4)
        assert_played(home, sinkings)
    return most, thinking, minimised


def rivals_memory(desktop, env):
    """With its window open, and no game begun."""
    with running([RIVAL], env) as rival:
        desktop.window(rival)
        time.sleep(5)
        return memory(rival)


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
            theirs = [rivals_memory(desktop, envs[-1])] if RIVAL else []
            fight = boss_saved(BOSSES[-1], Path(envs[-1]["HOME"]))
            most, thinking, minimised = boss_fight(desktop, envs[-1], *fight)
            compare("Memory: KNavalBattle, and a boss fight", *theirs, most, unit="MiB")
            compare("CPU while the player thinks", thinking, unit="%")
            compare("CPU when minimised", minimised, unit="%")


if __name__ == "__main__":
    main()
