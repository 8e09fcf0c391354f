"""A layout that is being arranged, with the ship in hand at the cursor."""

from game.play.layout_editor import LayoutEditor
from game.rules import Cell
from game.window.board import guns, honours
from game.window.board.grid import GridBlock
from game.window.draw import Box, Canvas, Point, art, theme
from game.words.notation import Notation


class LayoutView(GridBlock):
    """The cursor is its `lit` cell."""

    def __init__(
        self, editor: LayoutEditor, notation: Notation, livery: str, starred: frozenset[int]
    ) -> None:
        super().__init__(editor.rules.board, notation)
        self._editor, self._livery, self._starred = editor, livery, starred

    def draw(self, canvas: Canvas) -> None:
        grid, editor, cursor = self.grid, self._editor, self.lit
        self.draw_labels(canvas)
        grid.draw_sea(canvas, theme.AMBER if editor.held else theme.LINE)
        for placed in editor.layout:
            grid.draw_ship(canvas, placed, 0.25 if placed.ship == editor.held else 1, self._livery)
            if placed.ship.number in self._starred:
                canvas.stamp(*honours.STAR, [grid.midships(placed)], 0.7 * grid.cell)
        guns.draw_ice(canvas, grid, editor.rules.ice)
        if cursor and (ghost := editor.ghost(cursor)):
            fits = editor.fits(ghost)
            colour = theme.CYAN if fits else theme.RED
            with canvas.clipped(grid.box.inset(-30, -30)):
                canvas.panel(grid.footprint(ghost), theme.faded(colour, 110), colour, 2, 5)
                grid.draw_ship(canvas, ghost, 1 if fits else 0.55, self._livery)
            if not fits:  # a shape as well as a colour: the sign for no entry
                side = max(18, 0.6 * grid.cell)
                sign = Box.around(grid.centre(cursor), side, side)
                canvas.panel(sign, theme.RED, theme.TEXT, 2, radius=side / 2)
                canvas.pill(Box.around(sign.centre, 0.62 * side, 0.18 * side), theme.TEXT)
        elif cursor:
            canvas.stamp("marks", art.RETICLE, [grid.centre(cursor)], grid.cell)

    def draw_carried(self, canvas: Canvas, pointer: Point) -> None:
        """Off the board, the ship in hand is still held by the same cell."""
        if not self.lit and (ghost := self._editor.ghost(Cell(0, 0))):
            (x, y), (grip_x, grip_y) = self.grid.midships(ghost), self.grid.centre(Cell(0, 0))
            at = pointer[0] + x - grip_x, pointer[1] + y - grip_y
            canvas.hull(ghost.ship, at, self.grid.cell, across=ghost.across, opacity=0.85)
