"""Hosting and joining in the terminal."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from random import Random
from threading import Event, Thread

from game.files.store import Store
from game.net.address import NetworkError, to_pass_on
from game.play.network import Lobby
from game.play.session import Session
from game.text.console import ask

POLL_SECONDS = 0.01
_REVEAL_SECONDS = 15


def meet(lobby: Lobby, rng: Random, store: Store) -> Session:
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
        session = self._session
        session.attend()
        status = session.status
        if not (status or session.game or session.placer is not None):
            status = f"{session.seats[1].name} is still placing ships."
        if status != self._status and not session.over:
            print(status or "Both players are here.", flush=True)
        self._status = status

    def wait(self) -> None:
        """A moment of the other side's turn. Raises NetworkError if it can never come."""
        session = self._session
        session.work()
        if session.remote:
            time.sleep(POLL_SECONDS)
            self._attend()
            if session.refusal and not session.over:
                raise NetworkError(session.refusal)

    def await_reveal(self) -> None:
        """Long enough for a dropped player to call back."""
        deadline = time.monotonic() + _REVEAL_SECONDS
        while not (self._session.settled or self._session.refusal):
            if time.monotonic() > deadline:
                return
            self.wait()

    @contextmanager
    def while_typing(self) -> Iterator[None]:
        """`input` blocks, so another thread attends meanwhile. The two never overlap otherwise."""
        if not self._session.remote:
            yield
            return
        done = Event()

        def attend() -> None:
            while not done.wait(5 * POLL_SECONDS):
                over = self._session.over
                self._attend()
                if self._session.over and not over:
                    print("The other player has resigned. Finish this turn to see the result.")

        thread = Thread(target=attend, daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()


def may_rematch(session: Session) -> bool:
    return session.remote and session.settled and session.connected


def offer_rematch(session: Session) -> Session | None:
    """The next game, if both players want one. Either way, this one is closed."""
    watch = Watch(session)
    with closing(session), suppress(EOFError):
        with watch.while_typing():
            while (answer := ask("Rematch (y or n)?").lower()) not in ("y", "yes", "n", "no"):
                print("Answer y or n.")
        if answer.startswith("n"):
            return None
        session.ask_again()
        print(f"Waiting for {session.seats[1].name} to accept.")
        while session.connected:
            if sequel := session.sequel():
                return sequel
            watch.wait()
        print(session.status)
    return None
