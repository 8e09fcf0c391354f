import pytest

from tests.window.monkey import Monkey
from tests.window.places import WAYS
from tests.window.test_every_screen import screens


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.thorough)])
def test_random_input_breaks_nothing(seed):
    monkey = Monkey(seed)
    monkey.run(2500)
    # Some seeds dawdle in the menus, and some in one game.
    while not (monkey.games and len(monkey.scenes) >= 8) and monkey.events < 30_000:
        monkey.run(monkey.events + 1000)
    monkey.escape()
    assert len(monkey.scenes) >= 8
    assert monkey.games


def test_there_is_a_way_to_every_screen():
    assert set(WAYS) == screens()


@pytest.mark.thorough
@pytest.mark.parametrize("screen", sorted(screens()))
def test_nor_does_it_from_any_screen(screen):
    monkey = Monkey(4)
    for _ in range(3):  # it soon wanders off
        monkey.start_on(screen)
        assert monkey.player.scene_name == screen
        monkey.check_picture()
        monkey.run(monkey.events + 100)
    monkey.escape()
    monkey.player.app.navigator.close()


@pytest.mark.thorough
def test_nor_does_it_in_a_game_with_a_friend():
    monkey = Monkey(3)
    for _ in range(3):
        monkey.escape()
        monkey.join_a_game()
        monkey.run(monkey.events + 400)
    assert monkey.scenes["FiringScene"]
