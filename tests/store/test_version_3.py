"""A store as release 0.3.0 wrote it. `tests/files/version_3/README.md` says what it holds."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from game.formats.records import read_record
from game.modes import MODES, arcade, puzzles
from game.modes.campaign.harbour import Harbour
from game.play.puzzles.sheet import Sheet
from game.play.rules_editor import RulesEditor
from game.rules import Cell
from game.rules.puzzles.games import hulls
from game.rules.puzzles.masks import cells_of
from game.store import Store, folder, history
from game.store.history import History
from game.store.settings import SettingsKeeper, Speed, TextSize
from tests.helpers import ROOT, new_session, next_setup, open_store, play_on, resumed, sweep
from tests.net.loopback import Visitor
from tests.net.relayed import finish

RELEASE = ROOT / "tests/files/version_3"
UNFINISHED = {
    "hunt": 3,
    "practice": 2,
    "daily": 4,
    "duel": 9,
    "hotseat": 3,
    "puzzle": 4,
    "campaign": 7,
    "run": 10,
    "network": 4,
}
"""How many moves each had."""


@pytest.fixture
def store():
    shutil.copy(RELEASE / "store.sqlite", folder.default_path())
    return open_store()


def games(store):
    return [store.load(id) for (id,) in store.rows("SELECT id FROM games ORDER BY id")]


def unfinished(store):
    return {each.record.mode: each for each in games(store) if each.slot.state == "open"}


def going_on(store, mode):
    return resumed(store, unfinished(store)[mode].slot.id)


def test_every_game_opens(store):
    every = games(store)
    assert len(every) == 25 and all(every) and store.take_notice() is None
    assert {each.record.mode for each in every if each.game.over} == UNFINISHED.keys() <= {*MODES}
    assert {mode: len(each.record.moves) for mode, each in unfinished(store).items()} == UNFINISHED
    exported = {read_record(RELEASE / name) for name in ("echo.txt", "arcade.txt")}
    assert exported <= {each.record for each in every}


def test_the_career_is_whole(store):
    (run,) = arcade.top_ten(store)
    assert (run.wave, run.score, run.initials) == (2, 800, "ZOE")
    assert History(store, "duel", "cadet").totals()[:2] == (1, 1)
    assert history.first_try(store, "2026-12-30").par
    assert [times.best for times in history.times(store, "puzzle").values()] == [42]
    assert {"medal thrift", "medal good-day", "sea lagoon"} <= store.awards()


def test_the_settings_and_the_house_rules_are_kept(store):
    settings = SettingsKeeper(store).settings
    assert (settings.profile_name, settings.language, settings.music_volume) == ("Zoë", "de", 3)
    assert (settings.speed, settings.text_size) == (Speed.FAST, TextSize.LARGE)
    editor = RulesEditor(store, settings.duel_rules, len)
    remembered = editor.rules
    editor.choose_rule_set("standard")
    editor.choose_saved("Sundays")
    rules = editor.rules
    assert rules == remembered and [ship.name for ship in rules.fleet] == ["Ferry", "Tug"]
    assert (rules.board.rows, rules.board.cols, rules.sea, rules.salvo) == (8, 9, "lagoon", True)


def test_the_campaign_keeps_its_stars_and_refits(store):
    harbour = Harbour(store)
    missions = "soundings", "first-smoke", "crossfire", "the-coast", "the-barracuda"
    assert [sum(harbour.voyage.stars(id)) for id in missions] == [2, 3, 3, 2, 0]
    assert [each.id for each in harbour.aboard] == ["depth-charge", "heavy-shells", "decoys"]
    assert [each.id for each in harbour.owned if each not in harbour.aboard] == ["close-ear"]
    assert (harbour.bought("plating"), harbour.purse, harbour.owed) == (1, 6, 1)


@pytest.mark.parametrize("mode", ["hunt", "practice", "daily", "duel", "hotseat"])
def test_an_unfinished_game_can_be_played_to_its_end(store, mode):
    session = play_on(going_on(store, mode))
    assert session.over and store.load(session.slot.id).record == session.record
    assert len(games(store)) == 25 and mode not in unfinished(store)


def test_the_mission_can_be_won(store):
    sweep(going_on(store, "campaign"))
    assert Harbour(store).voyage.is_won("the-barracuda")


def test_the_run_goes_on_with_its_cards(store):
    left = resumed(store, arcade.open_run(store).id)
    cards = ["raking-fire", "heavy-shells", "plotter", "rockets", "rockets-ii"]
    assert (left.mode.run.score, [each.id for each in left.mode.run.refits]) == (7050, cards)
    onward = play_on(new_session(next_setup(sweep(left)), store=store), turns=1)
    assert onward.mode.run.refits == left.mode.run.refits
    assert [wave.wave for wave in history.waves(store, onward.slot.id)] == [1, 2, 3, 4]


def test_the_puzzle_keeps_its_marks_and_its_clock_and_can_be_solved(store):
    session = going_on(store, "puzzle")
    sheet = Sheet(session)
    free = sheet.puzzle.blank(sheet.puzzle.start)
    assert list(cells_of(sheet.marks.ships & free)) == [Cell(0, 0), Cell(0, 3)]
    assert list(cells_of(sheet.marks.water & free)) == [Cell(0, 1), Cell(0, 2), Cell(1, 0)]
    assert sheet.can_redo and session.seconds == 7
    sheet.write(sheet.marks.plus(hulls(session.game.target(0).layout), 0))
    assert sheet.solved
    sheet.fire()
    assert puzzles.tried_on(store, date(2026, 12, 28)).state == "won"


def test_the_game_with_a_friend_is_finished_and_verified(store, relays):
    relays()
    theirs = Store(Path(shutil.copy(RELEASE / "friend.sqlite", "friend.sqlite")).absolute())
    both = Visitor("Zoë", store), Visitor("Bob", theirs)
    for each in both:
        each.session = going_on(each.store, "network")
    finish(*both)
    assert [History(each.store, "network").totals().games for each in both] == [2, 2]
