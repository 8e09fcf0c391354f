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
from game.modes import practice
from game.modes.arcade import choices, route
from game.modes.arcade.kits import KITS
from game.modes.arcade.run import PORT, Run
from game.modes.hunt import CLASSIC_LAYOUT
from game.play.ending import Course
from game.play.setup import Setup
from game.rules import Rules, random_layout
from game.rules.board import Board, Cell
from game.rules.content.armoury import BOSSES, WEAPONS
from game.rules.content.former import COMBOS, FORMER_PERKS
from game.rules.content.refits import REFITS
from game.rules.content.seas import SEAS
from game.rules.force import Force
from game.rules.moves import Cover, Strike, Volley
from game.rules.record import Seat
from game.rules.ships import Placement, fleet_of
from game.store import Store, folder
from game.words.refusals import explain
from tests.campaigner import can_cover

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


ARMOURY = tuple(WEAPONS[id] for id in ("sonar", "depth-charge", "air-strike", "homing-torpedo"))


def run_to(depth, seed=1, refits=KITS["lion"].ids):
    """With so many legs behind it, along the first way that is a battle."""
    run = Run(seed, refits=tuple(REFITS[id] for id in refits))
    while run.depth < depth:
        run = run._replace(route=(*run.route, next_battle(run).leg))
    return run


def next_battle(run):
    return min(route.ways_on(run), key=lambda place: place.leg.who == PORT)


def battle_of(run, follows=None):
    """Its next. A port that is in the way is passed."""
    if (place := next_battle(run)).leg.who == PORT:
        return battle_of(run._replace(route=(*run.route, place.leg)), follows)
    return choices.sailing(run, place, follows)


def next_setup(session):
    """After a battle of a run is won: with no card, along the first way that is open."""
    choice = session.ending().offer.skip[1]()
    while not isinstance(choice, Setup):
        ways = choice.waypoints if isinstance(choice, Course) else choice.cards
        choice = next(way.take for way in ways if way.take)()
    return choice


def sweep(session):
    """Wins against guns with no miss: at the gun that is due first, and covering if it can."""
    game = play_on(session, turns=0).game

    def due(placed):
        battery = game.sides[1].battery(placed.ship.number)
        return not game.chart(0).hits_on(placed.ship), battery.count if battery else 99

    while not game.over:
        hulls = (cell for placed in sorted(game.target(0).layout, key=due) for cell in placed.cells)
        shot = Volley((next(filter(game.chart(0).is_open, hulls)),))
        session.poll() if session.waiting else session.play(Cover() if can_cover(game) else shot)
    return session


def former_wave(number=1, sea="lagoon", plan="patrol", perks=(), seed=1, follows=None, **changes):
    """A wave of a run under the second release's rules, with some of them changed."""
    rng, side = Random(seed + number), min(10, 5 + number)
    ships = [(3, "Destroyer"), (2, "Cruiser"), (4, "Battleship"), (5, "Carrier")][: number + 1]
    twists = (*(FORMER_PERKS[id] for id in perks), *COMBOS)
    forces, seats = [Force(fleet_of(ships), twists=twists, torpedoes=4 * side)], [Seat()]
    if boss := BOSSES.get(plan):
        enemy = Force(fleet_of(ships, first=5), frozenset([5]), boss)
        forces = [replace(forces[0], vital=frozenset([1])), enemy]
        seats.append(Seat(boss.name, "mate"))
    rules = Rules(SEAS[sea].charted(Board(side, side), rng), tuple(forces), sea=sea)
    rules, legs = changed(rules, **changes), "ice:patrol " * (number - 1) + f"{sea}:{plan}"
    hidden = random_layout(rules, rng, player=1)
    variant = f"{seed} best 0 in 0 {legs}"
    return Setup("run", rules, tuple(seats), variant, hidden=hidden, follows=follows)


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
