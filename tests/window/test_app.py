import os
import shutil
from pathlib import Path
from random import Random
from unittest import mock

import pygame
import pytest

from game.rules.board import Cell
from game.store.settings import SettingsKeeper, Speed
from game.window import open_window
from game.window.app import App
from game.window.board import effects
from game.window.board.timeline import Timeline
from game.window.platform import WindowError
from game.window.platform.loop import TICK
from tests.helpers import CLASSIC_CELLS, ROOT, drill, new_session, open_store, play_on
from tests.window.player import Player


def test_a_stall_causes_no_burst_of_catch_up(playing):
    player = playing()
    player.app.frame(5.0)
    player.app.frame(TICK)
    assert player.context.ticks == 7


def test_drawing_is_interpolated_between_ticks(playing):
    player = playing()
    player.click_cells(Cell(0, 0))
    player.wait(5)

    def torpedo_y():
        return next(args[2][1] for args, options in player.spy("sprite") if "angle" in options)

    first = torpedo_y()
    player.app.frame(TICK / 2)
    half = torpedo_y()
    player.app.frame(TICK / 2)
    assert first > half == pytest.approx((first + torpedo_y()) / 2)


def test_a_still_scene_is_drawn_less_often_and_a_minimised_one_never(playing):
    player = playing()

    def flips():
        with mock.patch("pygame.display.update") as flip:
            for _ in range(30):
                player.app.frame(TICK)
        return flip.call_count

    assert [flips() for _ in range(6)][2:] == [10, 10, 5, 5]  # the player has stopped to think
    player.click_cells(Cell(0, 0))
    assert flips() == 30
    player.send(pygame.WINDOWMINIMIZED)
    assert flips() == 0
    player.send(pygame.WINDOWRESTORED)
    assert flips() > 0


def test_f11_switches_to_full_screen_and_back():
    player = Player()
    player.resize(900, 500)
    player.keys("F11")
    assert player.app.canvas.size == pygame.display.get_desktop_sizes()[0]
    player.keys("F11")
    assert player.app.canvas.size == (900, 500)


@pytest.mark.parametrize("size", [(1, 1), (3, 700), (700, 3), (64, 36)])
def test_a_game_can_be_finished_in_an_absurd_window(size):
    player = Player()
    player.resize(*size)
    player.keys("Esc", "h", "Esc", "s", "Esc", "Esc", "1", "g", "Enter", "s", "Enter")
    for placed in player.game.target(0).layout:
        for cell in placed.cells:
            player.enter(player.session.mode.notation.name(cell, player.game.rules.board))
    player.settle()
    assert player.scene_name == "GameOverScene"


def test_closing_the_window_writes_the_score(monkeypatch):
    session = new_session(drill(3, 3, [2]))
    Path("score.txt").write_text("12")
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.event.Event(pygame.QUIT)])
    assert open_window(Random(1), session.store, session) == 0
    assert Path("score.txt").read_bytes() == b"0"


def test_closing_the_window_says_if_the_score_cannot_be_written(monkeypatch, capsys):
    session = play_on(new_session(drill(3, 3, [3]), score_file=Path("absent/score.txt")), turns=2)
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.event.Event(pygame.QUIT)])
    assert open_window(Random(1), session.store, session) == 1
    assert "Your number of shots is 2." in capsys.readouterr().err


@pytest.mark.parametrize(("sheet", "damage"), [("fire", None), ("sea", b"not a picture")])
def test_a_missing_or_damaged_sprite_is_named(monkeypatch, tmp_path, sheet, damage):
    shutil.copytree(ROOT / "sprites", "sprites", ignore=shutil.ignore_patterns("source"))
    path = Path("sprites", f"{sheet}.png")
    path.write_bytes(damage) if damage else path.unlink()
    monkeypatch.setattr("game.window.DATA", tmp_path)
    with pytest.raises(WindowError, match=f"{sheet}.png"):
        Player()


def flashes_in_rapid_fire(player):
    ticks, add = [], Timeline.add

    def record(timeline, effect, delay=0):
        white_hot = isinstance(effect, effects.Flipbook) and effect.first == 0
        if isinstance(effect, effects.Flash) or (white_hot and "explosion" in effect.sheet):
            ticks.append(player.context.ticks)
        add(timeline, effect, delay)

    corners = set()
    unseen = mock.patch.object(App, "_rehearse")
    with mock.patch.object(Timeline, "add", record), unseen:
        for cell in CLASSIC_CELLS:
            player.click_cells(cell)
            player.wait(7)
            corners.add(player.spy("shifted")[0][0])
    return sorted(set(ticks)), corners


def test_nothing_flashes_more_than_three_times_a_second(playing):
    ticks, shakes = flashes_in_rapid_fire(playing())
    assert len(ticks) > 3
    assert all(later - first > 60 for first, later in zip(ticks, ticks[3:], strict=False))
    assert len(shakes) > 1


def test_reduced_motion_has_no_shake_and_no_flash(playing):
    player = playing()
    player.keys("Esc", "s", "r", "Esc", "Esc")
    assert flashes_in_rapid_fire(player) == ([], {((0, 0),)})


@pytest.mark.parametrize(
    ("speed", "ticks"), [(Speed.NORMAL, 18), (Speed.FAST, 9), (Speed.INSTANT, 1)]
)
def test_animation_speed(playing, speed, ticks):
    player = playing()
    player.press("menu", "settings", f"speed:{speed}", "back", "resume")
    player.click_cells(Cell(0, 0))
    player.wait(ticks - 1)
    assert not player.sees("Miss.")
    player.wait(1)
    assert player.sees("Miss.")


def test_high_contrast_darkens_the_water(playing):
    player = playing()
    board = player.app.canvas.rect(player.grid.square(Cell(5, 5)).inset(6, 6))
    normal = pygame.transform.average_color(player.picture(), board)
    player.press("menu", "settings", "high_contrast:True", "back", "resume")
    assert sum(pygame.transform.average_color(player.picture(), board)[:3]) < sum(normal[:3]) / 2


def test_a_full_screen_that_fails_leaves_the_window(monkeypatch):
    player, set_mode = Player(), pygame.display.set_mode

    def refuse(size, flags):
        if flags == pygame.FULLSCREEN:
            raise pygame.error("no")
        return set_mode(size, flags)

    monkeypatch.setattr(pygame.display, "set_mode", refuse)
    player.keys("F11", "Esc", "h")
    assert (player.scene_name, Player().context.settings.full_screen) == ("HelpScene", False)


@pytest.mark.parametrize("sign", ["WINDOWSHOWN", "WINDOWFOCUSGAINED", "MOUSEBUTTONDOWN"])
def test_a_window_that_comes_back_unannounced_wakes(playing, sign):
    player = playing()
    with mock.patch.object(player.context.audio, "suspend") as suspend:
        player.send(pygame.WINDOWMINIMIZED)
        with mock.patch("pygame.display.update") as flip:
            player.send(getattr(pygame, sign), pos=(0, 0), button=1)
    assert (flip.call_count, suspend.call_args_list) == (1, [mock.call(True), mock.call(False)])


def test_full_screen_asks_for_no_size_and_so_changes_no_mode():
    player = Player()
    with mock.patch("pygame.display.set_mode", wraps=pygame.display.set_mode) as set_mode:
        player.keys("F11")
    assert set_mode.call_args_list == [mock.call((0, 0), pygame.FULLSCREEN)]


def test_the_screensaver_may_start_and_a_full_screen_stays_when_it_loses_focus(monkeypatch):
    monkeypatch.delenv("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", raising=False)
    Player()
    assert pygame.display.get_allow_screensaver()
    assert os.environ["SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS"] == "0"


def test_the_language_changes_at_once_and_is_remembered():
    player = Player()
    player.press("menu", "settings", "language:de")
    assert player.sees("OPTIONEN")
    assert SettingsKeeper(open_store()).settings.language == "de"


def test_an_unexpected_error_keeps_the_game_and_says_where_its_log_is(playing):
    player = playing()
    player.click_cells(Cell(3, 3))
    player.scene.update = lambda: 1 / 0
    player.app.guarded_frame(0.1)
    log = player.context.store.path.with_name("naval-battle-errors.log")
    assert player.scene_name == "TitleScene" and player.sees(str(log))
    assert "ZeroDivisionError" in log.read_text()
    player.press("continue")
    assert len(player.game.moves) == 1


def test_an_error_before_the_first_picture_ends_the_command(monkeypatch):
    monkeypatch.setattr(App, "_draw", lambda app: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        open_window(Random(1), open_store(), None)
    assert not pygame.display.get_init()


def test_after_its_chores_a_battle_loads_nothing(playing, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    player = playing()
    for chore in player.app.chores():
        chore()
    with mock.patch("pygame.image.load") as image, mock.patch("pygame.mixer.Sound") as sound:
        player.click_cells(Cell(0, 0))
        player.settle()
    assert player.context.audio.available and not image.called and not sound.called
