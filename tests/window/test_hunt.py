from pathlib import Path

import pygame
import pytest

from game.modes import hunt
from game.modes.hunt import CLASSIC_LAYOUT
from game.rules.board import Cell
from game.rules.game import Outcome
from tests.helpers import CLASSIC_CELLS, CLASSIC_WATER
from tests.window.player import Player


def test_three_clicks_from_launch_to_the_first_shot():
    player = Player()
    assert player.sees("every miss is a clue")
    player.press("hunt", "forward")
    assert player.ships_on(player.grid) == set()
    player.click_cells(Cell(0, 5))
    assert player.game.sides[0].hits == 1


def test_a_whole_game_by_mouse(playing):
    player = playing()
    player.click_cells(*CLASSIC_WATER[:23], *CLASSIC_CELLS, *CLASSIC_WATER[30:33])
    assert (player.game.outcome(0), player.game.sides[0].shots) == (Outcome.WON, 40)
    player.wait(60)
    assert player.scene_name == "FiringScene"  # the end waits for the last blast
    player.settle()
    player.settle()
    assert {"VICTORY", "You win!", "40", "42%", "5 of 5"} <= set(player.texts())
    player.press("again")
    assert (player.scene_name, player.game.sides[0].torpedoes) == ("FiringScene", 40)
    assert not Path("score.txt").exists()


def test_a_whole_game_by_keyboard():
    player = Player()
    player.keys("Esc", "s", "a", "a", "Esc", "Esc", "1", "Enter", "Down", *["Up"] * 6, "Right")
    player.keys(*["Enter", "Down"] * 5)
    for row, col in CLASSIC_CELLS[5:]:
        player.enter(f"{row} {col}")
    player.settle()
    assert player.sees("VICTORY")
    assert player.game.sides[0].shots == 17
    player.keys("Esc", "Esc", "q")
    assert not player.context.running


def test_a_loss_reveals_the_survivors_and_offers_random_waters(playing):
    player = playing(hunt.new(torpedoes=2), instant=True)
    grid = player.grid
    player.click_cells(Cell(1, 8), Cell(1, 9))
    player.settle()
    assert player.sees("You lose.")
    assert player.ships_on(grid) == {"Aircraft Carrier", "Battleship", "Destroyer", "Submarine"}
    player.press("random_waters")
    assert player.game.target(0).layout != CLASSIC_LAYOUT
    assert player.sees("Random waters")


def test_the_count_up_ends_on_the_score_with_its_bonus(playing):
    player = playing()
    player.click_cells(*CLASSIC_CELLS)
    player.wait_for("GameOverScene")
    total = f"{player.game.sides[0].score + 23 * 250:,}"
    assert total not in player.texts()
    player.settle()
    assert total in player.texts()


def test_setup_chooses_the_waters_and_the_budget():
    player = Player()
    player.press("hunt", "options", "classic:False", "torpedoes:60", "forward")
    assert (player.session.mode.setup.variant, player.game.sides[0].torpedoes) == ("", 60)


def test_no_result_shows_before_the_torpedo_lands(playing):
    player = playing()
    player.click_cells(Cell(1, 8))
    player.settle()
    before = set(player.texts())
    player.click_cells(Cell(1, 9))
    player.wait(17)
    assert set(player.texts()) - before == {"38"}
    player.wait(1)
    assert {"Hit! You sunk the Cruiser!", "SUNK"} <= set(player.texts())
    player.wait(9)
    assert {"CRUISER SUNK", "+600"} <= set(player.texts())


def test_a_hit_does_not_give_the_ship_away(playing):
    def after_hitting(cell):
        player = playing()
        heard = []
        player.context.audio.play = lambda name, pan=0.5: heard.append(name)
        player.click_cells(cell)
        player.move((0, 0))
        player.settle()
        return player.texts(), player.spy("hull"), heard

    assert after_hitting(Cell(0, 5)) == after_hitting(Cell(1, 8))


@pytest.mark.parametrize(
    ("text", "answer"),
    [("0 0", "You already fired there."), ("10 3", "off the board"), ("7", "not a target")],
)
def test_free_shots_are_explained(playing, text, answer):
    player = playing(instant=True)
    player.click_cells(Cell(0, 0))
    player.settle()
    player.enter(text)
    assert player.sees(answer)
    assert player.game.sides[0].torpedoes == 39


def test_typing_can_be_corrected(playing):
    player = playing()
    player.keys("1", ",", "7", "Backspace", "8", "Enter")
    assert player.game.sides[0].chart.hits == {Cell(1, 8)}


def test_the_last_five_torpedoes_have_a_heartbeat(playing):
    player = playing(hunt.new(torpedoes=6))
    heard = []
    player.context.audio.play = lambda name, pan=0.5: heard.append(name)
    player.wait(120)
    assert "pulse" not in heard
    player.click_cells(Cell(0, 0))
    player.wait(150)
    assert heard.count("pulse") == 2


@pytest.mark.parametrize("way_out", ["again", "title"])
def test_leaving_mid_animation_leaks_nothing(playing, way_out):
    player = playing()
    player.click_cells(Cell(1, 8), Cell(1, 9))
    player.keys("Esc")
    player.press(way_out)
    if way_out == "title":
        player.press("hunt", "forward")
    assert not player.scene.busy
    player.wait(60)
    assert not player.sees("SUNK")


def test_quitting_with_a_torpedo_running_keeps_the_shot(playing):
    player = playing()
    player.click_cells(Cell(1, 8))
    player.keys("Esc", "q")
    assert not player.context.running
    assert Player().sees("Continue: Hunt, 1 shot in")


def test_a_pause_holds_the_torpedo_in_flight(playing):
    player = playing()
    player.click_cells(Cell(0, 5))
    player.keys("Esc")
    player.wait(60)
    player.press("help", "back", "settings", "back")
    assert not player.sees("Hit!")
    player.press("resume")
    assert player.sees("Hit!")


def test_the_same_game_at_any_frame_rate(playing):
    def played_at(rate):
        player = playing()
        log = []
        player.context.audio.play = lambda name, pan=0.5: log.append((name, player.context.ticks))
        player.context.minimised = True  # only the updates matter here
        for cell in [*CLASSIC_CELLS, *[None] * 18]:
            if cell:
                player.click_cells(cell)
            for _ in range(rate // 6):
                player.app.frame(1 / rate)
        return log, player.context.ticks, player.scene_name, player.game.sides[0]

    assert played_at(30) == played_at(60) == played_at(144)


def test_a_click_shows_in_the_next_frame(playing):
    player = playing()
    at = player.grid.centre(Cell(3, 3))
    player.move(at)
    before = pygame.image.tobytes(player.picture(), "RGB")
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.pixel(at), button=1)
    assert pygame.image.tobytes(pygame.display.get_surface(), "RGB") != before


def test_after_the_classic_layout_has_been_shown_the_default_is_random_waters(playing):
    player = playing(hunt.new(torpedoes=1), instant=True)
    player.click_cells(Cell(0, 0))
    player.wait_for("GameOverScene")
    player.keys("Enter")
    assert player.game.target(0).layout != CLASSIC_LAYOUT
