"""Duel: two fleets, and turns in between."""

from dataclasses import replace

from game.play.ending import Ending, Step
from game.play.mode import Briefing, Mode, Played
from game.rules.game import Outcome
from game.rules.record import LEVELS, Seat, computer
from game.words import phrases
from game.words.language import tr, tr_count, tr_later
from game.words.notation import LETTER_NUMBER


class Duel(Mode):
    title = tr_later("Duel")
    notation = LETTER_NUMBER
    hints = True

    def briefing(self, played: Played | None = None) -> Briefing:
        opening = self._opening(played.record.first if played else 0)
        return Briefing(phrases.rules_and_sea(self.rules), opening)

    def _opening(self, first: int) -> str:
        shots = self.rules.shots
        if self.seats[first].here:
            if self.rules.salvo:
                return tr("Open fire: mark a cell for each ship, and Fire.")
            if shots > 1:
                return tr_count(
                    "Open fire: mark {count} cell, and Fire.",
                    "Open fire: mark {count} cells, and Fire.",
                    shots,
                )
            return tr("Open fire: choose a cell.")
        name = phrases.called(self.seats, first, 12)
        if self.rules.salvo:
            return tr("{name} starts. Then mark a cell for each ship, and Fire.", name=name)
        if shots > 1:
            return tr_count(
                "{name} starts. Then mark {count} cell, and Fire.",
                "{name} starts. Then mark {count} cells, and Fire.",
                shots,
                name=name,
            )
        return tr("{name} starts. Then choose a cell to fire at.", name=name)

    def ending(self, played: Played) -> Ending:
        """A win over the computer offers the next level."""
        steps, level = [Step("again", tr("Rematch"))], self.seats[-1].level
        if played.outcome is Outcome.WON and level and level != LEVELS[-1]:
            stronger = computer(LEVELS[LEVELS.index(level) + 1])
            label = tr("Next: {name}", name=phrases.player_name(stronger))
            rules, seats = self.rules.without_commanders(), (Seat(), stronger)
            sequel = replace(self.setup, rules=rules, seats=seats, first=0)
            steps.insert(0, Step("next", label, sequel))
        return replace(super().ending(played), steps=steps)
