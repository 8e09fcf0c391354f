"""Hunt: sink five hidden ships before the torpedoes run out."""

from dataclasses import replace

from game.play.ending import Ending, Step
from game.play.mode import Briefing, Mode, Played
from game.play.setup import Setup
from game.rules import Cell, Rules
from game.rules.force import Force
from game.rules.game import Outcome
from game.rules.rule_sets import MAX_TORPEDOES, STANDARD_FLEET, TORPEDOES
from game.rules.ships import Placement
from game.store import Filing
from game.words import phrases
from game.words.language import tr, tr_later

RANDOM_WATERS_TORPEDOES = 50
BUDGETS = 60, 50, 40
"""What the window offers, from easy to hard."""
CLASSIC_LAYOUT = (
    Placement(STANDARD_FLEET[0], Cell(0, 5), across=False),
    Placement(STANDARD_FLEET[1], Cell(7, 6), across=True),
    Placement(STANDARD_FLEET[2], Cell(1, 8), across=True),
    Placement(STANDARD_FLEET[3], Cell(4, 1), across=True),
    Placement(STANDARD_FLEET[4], Cell(7, 0), across=False),
)


def budget(chosen: int) -> int:
    """A remembered choice, if it is still on offer."""
    return chosen if chosen in BUDGETS else TORPEDOES


def new(*, classic: bool = True, torpedoes: int = TORPEDOES) -> Setup:
    if not 1 <= torpedoes <= MAX_TORPEDOES:
        raise ValueError(f"a hunt has 1 to {MAX_TORPEDOES} torpedoes")
    rules = Rules(forces=(Force(STANDARD_FLEET, torpedoes=torpedoes),))
    return Setup("hunt", rules, variant="classic" if classic else "")


class Hunt(Mode):
    title = tr_later("Hunt")
    hints = True

    def __init__(self, setup: Setup) -> None:
        self.known_layout = self._classic = setup.variant == "classic"
        super().__init__(replace(setup, hidden=CLASSIC_LAYOUT) if self._classic else setup)

    def briefing(self, played: Played | None = None) -> Briefing:
        waters = tr("Classic layout") if self._classic else tr("Random waters")
        return Briefing(waters, phrases.welcome(self.rules))

    def awards(self, played: Played) -> list[str]:
        thrifty = played.outcome is Outcome.WON and played.game.sides[0].shots <= TORPEDOES
        return ["medal thrift"] if thrifty else []

    def filing(self, played: Played) -> Filing:
        """Players come to know the classic layout by heart, so its scores are kept apart."""
        return replace(super().filing(played), category="classic" if self._classic else "hunt")

    def ending(self, played: Played) -> Ending:
        ending = super().ending(played)
        if self._classic:
            anew = new(classic=False, torpedoes=RANDOM_WATERS_TORPEDOES)
            place = 0 if played.outcome is Outcome.LOST else 1  # a loss has shown every ship
            ending.steps.insert(place, Step("random_waters", tr("Try random waters"), anew))
        return ending
