"""A puzzle in play. Each change of its marks is a move, so undo outlasts a restart."""

from game.play.session import Session
from game.rules import Cell
from game.rules.moves import Move, Pencil, Recourse, Volley
from game.rules.puzzles.games import hulls, puzzle_of
from game.rules.puzzles.masks import Mask, cells_of, mask_of
from game.rules.puzzles.puzzle import Lane, Marks
from game.rules.puzzles.reasons import Deduction, Why, all_at_once, by_looking
from game.rules.puzzles.solving import next_step
from game.rules.thinking import Thinking


class Sheet:
    def __init__(self, session: Session) -> None:
        assert session.game
        self._session, self._game = session, session.game
        self._layout = self._game.target(0).layout
        self.puzzle, self._solution = puzzle_of(session.rules, self._layout), hulls(self._layout)
        self._free = self.puzzle.blank(self.puzzle.start)
        # Release 0.2.0 stored a puzzle as shots, and a list of cells taken to be water.
        chart, pencilled = self._game.chart(0), session.slot.private.get("pencilled", ())
        ships, water = mask_of(chart.hits | chart.wrecks), mask_of([*chart.misses, *pencilled])
        self.marks = self.puzzle.start.plus(ships, water & self._free & ~ships)
        self._past: list[Marks] = []
        self._future: list[Marks] = []
        for move in self._game.moves:
            self._follow(move)

    @property
    def solved(self) -> bool:
        """The water need not be marked."""
        return self.marks.ships == self._solution

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def is_free(self, cell: Cell) -> bool:
        """Givens cannot be marked."""
        return cell in self.puzzle.board and bool(mask_of([cell]) & self._free)

    def write(self, marks: Marks) -> None:
        """As one step to undo."""
        old = self.marks
        ships, water = marks.ships & ~old.ships, marks.water & ~old.water
        blank = self.puzzle.blank(marks) & ~self.puzzle.blank(old)
        if ships | water | blank:
            self._play(Pencil(*(frozenset(cells_of(each)) for each in (ships, water, blank))))

    def fill(self, lane: Lane) -> bool:
        """The rest of a line, if its count decides that."""
        left = lane.cells & self.puzzle.blank(self.marks)
        missing = lane.wanted - (lane.cells & self.marks.ships).bit_count()
        if not left or missing not in (0, left.bit_count()):
            return False
        self.write(self.marks.plus(left, 0) if missing else self.marks.plus(0, left))
        return True

    def unfold(self, given: Cell) -> bool:
        """All that its shape tells of the cells round it."""
        steps = by_looking(self.puzzle, self.marks)
        own = [each for each in steps if not each.lane and each.seen & mask_of([given])]
        self.write(all_at_once(self.marks, own))
        return bool(own)

    def clear(self) -> None:
        self.write(self.puzzle.start)

    def undo(self) -> None:
        if self._past:
            self._play(Recourse.UNDO)

    def redo(self) -> None:
        if self._future:
            self._play(Recourse.REDO)

    def hint(self) -> Thinking[Deduction]:
        self._play(Recourse.HINT)
        return next_step(self.puzzle, self.marks, self._solution)

    def take(self, step: Deduction) -> None:
        wrong = step.seen if step.why is Why.MISTAKE else 0
        self.write(self.marks.without(wrong).plus(step.ships, step.water))

    def fire(self) -> None:
        """At every ship, from the longest down, and with one save."""
        for placed in sorted(self._layout, key=lambda each: -each.ship.length):
            for cell in placed.cells:
                if not self._game.over and self._game.chart(0).is_open(cell):
                    self._game.play(Volley((cell,)))
        self._session.save()

    def _play(self, move: Pencil | Recourse) -> None:
        self._session.play(move)
        self._follow(move)

    def _follow(self, move: Move) -> None:
        if isinstance(move, Pencil):
            ships, water, blank = (self._of(cells) for cells in (move.ship, move.water, move.blank))
            self._past, self._future = [*self._past, self.marks], []
            self.marks = self.marks.without(ships | water | blank).plus(ships, water)
        elif move is Recourse.UNDO and self._past:
            self._future.append(self.marks)
            self.marks = self._past.pop()
        elif move is Recourse.REDO and self._future:
            self._past.append(self.marks)
            self.marks = self._future.pop()

    def _of(self, cells: frozenset[Cell]) -> Mask:
        return mask_of(cells) & self._free
