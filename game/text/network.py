"""Hosting and joining in the terminal."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from threading import Event, Thread

from game.files.store import Store
from game.net.address import NetworkError, to_pass_on
from game.play.network import Lobby, NetworkSession
from game.play.session import Session

POLL_SECONDS = 0.01
_REVEAL_SECONDS = 15


def meet(lobby: Lobby, rng: Random, store: Store) -> NetworkSession:
    """Wait for the other player. Ctrl-C cancels. Raises NetworkError."""
    link = lobby.link
    if link.peer.hosting:
        print("Waiting for a guest at", " or ".join(map(str, to_pass_on(link.address))), flush=True)
    else:
        print(f"Calling {link.address}", flush=True)
    while not (session := lobby.poll(rng, store)):
        time.sleep(POLL_SECONDS)
    return session


class Watch:
    """Keeps a session's connection alive, and says when its status changes."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._status = ""

    def _attend(self) -> None:
        self._session.attend()
        if (status := self._session.status) != self._status:
            self._status = status
            if not self._session.over:
                print(status or "Connected.", flush=True)

    def wait(self) -> None:
        """A moment of the other side's turn. Raises NetworkError if it can never come."""
        session = self._session
        session.work()
        if isinstance(session, NetworkSession):
            time.sleep(POLL_SECONDS)
            self._attend()
            if session.link.peer.refused and not session.over:
                raise NetworkError(session.link.peer.problem)

    def await_reveal(self, session: NetworkSession) -> None:
        deadline = time.monotonic() + _REVEAL_SECONDS
        while (
            not (session.match.audit or session.link.peer.refused) and time.monotonic() < deadline
        ):
            self.wait()

    @contextmanager
    def while_typing(self) -> Iterator[None]:
        """`input` blocks, so another thread attends meanwhile. The two never overlap otherwise."""
        done = Event()

        def attend() -> None:
            while not done.wait(5 * POLL_SECONDS):
                self._attend()

        thread = Thread(target=attend, daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()
