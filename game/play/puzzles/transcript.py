"""A puzzle that is being copied in from print. It is kept as its code, so leaving loses nothing."""

from contextlib import suppress
from dataclasses import replace

from game.formats.move_text import BadText
from game.formats.puzzle_file import code_of, read_code
from game.rules import Cell
from game.rules.puzzles.making import FLEETS
from game.rules.puzzles.puzzle import BLANK, LARGEST, Puzzle
from game.rules.ships import MAX_SHIPS
from game.store.settings import Settings

SIDES = range(5, LARGEST + 1)
LENGTHS = range(6, 0, -1)
_USUAL, _MOST_ALIKE = 10, 6


class Transcript:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.puzzle = Puzzle(FLEETS[_USUAL], (0,) * _USUAL, (0,) * _USUAL)
        with suppress(BadText):
            kept = read_code(settings.puzzle_draft)
            self.puzzle = kept if len(kept.rows) in SIDES else self.puzzle

    def resize(self, side: int) -> None:
        """What still fits is kept. A fleet that was the usual one stays the usual one."""
        old = self.puzzle
        rows, cols = ((*counts, *[0] * side)[:side] for counts in (old.rows, old.cols))
        givens = tuple((cell, sign) for cell, sign in old.givens if max(cell) < side)
        usual = old.lengths == _usual_fleet(len(old.rows))
        self._keep(Puzzle(_usual_fleet(side) if usual else old.lengths, rows, cols, givens))

    def add_ship(self, length: int) -> None:
        """One too many takes away all of that length."""
        lengths = sorted([*self.puzzle.lengths, length], reverse=True)
        if lengths.count(length) > _MOST_ALIKE or len(lengths) > MAX_SHIPS:
            lengths = [each for each in lengths if each != length] or [length]
        self._keep(replace(self.puzzle, lengths=tuple(lengths)))

    def give(self, cell: Cell, sign: str) -> None:
        signs = dict(self.puzzle.givens) | {cell: sign}
        givens = sorted(each for each in signs.items() if each[1] != BLANK)
        self._keep(replace(self.puzzle, givens=tuple(givens)))

    def count(self, place: Cell, number: int) -> Cell:
        """Returns the place of the next count, or after the last the first cell."""
        lanes, rows = self.puzzle.lanes, len(self.puzzle.rows)
        counts = tuple(number if lane.place == place else lane.wanted for lane in lanes)
        self._keep(replace(self.puzzle, rows=counts[:rows], cols=counts[rows:]))
        places = [*(lane.place for lane in lanes), Cell(0, 0)]
        return places[places.index(place) + 1]

    def clear(self) -> None:
        side = len(self.puzzle.rows)
        self._keep(Puzzle(self.puzzle.lengths, (0,) * side, (0,) * side))

    def _keep(self, puzzle: Puzzle) -> None:
        self.puzzle, self._settings.puzzle_draft = puzzle, code_of(puzzle)


def _usual_fleet(side: int) -> tuple[int, ...]:
    return FLEETS[min(FLEETS, key=lambda size: abs(size - side))]
