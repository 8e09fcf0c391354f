import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from game.modes import arcade, daily, hunt
from game.modes.arcade.kits import KITS, TIERS
from game.modes.daily import today
from game.rules.board import Board, Cell
from game.rules.content.armoury import WEAPONS
from game.rules.content.former import FORMER_PERKS
from game.rules.moves import Volley
from game.store import folder
from game.store.history import History
from game.store.settings import Speed
from game.window.draw import theme
from game.window.platform.sdl import clipboard
from tests.helpers import (
    ARMOURY,
    ROOT,
    battle_of,
    former_wave,
    new_session,
    next_setup,
    play_on,
    run_to,
    sweep,
    win,
)
from tests.window.player import Player


def sink_all(player):
    player.click_cells(*(cell for placed in player.game.target(0).layout for cell in placed.cells))


def armed(playing, **changes):
    """In the first wave, on open water."""
    wave = former_wave(board=Board(6, 6), **{"arsenal": ARMOURY[:3]} | changes)
    return playing(replace(wave, rules=replace(wave.rules, sea="")))


def footprint(player):
    lit = (args[0] for args, _ in player.spy("panel") if args[2:3] == (theme.CYAN,))
    return {player.grid.cell_at(box.centre) for box in lit} - {None}


def test_a_run_is_set_up_with_a_seed_and_only_what_has_been_earned():
    player = Player()
    player.press("arcade", "commander:wolf", "forward")
    assert player.scene_name == "ArcadeSetup" and player.sees(KITS["wolf"].deed)
    player.context.store.award(["commander wolf", "tier 2"])
    player.press("back", "arcade", "commander:wolf")
    assert player.sees(TIERS[1].change)
    player.press("options", "seed")
    player.enter("47x11")
    player.press(*["forward"][player.scene_name != "ArcadeSetup" :])
    assert player.session.record.variant == arcade.new(4711, "wolf", 2).variant


def test_a_run_left_between_battles_comes_back_to_the_same_cards_and_ways():
    sweep(new_session(arcade.new(1)))
    offers = []
    for seed in 2, 3:
        player = Player(seed=seed)
        player.press("arcade")
        player.wait_for("RewardScene")
        cards = player.texts()
        player.press("card_1", "forward")
        offers.append((cards, player.texts()))
    assert offers[0] == offers[1] and "CORAL LAGOON: SEA 1 OF 3" in offers[0][1]
    player.press("forward")
    *_, taken = player.session.mode.run.refits
    assert taken.name.upper() in cards and player.session.mode.wave == 2


def test_any_place_on_the_chart_can_be_looked_at_but_only_the_next_sailed_to():
    player = Player(sweep(new_session(arcade.new(1))))
    player.wait_for("RewardScene")
    player.press("skip")
    assert player.scene_name == "RewardScene"
    player.press("forward")
    *ahead, boss = player.scene.course.waypoints
    player.click(player.control("chart").place_of(boss))
    player.keys("Enter")
    assert player.scene_name == "CourseScene" and player.sees("Jaws: Bite")
    last = [each for each in ahead if each.take][-1]
    player.click(player.control("chart").place_of(last))
    player.keys("Enter")
    assert player.session.rules == last.rules and player.session.mode.leg.row == 2


def test_a_boss_has_its_downfall_before_its_prize():
    player = Player(sweep(new_session(battle_of(run_to(4)))))
    player.wait_for("GameOverScene")
    player.wait(30)
    assert player.sees("THE BARRACUDA IS BEATEN!")
    player.press("prize")
    assert player.sees("SPREAD") and player.sees("RARE")


def test_no_stray_key_skips_the_logbook_and_a_run_that_is_won_can_sail_on(monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or True)
    run = run_to(14, seed=4711, refits=["ship-killer", "drill", "bunkers"])
    player = Player(sweep(new_session(battle_of(run))))
    player.wait_for("GameOverScene")
    for key in "Esc", "a", "Enter", "Enter", "Space", "Enter":
        player.wait(60)
        player.keys(key)
    assert player.scene_name == "LogbookScene"
    assert {"The Barracuda", "Drill", "4711", "TIER 1", "NUMBER 1"} <= {*player.texts()}
    player.press("copy", "endless", "skip", "forward")
    assert copied[0].endswith("naval-battle play arcade --seed 4711") and player.sees("WITHOUT END")
    player = Player()
    player.press("career", "arcade", "game_1")
    assert player.scene_name == "LogbookScene" and not player.sees("Sail on")


def test_a_perk_is_named_and_lit_only_when_it_acts(playing):
    player = playing(former_wave(2, perks=["salvage", "patience"]))
    assert not player.sees("Salvage")
    player.click_cells(*player.game.target(0).layout[0].cells)
    player.wait(66)
    assert player.sees("Salvage") and set(player.scene.view.playback.flashing) == {
        FORMER_PERKS["salvage"]
    }
    player.wait(90)
    assert not player.sees("Salvage")


@pytest.mark.parametrize("setup", [arcade.new(1), daily.new(today())], ids=["arcade", "daily"])
def test_a_target_is_typed_either_way(playing, setup):
    player = playing(replace(setup, rules=replace(setup.rules, sea="")), instant=True)
    for target in "B4", "6 6":
        player.settle()
        player.enter(target)
        player.settle()
    assert [move.cells[0] for move in player.game.moves if isinstance(move, Volley)] == [
        (3, 1),
        (6, 6),
    ]


def test_the_calendar_shows_each_days_first_try():
    last_month = today().replace(day=1) - timedelta(1)
    win(new_session(daily.new(last_month)))
    player = Player(play_on(new_session(daily.new(today())), seed=2))
    player.wait_for("GameOverScene")
    player.settle()
    par = player.scene.view.par.answer
    player.press("calendar", "earlier")
    assert player.texts().count("17") == 2  # a day, and shots whose par was never worked out
    player.press("later")
    assert f"+{player.game.sides[0].shots - par}" in player.texts()


def first_releases_store():
    """It has one run, left in its first wave."""
    shutil.copy(ROOT / "tests/files/version_1/store.sqlite", folder.default_path())


def test_a_run_from_the_first_release_is_finished_and_goes_on_under_todays_rules():
    first_releases_store()
    player = Player()
    player.context.settings.speed = Speed.INSTANT
    player.press("arcade")
    assert player.game.sides[0].score == 1700
    if not player.game.over:
        sink_all(player)
    player.wait_for("RewardScene")
    score = player.game.sides[0].score
    player.press("title", "arcade")
    player.wait_for("RewardScene")
    player.press("card_1", "forward", "forward")
    play_on(player.session, turns=0)
    later = Player()
    assert later.sees("Continue: Arcade, battle 2")
    later.press("continue")
    assert later.session.mode.run.score >= score and later.game.rules.has_guns
    states = [entry.state for entry in History(later.context.store, "run").recent(9)]
    assert states == ["open", "passed"]


def test_the_first_releases_scores_are_listed_apart():
    first_releases_store()
    with closing(sqlite3.connect(folder.default_path())) as database, database:
        database.execute("UPDATE games SET state = 'lost' WHERE category = 'Arcade'")
    player = Player()
    player.press("career", "arcade", "section:runs")
    assert not player.sees("RUN OVER")
    player.press("section:first")
    assert player.sees("RUN OVER")


def test_each_weapon_shows_its_footprint(playing):
    player = armed(playing)
    player.move(player.grid.centre(Cell(0, 1)))
    assert footprint(player) == set()
    player.keys("s")
    assert footprint(player) == {(row, col) for row in (0, 1) for col in (0, 1, 2)}
    player.keys("x")
    assert footprint(player) == {(0, 0), (0, 1), (0, 2), (1, 1)}
    player.keys("w")
    assert footprint(player) == {(0, col) for col in range(6)}
    player.click(player.grid.centre(Cell(0, 1)), button=3)
    assert footprint(player) == {(row, 1) for row in range(6)}
    player.keys("w")
    assert footprint(player) == set()


@pytest.mark.parametrize(
    ("label", "sound"), [("Sonar", "sonar"), ("Depth charge", "charge"), ("Air strike", "plane")]
)
def test_each_weapon_has_its_own_sound_and_is_spent(playing, label, sound):
    player, heard = armed(playing), []
    player.press(label.lower().replace(" ", "-"))
    player.context.audio.play = lambda name, pan=0.5: heard.append(name)
    player.click_cells(Cell(2, 2))
    player.settle()
    assert heard[:2] == ["tick", sound]
    assert f"{label} ×0" in player.texts()
    assert player.sight(0).side == player.game.sides[0]


def test_a_torpedo_does_not_overtake_a_plane(playing):
    player = armed(playing, arsenal=(WEAPONS["air-strike"],))
    clear = next(
        row for row, marks in enumerate(player.game.target(0).grid()) if set(marks) == {" "}
    )
    player.keys("w")
    player.click_cells(Cell(clear, 0), Cell((clear + 1) % 6, 0))
    player.settle()
    assert [bool(shot.strike) for shot in player.scene.view.playback.log] == [True] * 6 + [False]


def test_the_top_ten_takes_initials_and_shows_in_the_attract_mode():
    session = play_on(new_session(battle_of(run_to(1)._replace(score=1200))), turns=0)
    session.resign()
    player = Player(session)
    player.wait_for("GameOverScene")
    player.press("logbook", "sign", "Z", "Q", "back")
    player.keys("o", "e")
    player.press("forward", "again", "forward")
    assert (player.session.mode.wave, player.session.mode.run.score) == (1, 0)
    player.keys("Esc", "t")
    player.resize(320, 180)
    player.wait_for("DemoScene")
    assert {"BEST RUNS", "ZOE", "1,200"} <= set(player.texts())


def test_the_daily_has_no_hints_and_its_result_is_copied(monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or True)
    player = Player()
    player.context.settings.speed = Speed.INSTANT
    player.press("hunt", "way:daily", "forward")
    assert not {"Hint", "Odds"} & set(player.texts())
    sink_all(player)
    player.wait_for("GameOverScene")
    player.settle()
    par = dict(player.scene.ending.facts)["Par"]
    assert par.isdigit() and {"Par", par} <= set(player.texts())
    assert player.sees("1 day in a row. The next one comes at midnight, in ")
    player.press("copy")
    assert f"All sunk in 17 shots (par {par})" in copied[0]


def test_a_result_copied_before_its_par_is_ready_then_shows_that_par(monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or True)
    monkeypatch.setattr("game.window.scenes.battle.game_over.LONG_SLICE", 0)  # one step a frame
    player = Player(win(new_session(daily.new(today()))))
    player.wait_for("GameOverScene")
    assert "…" in player.texts()
    player.press("copy")
    par = dict(player.scene.ending.facts)["Par"]
    assert par.isdigit() and par in player.texts() and f"(par {par})" in copied[0]


def test_a_finished_daily_shows_its_result_again_and_counts_once():
    done = win(new_session(daily.new(today())))
    player = Player()
    player.press("hunt")
    assert player.sees("See your result")
    player.press("way:daily", "forward")
    player.wait_for("GameOverScene")
    assert player.session.record == done.record and player.sees("1 day in a row.")
    player.press("again")
    assert player.game.sides[0].shots == 0 and player.sees("Only the first one counts")
    assert History(done.store, "daily").totals().games == 1


def test_the_arcade_tile_goes_on_with_the_latest_run_only_while_it_lasts():
    run = play_on(new_session(arcade.new(1)), turns=2)
    play_on(new_session(hunt.new()), turns=1)
    player = Player()
    assert player.sees("Continue: Hunt") and player.sees("Go on from battle 1")
    player.press("arcade")
    assert player.session.record == run.record
    play_on(new_session(former_wave(seed=2, torpedoes=1)))
    assert not Player().sees("Go on from battle")


def test_the_career_lists_a_run_once_and_its_logbook_leads_to_each_battle():
    first = sweep(new_session(arcade.new(1)))
    play_on(new_session(next_setup(first)), turns=0).resign()
    player = Player()
    player.press("career", "arcade")
    assert player.sees("RUN OVER") and not player.sees("CLEARED")
    player.press("game_1", "wave_1")
    assert player.scene.review.record == first.record


@pytest.mark.parametrize("gap", [12, 40, 90])
def test_clicking_on_through_the_last_sinking_picks_no_reward(playing, gap):
    player = armed(playing)
    cells = [player.grid.square(cell).moved(40, 40).centre for cell in player.grid.board]
    sink_all(player)
    for point in cells:
        player.wait(gap)
        player.click(point)
    assert (player.scene_name, player.session.mode.wave) == ("RewardScene", 1)
    assert player.sees("BATTLE 1 WON")
    player.press("card_1", "forward", "forward")
    assert player.session.mode.wave == 2


def test_typing_on_through_the_last_sinking_picks_no_reward(playing):
    player = armed(playing)
    sink_all(player)
    for _ in range(40):
        player.wait(18)
        player.enter("1 2")
    player.wait(30)
    player.keys("Enter")
    assert player.sees("BATTLE 1 WON")
    second = player.session.ending().offer.cards[1].picture
    player.keys("Right", "Right", "Enter")
    player.wait(30)
    player.keys("Enter")
    assert player.session.mode.run.refits[-1] == second


def test_a_setup_left_open_over_midnight_offers_the_new_daily(monkeypatch):
    tomorrow = today() + timedelta(1)
    win(new_session(daily.new(today())))
    player = Player()
    player.press("hunt", "way:daily")
    assert player.sees("See your result")
    monkeypatch.setattr("game.window.scenes.setup.solo.today", lambda: tomorrow)
    player.wait(1)
    assert not player.sees("See your result")
    player.press("forward")
    assert (player.session.mode.day, player.game.moves) == (tomorrow, [])


def test_the_daily_cannot_be_started_afresh_during_its_first_try():
    player = Player()
    player.press("hunt", "way:daily", "forward", "menu")
    assert "New game" not in player.texts()


def test_a_daily_that_cannot_be_opened_does_not_block_the_day():
    session = play_on(new_session(daily.new(today())), turns=2)
    session.store.write(["UPDATE moves SET line = 'nonsense'"])
    player = Player()
    player.press("hunt", "way:daily", "forward")
    assert (player.scene_name, player.sees("cannot be opened")) == ("FiringScene", True)
