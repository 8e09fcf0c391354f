"""Hunt: sink five hidden ships before the torpedoes run out."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from game.play.mode import Ending, Kind, Played, Step
from game.rules import Cell, Rules
from game.rules.game import Outcome
from game.rules.record import Record
from game.rules.rule_sets import MAX_TORPEDOES, STANDARD_FLEET, TORPEDOES
from game.rules.ships import Layout, Placement
from game.store import Filing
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


@dataclass(frozen=True, kw_only=True)
class Hunt(Kind):
    id, title = "hunt", tr_later("Hunt")
    hints = True

    classic: bool

    @classmethod
    def new(cls, *, classic: bool = True, torpedoes: int = TORPEDOES) -> Self:
        if not 1 <= torpedoes <= MAX_TORPEDOES:
            raise ValueError(f"a hunt has 1 to {MAX_TORPEDOES} torpedoes")
        return cls(Rules(torpedoes=torpedoes), classic=classic)

    @classmethod
    def restore(cls, record: Record, private: dict[str, Any]) -> Self:
        return cls(record.rules, record.seats, classic=record.variant == "classic")

    def hide(self, rng: Random) -> Layout | None:
        return CLASSIC_LAYOUT if self.classic else super().hide(rng)

    def target(self, record: Record) -> str:
        return "" if self.classic else super().target(record)

    @property
    def subtitle(self) -> str:
        return tr("Classic layout") if self.classic else tr("Random waters")

    @property
    def variant(self) -> str:
        return "classic" if self.classic else ""

    def filing(self, played: Played) -> Filing:
        """Players come to know the classic layout by heart, so its scores are kept apart."""
        return replace(super().filing(played), category=self.variant or self.id)

    def ending(self, played: Played) -> Ending:
        ending = super().ending(played)
        if self.classic:
            anew = Hunt.new(classic=False, torpedoes=RANDOM_WATERS_TORPEDOES)
            place = 0 if played.outcome is Outcome.LOST else 1  # a loss has shown every ship
            ending.steps.insert(place, Step("random_waters", tr("Try random waters"), anew))
        return ending
