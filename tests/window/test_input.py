"""Ways in which a click goes astray."""

from types import SimpleNamespace

import pygame
import pytest

from game.rules.board import Cell
from game.rules.record import Seat, computer
from game.rules.rule_sets import RULE_SETS
from game.window.platform.sdl import keys
from tests.helpers import ARMOURY, drill, former_wave, new_session, play_on
from tests.window.player import Player


@pytest.mark.parametrize("button", range(2, 13))
def test_only_the_main_button_fires(playing, button):
    player = playing()
    player.click(player.grid.box.centre, button)
    assert player.game.sides[0].shots == 0


def test_a_double_click_does_not_fall_through(playing):
    player = playing()
    player.keys("Esc")
    resume = player.box_of("resume").centre
    player.double_click(resume)
    assert (player.scene_name, player.game.sides[0].shots) == ("FiringScene", 0)
    player.click_cells(Cell(9, 9))  # a quick click elsewhere is meant
    player.wait(30)
    player.click(resume)
    assert player.game.sides[0].shots == 2


def test_a_drag_presses_no_button():
    player = Player()
    player.drag((900, 600), player.box_of("hunt").centre)
    player.drag(player.box_of("hunt").centre, (900, 600))
    player.drag(player.box_of("hunt").centre, player.box_of("career").centre)
    assert player.scene_name == "TitleScene"


def test_a_held_key_fires_once_but_a_held_arrow_travels(playing):
    player = playing(drill(5, 5, [1]))
    player.keys("s", "Enter")
    for key in [pygame.K_UP] * 4 + [pygame.K_RETURN] * 3:
        player.send(pygame.KEYDOWN, key=key, unicode="", mod=0)
    assert (player.scene.aiming.aim, player.game.sides[0].shots) == (Cell(0, 2), 1)


@pytest.mark.parametrize("size", [(1280, 720), (800, 450), (1920, 1080), (701, 999), (1500, 403)])
def test_every_border_pixel_of_the_largest_board(playing, size):
    player = playing(drill(29, 29, [29]), instant=True)
    player.keys("s", "Enter")
    player.resize(*size)
    canvas, grid = player.app.canvas, player.grid
    board = pygame.Rect(canvas.rect(grid.box))
    for cell in (Cell(n, n) for n in range(29)):
        square = pygame.Rect(canvas.rect(grid.square(cell)))
        for pixel in (square.topleft, (square.right - 1, square.bottom - 1)):
            assert grid.cell_at(canvas.to_units(pixel)) == cell
    outside = board.inflate(2, 2)
    for pixel in [(outside.left, board.centery), (outside.right - 1, board.centery), (0, 0)]:
        player.click_pixel(pixel)
    for pixel in [(board.centerx, outside.top), (board.centerx, outside.bottom - 1)]:
        player.click_pixel(pixel)
    assert player.game.sides[0].shots == 0
    for x in (board.left, board.right - 1):
        for y in (board.top, board.bottom - 1):
            player.click_pixel((x, y))
    chart = player.game.sides[0].chart
    assert chart.misses | chart.hits == {(0, 0), (0, 28), (28, 0), (28, 28)}


def test_tab_and_arrows_reach_every_button():
    player = Player()
    player.keys("Up", "Right", "Right", "Enter", "Down", "Enter")
    assert player.scene_name == "SettingsScene"
    player.keys(*["Tab"] * 6, "Left", "Tab", "Right", "Down", "Space")
    settings = player.context.settings
    assert (settings.effects_volume, settings.music_volume, settings.muted) == (9, 8, True)


def test_a_button_looks_different_hovered_pressed_and_focused():
    player = Player()
    player.press("menu", "settings")
    back = player.box_of("back")
    area = player.app.canvas.rect(back.inset(-6, -6))

    def look():
        return pygame.image.tobytes(player.picture().subsurface(area), "RGB")

    looks = [look()]
    player.keys("Up")
    looks.append(look())
    player.click((5, 5))
    player.move(back.centre)
    looks.append(look())
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.pixel(back.centre), button=1)
    assert len({*looks, look()}) == 4


def test_an_idle_mouse_does_not_take_the_aim_after_a_pause(playing):
    player = playing()
    player.move(player.grid.centre(Cell(4, 4)))
    player.keys("Up", "Left", "Esc", "Esc", "Enter")
    assert player.game.sides[0].chart.misses == {Cell(3, 3)}


def test_a_notice_that_has_been_seen_stays_with_its_screen():
    player = Player()
    player.keys("F9", "Esc", "s")
    assert player.sees("Sound off")
    player.wait(45)
    assert player.sees("Sound off")
    player.keys("Esc")
    assert not player.sees("Sound off")


# Keyboards. The keys and places are those that SDL reports under each X11 layout.


@pytest.mark.parametrize("letters", ["иыр", "βση", "נדי", "bsh"])
def test_letter_keys_work_under_any_alphabet(letters):
    b, s, h = map(ord, letters)
    player = Player(new_session(RULE_SETS["standard"], Seat(), computer("mate")))
    player.raw_key(s, pygame.KSCAN_S)
    player.keys("Enter")
    player.raw_key(b, pygame.KSCAN_B)
    player.keys("7", "Enter", "Esc")
    player.raw_key(h, pygame.KSCAN_H)
    assert (player.game.moves[0].reports[0].cell, player.scene_name) == (Cell(6, 1), "HelpScene")


@pytest.mark.parametrize(("four", "seven"), ["'è", "47", "čý"])
@pytest.mark.parametrize("shift", [0, pygame.KMOD_LSHIFT])
def test_the_top_row_is_the_digits(playing, monkeypatch, four, seven, shift):
    layout(monkeypatch, {")": pygame.KSCAN_MINUS})
    player = playing()
    player.move(player.grid.centre(Cell(0, 0)))
    player.raw_key(ord(four), pygame.KSCAN_4, shift)
    player.keys("Space")
    player.raw_key(ord(seven), pygame.KSCAN_7, shift)
    player.keys("Enter")
    assert player.game.sides[0].chart.misses == {Cell(4, 7)}


def layout(monkeypatch, places):
    monkeypatch.setattr(keys, "_place_of", lambda character: places.get(character, 0))


@pytest.mark.parametrize(
    ("places", "character", "place", "shift", "name"),
    [
        ({"-": 45}, ";", pygame.KSCAN_Q, False, "Q"),  # Greek
        ({"q": 27}, "'", pygame.KSCAN_Q, False, "'"),  # Dvorak
        ({"q": 4}, "a", pygame.KSCAN_Q, False, "A"),  # French
        ({"m": 51}, ",", pygame.KSCAN_M, False, ","),
        ({")": 45, "m": 51}, ",", pygame.KSCAN_M, True, "?"),
        ({")": 45}, "8", pygame.KSCAN_8, True, "8"),
        ({"=": 45}, "8", pygame.KSCAN_8, True, "8"),  # Czech
        ({"-": 45}, "8", pygame.KSCAN_8, True, "*"),  # US
        ({"-": 45}, "/", pygame.KSCAN_SLASH, True, "?"),
        ({"-": 45, "ю": 55}, "7", pygame.KSCAN_7, True, "?"),  # Russian
        ({"-": 45, "ю": 55}, "б", pygame.KSCAN_COMMA, False, ","),  # noqa: RUF001
        ({"ß": 45}, "ß", pygame.KSCAN_MINUS, True, "?"),  # German
    ],
)
def test_what_a_key_means(monkeypatch, places, character, place, shift, name):
    layout(monkeypatch, places)
    assert keys.key_meaning(ord(character), place, pygame.KMOD_LSHIFT * shift) == name


def test_the_keypad_is_arrows_without_num_lock_and_digits_with_it(playing, monkeypatch):
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform="linux", maxunicode=0x10FFFF))
    player = playing()
    for key in (pygame.K_KP_8, pygame.K_KP_8, pygame.K_KP_4, pygame.K_KP_ENTER):
        player.raw_key(key)
    for key in (pygame.K_KP_8, pygame.K_KP_PERIOD, pygame.K_KP_4, pygame.K_KP_ENTER):
        player.raw_key(key, mod=pygame.KMOD_NUM)
    assert player.game.sides[0].chart.misses == {Cell(3, 3), Cell(8, 4)}


def test_alt_enter_is_full_screen_and_nothing_else():
    player = Player()
    player.raw_key(pygame.K_RETURN, mod=pygame.KMOD_LALT)
    assert (player.context.settings.full_screen, player.scene_name) == (True, "TitleScene")


# One gesture, one action


def test_a_double_click_with_a_weapon_sends_no_torpedo(playing):
    player = playing(former_wave(arsenal=ARMOURY[:3] * 2))
    player.double_click(player.box_of("air-strike").centre)
    player.double_click(player.grid.centre(Cell(5, 5)))
    assert [move.weapon.id for move in player.game.moves] == ["air-strike"]


def test_a_double_click_in_practice_places_once_and_fires_once(playing):
    player = playing(drill(5, 5, [1]))
    player.double_click(next(iter(player.arranged().dock.cards.values())).centre)
    player.double_click(player.grid.centre(Cell(0, 0)))
    assert player.scene.editor.held is None
    player.press("start")
    player.double_click(player.grid.centre(Cell(2, 2)))
    assert player.game.sides[0].shots == 1


def test_a_double_click_in_a_salvo_leaves_the_mark():
    player = Player(play_on(new_session(RULE_SETS["salvo"], Seat(), computer("mate")), turns=0))
    player.double_click(player.grid.centre(Cell(2, 2)))
    assert player.sees("Aim 1/5")


def test_quick_clicks_on_a_stepper_all_count():
    player = Player()
    player.press("hunt", "way:practice", "options")
    player.double_click(player.control("rows").more.box.centre)
    player.keys("Enter")
    assert player.session.rules.board.rows == 12


def test_a_swipe_turns_a_ship_once(playing):
    player = playing(drill(5, 5, [2]))
    ways = []
    for _ in range(2):
        for _ in range(12):
            player.send(pygame.MOUSEWHEEL, x=0, y=-1)
            player.wait(2)
            ways.append(player.scene.editor.across)
        player.wait(30)
    assert ways == [False] * 12 + [True] * 12


def test_steady_clicks_on_one_spot_are_not_all_one_double_click(playing):
    player = playing(drill(5, 5, [5]))
    player.keys("s", "Enter")
    for _ in range(5):
        player.click_pixel(player.pixel(player.grid.centre(Cell(0, 0))))
        player.wait(18)
    assert player.game.sides[0].shots == 3


def test_after_a_click_hides_the_focus_enter_takes_the_next_step():
    player = Player()
    player.press("duel")
    player.keys("Tab", shift=True)
    player.click((5, 5))
    player.keys("Enter")
    assert player.scene_name == "PlacementScene"
