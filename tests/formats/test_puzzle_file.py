"""Puzzles as files and codes, through `naval-battle solve`."""

from pathlib import Path
from random import Random

import pytest

from game.formats.move_text import BadText
from game.formats.puzzle_file import code_of, is_puzzle, read_code, read_puzzle
from game.play.jobs import Job
from game.rules import Cell
from game.rules.puzzles import search
from game.rules.puzzles.making import new_puzzle
from game.rules.puzzles.puzzle import Puzzle
from tests.helpers import ROOT

FACTS = "afloat 2 1\nrows 2 0 1\ncolumns 1 1 1\n"
CLEAN = FACTS + "l..\n...\n...\n"
PUZZLE = Puzzle((2, 1), (2, 0, 1), (1, 1, 1), ((Cell(0, 0), "l"),))


def saved(text, encoding="utf-8"):
    Path("puzzle.txt").write_bytes(text.encode(encoding))
    return Path("puzzle.txt")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.upper().replace("\n", "\r\n"),
        "Tuesday's puzzle, no. 112\n\n" + CLEAN + "\nGood luck, and tell me how you get on!",
        "".join(f"> {line}\n" for line in CLEAN.splitlines()) + "--\nwww.mbl.com",
        f"```\n{CLEAN}```",
        "l . .\n. . .\n. . .\nFleet: 1, 2\nRows: 2, 0, 1.\nCols = 1;1;1",
        "afloat 2 1\ntouching no\nrows 201\ncolumns 111\nl__\n---\n…",
        FACTS + "  A B C\n1 l . .\n2 . . .\n3 . . .",
        FACTS + "+---+---+---+\n| l |   |   |\n|   |   |   |\n|   |   |   |\n+---+---+---+",
        "afloat;2;1;\nrows;2;0;1\ncolumns;1;1;1\nl;;;\n;;;\n;;;\n",
        "afloat\t2\t1\nrows\t2\t0\t1\ncolumns\t1\t1\t1\nl\t.\t.\n.\t.\t.\n.\t.\t.\n",
        "afloat,2,1,\nrows,2,0,1\ncolumns,1,1,1\nl,.,.,\n.,.,.,\n.,.,.,\n",
        f"Try this one: {code_of(PUZZLE).upper()}. It took me 2:10",
    ],
)
def test_it_reads_the_same_however_it_is_typed(text):
    assert read_puzzle(saved(text)) == PUZZLE and is_puzzle(saved(text))


def test_it_reads_the_same_however_it_is_saved():
    assert {read_puzzle(saved(CLEAN, each)) for each in ("utf-8-sig", "utf-16")} == {PUZZLE}


def test_no_other_file_of_the_game_is_taken_for_one():
    others = [*ROOT.glob("tests/formats/fleets/*.txt"), *ROOT.glob("tests/files/*/*.txt")]
    assert others and not any(map(is_puzzle, others))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "a line like 'afloat 3 2 1 1' is missing"),
        (CLEAN.replace("columns 1 1 1\n", ""), "'columns 1 3 0 2 1' is missing"),
        (CLEAN.replace("2 0 1", "2 ? 1"), "line 2: expected whole numbers"),
        (CLEAN.replace("2 0 1", "2 -1 1"), "line 2: expected whole numbers"),
        (CLEAN.replace("afloat 2", "afloat 0"), "a ship's length is 1 to 15"),
        (CLEAN.replace("afloat 2", "afloat" + " 1" * 20), "the limit is 20 ships"),
        (CLEAN.replace("l..", "l.o"), "line 4: 'o' is not one of . w c m t b l r +"),
        (CLEAN.replace("l..", "l..."), "line 4: this row's cells (4)"),
        (FACTS + "l..\n...", "the grid's rows (2)"),
        (CLEAN + "touching yes", "line 7: in a puzzle, ships never touch"),
        (CLEAN + CLEAN, "line 7: a second puzzle"),
        (CLEAN.replace("rows", "rows" + " 0" * 13), "at most 15 × 15"),
        (code_of(PUZZLE)[:-1], "not a whole puzzle code"),
        ("." * 20_000, "larger than the limit"),
    ],
)
def test_a_doubt_is_named(command, text, cause):
    run = command(f"solve {saved(text)}")
    assert (run.status, run.out) == (1, "") and cause in run.err


@pytest.mark.parametrize("size", [6, 9, 12])
def test_a_code_is_short_and_no_part_of_one_is_taken(size):
    puzzle, _ = Job(new_puzzle(size, "easy", Random(1))).finish()
    code = code_of(puzzle)
    assert read_code(code) == puzzle and len(code) < 7 * size
    for end in range(len(code)):
        with pytest.raises(BadText):
            read_code(code[:end])


def test_solve_prints_the_solution_and_then_its_steps(command):
    run = command("solve -", CLEAN)
    assert (run.status, run.out.splitlines()[:4]) == (0, ["##.", "...", "..#", ""])
    assert "Ship: B1." in run.out and run.out.endswith("It needs no search.\n")


def test_solve_says_where_it_had_to_search(command):
    """Each given of a hard puzzle is taken away, for as long as one solution is left."""
    for seed in range(40):
        puzzle, ships = Job(new_puzzle(10, "hard", Random(seed))).finish()
        for given in puzzle.givens:
            rest = tuple(each for each in puzzle.givens if each != given)
            barer = Puzzle(puzzle.lengths, puzzle.rows, puzzle.cols, rest)
            puzzle = barer if Job(search.solutions(barer)).finish() == [ships] else puzzle
        if "needed a search" in (out := command("solve -", code_of(puzzle)).out):
            break
    assert "A search shows that a ship of length" in out
    assert "".join(out.splitlines()[:10]).count("#") == 20


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (CLEAN.replace("rows 2", "rows 4"), "no solution. Row 1 cannot count 4"),
        (CLEAN.replace("columns 1 1", "columns 1 3"), "no solution. Column B cannot count 3"),
        (CLEAN.replace("2 0 1", "2 1 1"), "The rows add up to 4, and the fleet to 3"),
        (CLEAN.replace("1 1 1", "1 1 0"), "The columns add up to 2"),
        (FACTS + "l..\n..+\n...", "no solution. Row 2 cannot count 0 with its givens"),
        (FACTS + "r..\n...\n...", "no solution. A1: A given"),
        (FACTS + "...\n...\n.c.", "no solution. No way of laying"),
        (FACTS + "...\n...\n...", "more than one solution: A1 can be"),
    ],
)
def test_solve_tells_no_solution_from_several(command, text, verdict):
    run = command("solve -", text)
    assert run.status == 1 and verdict in run.out and "#" not in run.out
    assert verdict in command(f"play puzzle {saved(text)}").err


def test_solve_gives_up_plainly(command, monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 1)
    run = command("solve -", code_of(Puzzle((1,) * 4, (1, 0) * 4, (1, 0) * 4)))
    assert (run.status, run.out) == (1, "The search gave up at its limit of 1 positions.\n")
