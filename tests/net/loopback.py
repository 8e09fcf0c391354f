"""Sessions joined by real sockets and relays, all in this process."""

import socket
from contextlib import contextmanager
from pathlib import Path
from random import Random

from game.modes.lobby import Lobby
from game.net.address import Address
from game.play.friends.watch import Watch
from game.store import Store, friends
from tests.desktop import wait_for
from tests.helpers import fire
from tests.net.table import small, targets

ANY_PORT = Address("127.0.0.1", 0)


@contextmanager
def held_port():
    """A port that nobody else can take, and at which nobody listens."""
    with socket.socket() as holder:
        holder.bind(ANY_PORT)
        yield Address(*holder.getsockname())


class Visitor:
    """A player with no screen, who has a store of their own and does one thing at each `step`."""

    def __init__(self, name, store=None):
        self.name, self.store = name, store or Store(Path(f"{name}.db").absolute())
        self.lobby = self.session = None
        self.places = self.fires = True

    def _enter(self, lobby):
        self.lobby, self.session = lobby, None
        if lobby.line:
            lobby.line.peer.admits_anyone = True
        return self

    def host(self, rules=None, address=ANY_PORT):
        return self._enter(Lobby.host(self.name, rules or small(), address, self.store))

    def call(self, typed):
        return self._enter(Lobby.call(self.name, str(typed), self.store, []))

    def invite(self, rules=None):
        self._enter(Lobby.invite(self.name, rules or small(), self.store, []))
        run(lambda: self.lobby.correspondence, self.step)
        self.code = self.channel.code
        return self

    def challenge(self, rules):
        return self._enter(Lobby.challenge(self.store, self.key, rules))

    def come_back(self):
        return self._enter(Lobby.of(self.store, self.key))

    @property
    def key(self):
        return friends.entries(self.store)[0].key

    @property
    def address(self):
        return self.lobby.line.address

    @property
    def correspondence(self):
        return self.session.opponent.correspondence if self.session else self.lobby.correspondence

    @property
    def channel(self):
        return self.correspondence.channel

    @property
    def contact(self):
        return self.session.opponent.contact

    @property
    def match(self):
        return self.session and self.session.opponent.match

    @property
    def states(self):
        return [state for (state,) in self.store.rows("SELECT state FROM games ORDER BY id")]

    def step(self):
        session = self.session
        if not session:
            self.session = self.lobby.poll(Random(self.name))
            return
        session.poll()
        if sequel := session.rematch():
            self.session = sequel
        elif self.places and session.placer is not None and not session.over:
            session.place(session.shuffle())
        elif self.fires and session.game and not (session.waiting or session.over):
            fire(session, *targets(session.game))

    def post(self):
        """Until a relay has all that there is to say."""
        run(lambda: self.correspondence and not self.correspondence.unposted, self.step)
        return self

    def sees(self, stage, listed=False):
        """Waits at the title, or at the list."""
        watch = Watch(self.store)
        run(
            lambda: [f.stage for f in watch.friendships] == [stage],
            lambda: watch.poll(listed),
        )
        watch.close()

    def kill(self):
        self.correspondence.link.close()

    def leave(self):
        (self.session or self.lobby).close()


def run(condition, *steps):
    """Take turns at `steps` until something is so."""

    def turn():
        for step in steps:
            step()
        return condition()

    return wait_for(turn, pause=0.0003)
