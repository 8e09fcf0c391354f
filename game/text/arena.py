"""`naval-battle arena`: how a shooter does over many seeded games."""

import json
import random
import statistics
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict, dataclass

from game.ai.arena import ArenaError, Bout
from game.ai.workers import Trial, play_all
from game.formats.text_file import printable

_BAR = 40  # characters
_BIN = 5  # shots to a line of the histogram


@dataclass(frozen=True)
class Figures:
    """What `--json` prints."""

    shooter: str
    games: int
    seed: int
    mean: float
    standard_error: float | None
    median: float
    won_within_40: float
    ms_per_move: float
    histogram: dict[int, int]
    """How many games took each number of shots."""
    rules: str


def show_arena(trial: Trial, games: int, seed: int | None, as_json: bool) -> int:
    """Measure a shooter, and return the exit status.

    The games have the seeds `seed`, `seed + 1` and so on, so any one can be played again alone.
    """
    first = random.randrange(10**9) if seed is None else seed
    try:
        with closing(play_all(trial, range(first, first + games), _complain)) as results:
            played = _with_progress(results, games) if sys.stderr.isatty() else list(results)
    except ArenaError as error:
        _complain(str(error))
        return 1
    summary = _summarise(trial, first, played)
    print(json.dumps(asdict(summary)) if as_json else _report(summary))
    return 0


def _complain(text: str) -> None:
    print(f"naval-battle: {printable(text)}", file=sys.stderr)


def _with_progress(results: Iterator[Bout], games: int) -> list[Bout]:
    played: list[Bout] = []
    line = ""
    try:
        while len(played) < games:
            bar = "#" * (_BAR * len(played) // games)
            line = f"[{bar:<{_BAR}}] {len(played):,} of {games:,}"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            played.append(next(results))
    finally:
        print("\r" + " " * len(line), end="\r", file=sys.stderr, flush=True)
    return played


def _summarise(trial: Trial, seed: int, played: list[Bout]) -> Figures:
    shots = [game.shots for game in played]
    games = len(shots)
    return Figures(
        shooter=trial.custom or trial.level,
        games=games,
        seed=seed,
        mean=statistics.fmean(shots),
        standard_error=statistics.stdev(shots) / games**0.5 if games > 1 else None,
        median=statistics.median(shots),
        won_within_40=sum(count <= 40 for count in shots) / games,
        ms_per_move=1000 * sum(game.seconds for game in played) / sum(shots),
        histogram=dict(sorted(Counter(shots).items())),
        rules=trial.rules,
    )


def _report(summary: Figures) -> str:
    error = summary.standard_error
    lines = [
        f"Shooter         {printable(summary.shooter)}",
        f"Rules           {summary.rules}",
        f"Games           {summary.games:,}, from seed {summary.seed}",
        f"Mean shots      {summary.mean:.2f}",
        f"Standard error  {'unknown' if error is None else format(error, '.2f')}",
        f"Median          {summary.median:g}",
        f"Won within 40   {summary.won_within_40:.1%}",
        f"Time a move     {summary.ms_per_move:.2f} ms",
        "",
        "  Shots   Games",
    ]
    bins = Counter((shots - 1) // _BIN for shots in Counter(summary.histogram).elements())
    for index in range(min(bins), max(bins) + 1):
        span = f"{index * _BIN + 1}-{(index + 1) * _BIN}"
        bar = "#" * round(_BAR * bins[index] / max(bins.values()))
        lines.append(f"{span:>7} {bins[index]:>7,} {bar}".rstrip())
    return "\n".join(lines)
