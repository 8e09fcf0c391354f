"""Hosting and joining in the terminal."""

import sys
import time
from collections import deque
from contextlib import closing, suppress
from random import Random
from threading import Thread
from typing import TextIO

from game.formats.text_file import FileError
from game.modes.lobby import Lobby
from game.net.address import NetworkError
from game.play.opponents import Contact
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
            for line in *lobby.link.directions().lines, lobby.advice:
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
    def contact(self) -> Contact:
        return self.session.opponent.contact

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
        if giving_up and not (self.contact.connected or session.over):
            session.stop()
            raise EOFError
        line, signal = self._typed.popleft(), word.replace(" ", "-")
        if signal in SIGNALS and session.opponent.has_signals:
            session.opponent.signal(signal)
            return self.read(prompt)
        return line

    def _poll(self) -> None:
        """Keep the connection alive for a moment, and say if its status changes."""
        time.sleep(POLL_SECONDS)
        session = self.session
        session.poll()
        if (signal := session.opponent.take_signal()) and self._hears_signals:
            print(signal, flush=True)
        status = self.contact.status
        if self.contact.connected:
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
        if self.contact.connected or session.over:
            return
        # A script's next answers are for its next turns, unless the other side stays away.
        absence, at_keyboard = time.monotonic() - self._last_seen, sys.stdin.isatty()
        patience = _REDIAL_SECONDS if self.contact.refusal or not self._typed else _RETURN_SECONDS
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
        elif gone and self.contact.refusal:
            raise NetworkError(self.contact.refusal)
        elif (gone or at_keyboard) and not self._reader.is_alive():
            raise EOFError

    def finish(self) -> None:
        """Long enough for a dropped player to call back, and reveal their layout."""
        patience = _RETURN_SECONDS if self.contact.connected else _REDIAL_SECONDS
        deadline = time.monotonic() + patience
        while not (self.contact.settled or self.contact.refusal) and time.monotonic() < deadline:
            self._poll()


def may_rematch(session: Session) -> bool:
    contact = session.opponent.contact
    return session.online and contact.settled and contact.connected


def offer_rematch(console: NetworkConsole) -> Session | None:
    """The next game, if both players want one. Either way, this one is closed."""
    session = console.session
    with closing(session), suppress(EOFError):
        if not _yes(console, "Rematch (y or n)?"):
            return None
        rematch = session.next_game()
        print(f"Waiting for {session.seats[1].name} to accept.")
        while not rematch and console.contact.connected:
            console.wait(session)
            rematch = session.rematch()
        if rematch:
            return rematch
        print(console.contact.status)
    return None
