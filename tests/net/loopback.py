"""Sessions joined by real sockets, all in this process."""

import socket
from contextlib import contextmanager
from random import Random

from game.modes.lobby import Lobby
from game.net.address import Address
from game.net.by_code import CodeLink
from game.net.sockets import SocketLink
from game.store import Store
from tests.desktop import wait_for
from tests.helpers import fire
from tests.net.table import targets

ANY_PORT = Address("127.0.0.1", 0)


@contextmanager
def held_port():
    """A port that nobody else can take, and at which nobody listens."""
    with socket.socket() as holder:
        holder.bind(ANY_PORT)
        yield Address(*holder.getsockname())


def lobby_at(peer, address):
    """`address` may be an invitation."""
    return Lobby((SocketLink if isinstance(address, Address) else CodeLink)(peer, address))


class Visitor:
    """A player with no screen, who has a store of their own and does one thing at each `step`."""

    def __init__(self, peer, address, folder):
        self.lobby = lobby_at(peer, address)
        self.store = Store(folder / f"{peer.name}-{peer.hosting}.db")
        self.session = None
        self.places = self.fires = True

    def step(self):
        session = self.session
        if not session:
            self.lobby.link.peer.admits_anyone = True
            self.session = self.lobby.poll(Random(self.lobby.link.peer.name), self.store)
            return
        session.poll()
        if sequel := session.rematch():
            self.session = sequel
        elif self.places and session.placer is not None:
            session.place(session.shuffle())
        elif self.fires and session.game and not (session.waiting or session.over):
            fire(session, *targets(session.game))

    def leave(self):
        self.session.close() if self.session else self.lobby.link.close()


def run(condition, *steps):
    """Take turns at `steps` until something is so."""

    def turn():
        for step in steps:
            step()
        return condition()

    return wait_for(turn, pause=0)
