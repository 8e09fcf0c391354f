"""A shot on its way from a ship on one board to a cell on the other."""

import math
from typing import NamedTuple

from game.rules import Cell
from game.window.board.grid import Grid, GridBlock
from game.window.board.weapon_effects import heading
from game.window.draw import Canvas, Point, between, theme
from game.window.draw.art import Icon


class Mount(NamedTuple):
    """It keeps the board, and not its grid, which changes with the window."""

    board: GridBlock
    cell: Cell

    @property
    def at(self) -> Point:
        return self.board.grid.centre(self.cell)


class Muzzle(NamedTuple):
    gun: Mount
    flash: bool
    life: float = 24

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        share, size = age / self.life, self.gun.board.grid.blast
        canvas.sprite("foam", int(share * canvas.art.frames("foam")), self.gun.at, 1.3 * size)
        if self.flash and age < 8:
            canvas.glow(self.gun.at, 2 * size, theme.AMBER_LIT, 1 - age / 8)


class Flight(NamedTuple):
    gun: Mount
    icon: Icon
    target: Cell
    life: float

    def _at(self, grid: Grid, share: float) -> Point:
        start, end = self.gun.at, grid.centre(self.target)
        x, y = between(start, end, share)
        return x, y - 0.1 * math.dist(start, end) * math.sin(math.pi * share)

    def draw(self, canvas: Canvas, grid: Grid, age: float) -> None:
        share = age / self.life
        at = self._at(grid, share)
        angle = heading(at, self._at(grid, share + 0.01)) // 5 * 5
        canvas.sprite(*self.icon, at, 1.4 * grid.blast, angle=angle)
