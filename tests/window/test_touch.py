"""A finger cannot hover."""

import pygame
import pytest

from game.rules import Cell
from game.store.settings import TextSize
from game.window.platform.events import Device
from tests.helpers import ARMOURY, drill, former_wave
from tests.window.player import Player


def test_one_tap_aims_and_a_second_fires_however_quick(playing):
    player = playing()
    for cell in (Cell(0, 0), Cell(3, 3)):
        player.tap(player.grid.centre(cell))
    assert player.game.sides[0].shots == 0 and player.sees("Tap 3 3 again")
    player.tap(player.grid.centre(Cell(3, 3)))
    assert player.game.sides[0].chart.misses == {Cell(3, 3)}


def test_the_first_tap_shows_a_weapons_shape_and_its_button_turns_it(playing):
    player = playing(former_wave(sea="night", arsenal=ARMOURY[:3] * 2))

    def shape():
        boxes = [args[0] for args, _ in player.spy("panel") if args[0].w < player.grid.cell]
        return {player.grid.cell_at(box.centre) for box in boxes} - {None}

    player.tap(player.box_of("air-strike").centre)
    player.tap(player.grid.centre(Cell(2, 3)))
    assert not player.game.moves and shape() == {Cell(2, col) for col in range(6)}
    player.tap(player.box_of("air-strike").centre)
    assert shape() == {Cell(row, 3) for row in range(6)}
    player.tap(player.grid.centre(Cell(2, 3)))
    assert [(move.cell, move.across) for move in player.game.moves] == [(Cell(2, 3), False)]


def test_a_ship_is_placed_and_turned_by_taps(playing):
    player = playing(drill(8, 8, [3]))
    (card,) = player.arranged().dock.cards.values()
    player.tap(card.centre)
    player.tap(player.grid.centre(Cell(4, 2)))
    player.tap(player.box_of("rotate").centre)
    assert [placed.cells for placed in player.scene.editor.layout] == [((2, 2), (3, 2), (4, 2))]


def test_a_double_tap_on_a_menu_does_not_reach_the_next_screen():
    player = Player()
    player.tap(player.box_of("hunt").centre)
    start = player.box_of("forward").centre
    player.tap(start)
    player.tap(start)
    assert (player.scene_name, player.scene.aiming.aim) == ("FiringScene", None)


def test_a_tap_leaves_nothing_lit_and_no_key_is_shown():
    player = Player()
    player.press("menu", "settings")
    assert "Esc" in player.texts()
    player.tap(player.box_of("muted:True").centre)
    assert "Esc" not in player.texts() and player.control("muted").highlight.pointer is None


def test_a_tap_on_a_text_box_offers_letters():
    player = Player()
    for id in ("two", "name", "J", "O", "forward"):
        player.tap(player.box_of(id).centre)
    assert (player.context.settings.name, player.scene_name) == ("Jo", "TwoPlayerSetup")


def test_a_double_tap_on_a_button_is_one_press_while_a_cell_is_aimed(playing):
    player = playing()
    player.tap(player.grid.centre(Cell(0, 0)))
    for _ in range(2):
        player.tap(player.box_of("odds").centre)
    assert player.control("odds").lit


def test_every_quick_swipe_scrolls_even_from_a_slider():
    player = Player()
    player.context.settings.text_size = TextSize.VERY_LARGE
    player.resize(640, 480)
    for id in "menu", "settings":
        player.tap(player.box_of(id).centre)
        player.wait(30)
    player.box_of("effects_volume")
    x, y = player.control("effects_volume").track.box.centre
    before = player.scene.controls.map.scrolls[0].offset
    for _ in range(3):
        player.send(pygame.MOUSEBUTTONDOWN, pos=player.pixel((x, y)), button=1, touch=True)
        player.send(pygame.MOUSEMOTION, pos=player.pixel((x, y - 40)), touch=True)
        player.send(pygame.MOUSEBUTTONUP, pos=player.pixel((x, y - 40)), button=1, touch=True)
    assert player.scene.controls.map.scrolls[0].offset == pytest.approx(before + 120, abs=3)
    assert player.context.settings.effects_volume == 10


def test_a_keyboard_still_types_where_letters_are_offered():
    player = Player()
    for id in ("two", "name"):
        player.tap(player.box_of(id).centre)
    player.keys("a", "l", "Space", "b", "Enter")
    assert (player.context.settings.name, player.scene_name) == ("Al B", "TwoPlayerSetup")


def test_the_first_touch_moves_no_control_from_under_the_finger():
    player = Player()
    player.press("duel", "options")
    before = player.box_of("house_rules")
    at = player.pixel(before.centre)
    player.send(pygame.MOUSEBUTTONDOWN, pos=at, button=1, touch=True)
    player.wait(3)
    assert player.context.device is Device.DESK and player.box_of("house_rules") == before
    player.send(pygame.MOUSEBUTTONUP, pos=at, button=1, touch=True)
    assert player.scene_name == "HouseRulesScene" and player.context.device is Device.TOUCH


def test_a_dragged_ship_rides_above_the_finger(playing):
    player = playing(drill(8, 8, [3]))
    player.resize(360, 640)
    player.tap((1, 1))
    (card,) = player.arranged().dock.cards.values()
    x, y = player.grid.centre(Cell(7, 3))
    finger = player.pixel((x, y + 64))
    player.send(
        pygame.MOUSEBUTTONDOWN, pos=player.pixel((card.x + 2, card.y + 9)), button=1, touch=True
    )
    player.send(pygame.MOUSEMOTION, pos=finger, touch=True)
    player.send(pygame.MOUSEBUTTONUP, pos=finger, button=1, touch=True)
    assert [placed.cells for placed in player.scene.editor.layout] == [((7, 3), (7, 4), (7, 5))]
