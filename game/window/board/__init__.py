"""A board on screen: its grid, ships, cards and effects."""

from game.window.board.board_view import BoardView
from game.window.board.grid import Grid, GridBlock
from game.window.board.weapon_effects import SHOWS

__all__ = ["SHOWS", "BoardView", "Grid", "GridBlock"]
