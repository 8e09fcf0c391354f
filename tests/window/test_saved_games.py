from datetime import date
from pathlib import Path

import pytest

from game.modes import daily, hunt
from game.play.setup import Setup
from game.rules import Rules, rule_sets
from game.rules.board import Cell
from game.rules.record import Seat, computer
from game.store import folder, history
from game.store.history import History
from game.store.settings import Speed
from game.window.scenes.routes import ToReview
from tests.helpers import CLASSIC_CELLS, fire, former_wave, new_session, open_store, play_on, win
from tests.window.player import Player


def test_a_move_is_saved_before_it_shows_and_continue_goes_on_from_it(playing):
    player = playing()
    player.click_cells(Cell(1, 8), Cell(1, 9))
    assert not player.sees("Hit!")
    later = Player()
    assert later.sees("Continue: Hunt, 2 shots in")
    later.press("continue")
    assert {"38", "SUNK", "4 of 5 afloat"} <= set(later.texts())
    assert later.sight(0).side.latest == Cell(1, 9)


def test_a_game_begun_in_the_terminal_goes_on_in_the_window_and_back(command):
    command("play practice --text --auto-place --score-file mine.txt", "-1,-1")
    player = Player()
    player.keys("c")
    assert player.ships_on(player.grid) == set()
    player.enter("-1,-1")
    command("resume --text", "-1,-1", "*")
    assert Path("mine.txt").read_bytes() == b"3"
    assert "no unfinished game" in command("resume --text").err


def test_settings_are_kept():
    player = Player()
    player.press("menu", "settings", "speed:2", "high_contrast:True")
    player.keys("F9")
    settings = Player().context.settings
    assert (settings.speed, settings.high_contrast, settings.muted) == (Speed.FAST, True, True)


def test_nonsense_in_the_settings_gives_the_defaults():
    open_store().save_settings({"speed": "7", "music_volume": "99", "muted": "{", "future": "1"})
    player = Player()
    player.press("menu", "settings")
    settings = player.context.settings
    assert (settings.speed, settings.music_volume, settings.muted) == (Speed.NORMAL, 10, False)


def test_a_broken_store_is_announced_on_the_title_screen():
    folder.default_path().write_bytes(b"garbage")
    assert Player().sees("set aside")


def test_the_career_pages_through_games_and_opens_each():
    store = open_store()
    oldest = play_on(new_session(hunt.new(), store=store), turns=5)
    for _ in range(9):
        win(new_session(hunt.new(), store=store))
    player = Player()
    player.press("career", "hunt")
    assert {"9", "100%", "21,750"} <= set(player.texts())
    player.keys("1")
    assert player.scene_name == "ReviewScene"
    player.keys("Esc", "o", "2")
    assert player.session.record == oldest.record


def test_a_newcomer_is_told_what_the_game_is_and_others_are_greeted():
    open_store().save_settings({"profile_name": '"Ann"'})
    player = Player()
    assert player.sees("every miss is a clue") and player.control("campaign").primary
    win(new_session(hunt.new()))
    player = Player()
    assert player.sees("Welcome aboard") and not player.sees("every miss is a clue")


def test_erasing_asks_first():
    store = open_store()
    win(new_session(hunt.new(), store=store))
    player = Player()
    player.press("profiles", "erase")
    player.keys("Enter")
    assert History(store, "classic").totals().games == 1
    player.press("erase", "yes", "back", "career", "hunt")
    assert (History(store, "classic").totals().games, player.sees("No games yet.")) == (0, True)


@pytest.fixture
def reviewing(playing):
    player = playing(instant=True)
    player.click_cells(Cell(9, 9), Cell(0, 5), Cell(9, 8), *CLASSIC_CELLS[1:])
    player.wait_for("GameOverScene")
    player.click(player.box_of("review").centre)
    return player


def test_a_review_opens_at_once_and_fills_in(reviewing):
    assert reviewing.sees("Working out the odds")
    reviewing.settle()
    assert all(map(reviewing.sees, ["aim: the shots", "Lucky: 17 hits", "The admiral sinks"]))
    reviewing.keys("1")
    assert reviewing.sees("You fired at 9 8")
    reviewing.keys("Esc")
    assert reviewing.sees("VICTORY")


def test_a_review_steps_scrubs_and_plays(reviewing):
    reviewing.settle()
    scene = reviewing.scene
    assert scene.turn == scene.review.costliest()[0]
    reviewing.keys(*["Left"] * 20, "Right", "Right", "Left")
    assert reviewing.sees("You fired at 0 5")
    track = reviewing.control("turn").track.box
    reviewing.drag(track.centre, (track.right, track.centre[1]))
    assert scene.turn == 18
    reviewing.press("play")
    reviewing.wait(90)
    assert scene.turn == 2


def test_an_exported_record_can_be_dropped_on_the_window(reviewing):
    reviewing.keys("e")
    (path,) = Path().glob("naval-battle-*.txt")
    player = Player()
    player.drop(path)
    assert len(player.scene.review.turns) == 19
    player.press("back")
    path.write_text(path.read_text().replace("J10 miss", "J10 hit"))
    player.drop(path)
    assert (player.scene_name, player.sees("does not match the layout")) == ("TitleScene", True)


def test_a_win_by_resignation_is_not_plotted_as_a_quick_one():
    rules, seats = rule_sets.RULE_SETS["standard"], (Seat("Ann"), Seat("Bob"))
    for _ in range(2):  # it takes two to make a line
        play_on(new_session(rules, *seats), turns=1).resign()
    player = Player()
    player.press("career", "two")
    assert player.sees("WON") and not player.sees("Shots to win")
    for _ in range(2):
        session = play_on(new_session(rules, *seats), turns=0)
        while not session.over:  # neither misses, so the first to fire wins
            chart, ocean = session.game.chart(session.shooter), session.game.target(session.shooter)
            fire(session, next(c for p in ocean.layout for c in p.cells if chart.is_open(c)))
    player.press("back", "two")
    assert player.sees("Shots to win") and len(player.spy("line")[0][0][1]) == 2


def test_continue_passes_over_a_game_with_no_shot():
    play_on(new_session(hunt.new()), turns=20)
    play_on(new_session(rule_sets.RULE_SETS["standard"], Seat(), computer("mate")), turns=0)
    assert Player().sees("Continue: Hunt, 20 shots in")


def test_the_career_works_out_each_games_skill_once_and_plots_it():
    for seed in range(2):
        play_on(new_session(hunt.new(torpedoes=5)), seed=seed)
    player = Player()
    player.press("career", "hunt")
    player.settle()
    assert player.sees("Skill, per cent") and len(player.spy("line")[-1][0][1]) == 2
    assert all(0 < game.skill <= 1 for game in History(open_store(), "classic").recent(2))


def test_the_review_of_a_daily_names_cells_as_its_board_does():
    session = new_session(daily.new(date(2027, 1, 1)))
    fire(session, Cell(0, 4))
    player = Player()
    player.go(ToReview(session.record))
    player.settle()
    assert player.sees("You fired at E1")


def test_a_ledger_opens_where_the_games_are():
    setup = Setup("network", Rules.named("junior"), (Seat("Ann"), Seat("Bob")))
    session = play_on(new_session(setup))
    win(new_session(hunt.new()))
    player = Player()
    player.press("career", "two")
    assert session.over and player.sees(" beat ") and not player.sees("No games yet")


def test_the_career_gives_a_whole_run_with_its_route_build_and_skill():
    first = win(new_session(former_wave(1)))
    second = play_on(
        new_session(former_wave(2, perks=["salvage"], follows=first.slot.id, torpedoes=4))
    )
    player = Player()
    player.press("career", "arcade")
    player.settle()
    waves = history.waves(player.context.store, second.slot.id)
    skill = sum(w.skill * w.shots for w in waves) / sum(w.shots for w in waves)
    assert len(waves) == 2 and player.scene._skills.curve == [pytest.approx(skill)]
    player.press("game_1")
    player.settle()
    assert player.sees("Salvage") and player.sees(f"{skill:.0%}")
    player.press("wave_1")
    assert player.scene.review.record == first.record
