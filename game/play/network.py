"""A session whose other seat is on another computer."""

from dataclasses import replace
from random import Random

from game.files.store import Slot, Store
from game.net.address import Address, NetworkError
from game.net.match import Match
from game.net.peer import Peer, host
from game.net.sockets import Link
from game.play import career
from game.play.session import Session, Setup
from game.rules.board import Cell
from game.rules.modes import Mode
from game.rules.record import Record
from game.rules.seats import Seat
from game.rules.ships import Layout
from game.rules.shuffle import random_layout


class Lobby:
    """The wait for a guest, or for a host's answer."""

    def __init__(self, peer: Peer, address: Address) -> None:
        self.link = Link(peer, address)

    @classmethod
    def host(cls, name: str, mode: Mode, address: Address) -> "Lobby":
        """Raises NetworkError if it cannot listen, and NoLayout before anyone calls in vain."""
        random_layout(mode, Random())
        return cls(host(name, mode), address)

    @classmethod
    def join(cls, name: str, address: Address) -> "Lobby":
        return cls(Peer(name), address)

    def poll(self, rng: Random, store: Store) -> "NetworkSession | None":
        """The game, once the two have met. Raises NetworkError if the call has failed."""
        self.link.read()
        if self.link.peer.match:
            return NetworkSession(self.link, rng, store)
        self.link.write()
        if self.link.peer.problem:
            self.link.close()
            raise NetworkError(self.link.peer.problem)
        return None


class NetworkSession(Session):
    """The match owns the game. This class saves it, and always before anything is sent."""

    def __init__(self, link: Link, rng: Random, store: Store, slot: Slot | None = None) -> None:
        assert link.peer.match
        self.link = link
        self.match = match = link.peer.match
        ours, theirs = link.peer.name, match.pact.their_name
        if theirs == ours:  # both may have kept the default
            theirs = "Your guest" if match.pact.hosting else "Your host"
        seats = Seat(ours), Seat(theirs, remote=True)
        record = Record(match.mode, seats, 0, (None, None))
        slot = slot or Slot(private={"counts": True})
        super().__init__(Setup(match.mode, seats), rng, store, (record, slot))
        self._saved_at = -1
        self._closed = False
        self._sync()

    @classmethod
    def resume(cls, record: Record, slot: Slot, rng: Random, store: Store) -> "NetworkSession":
        """Listen, or call, at the same address as before. Raises NetworkError."""
        try:
            match, address = Match.restore(slot.private["match"]), Address(*slot.private["address"])
        except (KeyError, TypeError, ValueError):
            raise NetworkError("That saved game cannot be opened.") from None
        return cls(Link(Peer(record.seats[0].name, match=match), address), rng, store, slot)

    def attend(self) -> None:
        if not self._closed:
            self.link.read()
            self._sync()
            if self.link.peer.match is self.match:  # a rematch speaks once it has been saved
                self.link.write()

    def _sync(self) -> None:
        self.game = self.match.game
        if self._saved_at != len(self.match.log):
            self._saved_at = len(self.match.log)
            self.save()
        self._news += self.match.news
        self.match.news.clear()

    @property
    def placer(self) -> int | None:
        return None if self.match.layout else 0

    def place(self, layout: Layout) -> None:
        self.match.place(layout)
        self.attend()

    @property
    def waiting(self) -> bool:
        return super().waiting or bool(self.match.in_flight and not self.over)

    def fire(self, *cells: Cell) -> None:
        assert self.game
        # Targets may have been chosen before the last answer, or a resignation, came in.
        if free := [shot for cell in cells if (shot := self.game.free_shot(0, cell))]:
            self.announce(free[:1])
        elif not self.over:
            self.match.fire(*cells)
            self.attend()

    def resign(self) -> None:
        self.match.resign()
        self.attend()

    def stop(self) -> None:
        """Give up on a player who has gone: nobody wins."""
        self.game = self.game or self.record.opening()
        self.game.stop()
        self._hang_up()

    @property
    def connected(self) -> bool:
        return self.link.peer.seated is not None

    @property
    def refusal(self) -> str:
        return self.link.peer.problem if self.link.peer.refused else ""

    @property
    def settled(self) -> bool:
        return self.match.settled

    @property
    def status(self) -> str:
        name = self.seats[1].name
        if self.connected:
            if self.match.wants_rematch(0):
                return f"Waiting for {name} to accept a rematch."
            return f"{name} wants a rematch." if self.match.wants_rematch(1) else ""
        if self.over:
            return f"{name} has left."
        return self.refusal or f"{self.link.peer.problem} Waiting for {name}.".strip()

    @property
    def verdict(self) -> str:
        if self.match.audit:
            return self.match.audit.words
        return "Checking the answers…" if self.connected else "No layout was revealed."

    def ask_again(self) -> None:
        self.link.peer.ask_rematch()

    def sequel(self) -> "NetworkSession | None":
        """It takes over the link."""
        if self.link.peer.match is self.match:
            return None
        self._closed = True
        return NetworkSession(self.link, self.rng, self.store)

    @property
    def record(self) -> Record:
        theirs = self.match.audit.layout if self.match.audit else None
        moves = tuple(self.game.moves) if self.game else ()
        return Record(self.mode, self.seats, self.match.first, (self.match.layout, theirs), moves)

    def save(self) -> None:
        record, audit = self.record, self.match.audit
        summary = career.summarise(record, self.game or record.opening(), bool(self.match.game))
        if not (self.match.settled or self._closed):
            summary = replace(summary, state="open")  # a layout has still to cross
        elif audit and not audit.layout and summary.state == "lost":
            summary = replace(summary, state="ended")  # a loss to a cheat is no loss
        secrets = {"match": self.match.saved(), "address": self.link.address}
        self.slot.private = {"counts": True} | (secrets if summary.state == "open" else {})
        self.store.save(self.slot, record, summary)

    def close(self) -> None:
        if not self._closed:
            self.attend()
            self._hang_up()

    def _hang_up(self) -> None:
        self._closed = True
        self.link.close()
        self.save()
