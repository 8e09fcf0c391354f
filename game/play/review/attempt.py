"""A position of a review, tried again."""

from game.play.review import Judgement, Review, judge_cells
from game.rules import Cell


class Attempt:
    """The player aims anew at one turn's chart, and is judged as they were then."""

    def __init__(self, review: Review, turn: int) -> None:
        self._chart = review.turns[turn].before.chart
        self._odds, self._due = review.judgements[turn].odds, len(review.turns[turn].torpedoes)
        self._hulls = review.hulls
        self.cells: list[Cell] = []
        self.judgement: Judgement | None = None

    def choose(self, cell: Cell) -> None:
        """After a judgement, it begins another try."""
        if self.judgement:
            self.cells, self.judgement = [], None
        if self._chart.is_open(cell) and cell not in self.cells:
            self.cells.append(cell)
        if len(self.cells) >= min(self._due, len(self._chart.unknown())):
            hits = len(self._hulls.intersection(self.cells))
            self.judgement = judge_cells(self._chart, self._odds, self.cells, hits)
