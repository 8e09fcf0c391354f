import sys
from pathlib import Path
from unittest import mock

import pytest

from game.modes import hunt
from game.play.jobs import Adviser, Job, par
from game.play.review import Review, words
from game.play.review.faults import Fault, fault_of
from game.rules import Chart, rule_sets
from game.rules.board import Cell
from game.rules.record import Seat, computer
from tests.ai.support import chart_of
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
    assert words.turn(review, 1, session.mode.notation) == (
        "You fired at 0,0 (0% chance) and missed. Best was 2,0, at 100%."
        " That shot could tell nothing new."
    )
    assert words.turn(review, 2, session.mode.notation).endswith(
        "and hit. No shot was clearly better."
    )
    assert 2 <= review.par <= 3


def test_knowing_the_layout_shows_as_luck():
    session = new_session(hunt.new())
    for cell in CLASSIC_CELLS:
        fire(session, cell)
    assert words.luck(reviewed(session)).startswith("Lucky: 17 hits")


def test_each_side_of_a_duel_can_be_reviewed():
    session = play_on(new_session(rule_sets.RULE_SETS["salvo"], Seat(), computer("captain")))
    blind, captain = reviewed(session), reviewed(session, player=1)
    assert blind.skill() < 0.6 < 0.8 < captain.skill()
    assert sum(len(step.shots) for step in blind.turns) == session.game.sides[0].shots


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


@pytest.mark.parametrize(
    ("shot", "chance", "better", "fault"),
    [
        ((0, 1), 0, (3, 3), Fault.KNOWN),
        ((0, 0), 0, (3, 3), Fault.NO_ROOM),
        ((3, 3), 0.2, (5, 6), Fault.SHIP_WAITING),
        ((6, 5), 0.2, (5, 6), Fault.WRONG_WAY),
        ((1, 1), 0.1, (3, 3), Fault.CROWDED),
        ((6, 1), 0.1, (3, 3), Fault.EDGE),
        ((2, 4), 0.1, (3, 3), Fault.THIN),
    ],
)
def test_a_costly_shot_gets_a_reason_from_the_chart(shot, chance, better, fault):
    chart = chart_of("3 2", ".O.....", "O......", *["......."] * 4, "......X")
    assert fault_of(chart, Cell(*shot), chance, Cell(*better)) is fault


def test_it_ends_with_the_habit_that_cost_most_and_the_exposure():
    session = new_session(rule_sets.RULE_SETS["standard"], Seat(), computer("cadet"))
    session.place(lying(session.rules, *[(row, 3, "H") for row in range(3, 8)]))
    ships = [placed.cells for placed in session.record.layouts[1]]
    far = [
        cell for cell in session.rules.board if not any(set(cell.around()) & {*s} for s in ships)
    ]
    for cell in [ships[0][2], far[0], *ships[0][:2], *ships[0][3:], ships[1][1], far[1]]:
        fire(session, cell)
        while session.waiting:
            session.poll()
    review = reviewed(session)
    assert words.turn(review, 1, session.mode.notation).endswith("A damaged ship was waiting.")
    assert words.habit(review).startswith("Finish a damaged ship")
    assert words.habit(review).endswith("in 2 turns.")
    assert words.exposure(review).startswith("Exposed")


def test_no_turn_is_judged_by_rough_odds(command, monkeypatch):
    monkeypatch.setattr(sys.modules["game.ai.odds"], "_POOR_ERROR", 0)
    command("play hunt --text --torpedoes 2", "0 0", "9 9")
    said = command("review --text").out
    assert "The odds are rough for 2 turns" in said
    assert not any(word in said for word in ("aim", "uck", "Best", "costliest", "To work on"))


def test_a_hint_is_the_highest_of_the_odds_that_the_review_uses():
    session = play_on(new_session(hunt.new(torpedoes=3)))
    review, adviser = reviewed(session), Adviser()
    for step, judged in zip(review.turns, review.judgements, strict=True):
        adviser.work(step.before.chart)
        while adviser.busy:
            assert not adviser.best
            adviser.work(step.before.chart)
        assert adviser.odds == judged.odds
        assert adviser.odds[adviser.best.row][adviser.best.col] == pytest.approx(judged.possible)


def test_par_is_an_average_and_not_one_games_luck(monkeypatch):
    """With one cell of four to find, a single game takes from 1 shot to 4."""
    monkeypatch.setattr("game.play.jobs.PAR_GAMES", 24)
    rules = drill(2, 2, [1])
    assert {Job(par(rules, lying(rules, (*cell, "H")))).finish() for cell in rules.board} <= {2, 3}


def test_a_spotted_cell_that_was_left_is_not_called_a_damaged_ship():
    chart = Chart.parse("afloat 2\ntouching yes\n+...\n....\n")
    assert fault_of(chart, Cell(1, 3), 0.1, Cell(0, 0)) is Fault.SPOTTED


def test_an_unchanged_chart_is_judged_once(monkeypatch):
    session = play_on(new_session(drill(5, 5, [3])), turns=0)
    for _ in range(50):
        fire(session, Cell(0, 0))
    odds = sys.modules["game.ai.odds"]
    monkeypatch.setattr(odds, "estimate", mock.Mock(wraps=odds.estimate))
    review = Review(session.record)
    Job(review.judging()).finish()
    assert (len(review.judgements), odds.estimate.call_count) == (50, 2)
