"""A board on screen: its grid, ships, cards and effects."""

from game.window.board.board_view import BoardView, Sight
from game.window.board.grid import Grid, GridBlock
from game.window.board.weapon_effects import show_of

__all__ = ["BoardView", "Grid", "GridBlock", "Sight", "show_of"]
