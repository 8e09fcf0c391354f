"""The rules of every mode. Standard library only: no I/O, no clock, no global randomness.

The names in `__all__` are the public interface; the modules behind them are internal.
"""

from game.rules.board import Board, Cell
from game.rules.chart import Chart

__all__ = ["Board", "Cell", "Chart"]
