"""A duel between two people: across a table, or over a network."""

from dataclasses import replace

from game.modes.duel import Duel
from game.play.ending import Ending, Step
from game.play.mode import Briefing, Listing, Played
from game.rules import Rules, handicaps
from game.rules.game import Outcome
from game.rules.record import Seat
from game.store import Filing, Store, history
from game.store.history import SavedGame
from game.store.schema import guest
from game.words import phrases
from game.words.language import tr, tr_later


class _BetweenPeople(Duel):
    hints = False

    def briefing(self, played: Played | None = None) -> Briefing:
        return super().briefing(played)._replace(story=phrases.handicap(self.rules, self.seats))

    def evener(self, played: Played) -> Rules | None:
        winner = played.game.winner
        decided = winner is not None and played.outcome is not Outcome.STOPPED
        return handicaps.evener(self.rules, winner or 0) if decided else None

    def _players(self, store: Store) -> tuple[str, ...]:
        return self.setup.players or (store.id, guest(self.seats[1].name))

    def filing(self, played: Played) -> Filing:
        """As the seat of the store's owner. A game between others is only kept for them."""
        players = self._players(played.store)
        filing = replace(super().filing(played), players="\n".join(players))
        if played.store.id not in players:
            return replace(filing, state="ended" if played.outcome else "open", counts=False)
        seat = players.index(played.store.id)
        side, state = played.game.sides[seat], filing.state
        if filing.winner is not None:
            state = "won" if filing.winner == seat else "lost"
        return replace(
            filing, seat=seat, state=state, shots=side.shots, hits=side.hits, score=side.score
        )

    @classmethod
    def listing(cls, game: SavedGame) -> Listing:
        names = [phrases.player_name(Seat(name)) for name in game.names.splitlines()]
        if len(names) != 2 or game.winner is None or game.state == "open":
            return super().listing(game)._replace(rival=", ".join(names))
        winner, loser = names[game.winner], names[1 - game.winner]
        result = tr("{winner} beat {loser}", winner=winner, loser=loser)
        return super().listing(game)._replace(rival=result)

    def ending(self, played: Played) -> Ending:
        wins = list(history.head_to_head(played.store, *self._players(played.store)))
        winner = self.filing(played).winner
        if played.slot.state == "open" and winner is not None:
            wins[winner] += 1  # it is filed once it has been checked
        ending = replace(super().ending(played), tally=tuple(wins))
        if self.evener(played) and (help := handicaps.handicap_in(self.rules)):
            less = help.helped == played.game.winner
            label = tr("Rematch, less help") if less else tr("Rematch, more help")
            ending.steps.append(Step("evener", label))
        return ending


class Hotseat(_BetweenPeople):
    title = tr_later("Hotseat")
    needs_window = True  # the terminal cannot hide one person's fleet from another
    known_layout = True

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
    title = tr_later("Two players")
