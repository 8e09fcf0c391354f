from dataclasses import replace
from random import Random

import pytest

from game.play.jobs import Job
from game.rules import Board, Cell, Game, Rules, random_layout
from game.rules.moves import Pencil
from game.rules.puzzles import search
from game.rules.puzzles.breaches import Broken, breaches
from game.rules.puzzles.games import hulls, placed, puzzle_of, rules_of
from game.rules.puzzles.making import FLEETS, new_puzzle
from game.rules.puzzles.masks import cells_of, each_of, mask_of
from game.rules.puzzles.puzzle import GIVENS, Marks, Puzzle, sign_of
from game.rules.puzzles.reasons import Why, all_at_once, by_fitting, by_looking
from game.rules.puzzles.solving import GRADES, every_step, found_ships, looked, next_step
from game.rules.puzzles.supposing import by_supposing
from game.rules.refusals import IllegalMove
from game.rules.ships import fleet_of
from tests.rules.brute_puzzles import every_solution

EASY_STEPS = {Why.FULL, Why.NEEDED, Why.END, Why.ALONE, Why.MIDDLE, Why.CORNERS, Why.LONGEST}
MEDIUM_STEPS = {Why.PLACES, Why.GROWS, Why.NO_FIT, Why.STARVES}


def done(thinking):
    return Job(thinking).finish()


def any_puzzle(seed):
    """It may have no solution, one or several."""
    rng = Random(seed)
    board = Board(rng.randint(5, 6), rng.randint(5, 7))
    lengths = rng.choice([(3, 2, 2, 1, 1), (3, 3, 1, 1), (4, 2, 1, 1, 1), (2, 2, 2, 1)])
    rules = Rules(board, touching=False).with_fleet(fleet_of((n, "Ship") for n in lengths))
    ships = hulls(random_layout(rules, rng))
    givens = {cell: sign_of(cell, ships) for cell in rng.sample(list(board), rng.randint(0, 3))}
    if rng.random() < 0.3:
        givens[rng.choice(list(board))] = rng.choice(GIVENS[1:])
    return Puzzle.of(board, ships, givens)


def test_the_search_agrees_with_brute_force():
    sorts = set()
    for puzzle in map(any_puzzle, range(400)):
        every, found = set(map(mask_of, every_solution(puzzle))), done(search.solutions(puzzle))
        assert len(found) == min(2, len(every)) and every.issuperset(found), puzzle
        sorts.add(len(found))
    assert sorts == {0, 1, 2}


def test_every_step_holds_in_every_solution():
    """So none leans on there being only one, or on the one that a supposition is given."""
    used = set()
    for puzzle in map(any_puzzle, range(400, 700)):
        every, marks = [mask_of(each) for each in every_solution(puzzle)], puzzle.start
        while every and puzzle.blank(marks):
            room = puzzle.with_room(marks, puzzle.moorings)
            steps = list(by_looking(puzzle, marks)) or [
                *by_fitting(puzzle, marks, room),
                *filter(None, by_supposing(puzzle, marks, room, every[0])),
            ]
            if not steps:
                break
            for step in steps:
                assert all(step.ships & ~ships == step.water & ships == 0 for ships in every), step
                used.add(step.why)
            marks = all_at_once(marks, steps[:1])
    assert used == EASY_STEPS | MEDIUM_STEPS | {Why.SUPPOSING}


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("size", FLEETS)
def test_a_new_puzzle_has_one_solution_and_needs_a_step_of_its_grade(size, grade):
    puzzle, ships = done(new_puzzle(size, grade, Random(size)))
    assert (puzzle.lengths, puzzle.board) == (FLEETS[size], Board(size, size))
    assert done(search.solutions(puzzle)) == [ships]
    if size <= 8:
        assert every_solution(puzzle) == [set(cells_of(ships))]
    steps = {step.why for step in done(every_step(puzzle, ships))}
    hardest = "hard" if Why.SUPPOSING in steps else "medium" if steps & MEDIUM_STEPS else "easy"
    assert hardest == grade and Why.SEARCH not in steps
    assert puzzle_of(rules_of(puzzle, placed(ships)), placed(ships)) == puzzle


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_marked_rightly_a_reason_is_left(seed):
    rng = Random(seed)
    puzzle, ships = done(new_puzzle(8, "hard", rng))
    known = sum(rng.sample(list(each_of(puzzle.sea)), rng.randint(0, 12)))
    marks = puzzle.start.plus(known & ships, known & ~ships)
    while marks.ships != ships:
        step = done(next_step(puzzle, marks, ships))
        assert step.why is not Why.SEARCH and (step.ships | step.water) & puzzle.blank(marks)
        marks = all_at_once(marks, [step])
        assert not list(breaches(puzzle, marks))


@pytest.mark.parametrize("seed", range(12))
def test_the_steps_that_a_supposition_shows_are_enough_to_break_its_rule(seed):
    puzzle, ships = done(new_puzzle(9, "hard", Random(seed)))
    marks = puzzle.start
    for step in done(every_step(puzzle, ships)):
        if step.breach and step.breach.rule is not Broken.NO_ROOM:
            supposed = all_at_once(marks.plus(step.water, step.ships), step.chain)
            assert step.breach.rule in {each.rule for each in breaches(puzzle, supposed)}
        marks = all_at_once(marks, [step])
    assert marks.ships == ships


def test_a_mistake_comes_before_any_step():
    puzzle, ships = done(new_puzzle(7, "easy", Random(1)))
    wrong = next(each_of(ships & ~puzzle.start.ships))
    step = done(next_step(puzzle, puzzle.start.plus(0, wrong), ships))
    assert (step.why, step.seen) == (Why.MISTAKE, wrong)


def drawn(*rows):
    def of(sign):
        return mask_of((r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x == sign)

    return Marks(of("#"), of("~"))


@pytest.mark.parametrize(
    ("rows", "givens", "broken"),
    [
        (["##~.", "....", "..#."], {}, set()),
        (["#...", ".#.."], {}, {Broken.TOUCHING}),
        (["#...", "....", "#..."], {}, {Broken.OVER}),
        (["~~~~"], {}, {Broken.SHORT}),
        (["###."], {}, {Broken.SURPLUS}),
        (["#~..", "~..~", "..~#", "...~"], {}, {Broken.SURPLUS}),
        (["#~.."], {Cell(0, 0): "l"}, {Broken.MISSHAPEN}),
        (["#..."], {Cell(0, 0): "b"}, {Broken.MISSHAPEN}),
        (["~#.."], {Cell(0, 1): "m"}, {Broken.MISSHAPEN}),
    ],
)
def test_each_rule_can_be_broken(rows, givens, broken):
    puzzle = Puzzle((2, 2, 1), (3, 1, 1, 0), (1, 1, 1, 1), tuple(givens.items()))
    assert {each.rule for each in breaches(puzzle, drawn(*rows))} == broken


def test_a_ship_is_ticked_off_once_it_can_grow_no_longer():
    puzzle = Puzzle((3, 2, 1), (3, 0, 2, 0, 1), (3, 2, 1, 0, 0))
    assert found_ships(puzzle, drawn("###..", ".....", "##...")) == drawn("###").ships
    closed = drawn("###~.", ".....", "##~..")
    assert found_ships(puzzle, closed) == closed.ships
    given = replace(puzzle, givens=((Cell(4, 0), "c"),))
    assert found_ships(given, given.start) == given.start.ships
    assert puzzle.blank(looked(puzzle, puzzle.start)) == 0


def test_the_search_stops_at_its_budget(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 1)
    with pytest.raises(search.OutOfBudget):
        done(search.solutions(Puzzle((1,) * 4, (1, 0) * 4, (1, 0) * 4)))


def test_only_a_puzzle_can_be_marked():
    with pytest.raises(IllegalMove):
        Game(Rules(), [random_layout(Rules(), Random(1))]).play(Pencil())
