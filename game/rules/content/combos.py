"""Arcade's extra points."""

from game.rules.twists import Tally, Twist


def _overrun(shot: Tally) -> int:
    """By how much a sinking's streak is longer than its ship. Negative for any other shot."""
    return shot.streak - shot.report.wreck.ship.length if shot.report.wreck else -1


COMBOS = (
    Twist(
        "clean-kill",
        "Clean kill",
        "Sink a ship with no miss from its first hit.",
        scores=lambda shot: 200 if _overrun(shot) == 0 else 0,
    ),
    Twist(
        "rampage",
        "Rampage",
        "Keep a streak going from one ship into the next.",
        scores=lambda shot: 500 if _overrun(shot) > 0 else 0,
    ),
    Twist(
        "chain",
        "Chain",
        "Have a perk or the lightning sink a ship.",
        scores=lambda shot: 300 if shot.report.cause and shot.report.wreck else 0,
    ),
    Twist(
        "whisker",
        "By a whisker",
        "Sink the last ship with two torpedoes or fewer.",
        scores=lambda shot: 600 if not shot.afloat and shot.left < 3 else 0,
    ),
)
