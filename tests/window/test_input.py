"""Ways in which a click goes astray."""

import pygame
import pytest

from game.rules.board import Cell
from tests.helpers import drill
from tests.window.player import Player


@pytest.mark.parametrize("button", range(2, 13))
def test_only_the_main_button_fires(playing, button):
    player = playing()
    player.click(player.grid.box.centre, button)
    assert player.game.standing.shots == 0


def test_a_double_click_does_not_fall_through(playing):
    player = playing()
    player.keys("Esc")
    resume = player.box_of("Resume").centre
    player.click(resume)
    player.wait(9)
    player.click(resume)
    assert (player.scene_name, player.game.standing.shots) == ("FiringScene", 0)
    player.click_cells(Cell(9, 9))  # a quick click elsewhere is meant
    player.wait(30)
    player.click(resume)
    assert player.game.standing.shots == 2


def test_a_drag_presses_no_button():
    player = Player()
    player.drag((900, 600), player.box_of("Hunt").centre)
    player.drag(player.box_of("Hunt").centre, (900, 600))
    player.drag(player.box_of("Hunt").centre, player.box_of("Quit").centre)
    assert (player.scene_name, player.app.running) == ("TitleScene", True)


def test_a_held_key_fires_once_but_a_held_arrow_travels(playing):
    player = playing(drill(5, 5, [1]))
    player.keys("s", "Enter")
    for key in [pygame.K_UP] * 4 + [pygame.K_RETURN] * 3:
        player.send(pygame.KEYDOWN, key=key, unicode="", mod=0)
    assert (player.scene.gunnery.aim, player.game.standing.shots) == (Cell(0, 2), 1)


@pytest.mark.parametrize("size", [(1280, 720), (800, 450), (1920, 1080), (701, 999), (1500, 403)])
def test_every_border_pixel_of_the_largest_board(playing, size):
    player = playing(drill(29, 29, [29]), instant=True)
    player.keys("s", "Enter")
    player.resize(*size)
    canvas, grid = player.app.display.canvas, player.grid
    board = canvas.rect(grid.box)
    for cell in (Cell(n, n) for n in range(29)):
        square = canvas.rect(grid.square(cell))
        for pixel in (square.topleft, (square.right - 1, square.bottom - 1)):
            assert grid.cell_at(canvas.to_design(pixel)) == cell
    outside = board.inflate(2, 2)
    for pixel in [(outside.left, board.centery), (outside.right - 1, board.centery), (0, 0)]:
        player.click_pixel(pixel)
    for pixel in [(board.centerx, outside.top), (board.centerx, outside.bottom - 1)]:
        player.click_pixel(pixel)
    assert player.game.standing.shots == 0
    for x in (board.left, board.right - 1):
        for y in (board.top, board.bottom - 1):
            player.click_pixel((x, y))
    chart = player.game.standing.chart
    assert chart.misses | chart.hits == {(0, 0), (0, 28), (28, 0), (28, 28)}


def test_tab_and_arrows_reach_every_button():
    player = Player()
    player.keys("Up", "Left", "Enter")
    assert player.scene_name == "SettingsScene"
    player.keys("Left", "Tab", "Right", "Down", "Space")
    settings = player.app.settings
    assert (settings.effects_volume, settings.music_volume, settings.muted) == (9, 8, True)


def test_a_button_looks_different_hovered_pressed_and_focused():
    player = Player()
    player.press("Settings")
    back = player.box_of("Back")
    area = player.app.display.canvas.rect(back.inset(-6, -6))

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
    assert player.game.standing.chart.misses == {Cell(3, 3)}


def test_a_notice_that_has_been_seen_stays_with_its_screen():
    player = Player()
    player.keys("F9", "s")
    assert player.sees("Sound off")
    player.wait(45)
    assert player.sees("Sound off")
    player.keys("Esc")
    assert not player.sees("Sound off")
