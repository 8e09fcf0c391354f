"""Arena games shared among one process for each core."""

import faulthandler
import os
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import cycle
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection
from threading import Thread
from typing import NamedTuple

from game.ai.arena import ArenaError, Bout, game_failed, load, play
from game.ai.levels import shooter
from game.rules import Rules

SLOW_SECONDS = 10
HUNG_SECONDS = 60


class Trial(NamedTuple):
    rules: str
    level: str
    custom: str | None
    """A "module:Class" to measure in place of the level."""


def play_all(
    trial: Trial, seeds: range, warn: Callable[[str], None]
) -> Generator[Bout, None, None]:
    """The games, in the order of their seeds.

    Raises ArenaError at the first game that fails. Closing the generator stops the workers.
    """
    count = min(os.cpu_count() or 1, len(seeds))
    with ExitStack() as cleanup:
        pipes = [_start(trial, seeds[turn::count], cleanup) for turn in range(count)]
        for seed, pipe in zip(seeds, cycle(pipes)):
            yield _result(pipe, seed, warn)


def _result(pipe: Connection, seed: int, warn: Callable[[str], None]) -> Bout:
    result: Bout | ArenaError | None = None
    try:
        while result is None:  # None is sent for each move, to show that the shooter is alive
            if not pipe.poll(SLOW_SECONDS):
                warn(str(game_failed(seed, f"no move for {SLOW_SECONDS} seconds")))
                if not pipe.poll(HUNG_SECONDS - SLOW_SECONDS):
                    raise game_failed(seed, f"the shooter hung for {HUNG_SECONDS} seconds")
            result = pipe.recv()
    except (EOFError, OSError):
        raise game_failed(seed, "the shooter's process died") from None
    if isinstance(result, ArenaError):
        raise result
    return result


def _start(trial: Trial, seeds: range, cleanup: ExitStack) -> Connection:
    context = get_context("spawn")  # the one way that every system has
    receiver, sender = context.Pipe(duplex=False)
    cleanup.enter_context(receiver)
    worker = context.Process(target=_work, args=(trial, seeds, sender))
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


def _work(trial: Trial, seeds: range, results: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass that on
    os.dup2(2, 1)  # what a shooter prints must not get into the report
    sys.stdout = sys.stderr
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(BrokenPipeError):  # nobody is left to listen
        try:
            rules, custom = Rules.named(trial.rules), trial.custom
            make = partial(shooter, trial.level) if custom is None else load(custom)

            def on_move() -> None:
                results.send(None)
                if custom:  # one that hangs in C code would outlive a killed arena
                    faulthandler.dump_traceback_later(2 * HUNG_SECONDS, exit=True)

            on_move()
            for seed in seeds:
                results.send(play(rules, make, seed, on_move))
        except ArenaError as error:
            results.send(error)


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
