from pathlib import Path

import pytest

from game.play.jobs import Job
from game.play.kinds import Hunt
from game.play.review import Review
from game.rules import rule_sets
from game.rules.board import Cell
from game.rules.record import Seat, computer
from tests.helpers import CLASSIC_CELLS, drill, fire, lying, new_session, play_on


def reviewed(session, player=0):
    review = Review(session.record, player)
    Job(review.thinking()).finish()
    return review


def test_a_game_small_enough_to_work_by_hand():
    """A 2 on 1 x 4 has three berths: the ends have 1 chance in 3, and the middle cells 2."""
    rules = drill(1, 4, [2])
    session = new_session(rules)
    session.place(lying(rules, (0, 2, "H")))
    for col in (0, 0, 2, 3):
        fire(session, Cell(0, col))
    review = reviewed(session)
    assert [each.taken for each in review.judgements] == pytest.approx(
        [1 / 3, 0, 1, 1 / 2], abs=0.01
    )
    assert [each.possible for each in review.judgements] == pytest.approx(
        [2 / 3, 1, 1, 1 / 2], abs=0.01
    )
    assert review.skill() == pytest.approx(11 / 19, abs=0.01)
    assert review.luck() == pytest.approx(2 - 11 / 6, abs=0.02)
    assert review.costliest() == [1, 0]
    assert review.turn_words(1) == "You fired at 0,0 (0% chance) and missed. Best was 2,0, at 100%."
    assert review.turn_words(2).endswith("and hit. No shot was clearly better.")
    assert 2 <= review.par <= 3


def test_knowing_the_layout_shows_as_luck():
    session = new_session(Hunt.new())
    for cell in CLASSIC_CELLS:
        fire(session, cell)
    assert reviewed(session).luck_words().startswith("Lucky: 17 hits")


def test_each_side_of_a_duel_can_be_reviewed():
    session = play_on(new_session(rule_sets.RULE_SETS["salvo"], Seat(), computer("captain")))
    blind, captain = reviewed(session), reviewed(session, player=1)
    assert blind.skill() < 0.6 < 0.8 < captain.skill()
    assert sum(len(step.shots) for step in blind.steps) == session.game.sides[0].shots


def test_review_and_export_in_the_terminal(command):
    assert "no finished game" in command("review --text").err
    command("play hunt --text --torpedoes 3", "0 0", "0 5", "9 9")
    latest = command("review --text")
    assert latest.said("  2. You fired at 0 5", "The admiral sinks", "The costliest")[2]
    assert command("review --export game.txt").status == 0
    assert command("review game.txt --text") == latest
    assert "already exists" in command("review --export game.txt").err
    Path("game.txt").write_text(Path("game.txt").read_text()[:-20])
    assert "cut short" in command("review game.txt --text").err
