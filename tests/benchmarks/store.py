"""Kills at random moments, the cost of a save, and a store of 10,000 games.

Run with `python -m tests.benchmarks.store`.
"""

import multiprocessing
import os
import signal
import statistics
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import closing, suppress
from itertools import cycle
from random import Random

from game import modes
from game.formats.records import move_lines
from game.modes import campaign, hunt, puzzles
from game.modes.campaign.harbour import Harbour
from game.modes.campaign.missions import missions
from game.modes.campaign.voyage import star_award
from game.play.jobs import Job
from game.play.puzzles.pen import Stroke, mark_at
from game.play.puzzles.sheet import Sheet
from game.rules import Board
from game.rules.content.refits import TROPHIES
from game.rules.puzzles.games import hulls
from game.rules.puzzles.masks import cells_of, mask_of
from game.rules.puzzles.puzzle import SHIP, WATER
from game.rules.puzzles.solving import EASY
from game.store import Slot, history
from game.window.scenes.career.cabinet import CareerScene
from game.window.scenes.title import TitleScene
from tests.benchmarks.soak import scratch
from tests.campaigner import Follower
from tests.helpers import ROOT, new_session, open_store, play_on, read_until, resumed, start
from tests.window.player import Player

KILLS = 200
MISSIONS = list(missions().values())[:10]
"""Two seas, with their bosses and a puzzle. With refits by lot, the rest can take minutes."""


def feed(process, rng):
    with suppress(OSError):
        for cell in rng.sample(list(Board(29, 29)), 800):
            process.stdin.write(f"{cell.col},{cell.row}\n".encode())
        process.stdin.flush()


def kills():
    """Every kill adds to one store, so damage from an earlier one would show in a later."""
    rng, answered, lost = Random(1), 0, 0
    code, env = "from tests.benchmarks.store import *; open_for_ever()", {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", code]
    other = subprocess.Popen(command, env=os.environ | env, stdout=subprocess.PIPE, text=True)
    for _ in range(KILLS):
        with start(
            *["play", "practice", "--text", "--auto-place", "--rows=29", "--cols=29"]
        ) as game:
            read_until(game, "Target")
            feed(game, rng)
            threading.Timer(rng.uniform(0, 0.25), game.kill).start()
            lines = game.stdout.read().decode().splitlines()
        told = sum(line in ("Hit!", "Miss.") for line in lines)
        store = open_store()
        (newest,) = history.History(store, "practice").recent(1)
        kept = len(store.load(newest.id).record.moves)
        assert store.take_notice() is None and kept <= told + 1
        answered, lost = answered + told, lost + max(0, told - kept)
        store.close()
    assert other.poll() is None
    other.send_signal(signal.SIGINT)
    opens = int(other.communicate()[0].split()[-1])
    print(f"{KILLS} kills amid {opens:,} opens: {answered:,} moves answered, {lost} lost")
    assert not lost


def open_for_ever():
    """A second copy of the game, until it is interrupted."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    opens = 0
    with suppress(KeyboardInterrupt):
        while True:
            with closing(open_store()) as store:
                history.unfinished(store)
                assert store.take_notice() is None
            opens += 1
    print(opens)


class Peeker(Follower):
    """It mostly knows where the ships are, so that a campaign takes seconds."""

    def targets(self, game):
        chart = game.chart(0)
        ships = sorted(game.target(0).layout, key=lambda placed: not chart.hits_on(placed.ship))
        cells = [cell for placed in ships for cell in placed.cells if chart.is_open(cell)]
        return cells[:1] if self.rng.random() < 0.8 else super().targets(game)


class Victim:
    """Goes on from wherever the store stands, until the `MISSIONS` are won.

    It tells of each thing only once a player would see it, and gives a cue before the rare ones.
    """

    def __init__(self, line, seed):
        self.tell, self.rng, self.player = line.send, Random(seed), Peeker(seed)
        self.store = open_store()
        self.tell(("cue", "start"))

    def sail(self):
        while session := self.next_game():
            while session.placer is not None:
                session.place(session.shuffle())
            if session.rules.puzzle:
                self.solve(session)
            else:
                self.fight(session)
            time.sleep(0.005)  # a last torpedo is in flight for longer still
            for star in stars_earned(session):
                self.tell(("star", star))

    def next_game(self):
        if left := history.unfinished(self.store):
            return resumed(self.store, left.id)
        while offer := campaign.refit_on_offer(Harbour(self.store)):
            self.refit(offer)
        harbour = Harbour(self.store)
        unwon = [each for each in MISSIONS if not harbour.voyage.is_won(each.id)]
        if not unwon:
            return None
        if self.rng.random() < 0.3:
            setup = Job(puzzles.new(7, EASY, self.rng)).finish()
        else:
            setup = campaign.new(unwon[0], self.rng, harbour.force)
        return modes.start(setup, self.rng, self.store)

    def refit(self, offer):
        card = self.rng.choice(offer.cards)
        self.tell(("cue", "refit"))
        if no_room := card.take():
            self.rng.choice(no_room.cards).take()
        self.tell(("refit", card.picture.id))

    def fight(self, session):
        while not session.over:
            known = len(session.game.moves)
            if session.waiting:
                session.poll()
            else:
                move, trial = self.player.move(session.game), session.record.game()
                trial.play(move)
                if trial.winner == 0:
                    self.tell(("cue", "win"))
                session.play(move)
            self.tell_moves(session, known)

    def solve(self, session):
        sheet = Sheet(session)
        ships = hulls(session.game.target(0).layout)
        self.tell(("cue", "pencil"))
        for cell in cells_of(sheet.puzzle.blank(sheet.marks)):
            mark = SHIP if mask_of([cell]) & ships else WATER
            sheet.write(Stroke(cell, mark, cell).over(sheet.puzzle, sheet.marks))
            self.tell(("mark", session.slot.id, cell, mark))
        known = len(session.game.moves)
        sheet.fire()
        self.tell_moves(session, known)

    def tell_moves(self, session, known):
        for number, line in enumerate(move_lines(session.record, known), start=known):
            self.tell(("move", session.slot.id, number, line))


def stars_earned(session):
    """By the game itself, whatever the store says."""
    earned = session.mode.awards(session.played()) if session.over and session.counts else []
    return [award for award in earned if award.startswith("star ")]


def held(store):
    """All that a player would find there, as a victim tells it; and the stars that are due."""
    found, due = set(), set()
    for (game,) in store.rows("SELECT id FROM games"):
        session = resumed(store, game)
        found |= {("move", game, *each) for each in enumerate(move_lines(session.record, 0))}
        if session.rules.puzzle:
            marks = Sheet(session).marks
            found |= {("mark", game, cell, mark_at(marks, cell)) for cell in session.rules.board}
        due |= {("star", star) for star in stars_earned(session)}
    found |= {("star", award) for award in store.awards()}
    found |= {("refit", refit.id) for refit in Harbour(store).owned}
    assert store.take_notice() is None and store.rows("PRAGMA integrity_check") == [("ok",)]
    return found, due


def rewards_missing(store, due):
    """A mission's first win brings a refit, which must have been taken or still be on offer."""
    harbour = Harbour(store)
    chosen = [each for each in harbour.owned[1:] if each not in TROPHIES.values()]
    wins = sum(("star", star_award(mission, 0)) in due for mission in missions())
    return wins > len(chosen) + (harbour.owed if harbour.offer else 0)


def kill_a_victim(cue, delay, seed):
    """What it told, and whether it was killed before it could win every mission."""
    forking = multiprocessing.get_context("fork")
    line, far_end = forking.Pipe(duplex=False)
    victim = forking.Process(target=lambda: Victim(far_end, seed).sail())
    victim.start()
    far_end.close()
    told = []
    with line, suppress(EOFError):
        while ("cue", cue) not in told[-1:]:
            told.append(line.recv())
        time.sleep(delay)
        victim.kill()
        while True:
            told.append(line.recv())
    victim.join()
    assert victim.exitcode in (0, -signal.SIGKILL)
    return {each for each in told if each[0] != "cue"}, victim.exitcode != 0


def campaign_kills():
    """Half come at any time. The rest follow a cue, within so many seconds."""
    rng, kills, told, lost, between = Random(1), 0, Counter(), Counter(), 0
    any_time = "start", 0.3
    cues = cycle([any_time, ("win", 0.015), any_time, ("refit", 0.015), any_time, ("pencil", 0.03)])
    while kills < KILLS:
        with scratch():
            seen, gone, due, killed = set(), set(), set(), True
            while killed and kills < KILLS:
                cue, longest = next(cues)
                news, killed = kill_a_victim(cue, rng.uniform(0, longest), rng.getrandbits(32))
                kills, seen, due_before = kills + killed, seen | news, due
                with closing(open_store()) as store:
                    found, due = held(store)
                    lost["reward"] += rewards_missing(store, due)
                gone |= (seen | due) - found
                between += bool(due - due_before - seen)
                if gone:  # with a save broken, the cue might never come
                    break
            told.update(kind for kind, *_ in seen)
            lost.update(kind for kind, *_ in gone)
    print(f"{KILLS} kills in campaigns and puzzles:")
    for kind in "move", "mark", "star", "refit":
        print(f"  {kind}s: {told[kind]:,} shown, {lost[kind]} lost")
    print(f"  {between} came after a winning shot was saved, and before its stars were shown")
    print(f"  {lost['reward']} left a win without its refit, taken or on offer")
    assert not lost.total()


def milliseconds(action):
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def saves(store):
    times = []
    for seed in range(40):
        session = new_session(hunt.new(classic=False, torpedoes=100), store=store, seed=seed)
        while not session.game.over:
            session.game.fire(Random(seed).choice(session.game.sides[0].chart.unknown()))
            times.append(milliseconds(session.save))
    high = statistics.quantiles(times, n=100)[98]
    print(f"  one save: median {statistics.median(times):.2f} ms, 99th percentile {high:.2f} ms")


def scale(games):
    store = open_store()
    played = [
        play_on(new_session(hunt.new(classic=False, torpedoes=95), seed=n), seed=n)
        for n in range(10)
    ]
    store.rows("PRAGMA synchronous = OFF")  # only to fill it quickly
    for number in range(games - len(played)):
        session = played[number % len(played)]
        store.save(Slot(), session.record, session.mode.filing(session.played()))
    for session in played:
        session.store.close()
    store.close()
    print(f"{games:,} games, {store.path.stat().st_size / 2**20:.1f} MiB:")
    context = Player().context

    def launch():
        context.store.close()
        context.store = open_store()
        context.store.settings()
        TitleScene(context).enter()

    for name, action in (
        ("opening it at launch", launch),
        ("the career", lambda: CareerScene(context).enter()),
    ):
        print(f"  {name}: {statistics.median(milliseconds(action) for _ in range(15)):.1f} ms")
    saves(context.store)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for job in (kills, campaign_kills, lambda: scale(10), lambda: scale(10_000)):
        with scratch():
            job()
