"""On a puzzle quick clicks are meant, but only on the thing that the first one was for."""

from random import Random

import pytest

from game.modes import puzzles
from game.play.jobs import Job
from game.rules.moves import Recourse


@pytest.fixture
def player(playing):
    return playing(Job(puzzles.new(7, "easy", Random(1))).finish())


def test_a_double_click_on_keep_does_not_ask_for_the_hint_that_takes_its_place(player):
    player.press("try")
    player.double_click(player.box_of("keep").centre)
    assert Recourse.HINT not in player.game.moves


def test_a_double_click_on_resume_marks_nothing(player):
    grid, sheet = player.grid, player.scene.sheet
    player.keys("Esc")
    resume = player.box_of("resume")
    free = (grid.centre(cell) for cell in grid.board if sheet.is_free(cell))
    player.double_click(next(filter(resume.holds, free)))
    assert player.scene_name == "PuzzleScene" and not player.game.moves


def test_quick_clicks_on_hint_all_count(player):
    hint = player.box_of("hint").centre
    player.click(hint)
    player.app.frame(0)
    assert player.scene.board.look.hint
    player.click_pixel(player.pixel(hint))
    assert player.scene.sheet.can_undo
