"""Arena games shared among one process for each core."""

import os
import signal
import sys
from collections.abc import Generator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import cycle
from multiprocessing import get_context
from multiprocessing.connection import Connection

from game.ai.arena import ArenaError, Played, game_failed, load, play
from game.ai.levels import shooter


def play_all(level: str, custom: str | None, seeds: range) -> Generator[Played, None, None]:
    """The games of a level, or of the `custom` class, in the order of their seeds.

    Raises ArenaError at the first game that fails. Closing the generator stops the workers.
    """
    count = min(os.cpu_count() or 1, len(seeds))
    with ExitStack() as cleanup:
        pipes = [_start(level, custom, seeds[turn::count], cleanup) for turn in range(count)]
        for seed, pipe in zip(seeds, cycle(pipes)):
            try:
                result = pipe.recv()
            except EOFError:
                raise game_failed(seed, "the shooter's process died") from None
            if isinstance(result, ArenaError):
                raise result
            yield result


def _start(level: str, custom: str | None, seeds: range, cleanup: ExitStack) -> Connection:
    context = get_context("spawn")  # the one way that every system has
    receiver, sender = context.Pipe(duplex=False)
    cleanup.enter_context(receiver)
    worker = context.Process(target=_work, args=(level, custom, seeds, sender))
    # Ctrl-C is for this process alone. A worker inherits the deafness, so that it cannot be
    # interrupted even while it starts.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with sender:
            worker.start()
        cleanup.callback(worker.join)
        cleanup.callback(worker.kill)
    finally:
        signal.signal(signal.SIGINT, handler)
    return receiver


def _work(level: str, custom: str | None, seeds: range, results: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass that on
    sys.stdout = sys.stderr  # what a shooter prints must not get into the report
    with suppress(BrokenPipeError):  # nobody is left to listen
        try:
            make = partial(shooter, level) if custom is None else load(custom)
            for seed in seeds:
                results.send(play(make, seed))
        except ArenaError as error:
            results.send(error)
