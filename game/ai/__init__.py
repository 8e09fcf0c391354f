"""The computer player. It is given a `Chart` and nothing else, so it cannot peek.

The names in `__all__` are the public interface; the modules behind them are internal.
"""

from game.ai.hiding import hide
from game.ai.levels import shooter
from game.ai.odds import odds

__all__ = ["hide", "odds", "shooter"]
