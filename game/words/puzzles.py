"""What is said of a puzzle: each step's reason, and each rule that is broken."""

from game.rules.board import Board, column_letters
from game.rules.puzzles.breaches import Breach, Broken
from game.rules.puzzles.puzzle import Lane
from game.rules.puzzles.reasons import Deduction, Why
from game.rules.puzzles.solving import BEYOND, EASY, HARD, MEDIUM
from game.words.language import tr, tr_count, tr_later

GRADE_NAMES = {
    EASY: tr_later("Easy"),
    MEDIUM: tr_later("Medium"),
    HARD: tr_later("Hard"),
    BEYOND: tr_later("Fiendish"),
}
_REASONS = {
    Why.FULL: tr_later("This line has all its ship cells, so the rest of it is water."),
    Why.NEEDED: tr_later("This line needs every cell that is left, so each holds a ship."),
    Why.ALONE: tr_later("A round given is a ship of one cell, with water all round."),
    Why.END: tr_later("This is a ship’s end. It goes on from the flat side, with water all round."),
    Why.MIDDLE: tr_later("This is a ship’s middle, and only one way through it is open."),
    Why.CORNERS: tr_later("Ships never touch, so the cells at a ship cell’s corners are water."),
    Why.LONGEST: tr_later("No ship left to find is longer than {length}, so this one ends here."),
    Why.PLACES: tr_later(
        "A ship of length {length} fits only in these places."
        " Every choice of them agrees on these cells."
    ),
    Why.GROWS: tr_later("Every ship that this could be part of agrees on these cells."),
    Why.NO_FIT: tr_later("None of the ships left to find fits here, so it is water."),
    Why.STARVES: tr_later(
        "A ship here would have water at its corners, and leave this line too few cells."
    ),
    Why.SEARCH: tr_later(
        "No short reason is left. A search shows that a ship of length {length} lies here."
    ),
}
_BROKEN = {
    Broken.OVER: tr_later("A line has too many ship cells."),
    Broken.SHORT: tr_later("A line has too few cells left for its count."),
    Broken.TOUCHING: tr_later("Two ships touch."),
    Broken.MISSHAPEN: tr_later("A given’s shape no longer fits."),
    Broken.SURPLUS: tr_later("There are too many ships of length {length}."),
    Broken.NO_ROOM: tr_later("The ships of length {length} no longer all have room."),
}


def supposition(step: Deduction, cell: str) -> tuple[str, str]:
    """How it begins, and how it ends. The steps of its chain come between."""
    assert step.breach
    if step.ships:
        begins, ends = (
            tr("Suppose that {cell} were water.", cell=cell),
            tr("So {cell} is a ship.", cell=cell),
        )
    else:
        begins, ends = (
            tr("Suppose that {cell} were a ship.", cell=cell),
            tr("So {cell} is water.", cell=cell),
        )
    return begins, f"{broken(step.breach)} {ends}"


def reason(step: Deduction) -> str:
    """For any step but a supposition."""
    if step.why is Why.MISTAKE:
        wrong = step.seen.bit_count()
        return tr_count("First, {count} mark is wrong.", "First, {count} marks are wrong.", wrong)
    if len(step.places) == 1:
        return tr("A ship of length {length} fits in only one place.", length=step.length)
    return tr(_REASONS[step.why], length=step.length)


def broken(breach: Breach) -> str:
    return tr(_BROKEN[breach.rule], length=breach.length)


def lane_name(lane: Lane, board: Board) -> str:
    if lane.place.row < board.rows:
        return tr("Row {number}", number=lane.place.row + 1)
    return tr("Column {letter}", letter=column_letters(lane.place.col))


def clock(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"
