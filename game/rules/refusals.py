"""Why the rules say no. The sentences for these are in `game.words`."""

from enum import Enum, auto


class Reason(Enum):
    WRONG_PLAYERS = auto()
    # A move
    GAME_OVER = auto()
    NO_TORPEDO_LEFT = auto()
    WRONG_TARGETS = auto()
    NO_SUCH_WEAPON = auto()
    NOTHING_TO_FIND = auto()
    NOT_ENOUGH_CHARGE = auto()
    ABILITY_LOST = auto()
    NOT_YET_RIGGED = auto()
    NOTHING_TO_COVER = auto()
    ONCE_A_TURN = auto()
    PLATED = auto()
    NOT_A_PUZZLE = auto()
    NOT_DUE = auto()
    # An answer
    FALSE_ANSWER = auto()
    NO_ANSWER_TO_A_TORPEDO = auto()
    NO_ANSWER_TO_THAT_WEAPON = auto()
    SHIP_WAS_SPOTTED = auto()
    HIT_NAMED = auto()
    HIT_NOT_NAMED = auto()
    HITS_NOT_ON_ONE_SHIP = auto()
    SHIP_NOT_AFLOAT = auto()
    WRECK_NOT_ON_HITS = auto()
    IMPOSSIBLE_ECHO = auto()
    NO_CELL_LEFT = auto()
    # A placement
    NOT_IN_FLEET = auto()
    ALREADY_PLACED = auto()
    OFF_BOARD = auto()
    AGROUND = auto()
    OVERLAPS = auto()
    TOUCHES = auto()
    SHIPS_MISSING = auto()
    BAD_DEFENCES = auto()
    # A search for a layout
    FLEET_TOO_BIG = auto()
    FLEET_TOO_BIG_APART = auto()
    SEARCH_GAVE_UP = auto()


class Refusal(ValueError):
    """`facts` are the ships and numbers that the reason is about."""

    def __init__(self, reason: Reason, **facts: object) -> None:
        super().__init__(reason)
        self.reason, self.facts = reason, facts


class IllegalMove(Refusal): ...


class IllegalPlacement(Refusal): ...


class NoLayout(Refusal): ...
