"""This checkout beside each installed release, and on what it writes. `.ci/released` runs these."""

import os
import re
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import date, timedelta
from itertools import takewhile
from pathlib import Path

import pytest

from game import modes
from game.formats.move_text import layout_text
from game.modes.daily import daily_layout
from game.play.rules_editor import RulesEditor
from game.rules import Board, Rules
from game.rules.game import Outcome
from game.store import folder, history
from game.store.settings import SettingsKeeper
from tests.helpers import (
    ROOT,
    fire,
    new_session,
    next_setup,
    open_store,
    play_on,
    read_until,
    resumed,
    start,
)
from tests.text.test_network import EVERY_CELL, answer, finish

RELEASES, NOW = os.environ.get("RELEASES"), 0
PAIRS = [f"{row} {col}" for row in range(10) for col in range(10)]
PHRASES = "Hit!", "Miss.", "You ", "Placed", "Cannot", "The last", "Torpedoes left"
FIRING = "Mate fires", "Cadet fires"
HOST = "host --bind 127.0.0.1 --port 0"

pytestmark = pytest.mark.skipif(not RELEASES, reason="needs the releases: run .ci/released")
both = pytest.mark.parametrize("release", [1, 2])


def path_of(release):
    return str(ROOT if release == NOW else Path(RELEASES, str(release)))


def run(release, args, answers=()):
    process = start(*args.split(), PYTHONPATH=path_of(release))
    out, err = process.communicate("".join(f"{line}\n" for line in answers).encode(), timeout=60)
    assert (process.returncode, err) == (0, b"")
    return out.decode().splitlines()


def run_python(release, code):
    """For what only the window could do. `store` is the player's."""
    opening = (
        "import game, pathlib, random, sys\n"
        f"assert game.__file__.startswith({path_of(release)!r})\n"
        "from game.files.store import Store\n"
        "store, rng = Store(pathlib.Path(sys.argv[1])), random.Random(1)\n"
    )
    command = [sys.executable, "-c", opening + code, folder.default_path()]
    env = os.environ | {"PYTHONPATH": path_of(release)}
    return subprocess.check_output(command, env=env, text=True).splitlines()


def as_written(sql):
    """Rows of a store that this checkout has not yet opened."""
    with closing(sqlite3.connect(folder.default_path())) as database:
        return database.execute(sql).fetchall()


# The same games

DAILIES = """
from datetime import date, timedelta
from game.rules import Board
from {} import daily_layout
from {} import layout_text
for n in range(400):
    print(layout_text(daily_layout(date(2026, 12, 1) + timedelta(n)), Board()))
"""


@pytest.mark.parametrize(
    ("release", "modules"),
    [
        (1, ["game.rules.daily", "game.rules.move_text"]),
        (2, ["game.play.kinds.daily", "game.words.move_text"]),
    ],
)
def test_the_daily_layouts_are_the_same(release, modules):
    days = (date(2026, 12, 1) + timedelta(n) for n in range(400))
    ours = [layout_text(daily_layout(day)) for day in days]
    assert run_python(release, DAILIES.format(*modules)) == ours


@pytest.mark.parametrize(
    ("releases", "args", "answers"),
    [
        ([1, 2], "hunt --layout random", PAIRS),
        ([1, 2], "practice --auto-place", PAIRS),
        ([1, 2], "duel --auto-place --rules russian", EVERY_CELL),
        ([2], "duel --auto-place --rules commanders", EVERY_CELL),
        ([2], "duel --auto-place --rules commanders --commander urchin --level cadet", EVERY_CELL),
    ],
    ids=["hunt", "practice", "duel", "commanders", "mines"],
)
def test_a_seed_gives_the_same_phrases(releases, args, answers, monkeypatch, tmp_path):
    def phrases(release):
        monkeypatch.setenv("NAVAL_BATTLE_HOME", str(tmp_path / str(release)))
        lines = run(release, f"--text --seed 5 play {args}", answers)
        # No release had rockets, and the computer saves up for them.
        shared = list(takewhile(lambda line: not re.match("Their charge.*rockets", line), lines))
        return [line for line in shared if line.startswith(PHRASES + FIRING)], shared == lines

    ours, whole = phrases(NOW)
    assert len(ours) > (40 if whole else 10) and whole == ("commanders" not in args)
    for release in releases:
        assert phrases(release)[0][: None if whole else len(ours)] == ours


# Stores and records


@pytest.mark.parametrize(("release", "duels"), [(1, ["salvo"]), (2, ["boxed", "commanders"])])
def test_its_store_opens_whole_and_so_do_its_records(release, duels):
    games = [("hunt --layout random", PAIRS), *((f"duel --rules {r}", EVERY_CELL) for r in duels)]
    for seed, (args, answers) in enumerate(games):
        run(release, f"--text --auto-place --seed {seed} play {args}", answers)
        run(release, f"review --export {seed}.txt")
    for seed, (args, answers) in enumerate(games, start=10):
        run(release, f"--text --auto-place --seed {seed} play {args}", answers[:10])
    rows = as_written("SELECT id, state, shots, hits, score FROM games ORDER BY id")
    totals = as_written(f"SELECT category, level, {', '.join(history.Totals._fields)} FROM totals")
    assert [row[1] == "open" for row in rows] == [False] * len(games) + [True] * len(games)

    store = open_store()
    for category, level, *sums in totals:
        assert history.History(store, category.lower(), level).totals() == tuple(sums)
    for number, (id, state, *figures) in enumerate(rows):
        record, game, slot = store.load(id)
        side = game.sides[0]
        assert [side.shots, side.hits, side.score + game.bonus(0)] == figures
        assert slot.state == state
        if state == "open":
            session = play_on(resumed(store, id))
            assert session.over and session.record.moves[: len(record.moves)] == record.moves
        else:
            assert modes.open_record(Path(f"{number}.txt")) == record
    counted = [history.History(store, mode).totals().games for mode in ("hunt", "duel")]
    assert counted == [2, 2 * len(duels)]
    assert not history.unfinished(store) and not store.take_notice()


RUNS = {
    1: """
from game.play.session import Session, Setup
from game.rules import arcade, weapons
first = Session(Setup(arcade.first_wave(rng)), rng, store)
for cell in [cell for placed in first.layouts[0] for cell in placed.cells]:
    first.fire(cell)
wave = arcade.next_wave(first.game, arcade.rewards(1)[0], rng)
second = Session(Setup(wave, follows=first.slot.id), rng, store)
second.use(weapons.SONAR, second.layouts[0][1].cells[0], True)
second.fire(second.layouts[0][0].cells[0])
print(second.game.torpedoes_left, len(second.game.arsenal))
""",
    2: """
from game.play.kinds.arcade import Arcade
from game.play.session import Session
from game.rules.moves import Strike, Volley
first = Session(Arcade.new(5), rng, store)
for cell in [cell for placed in first.layouts[-1] for cell in placed.cells]:
    first.play(Volley((cell,)))
ways = first.kind.offer(first.played()).cards[0].take(rng)
second = Session(ways.cards[0].take(rng), rng, store)
second.play(Strike(second.rules.arsenal[0], second.layouts[-1][1].cells[0], True))
second.play(Volley(second.layouts[-1][0].cells[:1]))
print(second.game.sides[0].torpedoes, len(second.game.sides[0].arsenal))
""",
}


@both
def test_its_arcade_run_goes_on(release):
    (held,) = run_python(release, RUNS[release])
    _, (id, score) = as_written("SELECT id, score FROM games ORDER BY id")
    store = open_store()
    assert history.unfinished(store).id == id
    session = resumed(store, id)
    side = session.game.sides[0]
    assert (side.score, f"{side.torpedoes} {len(side.arsenal)}") == (score, held)
    for placed in session.game.target(0).layout:
        for cell in placed.cells:
            fire(session, cell)
    ending = session.ending()
    assert ending.outcome is Outcome.WON
    third = play_on(new_session(next_setup(session), store=store), turns=0)
    assert third.mode.run.score >= session.game.sides[0].score > score
    waves = [(each.wave, each.state) for each in history.waves(store, third.slot.id)]
    assert waves == [(1, "passed"), (2, "passed"), (3, "open")]


CHOICES = """
from {} import SettingsKeeper, Speed
keeper = SettingsKeeper(store)
vars(keeper.settings).update(music_volume=3, speed=Speed.FAST, name="Ann", admiral_learns=False)
{}
keeper.keep()
"""
HOUSE_RULES = """
from game.play.rules_editor import RulesEditor
from game.rules import Board
editor = RulesEditor("", lambda text: setattr(keeper.settings, "duel_rules", text))
editor.choose_rule_set("boxed")
editor.change(board=Board(9, 12), shots=3, hit_again=True, sea="ice")
print(sorted(map(tuple, editor.rules.board.islands)))
"""


@pytest.mark.parametrize(
    ("release", "module"), [(1, "game.window.settings"), (2, "game.files.settings")]
)
def test_its_settings_are_kept(release, module):
    run_python(release, CHOICES.format(module, ""))
    kept = SettingsKeeper(open_store()).settings
    assert (kept.music_volume, kept.speed, kept.name, kept.admiral_learns) == (3, 2, "Ann", False)


def test_the_second_releases_house_rules_are_kept():
    (land,) = run_python(2, CHOICES.format("game.files.settings", HOUSE_RULES))
    store = open_store()
    rules = RulesEditor(store, SettingsKeeper(store).settings.duel_rules, lambda _: None).rules
    assert str(sorted(map(tuple, rules.board.islands))) == land != "[]"
    board = Board(9, 12, rules.board.islands)
    assert rules == replace(Rules.named("boxed"), board=board, shots=3, hit_again=True, sea="ice")


# The network


@pytest.fixture
def launch(tmp_path):
    with ExitStack() as stack:

        def launch(release, home, args):
            env = {"PYTHONPATH": path_of(release), "NAVAL_BATTLE_HOME": str(tmp_path / home)}
            process = stack.enter_context(start("--text", "--auto-place", *args.split(), **env))
            stack.callback(process.kill)
            return process

        yield launch


@both
@pytest.mark.parametrize("old_one_calls", [True, False])
def test_a_call_ends_with_a_plain_message_to_update(release, old_one_calls, launch):
    """A waiting host of those releases says nothing of a caller that it cannot read."""
    host = launch(NOW if old_one_calls else release, "host", HOST)
    address = read_until(host, "\n").split()[-1]
    guest = launch(release if old_one_calls else NOW, "guest", f"join {address}")
    (said,) = guest.communicate(timeout=60)[1].decode().splitlines()
    assert guest.returncode == 1 and said.endswith("different releases; update the older one.")
    if old_one_calls:
        read_until(host, "Update the older one.")
    assert host.poll() is None


@pytest.mark.parametrize(
    ("release", "rules", "guests"),
    [
        (1, "salvo --rows 6 --cols 6", ""),
        (2, "russian", ""),
        (2, "commanders --rows 6 --cols 6 --commander urchin", "--commander lion"),
    ],
    ids=["1-salvo", "2-russian", "2-commanders"],
)
def test_its_network_game_goes_on_once_both_have_upgraded(
    release, rules, guests, launch, tmp_path, monkeypatch
):
    players = {"Ann": launch(release, "Ann", f"{HOST} --seed 1 --rules {rules}")}
    address = read_until(players["Ann"], "\n").split()[-1]
    players["Bob"] = launch(release, "Bob", f"join {address} --seed 2 {guests}")
    for process in players.values():
        answer(process, [*EVERY_CELL[:6], *EVERY_CELL[10:16]])
    for process in players.values():
        read_until(process, "fires at")
    for process in players.values():
        process.kill()
        process.wait()
    players = {name: launch(NOW, name, "resume") for name in players}
    for process in players.values():
        read_until(process, "The game goes on from where it was left.")
        answer(process, EVERY_CELL)
    finish(players, tmp_path, monkeypatch)
