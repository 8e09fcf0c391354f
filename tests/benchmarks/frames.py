"""How long a frame takes in a real X11 window.

Run with `python -m tests.benchmarks.frames [ROUNDS [SIZE ...]]`.
With `AGAINST=COMMIT`, that commit is measured too.
With `SEA=storm`, this release is drawn in that sea.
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
from tests.benchmarks.releases import compare, headings, releases_on_a_desktop

STOPWATCH = Path(__file__).with_name("stopwatch.py")
SIZES = "1280x720", "1920x1080", "3840x2160"
SINKING = 120  # frames, from the shot until the wreck lies still
SCREENS = [
    ("1", "Hunt setup"), ("return", "Hunt"), ("escape", "Pause"), ("t", "Title"),
    ("2", "Duel setup"), ("h", "House rules"), ("escape", None), ("return", "Placement"),
    ("s", None), ("return", "Duel"), *((f"{col} 1 return", None) for col in "abc"),
    ("escape", None), ("r", "Question"), ("y", "Result"), ("", None),
    ("r", "Review"), ("escape", None),
    ("escape", None), ("r", "Career"), ("escape", None), ("h", "Help"), ("escape", None),
    ("s", "Settings"), ("escape", None), ("3", "Practice setup"), ("escape", None),
    ("6", "Two players"),
]  # fmt: skip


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
    return [f"{' '.join(target.lower())} return" for target in targets[-4:]]


def sinking(env, size, hits):
    """Each is a new process, so what a first sinking has to prepare is counted."""
    script = [None] * 40
    for keys in hits[:-1]:
        script += [keys, *[None] * 14]
    script += [*[None] * 150, hits[-1], *[None] * (SINKING - 1)]
    with tempfile.TemporaryDirectory() as home:
        shutil.copytree("saved", home, dirs_exist_ok=True)
        return play(env, home, size, script, "resume")[len(script) - SINKING : len(script)]


def first_frames(env, size):
    """For each screen, the slowest of its first 20 frames. Then the title's usual frame."""
    script = [*[None] * 240, *(each for keys, _ in SCREENS for each in [keys, *[None] * 39])]
    with tempfile.TemporaryDirectory() as home:
        times = play(env, home, size, script)
    slowest = {name: max(times[240 + 40 * n :][:20]) for n, (_, name) in enumerate(SCREENS) if name}
    return slowest, statistics.median(times[190:240])


def report(releases, size, rounds, hits):
    duels, screens = [[] for _ in releases], [[] for _ in releases]
    for number in range(rounds):
        for env, times, firsts in zip(releases, duels, screens, strict=True):
            times += sinking(env, size, hits)
            firsts += [first_frames(env, size)] if number % 3 == 0 else []
    compare(f"{size}: a duel's frame, median", *map(statistics.median, duels))
    highs = (statistics.quantiles(times, n=100)[98] for times in duels)
    compare(f"{size}: a duel's frame, 99th percentile", *highs)
    titles = (statistics.median(title for _, title in runs) for runs in screens)
    compare(f"{size}: the title's frame, median", *titles)
    for name in screens[0][0][0]:
        slowest = (statistics.median(run[name] for run, _ in runs) for runs in screens)
        compare(f"{size}: coming to {name}", *slowest)


def main(rounds="4", *sizes):
    with (
        releases_on_a_desktop() as (_, releases),
        tempfile.TemporaryDirectory() as scratch,
        chdir(scratch),
    ):
        for earlier in releases[:-1]:
            earlier.pop("SEA", None)
        hits = burning_duel(releases[0])
        headings()
        for size in sizes or SIZES:
            report(releases, size, int(rounds), hits)


if __name__ == "__main__":
    main(*sys.argv[1:])
