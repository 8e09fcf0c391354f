"""A gamepad alone plays everything."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

from game.modes import arcade
from game.modes.arcade import top_ten
from game.rules import Cell, Rules
from game.rules.record import Seat, computer
from game.store.settings import Speed
from game.window.scenes import To
from tests.helpers import ARMOURY, former_wave, new_session, play_on, sweep
from tests.window.player import Player


def fire_at(player, cell):
    while (aim := player.scene.aiming.aim) != cell:
        up, left = (aim or cell).row > cell.row, (aim or cell).col > cell.col
        same_row = aim and aim.row == cell.row
        player.pad(("Left" if left else "Right") if same_row else ("Up" if up else "Down"))
    player.pad("A")


def sink_all(player):
    for placed in player.game.target(0).layout:
        for cell in placed.cells:
            fire_at(player, cell)
            player.wait(6)


def test_a_duel_from_the_title_to_its_review():
    player = Player()
    player.context.settings.speed = Speed.INSTANT
    player.pad("Down", "A", "Up", "Left", "Start")
    assert player.session.seats[1].level == "cadet"
    player.pad("A", "X", "A", "A", "A", "A", "A")
    assert not any(placed.across for placed in player.scene.editor.layout)
    player.pad("Start")
    sink_all(player)
    player.wait_for("GameOverScene")
    player.pad("Down", "Down", "A", "Right", "Right", "Left")
    assert (player.scene_name, player.scene.turn) == ("ReviewScene", 1)
    player.pad("B", "B")
    assert player.scene_name == "TitleScene"


def test_y_goes_to_the_buttons_and_pressing_one_comes_back_to_the_board(playing):
    player = playing(former_wave(arsenal=ARMOURY[:3] * 2))
    player.pad("Down", "Y", "Down", "Down", "A", "X", "A")
    assert [(move.weapon.id, move.across) for move in player.game.moves] == [("air-strike", False)]
    player.pad("Y", "B", "Right", "A")
    assert (player.scene_name, len(player.game.moves)) == ("FiringScene", 2)


def test_start_fires_a_salvo_that_is_ready_and_otherwise_opens_the_menu():
    player = Player(play_on(new_session(Rules.named("salvo"), Seat(), computer("mate")), turns=0))
    player.pad("Up", "Start")
    assert player.scene_name == "PauseScene"
    player.pad("Start", *["A", "Right"] * 5, "Start")
    assert player.game.sides[0].shots == 5


def test_a_name_is_spelt():
    player = Player()
    player.pad("Down", "Down", "Right", "A", "Up", "Up", "A")
    player.pad("Right", "A", "Left", "A", "A", "X", "Down", "Right", "A", "Start", "Start")
    assert [seat.name for seat in player.session.seats] == ["Bal", "Player 2"]


def test_a_reward_is_taken_and_initials_are_signed(playing):
    player = Player(sweep(new_session(arcade.new(1))))
    player.wait_for("RewardScene")
    player.pad("Right", "A")
    player.wait(30)
    player.pad("Right", "A")
    assert player.session.mode.wave == 2
    play_on(player.session, turns=0).resign()
    player.go(To.GAME)
    player.wait_for("GameOverScene")
    player.pad("A")
    player.wait(30)
    player.pad("Down")
    player.scene.controls.start_at("sign")
    player.pad("A", "Right", "A", "A", "X", "Right", "A", "Down", "A", "Start")
    assert [run.initials for run in top_ten(player.context.store)] == ["BCL"]


def test_controls_show_the_buttons_of_whatever_was_used_last(playing):
    player = playing()
    player.pad("Up")
    assert player.sees("fire with A")
    assert {"B", "Y"} <= set(player.texts()) and not {"Esc", "?"} & set(player.texts())
    player.keys("Up")
    assert {"Esc", "?"} <= set(player.texts()) and not {"A", "B", "Y"} & set(player.texts())


def test_the_screensaver_waits_only_while_a_pad_is_in_use(playing):
    player = playing()
    player.pad("Up")
    assert not pygame.display.get_allow_screensaver()
    player.click_cells(Cell(0, 0))
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("leaving", [pygame.WINDOWMINIMIZED, pygame.CONTROLLERDEVICEREMOVED])
def test_the_screensaver_may_start_once_a_pad_player_has_left(playing, leaving):
    player = playing()
    player.pad("Up")
    player.send(leaving)
    assert pygame.display.get_allow_screensaver()


def test_a_stick_steps_once_then_repeats_and_does_not_chatter(playing):
    player = playing()
    player.pad("Up")

    def push(*values):
        for value in values:
            axis = pygame.CONTROLLER_AXIS_LEFTX
            player.send(pygame.CONTROLLERAXISMOTION, axis=axis, value=value, instance_id=0)

    push(3000, -9000, 25_000, 19_000, 21_000, 32_767)
    assert player.scene.aiming.aim == Cell(4, 5)
    player.wait(27)
    assert player.scene.aiming.aim == Cell(4, 7)
    push(-32_768, 0)
    player.wait(60)
    assert player.scene.aiming.aim == Cell(4, 6)


@pytest.mark.skipif(sys.platform != "linux", reason="finds pygame's own SDL through /proc")
def test_a_pad_can_be_plugged_in_and_pulled_out_in_mid_game(playing):
    """It is one of SDL's virtual devices, so its buttons go through the real mapping."""
    player = playing()
    player.app._platform._translator.gamepads.start()
    loaded = Path("/proc/self/maps").read_text().split()
    sdl = ctypes.CDLL(next(path for path in loaded if Path(path).name.startswith("libSDL2-2")))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    for plugging in range(2):
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # a game controller
        pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        player.wait(6)
        right, a = pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_A
        for button, down in ((right, 1), (right, 0), (a, 1), (a, 0), (right, 1)):
            sdl.SDL_JoystickSetVirtualButton(pad, button, down)
            player.wait(1)
        assert player.game.sides[0].shots == plugging + 1 and "Y" in player.texts()
        aim = player.scene.aiming.aim
        sdl.SDL_JoystickDetachVirtual(index)
        player.wait(60)
        assert player.scene.aiming.aim == aim and "Esc" in player.texts()


def test_a_alone_leads_into_the_first_mission():
    player = Player()
    for _ in range(2):
        player.pad("A")
        player.wait(30)
    assert player.session.mode.mission.id == "soundings"


def test_right_chooses_the_next_commander():
    player = Player(new_session(Rules.named("commanders"), Seat(), computer("mate")))
    player.pad("Right", "Start")
    assert player.session.rules.force(0).commander.id == "wolf"
