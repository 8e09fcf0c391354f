import pytest

from tests.window.monkey import Monkey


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


def test_nor_does_it_in_a_game_with_a_friend():
    monkey = Monkey(3)
    for _ in range(3):
        monkey.escape()
        monkey.join_a_game()
        monkey.run(monkey.events + 400)
    assert monkey.scenes["FiringScene"]
