"""Carries a peer's bytes over TCP. Nothing here ever blocks its caller."""

import errno
import ipaddress
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from game.net.address import Address, NetworkError
from game.net.channel import Channel
from game.net.link import Link, Route
from game.net.peer import Connection, Peer
from game.words.language import tr, tr_later

HAS_SOCKETS = sys.platform != "emscripten"
_CONNECT_SECONDS = 6
_REDIAL_SECONDS = 1
_READ_BYTES = 32 * 1024  # for each connection in each poll, so a flood cannot stall a frame
_CANNOT_HOST = {
    errno.EADDRINUSE: tr_later("Cannot host at {address}: port {port} is already in use."),
    errno.EACCES: tr_later("Cannot host at {address}: port {port} is not allowed."),
    None: tr_later("Cannot host at {address}: that is not an address of this computer."),
}


class SocketLink(Link):
    """A host listens at `address`, and a guest calls it."""

    def __init__(self, peer: Peer, address: Address) -> None:
        self.peer, self.address, self.route = peer, address, Route(str(address))
        self._sockets: dict[Connection, socket.socket] = {}
        self._listener: socket.socket | None = None
        self._call: SimpleQueue[socket.socket | Exception] | None = None
        self._next_try = 0.0

    @property
    def channel(self) -> Channel:
        return self.peer.channel

    @property
    def open(self) -> bool:
        return self.peer.seated is not None

    @property
    def problem(self) -> str:
        return self.peer.problem

    def listen(self) -> None:
        """Raises NetworkError."""
        self._listener = listening_at(self.address)
        self.address = Address(self.address.host, self._listener.getsockname()[1])
        self.route, self.peer.problem = Route(str(self.address)), ""

    def read(self) -> None:
        now = time.monotonic()
        if not HAS_SOCKETS:  # the game came in an imported profile
            self.peer.refused = True
            self.peer.problem = tr("A direct game can go on only in the desktop game.")
        if new := self._accept(now) if self.peer.hosting else self._dial(now):
            new.setblocking(False)
            with suppress(OSError):
                new.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._sockets[self.peer.opened(now)] = new
        for connection, sock in self._sockets.items():
            try:
                data = sock.recv(_READ_BYTES)
            except BlockingIOError:
                continue
            except OSError:
                data = b""
            if data:
                self.peer.hear(connection, data, now)
            else:
                self.peer.closed(connection)

    def write(self, keep_route: Callable[[], None], hurry: bool = False) -> None:
        self.peer.speak(time.monotonic())
        for connection, sock in list(self._sockets.items()):
            try:
                if connection.outbox:
                    del connection.outbox[: sock.send(connection.outbox)]
            except BlockingIOError:
                pass
            except OSError:
                self.peer.closed(connection)
            if connection.ended:
                self._sockets.pop(connection).close()

    def close(self) -> None:
        for connection in self._sockets:
            self.peer.closed(connection)
        for sock in filter(None, [self._listener, *self._sockets.values()]):
            sock.close()
        self._listener, self._call, self._sockets, self.peer.refused = None, None, {}, True

    def _accept(self, now: float) -> socket.socket | None:
        if not (self._listener or self.peer.refused) and now >= self._next_try:
            self._next_try = now + _REDIAL_SECONDS
            try:
                self.listen()
            except NetworkError as reason:  # another copy of this game may be about to let go
                self.peer.problem = str(reason)
        with suppress(OSError):
            return self._listener.accept()[0] if self._listener else None
        return None

    def _dial(self, now: float) -> socket.socket | None:
        """A first call is made once. With a game to go on with, it keeps calling."""
        if self._call is None:
            again = self.channel.games and now >= self._next_try
            if not (self._sockets or self.peer.refused) and (again or not self._next_try):
                self._call = SimpleQueue()
                # Looking up a name can only block, so the call is made on a thread.
                Thread(target=_connect, args=(self.address, self._call), daemon=True).start()
            return None
        if self._call.empty():
            return None
        result, self._call, self._next_try = self._call.get(), None, now + _REDIAL_SECONDS
        if isinstance(result, Exception):
            if not self.peer.problem:  # how it dropped says more
                self.peer.problem = _failed_call(self.address, result)
            return None
        return result


def listening_at(address: Address) -> socket.socket:
    try:
        # Only numbers will do, since looking up a name could freeze the window.
        version = ipaddress.ip_address(address.host).version
        family = socket.AF_INET6 if version == 6 else socket.AF_INET
        listener = socket.create_server(address, family=family)
    except ValueError:
        sentence = tr("Cannot host at {address}: give the address in numbers.", address=address)
        raise NetworkError(sentence) from None
    except OSError as error:
        sentence = _CANNOT_HOST.get(error.errno, _CANNOT_HOST[None])
        raise NetworkError(tr(sentence, address=address, port=address.port)) from None
    listener.setblocking(False)
    return listener


def _connect(address: Address, result: SimpleQueue[socket.socket | Exception]) -> None:
    try:
        result.put(socket.create_connection(address, _CONNECT_SECONDS))
    except (OSError, UnicodeError) as error:
        result.put(error)


def _failed_call(address: Address, error: Exception) -> str:
    """Not for the calling thread, which could run while the main one is inside `english`."""
    if isinstance(error, ConnectionRefusedError):
        return tr("The connection was refused: nobody is hosting at {address}.", address=address)
    if isinstance(error, socket.gaierror | UnicodeError):
        return tr("No computer is known by the name {name}.", name=address.host)
    return tr(
        "There was no answer from {address}. Check the address and any firewall.", address=address
    )
