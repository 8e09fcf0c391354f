"""Small builders that many tests share."""

import os
import signal
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from game.files.store import Store, database
from game.play import resuming
from game.play.session import Session, Setup
from game.rules import modes
from game.rules.board import Board, Cell
from game.rules.seats import Seat
from game.rules.ships import Placement, fleet_of

ROOT = Path(__file__).resolve().parent.parent

CLASSIC_CELLS = [cell for placed in modes.CLASSIC_LAYOUT for cell in placed.cells]
CLASSIC_WATER = [cell for cell in Board() if cell not in CLASSIC_CELLS]


def drill(rows, cols, lengths, touching=True):
    """A Practice mode whose ships are named `Ship 1`, `Ship 2` and so on."""
    fleet = fleet_of((length, f"Ship {n}") for n, length in enumerate(lengths, start=1))
    return replace(modes.practice(Board(rows, cols), fleet), touching=touching)


def lying(mode, *spots):
    """A layout from one (row, col, "H" or "V") for each ship, in the fleet's order."""
    return tuple(
        Placement(ship, Cell(row, col), way == "H")
        for ship, (row, col, way) in zip(mode.fleet, spots, strict=False)
    )


def open_store():
    assert os.environ["NAVAL_BATTLE_HOME"]  # never the user's own
    return Store(database.default_path())


def new_session(mode, *seats, seed=1, store=None, **options):
    return Session(Setup(mode, seats or (Seat(),), **options), Random(seed), store or open_store())


def resumed(store, game):
    return resuming.resume(*store.load(game), Random(1), store)


def start(*args, under=(), **env):
    """The real command, in a process of its own. An `env` value of None unsets the variable."""
    merged = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1", **env}
    return subprocess.Popen(
        [*under, sys.executable, "-m", "game", *args],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A shell's background job ignores Ctrl-C, and would pass that on.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        if os.name == "posix"
        else None,
        env={name: value for name, value in merged.items() if value is not None},
    )


def read_until(process, text):
    """Everything that the process prints, up to `text`."""
    seen = b""
    while text.encode() not in seen:
        more = os.read(process.stdout.fileno(), 4096)
        assert more, f"the process ended before {text!r}: {seen[-400:]!r}"
        seen += more
    return seen.decode()


def play_on(session, turns=10_000, seed=1):
    """Fire at random open cells for every person at this keyboard, using any weapon first."""
    rng = Random(seed)
    while session.placer is not None:
        session.place(session.shuffle())
    game = session.game
    while not game.outcome and turns:
        if session.waiting:
            session.work()
            continue
        cells = game.standings[game.turn].chart.unknown()
        unseen = [cell for cell in cells if cell not in game.standing.chart.spotted]
        if game.arsenal and unseen:
            session.use(game.arsenal[0], rng.choice(unseen), rng.random() < 0.5)
        else:
            session.fire(*rng.sample(cells, game.shots_due))
        turns -= 1
    return session


def win(session):
    """Hit every ship cell, and nothing else."""
    play_on(session, turns=0)
    for placed in session.game.ocean.layout:
        for cell in placed.cells:
            while session.waiting:
                session.work()
            session.fire(cell)
    return session
