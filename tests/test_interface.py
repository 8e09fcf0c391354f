"""What other programs may rely on."""

import pickle
import re
from random import Random

import pytest

import game.ai
import game.rules
from game.ai import hide
from game.rules import Game, Rules, random_layout
from tests.helpers import ROOT


def test_the_public_names():
    assert game.rules.__all__ == ["Board", "Cell", "Chart", "Game", "Rules", "random_layout"]
    assert game.ai.__all__ == ["hide", "odds", "shooter"]
    assert callable(game.ai.odds)


def test_the_game_in_the_manual_plays_to_its_end():
    manual = (ROOT / "docs/computer.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(from random import Random\n.*?)```", manual, re.DOTALL)[1], names)
    played = names["game"]
    assert not played.chart(played.winner).afloat and played.chart(1 - played.winner).afloat


@pytest.mark.parametrize(
    "misuse",
    [
        lambda rules, layout: Rules.named("chess"),
        lambda rules, layout: hide("pirate", rules),
        lambda rules, layout: Game(rules, []),
        lambda rules, layout: Game(rules, [layout, layout[1:]]),
        lambda rules, layout: Game(rules, [layout, layout]).fire((0, 0)),  # a salvo takes five
    ],
)
def test_misuse_is_a_value_error(misuse):
    rules = Rules.named("salvo")
    with pytest.raises(ValueError):
        misuse(rules, random_layout(rules, Random(1)))


def test_an_error_can_come_back_from_another_process():
    with pytest.raises(ValueError) as caught:
        random_layout(Rules(game.rules.Board(2, 2)), Random(1))
    assert vars(pickle.loads(pickle.dumps(caught.value))) == vars(caught.value)
