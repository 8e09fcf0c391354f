"""Every solution of a small puzzle, from the printed rules. It shares no code with the solver."""

from itertools import combinations

_JOINED = {
    "c": [set()],
    "t": [{(1, 0)}],
    "b": [{(-1, 0)}],
    "l": [{(0, 1)}],
    "r": [{(0, -1)}],
    "m": [{(1, 0), (-1, 0)}, {(0, 1), (0, -1)}],
}
_STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


def every_solution(puzzle):
    """Each is a set of cells."""
    return [cells for cells in _by_counts(puzzle, 0, frozenset()) if _is_right(puzzle, cells)]


def _by_counts(puzzle, row, cells):
    taken = [sum(c == col for _, c in cells) for col in range(len(puzzle.cols))]
    if row == len(puzzle.rows):
        yield from [cells] if tuple(taken) == puzzle.cols else []
        return
    free = [
        col
        for col, count in enumerate(puzzle.cols)
        if taken[col] < count and not {(row - 1, col - 1), (row - 1, col + 1)} & cells
    ]
    for cols in combinations(free, puzzle.rows[row]):
        yield from _by_counts(puzzle, row + 1, cells | {(row, col) for col in cols})


def _is_right(puzzle, cells):
    lengths = []
    for row, col in cells:
        if not {(row - 1, col), (row, col - 1)} & cells:
            length = 1
            while {(row + length, col), (row, col + length)} & _line(cells, row, col):
                length += 1
            lengths.append(length)
    for (row, col), sign in puzzle.givens:
        joined = {(r, c) for r, c in _STEPS if (row + r, col + c) in cells}
        if ((row, col) in cells) == (sign == "w") or joined not in _JOINED.get(sign, [joined]):
            return False
    return sorted(lengths) == sorted(puzzle.lengths)


def _line(cells, row, col):
    """Those in the row, or the column, along which the ship that starts here lies."""
    if (row, col + 1) in cells:
        return {cell for cell in cells if cell[0] == row}
    return {cell for cell in cells if cell[1] == col and (row + 1, col) in cells}
