"""Launch time, memory and idle CPU, beside KNavalBattle if it is installed. Linux only.

Run with `python -m tests.benchmarks.process`. Needs Xvfb, xdotool, openbox and dbus-daemon.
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
from game.window.board.grid import Grid
from game.window.scenes.battle.duel_view import layout_for
from game.words.notation import LETTER_NUMBER
from tests.desktop import virtual_desktop
from tests.helpers import ROOT

OURS = [sys.executable, "-m", "game"]
RIVAL = shutil.which("knavalbattle", path=f"{os.environ['PATH']}:/usr/games")
LAUNCHES = 15


@contextmanager
def running(command, env):
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=env, cwd=ROOT, stdout=quiet, stderr=quiet) as process:
        try:
            yield process
        finally:
            process.kill()


def memory(process):
    """Resident size, in MiB."""
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_share(process, seconds=10):
    def used():
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def launch_times(desktop, env):
    programs = {"Naval Battle": OURS} | ({"KNavalBattle": [RIVAL]} if RIVAL else {})
    times = {name: [] for name in programs}
    for _ in range(LAUNCHES):  # taking turns, so that both meet the same machine
        for name, command in programs.items():
            start = time.perf_counter()
            with running(command, env) as process:
                desktop.window(process)
                times[name].append(time.perf_counter() - start)
            time.sleep(0.3)
    for name, seconds in times.items():
        print(f"{name}: window after {statistics.median(seconds):.3f} s")


def battle(desktop, env):
    """A duel against the admiral: the most that is ever loaded and on screen."""
    grid = Grid(layout_for(Board()).halves[0].sea, Board(), LETTER_NUMBER)
    with running(
        [*OURS, "play", "duel", "--auto-place", "--level=admiral", "--seed=1"], env
    ) as game:
        window = desktop.window(game)
        for cell in list(Board())[::3][:28]:
            desktop.click(window, grid.centre(cell))
            time.sleep(0.9)
        time.sleep(3)
        print(f"Naval Battle: {memory(game):.0f} MiB in a battle")
        print(f"Naval Battle: {cpu_share(game):.1%} of a core while the player thinks")
        desktop.xdotool("windowminimize", "--sync", window)
        print(f"Naval Battle: {cpu_share(game):.1%} of a core when minimised")


def main():
    with virtual_desktop() as desktop, tempfile.TemporaryDirectory() as home:
        env = os.environ | desktop.env | {"HOME": home, "NAVAL_BATTLE_HOME": home}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # as installed, the game is compiled once
        env["PYTHONPYCACHEPREFIX"] = f"{home}/bytecode"
        env["DBUS_SESSION_BUS_ADDRESS"] = bus = f"unix:path={home}/bus"  # KNavalBattle needs one
        dbus = ["dbus-daemon", "--session", f"--address={bus}"]
        with running(["openbox"], env), running(dbus, env):
            time.sleep(1)
            launch_times(desktop, env)
            battle(desktop, env)
            if RIVAL:
                with running([RIVAL], env) as rival:
                    time.sleep(4)
                    print(f"KNavalBattle: {memory(rival):.0f} MiB at its first screen")


if __name__ == "__main__":
    main()
