"""Two fleets and turns in between: against the computer, across a table, or over a network."""

from dataclasses import replace
from random import Random
from typing import Any, Self

from game.play.mode import Ending, Kind, Listing, Played, Step
from game.rules import random_layout
from game.rules.game import Outcome
from game.rules.record import LEVELS, Record, Seat, computer
from game.store import Filing, Store, history
from game.store.history import SavedGame
from game.store.schema import guest
from game.words import handicaps, phrases
from game.words.language import tr, tr_count, tr_later
from game.words.notation import LETTER_NUMBER


class Duel(Kind):
    id, title = "duel", tr_later("Duel")
    notation = LETTER_NUMBER
    hints = True

    @property
    def subtitle(self) -> str:
        return phrases.rules_and_sea(self.rules)

    def briefing(self, played: Played) -> str:
        if played.studied:
            return tr("The admiral has studied your habits.")
        shots = self.rules.shots
        if self.seats[played.record.first].here:
            if self.rules.salvo:
                return tr("Open fire: mark a cell for each ship, and Fire.")
            if shots > 1:
                return tr_count(
                    "Open fire: mark {count} cell, and Fire.",
                    "Open fire: mark {count} cells, and Fire.",
                    shots,
                )
            return tr("Open fire: choose a cell.")
        name = phrases.called(self.seats, played.record.first, 12)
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
            steps.insert(0, Step("next", label, replace(self, seats=(Seat(), stronger), first=0)))
        return replace(super().ending(played), steps=steps)


class _BetweenPeople(Duel):
    hints = False

    @classmethod
    def listing(cls, game: SavedGame) -> Listing:
        names = [phrases.player_name(Seat(name)) for name in game.names.splitlines()]
        if len(names) != 2 or game.winner is None or game.state == "open":
            return super().listing(game)._replace(rival=", ".join(names))
        winner, loser = names[game.winner], names[1 - game.winner]
        result = tr("{winner} beat {loser}", winner=winner, loser=loser)
        return super().listing(game)._replace(rival=result)

    def _players(self, store: Store) -> tuple[str, ...]:
        return self.players or (store.id, guest(self.seats[1].name))

    def filing(self, played: Played) -> Filing:
        return replace(super().filing(played), players="\n".join(self._players(played.store)))

    def ending(self, played: Played) -> Ending:
        wins = list(history.head_to_head(played.store, *self._players(played.store)))
        if played.slot.state == "open" and played.outcome in (Outcome.WON, Outcome.LOST):
            wins[played.outcome is Outcome.LOST] += 1  # it is filed once it has been checked
        return replace(super().ending(played), tally=tuple(wins))


class Hotseat(_BetweenPeople):
    id, title = "hotseat", tr_later("Hotseat")
    needs_window = True  # the terminal cannot hide one person's fleet from another

    @classmethod
    def restore(cls, record: Record, private: dict[str, Any]) -> Self:
        return replace(super().restore(record, private), players=tuple(private.get("players", ())))

    def filing(self, played: Played) -> Filing:
        """As the seat of the store's owner. A game between others is only kept for them."""
        filing, players = super().filing(played), self._players(played.store)
        if played.store.id not in players:
            return replace(filing, state="ended" if played.outcome else "open", counts=False)
        seat = players.index(played.store.id)
        side, state = played.game.sides[seat], filing.state
        if filing.winner is not None:
            state = "won" if filing.winner == seat else "lost"
        return replace(
            filing, seat=seat, state=state, shots=side.shots, hits=side.hits, score=side.score
        )

    @property
    def story(self) -> str:
        if not (help := self.rules.handicap):
            return ""
        return handicaps.summary(help.sort, phrases.player_name(self.seats[help.player]))

    def hide(self, rng: Random) -> None:
        random_layout(self.rules, rng)  # refuse a fleet that cannot fit before anyone starts on it

    def ending(self, played: Played) -> Ending:
        """Somebody always wins, and the result is theirs."""
        winner = played.game.winner or 0
        name = phrases.player_name(self.seats[winner])
        said = phrases.resignation(played.record), tr("{name} wins!", name=name)
        return replace(
            super().ending(played),
            outcome=Outcome.WON,
            score=played.game.sides[winner].score,
            headline=tr("{name} wins", name=phrases.called(self.seats, winner, 12)),
            summary=" ".join(filter(None, said)),
        )


class Network(_BetweenPeople):
    id, title = "network", tr_later("Network")

    def may_restart(self, counts: bool) -> bool:
        return False
