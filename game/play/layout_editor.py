"""A layout being arranged, with one ship in hand and a history to undo."""

import math

from game.rules import Cell, Rules
from game.rules.layouts.placing import obstacle, place
from game.rules.ships import Fleet, Layout, Placement, Ship


class LayoutEditor:
    """A ship in hand keeps its old place until it is set down, so it can never go missing."""

    def __init__(self, rules: Rules, fleet: Fleet) -> None:
        self.rules, self.fleet = rules, fleet
        self.layout: Layout = ()
        self.held: Ship | None = None
        self.across = True
        self._grip = 0  # which cell of the held ship is at the cursor, from its bottom left
        self._history: list[Layout] = []

    @property
    def resting(self) -> Layout:
        """The layout without the ship in hand."""
        return tuple(placed for placed in self.layout if placed.ship != self.held)

    @property
    def waiting(self) -> list[Ship]:
        """The ships that have no place yet."""
        afloat = {placed.ship for placed in self.layout}
        return [ship for ship in self.fleet if ship not in afloat]

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def take(self, ship: Ship, grip: int = 0) -> None:
        self.held, self._grip = ship, grip

    def lift(self, cell: Cell) -> bool:
        """Take the ship that lies on `cell`, by that cell. False if none does."""
        for placed in self.layout:
            if cell in placed.cells:
                cells = placed.cells if placed.across else placed.cells[::-1]
                self.held, self.across, self._grip = placed.ship, placed.across, cells.index(cell)
                return True
        return False

    def ghost(self, cursor: Cell) -> Placement | None:
        """Where the ship in hand would go."""
        if not self.held:
            return None
        if self.across:
            return Placement(self.held, Cell(cursor.row, cursor.col - self._grip), across=True)
        top = cursor.row + self._grip - self.held.length + 1
        return Placement(self.held, Cell(top, cursor.col), across=False)

    def fits(self, ghost: Placement) -> bool:
        return obstacle(self.rules, self.resting, ghost) is None

    def turn(self, cursor: Cell | None) -> None:
        """Turn the ship in hand about `cursor`, and slide it as little as will make it fit."""
        self.across = not self.across
        if self.held and cursor:
            grip = self._grip
            for slid in sorted(range(self.held.length), key=lambda to: abs(to - grip)):
                self._grip = slid
                if (ghost := self.ghost(cursor)) and self.fits(ghost):
                    return
            self._grip = grip

    def room_from(self, cursor: Cell) -> Cell:
        """The nearest cursor at which the ship in hand fits, or `cursor` if there is none."""
        nearest = sorted(self.rules.board, key=lambda cell: (math.dist(cell, cursor), -cell.row))
        fitting = (cell for cell in nearest if (ghost := self.ghost(cell)) and self.fits(ghost))
        return next(fitting, cursor)

    def set_down(self, ghost: Placement) -> None:
        """Raises IllegalPlacement, and then the ship stays in hand."""
        self.replace(place(self.rules, self.resting, ghost))

    def replace(self, layout: Layout) -> None:
        """Change the whole layout, as one step to undo."""
        if set(layout) != set(self.layout):
            self._history.append(self.layout)
        self.layout, self.held = layout, None

    def undo(self) -> None:
        self.held = None
        if self._history:
            self.layout = self._history.pop()
