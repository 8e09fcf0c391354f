"""How long a frame takes in a real X11 window.

Run with `python -m tests.benchmarks.frames [ROUNDS [SIZE ...]]`.
With `AGAINST=COMMIT`, that commit is measured too.
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from game.store import Store, history
from game.words.notation import LETTER_NUMBER
from tests.benchmarks.fights import BOSSES, assert_played, boss_saved, keys_for
from tests.benchmarks.releases import compare, headings, releases_on_a_desktop

STOPWATCH = Path(__file__).with_name("stopwatch.py")
SIZES = "1280x720", "1920x1080", "3840x2160"
SINKING = 120  # frames, from the shot until the wreck lies still


def play(env, home, size, script, *arguments):
    command = [sys.executable, STOPWATCH, size, json.dumps(script), "--seed=1", *arguments]
    env = env | {"NAVAL_BATTLE_HOME": home}
    return json.loads(subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout)


def burning_duel(env):
    """Saved by the earliest release. Returns the hits that bring it to 20 fires and a sinking."""
    Path("fleet.txt").write_text("5 Ajax\n5 Hood\n5 Kent\n5 York\n4 Nile\n")

    def answer(command, targets):
        words = [sys.executable, "-m", "game", "--text", "--seed=1", *command.split()]
        home = env | {"NAVAL_BATTLE_HOME": "saved"}
        subprocess.run(words, input="\n".join(targets), env=home, text=True, capture_output=True)

    answer("play duel --level admiral --auto-place --ships fleet.txt", [])
    shutil.copytree("saved", "read")
    store = Store(Path("read/naval-battle.sqlite"))
    record = store.load(history.unfinished(store).id).record
    doomed, *burning = record.layouts[1]
    cells = [*(cell for placed in burning for cell in placed.cells[1:]), *doomed.cells]
    targets = [LETTER_NUMBER.name(cell, record.rules.board) for cell in cells]
    answer("resume", targets[:-4])
    return [keys_for(cell, record.rules.board) for cell in cells[-4:]]


def sinkings(env, size, saved, each_ones_keys, pause):
    """The frames of each. It is a new process, so what a first one has to prepare is counted."""
    script, starts = [None] * 40, []
    for *before, last in each_ones_keys:
        for keys in before:
            script += [keys, *[None] * pause]
        script += [None] * 150
        starts.append(len(script))
        script += [last, *[None] * (SINKING - 1)]
    with tempfile.TemporaryDirectory() as home:
        shutil.copytree(saved, home, dirs_exist_ok=True)
        times = play(env, home, size, script, "resume")
        assert_played(home, each_ones_keys)
    return [time for start in starts for time in times[start : start + SINKING]]


def slowest(times):
    return statistics.quantiles(times, n=100)[98]


def report(releases, size, rounds, hits, fights):
    duels, bosses = [[] for _ in releases], {id: [] for id in fights}
    for number in range(rounds):
        for env, times in zip(releases, duels, strict=True):
            times += sinkings(env, size, "saved", [hits], pause=14)
        for id, fight in fights.items() if number == 0 else ():
            bosses[id] += sinkings(releases[-1], size, *fight, pause=44)
    compare(f"{size}: a duel's frame, median", *map(statistics.median, duels))
    compare(f"{size}: a duel's frame, 99th percentile", *map(slowest, duels))
    earlier_duels = list(map(slowest, duels[:-1]))
    for id, times in bosses.items():
        compare(f"{size}: {id}, 99th percentile", *earlier_duels, slowest(times))


def main(rounds="5", *sizes):
    with (
        releases_on_a_desktop() as (_, releases),
        tempfile.TemporaryDirectory() as scratch,
        chdir(scratch),
    ):
        hits = burning_duel(releases[0])
        fights = {mission.id: boss_saved(mission, Path(scratch)) for mission in BOSSES}
        headings()
        for size in sizes or SIZES:
            report(releases, size, int(rounds), hits, fights)


if __name__ == "__main__":
    main(*sys.argv[1:])
