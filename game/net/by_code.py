"""Carries a peer's bytes through a mailbox server, as `sockets` does over TCP.

With no pings, a side cannot tell that the other has been killed. So during a game each also waits
where the other would come back: the host for a call, and the guest for a bell that asks it to call.
"""

import time
from typing import Any

from game.net.invitation import PUBLIC_SERVER, Invitation
from game.net.link import Directions, Link
from game.net.messages import plain
from game.net.peer import Connection, Peer
from game.net.rendezvous import Rendezvous
from game.net.wormholes import Failure, Hole
from game.words.language import tr

_SERVER_SECONDS = 20
_HOST_SECONDS = 10  # for the host to answer a guest
_GUEST_SECONDS = 10 * 60
_SETTLE_SECONDS = 0.3  # for the server to free a code that has just been used
_LEAVING = b""


class CodeLink(Link):
    def __init__(self, peer: Peer, address: Invitation) -> None:
        peer.by_code = True
        self.peer, self.address = peer, address
        self._first = None if peer.match else Hole(address.server, address.code)
        self._opened_at = self._unheard_at = time.monotonic()
        self._line: tuple[Hole, Connection] | None = None
        self._waits: dict[str, Rendezvous] = {}

    @property
    def code(self) -> str:
        """'' until the server has given a host one."""
        given = self._first.code if self._first else ""
        return self.address.code or (given and plain(given))

    def saved(self) -> dict[str, Any]:
        return {"server": self.address.server}

    def directions(self) -> Directions:
        code, server = self.code, self._about_the_server()
        if not self.peer.hosting:
            lines = [server, f"Calling {code}"]
            return Directions(tr("Joining"), tr("Calling this code:"), [code], server, lines)
        lead = tr("Your friend types this code under Join a game:")
        lines = [server, f"Give your friend the code {code}"] if code else []
        return Directions(
            tr("Inviting"), lead, [code] if code else [], server, lines, copyable=True
        )

    def _about_the_server(self) -> str:
        """Whose server is used, and whatever it has to say."""
        host, says = self.address.host, self._first.detail if self._first else ""
        words = tr("Moves go encrypted through the server {host}.", host=host)
        if self.address.server == PUBLIC_SERVER:
            words = tr("Moves go encrypted through {host}, a free public server.", host=host)
        return f"{words} {_quoted(says)}".strip()

    def read(self) -> None:
        now, peer = time.monotonic(), self.peer
        if self._first:
            self._meet(self._first, now)
        elif peer.match:
            self._meet_again(peer.match.handshake.token, now)
        elif not self._line:
            peer.problem = peer.problem or tr("The connection was lost.")
        if self._line:
            hole, connection = self._line
            fault = hole.fault  # first, so that nothing heard before it is left behind
            while hole.inbox and hole.inbox[0] != _LEAVING:
                peer.hear(connection, hole.inbox.popleft(), now)
            if fault or (hole.inbox and hole.inbox[0] == _LEAVING):
                self._hang_up()

    def write(self) -> None:
        self.peer.speak(time.monotonic())
        if self._line:
            hole, connection = self._line
            if connection.outbox:
                hole.send(bytes(connection.outbox))
                connection.outbox.clear()
            if connection.ended:
                self._hang_up()

    def close(self) -> None:
        self._hang_up()
        for each in filter(None, [self._first, *self._waits.values()]):
            each.close()
        self._first, self._waits, self.peer.refused = None, {}, True

    def _take(self, hole: Hole, now: float) -> None:
        self._hang_up()
        self._line = hole, self.peer.opened(now)

    def _hang_up(self) -> None:
        if self._line:
            (hole, connection), self._line = self._line, None
            self.peer.closed(connection)
            hole.send(_LEAVING)
            hole.close()

    def _meet(self, hole: Hole, now: float) -> None:
        if not hole.online:
            self._unheard_at = now
        hosting, lonely = self.peer.hosting, now - self._unheard_at
        if hole.paired:
            self._first = None
            self._take(hole, now)
        elif hole.fault or self._unheard_at - self._opened_at > _SERVER_SECONDS:
            self.peer.problem = self._explain(hole)
        elif hosting and lonely > _GUEST_SECONDS:
            self.peer.problem = tr("Nobody came, so the code has lapsed. Invite again for another.")
        elif not hosting and lonely > _HOST_SECONDS:
            self.peer.problem = _nobody_there()

    def _meet_again(self, secret: str, now: float) -> None:
        peer = self.peer
        wanted = {
            "call": peer.hosting or not self._line,
            "bell": not peer.seated if peer.hosting else bool(peer.seated),
        }
        for purpose, waiting in wanted.items():
            if not (wait := self._waits.get(purpose)):
                if waiting and not peer.refused:
                    start = now + _SETTLE_SECONDS
                    self._waits[purpose] = Rendezvous(
                        self.address.server, f"{secret}:{purpose}", start
                    )
            elif not waiting or peer.refused:
                self._waits.pop(purpose).close()
            elif hole := wait.poll(now):
                del self._waits[purpose]
                self._answer(purpose, hole, now)
            elif wait.failed and not peer.seated:
                peer.problem = self._explain(wait.failed)
                peer.refused = wait.failed.fault in (Failure.REFUSED, Failure.NO_LIBRARY)

    def _answer(self, purpose: str, hole: Hole, now: float) -> None:
        if purpose == "call":
            self._take(hole, now)
            return
        hole.close()
        if not self.peer.hosting:
            self._hang_up()

    def _explain(self, hole: Hole) -> str:
        host = self.address.host
        if hole.fault is Failure.WRONG_CODE and self.peer.hosting:
            return tr("Someone gave the code wrongly, so it is spent. Invite again for another.")
        if hole.fault is Failure.WRONG_CODE:
            return tr("That code is mistyped. A code has one try, so ask your friend for another.")
        if hole.fault is Failure.CROWDED:
            return _nobody_there()
        if hole.fault is Failure.NO_LIBRARY:
            return tr("Play by code cannot start ({cause}).", cause=hole.detail)
        if hole.fault is Failure.REFUSED:
            words = tr("The server {host} turned the game away.", host=host)
            return f"{words} {_quoted(hole.detail)}"
        return tr("The server {host} cannot be reached.", host=host)


def _nobody_there() -> str:
    return tr("Nobody is waiting with that code. It may be mistyped, or already used.")


def _quoted(words: str) -> str:
    return tr("It says: “{words}”", words=plain(" ".join(words.split()), 160)) if words else ""
