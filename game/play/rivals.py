"""A rival's habit: where it hides, or where it looks. A habit is a weakness, and never a peek."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

from game.rules import Board, Cell, Chart, Rules, random_layout
from game.rules.layouts.placing import obstacle
from game.rules.refusals import NoLayout, Reason
from game.rules.ships import Layout, Placement, ship_cells

_TRIES = 200


def _along_an_edge(board: Board, layout: Layout, new: Placement) -> bool:
    if new.across:
        return new.start.row in (0, board.rows - 1)
    return new.start.col in (0, board.cols - 1)


def _in_two_lanes(board: Board, layout: Layout, new: Placement) -> bool:
    return new.across and len({placed.start.row for placed in (*layout, new)}) <= 2


def _against_another(board: Board, layout: Layout, new: Placement) -> bool:
    hulls = ship_cells(layout)
    return not layout or any(near in hulls for cell in new.cells for near in cell.beside())


def _from_the_centre(board: Board, cell: Cell) -> float:
    return math.dist(cell, ((board.rows - 1) / 2, (board.cols - 1) / 2))


def _from_the_north(board: Board, cell: Cell) -> float:
    return cell.row


class Quirk(NamedTuple):
    may_lie: Callable[[Board, Layout, Placement], bool] | None = None
    """Given the ships placed so far."""
    order: Callable[[Board, Cell], float] | None = None
    """It searches the lowest cells first."""
    seed: str = ""
    """Where its luck comes from, if a resumed game must not draw it afresh."""

    def layout(self, rules: Rules, rng: Random) -> Layout | None:
        """None if it has no habit of hiding. Raises NoLayout."""
        if not self.may_lie:
            return None
        fleet = rules.force(1).fleet
        for _ in range(_TRIES):
            layout: Layout = ()
            for ship in fleet:
                every = (Placement(ship, *at) for at in product(rules.board, (True, False)))
                liked = [new for new in every if self.may_lie(rules.board, layout, new)]
                rng.shuffle(liked)
                layout += tuple([new for new in liked if not obstacle(rules, layout, new)][:1])
            if len(layout) == len(fleet):
                return layout
        raise NoLayout(Reason.SEARCH_GAVE_UP, board=rules.board)

    def shot(self, chart: Chart, rng: Random) -> Cell | None:
        """None if it has no habit of searching, or has a ship to chase."""
        if not (order := self.order) or chart.occupied:
            return None
        # One colour of a chessboard is enough to find any ship but a boat.
        cells, board = chart.unknown(), chart.board
        return min(cells, key=lambda cell: (sum(cell) % 2, order(board, cell) + rng.random()))


HABITS = {
    "": Quirk(),
    "coast": Quirk(may_lie=_along_an_edge),
    "lanes": Quirk(may_lie=_in_two_lanes),
    "huddle": Quirk(may_lie=_against_another),
    "centre": Quirk(order=_from_the_centre),
    "north": Quirk(order=_from_the_north),
}
CHARACTERS = "magpie", "limpet", "spider", "shepherd", "penguin", "broom"
"""Besides the bosses, these have a crest, colours and a voice of their own."""


def hidden_layout(rules: Rules, habit: Quirk, rng: Random) -> Layout:
    """A rival's. Raises NoLayout."""
    enemy = rules.force(1)
    if enemy.body:
        return enemy.body.layout(rules.board, enemy.fleet, rng)
    return habit.layout(rules, rng) or random_layout(rules, rng, player=1)


def own_layout(rules: Rules, habit: Quirk, rng: Random) -> Layout | None:
    """Against guns, the player is asked to place the fleet only where there is a plan to make."""
    if rules.ice or rules.force().vital or habit.order:
        return None
    return random_layout(replace(rules, touching=False), rng)
