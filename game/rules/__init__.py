"""The rules of every game. Standard library only: no I/O, no clock, no global randomness.

The names in `__all__` are the public interface; the modules behind them are internal.
"""

from game.rules.board import Board, Cell
from game.rules.chart import Chart
from game.rules.game import Game
from game.rules.layouts.shuffle import random_layout
from game.rules.rule_sets import Rules

__all__ = ["Board", "Cell", "Chart", "Game", "Rules", "random_layout"]
