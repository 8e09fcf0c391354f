"""How long puzzles take to make, and to solve.

python -m tests.benchmarks.puzzles make [EACH]     in the slices that the window uses
python -m tests.benchmarks.puzzles solve FILE      lines of JSON, each with a "puzzle"
"""

import json
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

from game.formats.puzzle_file import read_puzzle
from game.play.jobs import MAKING_SLICE, Job
from game.play.puzzles.checking import only_solution
from game.rules.puzzles.making import FLEETS, new_puzzle
from game.rules.puzzles.reasons import Why
from game.rules.puzzles.solving import GRADES, every_step
from game.window.platform.loop import TICK


def make(each=200):
    for size in FLEETS:
        for grade in GRADES:
            waits, longest = [], 0
            for seed in range(int(each)):
                job, frames = Job(new_puzzle(size, grade, Random(seed))), 0
                while not job.answer:
                    began = time.perf_counter()
                    job.work(MAKING_SLICE)
                    frames, longest = frames + 1, max(longest, time.perf_counter() - began)
                waits.append(frames * TICK)
            print(
                f"{size:>2} {grade:<6}  ready in {fmean(waits):.2f} s, {max(waits):.2f} at most;"
                f"  longest slice {1000 * longest:.0f} ms"
            )


def solve(lines):
    seconds, searches = [], Counter()
    with TemporaryDirectory() as folder:
        for line in Path(lines).read_text().splitlines():
            (path := Path(folder, "puzzle.txt")).write_text(json.loads(line)["puzzle"])
            began, puzzle = time.perf_counter(), read_puzzle(path)
            steps = Job(every_step(puzzle, Job(only_solution(puzzle)).finish())).finish()
            seconds.append(time.perf_counter() - began)
            searches[sum(step.why is Why.SEARCH for step in steps)] += 1
    print(f"{len(seconds)} solved, in {fmean(seconds):.2f} s each and {max(seconds):.2f} at most")
    print("By the ships that a search had to place:", dict(sorted(searches.items())))


if __name__ == "__main__":
    {"make": make, "solve": solve}[sys.argv[1]](*sys.argv[2:])
