"""Two fleets and turns in between: against the computer, across a table, or over a network."""

from dataclasses import replace
from random import Random

from game.play.kinds.kind import Ending, Kind, Played, Step
from game.rules import random_layout
from game.rules.game import Outcome
from game.words import phrases
from game.words.notation import LETTER_NUMBER


class Duel(Kind):
    id, title = "duel", "Duel"
    notation = LETTER_NUMBER
    players_place = True
    hints = True

    @property
    def subtitle(self) -> str:
        return phrases.rule_set(self.rules)

    def briefing(self, played: Played) -> str:
        if played.studied:
            return "The admiral has studied your habits."
        salvo = self.rules.salvo
        how = "mark a cell for each ship, and Fire" if salvo else "click, or use the arrows"
        if self.seats[played.record.first].here:
            return f"Open fire: {how}."
        return f"{phrases.called(self.seats, played.record.first, 12)} starts. Then {how}."

    def ending(self, played: Played) -> Ending:
        return replace(super().ending(played), steps=[Step("again", "Rematch")])


class Hotseat(Duel):
    id, title = "hotseat", "Hotseat"
    hints = False
    needs_window = True  # the terminal cannot hide one person's fleet from another

    def hide(self, rng: Random) -> None:
        random_layout(self.rules, rng)  # refuse a fleet that cannot fit before anyone starts on it

    def ending(self, played: Played) -> Ending:
        """Somebody always wins, and the result is theirs."""
        winner = played.game.winner or 0
        said = phrases.resignation(played.record), f"{self.seats[winner].name} wins!"
        return replace(
            super().ending(played),
            outcome=Outcome.WON,
            score=played.game.sides[winner].score,
            headline=f"{phrases.called(self.seats, winner, 12)} wins",
            summary=" ".join(filter(None, said)),
        )


class Network(Duel):
    id, title = "network", "Network"
    hints = False

    def may_restart(self, counts: bool) -> bool:
        return False
