"""Small builders that many tests share."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from random import Random

import pytest

from game import modes
from game.ai.spending import hand_of
from game.modes import arcade, practice
from game.modes.arcade.prizes import Stores
from game.modes.arcade.run import Leg, Run
from game.modes.hunt import CLASSIC_LAYOUT
from game.play.setup import Setup
from game.rules import Rules
from game.rules.board import Board, Cell
from game.rules.content.perks import PERKS
from game.rules.force import Force
from game.rules.moves import Strike, Volley
from game.rules.ships import Placement, fleet_of
from game.store import Store, folder
from game.words.refusals import explain

ROOT = Path(__file__).resolve().parent.parent

CLASSIC_CELLS = [cell for placed in CLASSIC_LAYOUT for cell in placed.cells]
CLASSIC_WATER = [cell for cell in Board() if cell not in CLASSIC_CELLS]


def drill(rows, cols, lengths, touching=True):
    """Practice's rules, with ships named `Ship 1`, `Ship 2` and so on."""
    fleet = fleet_of((length, f"Ship {n}") for n, length in enumerate(lengths, start=1))
    return replace(practice.new(Board(rows, cols), fleet).rules, touching=touching)


def changed(rules, **changes):
    """With some fields changed, be they its own or the first side's force's."""
    own = {each.name: changes.pop(each.name) for each in fields(Force) if each.name in changes}
    return replace(rules, forces=(replace(rules.forces[0], **own), *rules.forces[1:]), **changes)


def run_at(number=1, sea="lagoon", plan="patrol", perks=(), seed=1, follows=None, **changes):
    """A wave of a run, with some of its rules changed."""
    earlier = Run(seed, (Leg("ice", "patrol"),) * (number - 1))
    stores = Stores(perks=tuple(PERKS[id] for id in perks))
    setup = arcade.sailing(earlier, Leg(sea, plan), stores, follows)
    return replace(setup, rules=changed(setup.rules, **changes))


@contextmanager
def refused(kind, pattern):
    """Expects a refusal whose sentence matches."""
    with pytest.raises(kind) as caught:
        yield
    assert re.search(pattern, explain(caught.value))


def lying(rules, *spots):
    """A layout from one (row, col, "H" or "V") for each ship, in the fleet's order."""
    return tuple(
        Placement(ship, Cell(row, col), way == "H")
        for ship, (row, col, way) in zip(rules.fleet, spots, strict=False)
    )


def open_store():
    assert os.environ["NAVAL_BATTLE_HOME"]  # never the user's own
    return Store(folder.default_path())


def setup_for(rules, *seats, **options):
    """The game that these rules and players make."""
    if not seats[1:]:
        return replace(practice.new(rules.board, rules.fleet), rules=rules, **options)
    return Setup("duel" if seats[1].level else "hotseat", rules, seats, **options)


def new_profile(name=""):
    open_store()
    store = Store(folder.new_path())
    rename(store, name)
    return store


def rename(store, name):
    store.save_settings({"profile_name": f'"{name}"'})


def new_session(game, *seats, seed=1, store=None, **options):
    """`game` is a setup, or rules."""
    setup = setup_for(game, *seats, **options) if isinstance(game, Rules) else game
    return modes.start(setup, Random(seed), store or open_store())


def resumed(store, game):
    return modes.resume(store.load(game), Random(1), store)


def fire(session, *cells):
    return session.play(Volley(cells))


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


def any_move(game, rng):
    """Torpedoes at random; or half the time a commander's ability, if one can be used."""
    cells = rng.sample(game.chart(game.turn).unknown(), game.shots_due)
    options = hand_of(game).ready
    if options and rng.random() < 0.5:
        strike = Strike(rng.choice(options), cells[0], rng.random() < 0.5)
        if strike.weapon.footprint(game.chart(game.turn), strike.cell, strike.across):
            return strike
    return Volley(tuple(cells))


def play_on(session, turns=10_000, seed=1):
    """Fire at random open cells for every person at this keyboard, using any weapon first."""
    rng = Random(seed)
    while session.placer is not None:
        session.place(session.shuffle())
    game = session.game
    while not game.over and turns:
        if session.waiting:
            session.poll()
            continue
        cells = game.sides[game.turn].chart.unknown()
        unseen = [cell for cell in cells if cell not in game.sides[0].chart.spotted]
        if game.sides[0].arsenal and unseen:
            session.play(Strike(game.sides[0].arsenal[0], rng.choice(unseen), rng.random() < 0.5))
        else:
            session.play(any_move(game, rng))
        turns -= 1
    return session


def win(session):
    """Hit every ship cell, and nothing else."""
    play_on(session, turns=0)
    for placed in session.game.target(0).layout:
        for cell in placed.cells:
            while session.waiting:
                session.poll()
            fire(session, cell)
    return session


def survivors(ocean):
    grid = ocean.grid()
    return [p for p in ocean.layout if any(grid[row][col] != "X" for row, col in p.cells)]
