"""Hosting and joining in the terminal."""

import sys
import time
from collections import deque
from contextlib import closing, suppress
from functools import cache
from random import Random
from threading import Thread
from typing import TextIO

from game.formats.text_file import FileError
from game.modes.lobby import Lobby
from game.net.address import Address, NetworkError, to_pass_on
from game.net.by_code import CodeLink
from game.play.opponents import Remote
from game.play.session import Session
from game.store import Store
from game.store.settings import SettingsKeeper
from game.text.aiming import RESIGN
from game.text.console import QUIT, Console, read_line
from game.words.signals import SIGNALS

POLL_SECONDS = 0.01
_REDIAL_SECONDS = 3  # for a player who is still there to call again
_RETURN_SECONDS = 15  # and for one who was killed to start again
_MOST_TYPED_AHEAD = 10_000
_GIVE_UP = "stop"
_YES_OR_NO = "y", "yes", "n", "no"


def meet(lobby: Lobby, rng: Random, store: Store) -> Session:
    """Wait for the other player. Ctrl-C cancels. Raises NetworkError."""
    said, session = {""}, None
    lobby.link.peer.admits_anyone = not sys.stdin.isatty()  # a script cannot be asked
    try:
        while not session:
            for line in _news(lobby):
                if line not in said:
                    said.add(line)
                    print(line, flush=True)
            if caller := lobby.link.peer.caller:
                wanted = _yes(Console(), f"{caller} is calling. Let them in (y or n)?")
                lobby.link.peer.answer_the_door(wanted)
            time.sleep(POLL_SECONDS)
            session = lobby.poll(rng, store)
    finally:
        if not session:
            lobby.link.close()
    return session


def _yes(console: Console, question: str) -> bool:
    advice = "Answer y or n."
    while (answer := console.ask(question, advice).lower()) not in _YES_OR_NO:
        print(advice)
    return answer.startswith("y")


def _news(lobby: Lobby) -> list[str]:
    link, hosting = lobby.link, lobby.link.peer.hosting
    if isinstance(link, CodeLink):
        code = f"Give your friend the code {link.code}" if hosting else f"Calling {link.code}"
        return [link.notice, code] if link.code else []
    if hosting:
        return [f"Waiting for a guest at {_addresses(link.address)}", lobby.advice]
    return [f"Calling {link.address}"]


@cache
def _addresses(bound: Address) -> str:
    return " or ".join(map(str, to_pass_on(bound)))


class NetworkConsole(Console):
    """Input is read on a thread, so that the connection and the keyboard are both attended to."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._status = ""
        self._hears_signals = SettingsKeeper(session.store).settings.signals
        self._last_seen = time.monotonic()
        self._typed: deque[str] = deque()
        self._ending: Exception = EOFError()
        self._reader = Thread(target=self._read_ahead, args=[sys.stdin], daemon=True)
        self._reader.start()

    @property
    def remote(self) -> Remote:
        assert self.session.remote
        return self.session.remote

    def _read_ahead(self, stdin: TextIO) -> None:
        with suppress(OSError, ValueError):
            try:
                while True:
                    self._typed.append(read_line(stdin))
                    while len(self._typed) > _MOST_TYPED_AHEAD:
                        time.sleep(POLL_SECONDS)
            except (EOFError, FileError) as ending:
                self._ending = ending

    def read(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        while self._reader.is_alive() and not self._typed:
            over = self.session.over
            self._poll()
            if self.session.over and not over:
                print("The other player has resigned. Finish this turn to see the result.")
        if not self._typed:
            raise self._ending
        word, session = self._typed[0].lower(), self.session
        giving_up = word == _GIVE_UP or (word == RESIGN and not session.game)
        if giving_up and not (self.remote.connected or session.over):
            session.stop()
            raise EOFError
        line, signal = self._typed.popleft(), word.replace(" ", "-")
        if signal in SIGNALS and self.remote.has_signals:
            self.remote.signal(signal)
            return self.read(prompt)
        return line

    def _poll(self) -> None:
        """Keep the connection alive for a moment, and say if its status changes."""
        time.sleep(POLL_SECONDS)
        session = self.session
        session.poll()
        if (signal := self.remote.take_signal()) and self._hears_signals:
            print(signal, flush=True)
        status = session.status
        if self.remote.connected:
            self._last_seen = time.monotonic()
            if not (session.game or session.placer is not None):
                status = f"{session.seats[1].name} is still placing ships."
        else:
            status += f" You may answer '{RESIGN}', or '{_GIVE_UP}' for no winner, or 'quit'."
        if status != self._status and not session.over:
            print(status or "Both players are here.", flush=True)
        self._status = status

    def wait(self, session: Session) -> None:
        """A moment of the other side's turn. Raises EOFError or NetworkError to give up on it."""
        self._poll()
        if self.remote.connected or session.over:
            return
        # A script's next answers are for its next turns, unless the other side stays away.
        absence, at_keyboard = time.monotonic() - self._last_seen, sys.stdin.isatty()
        patience = _REDIAL_SECONDS if self.remote.refusal or not self._typed else _RETURN_SECONDS
        gone = not at_keyboard and absence > patience
        words = [line.lower() for line in list(self._typed)[: None if at_keyboard or gone else 1]]
        word = next((word for word in words if word in (RESIGN, _GIVE_UP, *QUIT)), None)
        if word in QUIT:
            raise EOFError
        if word:
            self._typed.clear()
            if word == RESIGN and session.game:
                session.resign()
            else:
                session.stop()
        elif gone and self.remote.refusal:
            raise NetworkError(self.remote.refusal)
        elif (gone or at_keyboard) and not self._reader.is_alive():
            raise EOFError

    def finish(self) -> None:
        """Long enough for a dropped player to call back, and reveal their layout."""
        remote = self.remote
        deadline = time.monotonic() + (_RETURN_SECONDS if remote.connected else _REDIAL_SECONDS)
        while not (remote.match.settled or remote.refusal) and time.monotonic() < deadline:
            self._poll()


def may_rematch(session: Session) -> bool:
    return bool(session.remote and session.remote.match.settled and session.remote.connected)


def offer_rematch(console: NetworkConsole) -> Session | None:
    """The next game, if both players want one. Either way, this one is closed."""
    session = console.session
    with closing(session), suppress(EOFError):
        if not _yes(console, "Rematch (y or n)?"):
            return None
        rematch = session.next_game()
        print(f"Waiting for {session.seats[1].name} to accept.")
        while not rematch and console.remote.connected:
            console.wait(session)
            rematch = session.rematch()
        if rematch:
            return rematch
        print(session.status)
    return None
