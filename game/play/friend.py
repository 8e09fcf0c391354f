"""An opponent on another computer."""

from dataclasses import replace
from typing import Any

from game.net.address import Address, NetworkError
from game.net.by_code import CodeLink
from game.net.invitation import invitation
from game.net.link import Link
from game.net.match import Match
from game.net.peer import Peer
from game.net.sockets import SocketLink
from game.play.opponents import Contact, Opponent
from game.rules import Game
from game.rules.moves import Move, Resignation, Stop, Strike, Volley
from game.rules.names import MAX_NAME
from game.rules.record import Record, Seat
from game.store import Saved
from game.words.language import tr
from game.words.phrases import player_name
from game.words.signals import SIGNALS


class Friend(Opponent):
    """The session's game is the match's own."""

    def __init__(self, link: Link) -> None:
        assert link.peer.match
        self.link, self.match = link, link.peer.match
        self.has_signals = link.peer.by_code
        self._closed = False
        ours, theirs = link.peer.name, self.match.handshake.their_name
        if theirs == ours:
            # This name is saved, so it stays English.
            role = "guest" if self.match.handshake.hosting else "host"
            theirs = f"{theirs[: MAX_NAME - 8].strip()} ({role})"
        self.seats = Seat(ours), Seat(theirs, remote=True)

    @classmethod
    def resume(cls, saved: Saved) -> "Friend":
        """Raises NetworkError."""
        peer = Peer(saved.record.seats[0].name, match=restore_match(saved))
        return cls(link_to(peer, saved.slot.private))

    def deploy(self, record: Record) -> Record:
        match = self.match
        if commander := match.rules.force(1).commander:
            record = replace(record, rules=record.rules.with_force(1, commander=commander))
        if match.audit:
            record = record.placing(1, match.audit.layout, match.audit.defences)
        return replace(record, first=match.first)

    def begin(self, record: Record) -> Game | None:
        if not self.match.layout and (layout := record.layouts[0]):
            self.match.place(layout, record.rules.force(0).commander, record.defences[0])
        return self.match.game

    def play(self, game: Game, move: Move) -> None:
        if isinstance(move, Stop):  # which is no part of the protocol
            self.close()
            game.play(move)
        else:
            assert isinstance(move, Volley | Strike | Resignation)  # a friend has no guns
            self.match.play(move)

    def poll(self, game: Game | None) -> None:
        if not self._closed:
            self.link.read()

    def keep(self, private: dict[str, Any], over: bool) -> None:
        private.clear()
        private["counts"] = bool(self.match.game)
        if not (over and self.contact.settled):
            private |= {"match": self.match.saved(), **self.link.saved()}

    def send(self) -> None:
        """A rematch speaks once its own session has saved."""
        if not self._closed and self.link.peer.match is self.match:
            self.link.write()

    def agrees_to_another(self) -> bool:
        self.link.peer.ask_rematch()
        return False

    def rematch(self) -> "Friend | None":
        """Once both have asked for one. It takes over the link."""
        if self._closed or self.link.peer.match is self.match:
            return None
        self._closed = True
        return Friend(self.link)

    def signal(self, name: str) -> None:
        self.link.peer.send_signal(name)

    def take_signal(self) -> str:
        signal, name = self.link.peer.take_signal(), player_name(self.seats[1])
        return signal and tr("{name}: “{words}”", name=name, words=tr(SIGNALS[signal]))

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self.link.close()

    @property
    def contact(self) -> Contact:
        match, peer, audit = self.match, self.link.peer, self.match.audit
        unproven = tr("Checking the answers…") if peer.seated else tr("No layout was revealed.")
        return Contact(
            connected=peer.seated is not None,
            answering=match.in_flight is not None,
            settled=match.settled or self._closed,
            cheated=bool(audit and not audit.layout),
            progress=len(match.log),
            refusal=peer.problem if peer.refused else "",
            status=self._status(),
            verdict=audit.words if audit else unproven,
        )

    def _status(self) -> str:
        match, peer, name = self.match, self.link.peer, player_name(self.seats[1])
        if peer.seated:
            if match.wants_rematch(0):
                return tr("Waiting for {name} to accept a rematch.", name=name)
            return tr("{name} wants a rematch.", name=name) if match.wants_rematch(1) else ""
        if self._closed or (match.game and match.game.over):
            return tr("{name} has left.", name=name)
        waiting = tr("Waiting for {name}.", name=name)
        return peer.problem if peer.refused else f"{peer.problem} {waiting}".strip()


def restore_match(saved: Saved) -> Match:
    """Raises NetworkError."""
    try:
        return Match.restore(saved.slot.private["match"], saved.record.rules.without_commanders())
    except (KeyError, TypeError, ValueError):
        raise NetworkError(tr("That saved game cannot be opened.")) from None


def link_to(peer: Peer, saved: dict[str, Any]) -> Link:
    """The inverse of `Link.saved`. Raises NetworkError."""
    if "server" in saved:
        return CodeLink(peer, invitation(server=str(saved["server"])))
    try:
        address = Address(*saved["address"])
    except (KeyError, TypeError):
        raise NetworkError(tr("That saved game cannot be opened.")) from None
    return SocketLink(peer, address)
