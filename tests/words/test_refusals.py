import pytest

from game.rules import Board
from game.rules.refusals import Reason, Refusal
from game.rules.rule_sets import STANDARD_FLEET
from game.words.refusals import explain


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_has_a_whole_sentence(reason):
    ship, other, *_ = STANDARD_FLEET
    facts = {"ship": ship, "other": other, "board": Board(), "due": 2, "cost": 3, "charge": 1}
    sentence = explain(Refusal(reason, **facts))
    assert sentence[0].isupper() and sentence.endswith(".") and "{" not in sentence
