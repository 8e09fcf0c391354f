"""`naval-battle solve`: a puzzle's solution, and the steps to it."""

from pathlib import Path

from game.formats.puzzle_file import read_puzzle
from game.play.jobs import Job
from game.play.puzzles.checking import Unsolvable, only_solution
from game.rules.board import Board, Cell, cell_name, cell_names
from game.rules.puzzles.masks import Mask, cells_of
from game.rules.puzzles.reasons import Deduction, Why
from game.rules.puzzles.solving import every_step
from game.words.puzzles import lane_name, reason, supposition


def show_solution(path: Path) -> int:
    """Returns the exit status. Raises FileError."""
    puzzle = read_puzzle(path)
    try:
        solution = Job(only_solution(puzzle)).finish()
    except Unsolvable as verdict:
        print(verdict)
        return 1
    board, ships = puzzle.board, cells_of(solution)
    for row in range(board.rows):
        print("".join("#" if Cell(row, col) in ships else "." for col in range(board.cols)))
    print()
    steps = Job(every_step(puzzle, solution)).finish()
    for number, step in enumerate(steps, start=1):
        if not step.breach:
            print(f"{number:>3}. {_told(step, board)}")
            continue
        begins, ends = supposition(step, _names(step.seen))
        where = (
            lane_name(step.breach.lane, board) if step.breach.lane else _names(step.breach.cells)
        )
        lines = [
            *(_told(link, board) for link in step.chain),
            f"{where}: {ends}".removeprefix(": "),
        ]
        print(f"{number:>3}. {begins}", *lines, sep="\n       ")
    searched = any(step.why is Why.SEARCH for step in steps)
    print("\nThe reasons ran out, so it needed a search." if searched else "\nIt needs no search.")
    return 0


def _told(step: Deduction, board: Board) -> str:
    places = ", ".join("-".join(map(cell_name, _ends(place))) for place in step.places)
    where = lane_name(step.lane, board) if step.lane else places or _names(step.seen)
    marks = ("Ship", step.ships), ("Water", step.water)
    found = " ".join(f"{name}: {_names(cells)}." for name, cells in marks if cells)
    return f"{where}: {reason(step)} {found}".removeprefix(": ")


def _names(cells: Mask) -> str:
    return cell_names(cells_of(cells))


def _ends(place: Mask) -> list[Cell]:
    cells = cells_of(place)
    return sorted({cells[0], cells[-1]})
