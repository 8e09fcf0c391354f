from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats import records
from game.rules import Board, Cell, Chart, Game, Rules, random_layout
from game.rules.chart_text import BadLine
from game.rules.content.armoury import COMMANDERS, WEAPONS
from game.rules.echoes import SILENCE, Echo
from game.rules.moves import Strike, Volley
from game.rules.ocean import Report, Result
from game.rules.record import Seat
from game.rules.refusals import IllegalMove
from game.rules.rule_sets import RULE_SETS, rule_set_of
from game.rules.ships import fleet_of
from tests.helpers import any_move, lying, new_session, play_on

ECHO = Rules.named("echo")
SLOOP = ECHO.with_fleet(fleet_of([(2, "Sloop")]))
mixtures = st.builds(
    lambda name, sea: replace(RULE_SETS[name], echo=True, sea=sea),
    st.sampled_from(list(RULE_SETS)),
    st.sampled_from(["", "night", "storm"]),
)


def sloop_at_e5():
    return Game(SLOOP, [lying(SLOOP, (4, 4, "H"))])


@pytest.mark.parametrize(
    ("cell", "heard", "cleared"),
    [((4, 3), 1, 1), ((3, 3), 2, 5), ((7, 4), 3, 13), ((9, 0), SILENCE, 10)],
)
def test_a_miss_tells_the_steps_to_the_nearest_ship_and_clears_what_is_nearer(cell, heard, cleared):
    game = sloop_at_e5()
    (shot,) = game.fire(cell)
    chart = game.chart(0)
    assert (shot.report.echo, len(chart.misses), shot.side.shots) == (heard, cleared, 1)
    assert chart.echoes == (() if heard == SILENCE else (Echo(Cell(*cell), heard),))


def test_a_hit_on_the_ring_explains_it_and_is_not_heard_again():
    game = sloop_at_e5()
    game.fire((4, 2))
    game.fire((4, 4))
    assert not game.chart(0).echoes
    assert game.fire((3, 4))[0].report.echo == 2
    assert Cell(4, 4) in game.chart(0).hits


def test_a_hit_off_the_ring_leaves_it_standing():
    game = sloop_at_e5()
    game.fire((4, 2))
    game.fire((4, 5))
    assert game.chart(0).echoes == (Echo(Cell(4, 2), 2),)


def test_a_shot_at_cleared_water_is_free():
    game = sloop_at_e5()
    game.fire((0, 0))
    assert game.fire((1, 1))[0].free and game.sides[0].shots == 1


def test_only_a_torpedo_echoes():
    game = Game(SLOOP.with_force(0, arsenal=(WEAPONS["rockets"],)), [lying(SLOOP, (4, 4, "H"))])
    shots = game.play(Strike(WEAPONS["rockets"], Cell(2, 2)))
    assert len(shots) == 9 and not any(shot.report.echo for shot in shots)


@pytest.mark.thorough
@given(mixtures, st.integers(0, 999))
def test_under_any_rules_the_chart_stays_true_and_survives_as_text(rules, seed):
    rng = Random(seed)
    if rules.commanders:
        rules = rules.with_force(0, commander=COMMANDERS["wolf"])
    game = Game(rules, [random_layout(rules, rng) for _ in range(2)])
    hulls = {cell for placed in game.target(0).layout for cell in placed.cells}
    for _ in range(16):
        if not game.over:
            game.play(any_move(game, rng))
            chart = game.chart(0)
            assert hulls.isdisjoint(chart.misses)
            assert all(hulls.intersection(chart.ring(echo)) for echo in chart.echoes)
            assert not any(chart.spotted.intersection(chart.ring(e)) for e in chart.echoes)
    assert Chart.parse(str(game.chart(0))) == game.chart(0)


def test_a_record_holds_each_echo_and_refuses_a_false_one():
    record = play_on(new_session(ECHO, Seat("Ann"), Seat("Bob"))).record
    lines = records.header_lines(record) + records.move_lines(record)
    assert records.parse(lines)[0] == record
    place = next(n for n, line in enumerate(lines) if line.endswith("miss echo 1"))
    lines[place] = lines[place].replace("echo 1", "echo 2")
    with pytest.raises(BadLine, match=f"line {place + 1}"):
        records.parse(lines)


@pytest.mark.parametrize(
    "heard",
    [[0], [1, SILENCE], [3]],
    ids=["left out", "it clears the whole of an earlier ring", "off the board"],
)
def test_an_impossible_echo_from_elsewhere_is_refused(heard):
    rules = replace(SLOOP, board=Board(2, 2), hit_again=False)
    game = Game(rules, [None])
    *earlier, last = (
        Volley.answered((Report(Cell(n, 0), Result.MISS, echo=steps),))
        for n, steps in enumerate(heard)
    )
    for move in earlier:
        game.play(move)
    with pytest.raises(IllegalMove):
        game.play(last)


@pytest.mark.parametrize("line", ["echoes B1 2", "echoes A1 4", "echoes A1", "echoes A1 3"])
def test_a_chart_names_an_echo_that_cannot_be(line):
    with pytest.raises(BadLine, match="line 3"):
        Chart.parse(f"afloat 2\ntouching yes\n{line}\nO.+.\n")


def test_no_other_rule_set_has_it_and_each_keeps_its_name_with_it():
    assert [name for name, rules in RULE_SETS.items() if rules.echo] == ["echo", "slow"]
    for name, rules in RULE_SETS.items():
        assert rule_set_of(rules) == name
        assert rule_set_of(replace(rules, echo=True)) == ("echo" if name == "standard" else name)
