"""A session whose other seat is on another computer."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.files.store import Slot, Store
from game.files.store.history import History
from game.net.address import Address, NetworkError
from game.net.match import Match
from game.net.peer import Peer, host
from game.net.sockets import Link
from game.net.terms import rules_of
from game.play import career
from game.play.session import Session, Setup
from game.rules.board import Cell
from game.rules.game import Outcome
from game.rules.modes import Mode
from game.rules.names import MAX_NAME
from game.rules.record import Record
from game.rules.seats import Seat
from game.rules.ships import Layout
from game.rules.shuffle import random_layout

_GAMES_SEARCHED = 20


class Unfinished(NamedTuple):
    """A saved game whose other player may still be there."""

    match: Match
    address: Address
    slot: Slot

    @classmethod
    def of(cls, slot: Slot) -> "Unfinished":
        """Raises NetworkError."""
        try:
            return cls(
                Match.restore(slot.private["match"]), Address(*slot.private["address"]), slot
            )
        except (KeyError, TypeError, ValueError):
            raise NetworkError("That saved game cannot be opened.") from None


def _unfinished(store: Store, name: str, hosting: bool) -> Iterator[Unfinished]:
    """This player's, latest first."""
    for entry in History(store, "Network").recent(_GAMES_SEARCHED):
        if entry.state == "open" and (saved := store.load(entry.id)):
            with suppress(NetworkError):
                game = Unfinished.of(saved[1])
                if (saved[0].seats[0].name, game.match.handshake.hosting) == (name, hosting):
                    yield game


class Lobby:
    """The wait for a guest, or for a host's answer.

    Two players who host and join just as they did for a game still unfinished are back in it.
    """

    def __init__(self, peer: Peer, address: Address, earlier: Unfinished | None = None) -> None:
        self.link = Link(peer, address)
        self.earlier = earlier

    @classmethod
    def host(cls, name: str, mode: Mode, address: Address, store: Store) -> "Lobby":
        """Raises NetworkError if it cannot listen, and NoLayout before anyone calls in vain."""
        random_layout(mode, Random())
        for game in _unfinished(store, name, hosting=True):
            if game.match.handshake.rules == rules_of(mode) and address.port in (
                0,
                game.address.port,
            ):
                with suppress(NetworkError):  # if its port is taken, any other may do
                    at = Address(address.host, game.address.port)
                    return cls(host(name, mode, game.match), at, game)
        return cls(host(name, mode), address)

    @classmethod
    def join(cls, name: str, address: Address, store: Store) -> "Lobby":
        for game in _unfinished(store, name, hosting=False):
            if game.address == address:
                return cls(Peer(name, earlier=game.match), address, game)
        return cls(Peer(name), address)

    @property
    def advice(self) -> str:
        if not (self.earlier and self.link.peer.hosting):
            return ""
        name = self.earlier.match.handshake.their_name
        return f"If {name} comes back, your unfinished game goes on. Anyone else starts a new one."

    def poll(self, rng: Random, store: Store) -> "NetworkSession | None":
        """The game, once the two have met. Raises NetworkError if the call has failed."""
        link, peer = self.link, self.link.peer
        link.read()
        if peer.match:
            slot = self.earlier.slot if self.earlier and peer.match is peer.earlier else None
            return NetworkSession(link, rng, store, slot)
        link.write()
        if peer.refused and self.earlier:  # the host has moved on, so call as a newcomer
            link.close()
            self.link, self.earlier = Link(Peer(peer.name), link.address), None
        elif peer.problem:
            link.close()
            raise NetworkError(peer.problem)
        return None


class NetworkSession(Session):
    """The match owns the game. This class saves it, and always before anything is sent."""

    def __init__(self, link: Link, rng: Random, store: Store, slot: Slot | None = None) -> None:
        assert link.peer.match
        self.link = link
        self.match = match = link.peer.match
        ours, theirs = link.peer.name, match.handshake.their_name
        if theirs == ours:  # both may have kept the default
            role = "guest" if match.handshake.hosting else "host"
            theirs = f"{theirs[: MAX_NAME - 8].strip()} ({role})"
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
        match, address, _ = Unfinished.of(slot)
        return cls(Link(Peer(record.seats[0].name, match=match), address), rng, store, slot)

    def poll(self) -> None:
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
        self.poll()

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
            self.poll()

    def resign(self) -> None:
        self.match.resign()
        self.poll()

    def stop(self) -> None:
        """Give up on a player who has gone: nobody wins."""
        self.game = self.game or self.record.opening()
        self.game.stop()
        self._hang_up()

    @property
    def outcome(self) -> Outcome | None:
        """A loss to a proven cheat is no loss."""
        cheated = self.match.audit and not self.match.audit.layout
        return Outcome.STOPPED if cheated and super().outcome is Outcome.LOST else super().outcome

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
        record = self.record
        summary = career.summarise(record, self.game or record.opening(), bool(self.match.game))
        if not (self.match.settled or self._closed):
            summary = replace(summary, state="open")  # a layout has still to cross
        elif self.outcome is Outcome.STOPPED:
            summary = replace(summary, state="ended")
        secrets = {"match": self.match.saved(), "address": self.link.address}
        self.slot.private = {"counts": True} | (secrets if summary.state == "open" else {})
        self.store.save(self.slot, record, summary)

    def close(self) -> None:
        if not self._closed:
            self.poll()
            self._hang_up()

    def _hang_up(self) -> None:
        self._closed = True
        self.link.close()
        self.save()
