import pytest

from tests.window.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_breaks_nothing(seed):
    monkey = Monkey(seed)
    monkey.run(2500)
    while not monkey.games and monkey.events < 30_000:  # some seeds dawdle in the menus
        monkey.run(monkey.events + 1000)
    monkey.escape()
    assert len(monkey.scenes) >= 8
    assert monkey.games
