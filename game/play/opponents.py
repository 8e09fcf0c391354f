"""Whoever sits across from the player: another person, the computer, or someone elsewhere."""

from random import Random
from typing import Any

from game.modes import Kind, Network
from game.net import links
from game.net.address import NetworkError
from game.net.links import Link, Place
from game.net.match import Match
from game.play import past_games
from game.play.jobs import Job
from game.rules import Game, Rules
from game.rules.content.commanders import COMMANDERS, Orders
from game.rules.moves import Move, Resignation, Strike, Volley
from game.rules.names import MAX_NAME
from game.rules.record import Seat
from game.rules.ships import Layout
from game.store import Store
from game.words.language import tr
from game.words.phrases import player_name
from game.words.signals import SIGNALS


class Opponent:
    """This one is a person at the same screen, or nobody. A person acts through the front end."""

    def hide(self, rules: Rules) -> Layout | None:
        """Its fleet, if it places one by itself. Raises NoLayout."""
        return None

    def orders(self, rules: Rules, layout: Layout | None) -> Orders | None:
        """Its commander and defences, as far as they are known here."""
        return None

    def first_player(self, usual: int, layout: Layout, orders: Orders | None) -> int | None:
        """Told of the first player's fleet, it says who starts; None until it is ready."""
        return usual

    def relays(self, move: Move) -> bool:
        """True if it takes this move to be answered. The move then comes back through `poll`."""
        return False

    def poll(self, game: Game | None) -> list[Move]:
        """A few milliseconds of its work, and any moves that came of it."""
        return []


class Computer(Opponent):
    """Like anyone else, it knows its own layout and a chart of the other's."""

    def __init__(self, kind: Kind, level: str, rng: Random, store: Store) -> None:
        from game.ai.habits import Habits  # numpy is slow to load
        from game.ai.player import Player

        self._kind, self._level, self._player = kind, level, len(kind.seats) - 1
        self._rng = Random(kind.dice(rng).getrandbits(64))
        learns = kind.learns and kind.seats[-1].learns
        self.studied = past_games.layouts(store, kind) if learns else []
        self._searches = past_games.searches(store, kind) if learns else []
        habits = Habits(kind.rules.board, self.studied) if self.studied else None
        self._mind = Player(level, self._rng.getrandbits(64), habits)
        self._job: Job[Volley | Strike] | None = None

    def hide(self, rules: Rules) -> Layout:
        from game.ai.hiding import hidden_layout

        return hidden_layout(self._level, rules, self._rng, self._searches)

    def orders(self, rules: Rules, layout: Layout | None) -> Orders | None:
        from game.ai.hiding import hidden_orders

        assert layout
        commander = self._kind.commander(1) or self._rng.choice(list(COMMANDERS.values()))
        return hidden_orders(self._level, commander, rules, layout, self._rng)

    def poll(self, game: Game | None) -> list[Move]:
        from game.ai.spending import hand_of

        if not game or game.over or game.turn != self._player:
            return []
        if not self._job:
            single = game.shots_due == 1
            if single and (cell := self._kind.habitual_shot(game.chart(game.turn), self._rng)):
                return [Volley((cell,))]
            self._job = Job(self._mind.think(game.chart(game.turn), game.shots_due, hand_of(game)))
        if move := self._job.work():
            self._job = None
        return [move] if move else []


class Remote(Opponent):
    """On another computer. The link's match answers for both fleets, and the session follows."""

    def __init__(self, link: Link) -> None:
        assert link.peer.match
        self.link, self.match = link, link.peer.match
        self.closed = False
        self._saved_at = -1
        ours, theirs = link.peer.name, self.match.handshake.their_name
        if theirs == ours:
            # This name is saved, so it stays English.
            role = "guest" if self.match.handshake.hosting else "host"
            theirs = f"{theirs[: MAX_NAME - 8].strip()} ({role})"
        self.kind = Network(self.match.rules, (Seat(ours), Seat(theirs, remote=True)))

    def first_player(self, usual: int, layout: Layout, orders: Orders | None) -> int | None:
        if not self.match.layout:
            self.match.place(layout, orders)
        return self.match.first if self.match.game else None

    def orders(self, rules: Rules, layout: Layout | None) -> Orders | None:
        return (self.match.audit and self.match.audit.orders) or self.match.orders[1]

    def relays(self, move: Move) -> bool:
        if isinstance(move, Volley):
            self.match.fire(*move.cells)
        elif isinstance(move, Strike):
            self.match.strike(move)
        elif isinstance(move, Resignation):
            self.match.resign()
        return isinstance(move, Volley | Strike | Resignation)

    def poll(self, game: Game | None) -> list[Move]:
        if self.closed:
            return []
        self.link.read()
        if not self.match.game or (game and game.over):
            return []
        return self.match.game.moves[len(game.moves) if game else 0 :]

    # Saving and sending

    @property
    def unsaved(self) -> bool:
        return self._saved_at != len(self.match.log)

    def secrets(self) -> dict[str, Any]:
        """What a save must hold for the game to go on."""
        self._saved_at = len(self.match.log)
        return {"match": self.match.saved(), **links.saved(self.link.address)}

    def send(self) -> None:
        """Only what has been saved may be sent. A rematch speaks once its own session has."""
        if not self.closed and self.link.peer.match is self.match:
            self.link.write()

    def hang_up(self) -> None:
        if not self.closed:
            self.closed = True
            self.link.close()

    def rematch(self) -> "Remote | None":
        """Once both have asked for one. It takes over the link."""
        if self.closed or self.link.peer.match is self.match:
            return None
        self.closed = True
        return Remote(self.link)

    # Signals

    @property
    def has_signals(self) -> bool:
        return self.link.peer.by_code

    def signal(self, name: str) -> None:
        self.link.peer.send_signal(name)

    def take_signal(self) -> str:
        """What the other player has just signalled, in words."""
        name = self.link.peer.take_signal()
        return name and tr("{name}: “{words}”", name=self.name, words=tr(SIGNALS[name]))

    # How things stand

    @property
    def name(self) -> str:
        """As it is shown."""
        return player_name(self.kind.seats[1])

    @property
    def connected(self) -> bool:
        return self.link.peer.seated is not None

    @property
    def refusal(self) -> str:
        """Why the other side can never be reached again, if that is so."""
        return self.link.peer.problem if self.link.peer.refused else ""

    @property
    def layout(self) -> Layout | None:
        """Once it has been revealed, and found true."""
        return self.match.audit.layout if self.match.audit else None

    @property
    def cheated(self) -> bool:
        return bool(self.match.audit and not self.layout)

    @property
    def status(self) -> str:
        """Anything about the other side that the player should know now."""
        if self.connected:
            if self.match.wants_rematch(0):
                return tr("Waiting for {name} to accept a rematch.", name=self.name)
            if self.match.wants_rematch(1):
                return tr("{name} wants a rematch.", name=self.name)
            return ""
        waiting = tr("Waiting for {name}.", name=self.name)
        return self.refusal or f"{self.link.peer.problem} {waiting}".strip()

    @property
    def verdict(self) -> str:
        """At the end: whether the other side's answers were true."""
        if self.match.audit:
            return self.match.audit.words
        return tr("Checking the answers…") if self.connected else tr("No layout was revealed.")


def restore_match(private: dict[str, Any]) -> tuple[Match, Place]:
    """The inverse of `Remote.secrets`. Raises NetworkError."""
    try:
        return Match.restore(private["match"]), links.restore(private)
    except (KeyError, TypeError, ValueError):
        raise NetworkError(tr("That saved game cannot be opened.")) from None
