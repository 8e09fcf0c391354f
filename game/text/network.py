"""Playing a friend in the terminal."""

import sys
import time
from collections import deque
from contextlib import closing, suppress
from threading import Thread
from typing import TextIO

from game.formats.text_file import FileError
from game.net.address import NetworkError
from game.net.invitation import arrived, is_link
from game.play.friends.correspondence import Correspondence
from game.play.friends.opponent import Friend
from game.play.opponents import Contact
from game.play.session import Session
from game.store.settings import SettingsKeeper
from game.text.aiming import RESIGN
from game.text.console import QUIT, Console, read_line
from game.words.friends import SIGNALS

POLL_SECONDS = 0.01
_REDIAL_SECONDS = 3  # for a player who is still there to call again, or to answer
_RETURN_SECONDS = 15  # and for one who was killed to start again
_POSTING_SECONDS = 8
_MOST_TYPED_AHEAD = 10_000
_GIVE_UP, _BY_HAND, _EVENER = "stop", "send", "even"


class Keyboard:
    """Input is read on a thread, so that the friend and the player are both attended to."""

    def __init__(self) -> None:
        self.typed: deque[str] = deque()
        self.ending: Exception = EOFError()
        self._reader = Thread(target=self._read_ahead, args=[sys.stdin], daemon=True)
        self._reader.start()

    @property
    def is_open(self) -> bool:
        return self._reader.is_alive()

    def _read_ahead(self, stdin: TextIO) -> None:
        with suppress(OSError, ValueError):
            try:
                while True:
                    self.typed.append(read_line(stdin))
                    while len(self.typed) > _MOST_TYPED_AHEAD:
                        time.sleep(POLL_SECONDS)
            except (EOFError, FileError) as ending:
                self.ending = ending

    def pass_by_hand(self, correspondence: Correspondence, site: str) -> bool:
        """If the next line asks for this side's turn, or is the friend's."""
        if not (self.typed and (is_link(self.typed[0]) or self.typed[0].lower() == _BY_HAND)):
            return False
        if not is_link(line := self.typed.popleft()):
            print(correspondence.as_link(site, with_letter=True), flush=True)
            return True
        try:
            if (found := arrived(line)) and found.letter:
                correspondence.read(found.letter)
        except NetworkError as reason:
            print(reason, flush=True)
        return True


class NetworkConsole(Console):
    def __init__(self, keyboard: Keyboard, session: Session) -> None:
        self.session, self._keyboard, self._typed = session, keyboard, keyboard.typed
        self._settings = SettingsKeeper(session.store).settings
        self._status = self._offered_by_hand = ""
        self._last_seen, self._heard = time.monotonic(), 0

    @property
    def contact(self) -> Contact:
        return self.session.opponent.contact

    @property
    def _correspondence(self) -> Correspondence:
        assert isinstance(self.session.opponent, Friend)
        return self.session.opponent.correspondence

    def read(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        while not self._typed or self._keyboard.pass_by_hand(*self._by_hand):
            if not (self._keyboard.is_open or self._typed):
                raise self._keyboard.ending
            over = self.session.over
            self._poll()
            if self.session.over and not over:
                print("The other player has ended the game. Finish this turn to see the result.")
        word, session = self._typed[0].lower(), self.session
        giving_up = word == _GIVE_UP or (word == RESIGN and not session.game)
        if giving_up and self.contact.may_stop and not session.over:
            session.stop()
            raise EOFError
        line, signal = self._typed.popleft(), word.replace(" ", "-")
        if signal in SIGNALS:
            session.opponent.signal(signal)
            return self.read(prompt)
        return line

    @property
    def _by_hand(self) -> tuple[Correspondence, str]:
        return self._correspondence, self._settings.site_address

    def _poll(self) -> None:
        """Attend to the friend for a moment, and say if anything changes."""
        time.sleep(POLL_SECONDS)
        session, correspondence = self.session, self._correspondence
        session.poll()
        contact = self.contact
        if correspondence.taken_over:
            raise NetworkError(contact.refusal)
        if (signal := session.opponent.take_signal()) and self._settings.signals:
            print(signal, flush=True)
        connecting = not (contact.connected or correspondence.link.problem)
        news = connecting or correspondence.channel.heard > self._heard
        if contact.connected if correspondence.direct else news:
            self._last_seen, self._heard = time.monotonic(), correspondence.channel.heard
        status = "" if contact.stuck else contact.status
        if correspondence.direct and not contact.connected:
            status += f" You may answer '{RESIGN}', or '{_GIVE_UP}' for no winner, or 'quit'."
        elif not (status or session.game or session.placer is not None):
            status = f"{session.seats[1].name} is still placing ships."
        if status != self._status and not session.over and (status or correspondence.direct):
            print(status or "Both players are here.", flush=True)
        self._status = status
        if session.waiting or not session.game:
            self._offer_by_hand()

    def _offer_by_hand(self) -> None:
        correspondence, site = self._by_hand
        if self.contact.stuck and self._offered_by_hand != correspondence.channel.edition:
            self._offered_by_hand = correspondence.channel.edition
            print(correspondence.link.problem, "Send your friend this line, and paste theirs here:")
            print(correspondence.as_link(site, with_letter=True), flush=True)

    def wait(self, session: Session) -> None:
        """A moment of the other side's turn. Raises EOFError or NetworkError to give up on it."""
        self._poll()
        direct, at_keyboard = self._correspondence.direct, sys.stdin.isatty()
        if self._keyboard.pass_by_hand(*self._by_hand) or session.over:
            return
        if direct and self.contact.connected and not self.contact.refusal:
            return
        # A script's next answers are for its next turns, unless the other side stays away.
        absence = time.monotonic() - self._last_seen
        patience = _REDIAL_SECONDS if self.contact.refusal or not self._typed else _RETURN_SECONDS
        gone = not at_keyboard and absence > patience
        looked_at = None if at_keyboard or gone else int(direct or absence > _REDIAL_SECONDS)
        words = [line.lower() for line in list(self._typed)[:looked_at]]
        if self.contact.connected and not (at_keyboard or self.contact.refusal):  # it is only slow
            words, gone = words[:1], gone and not self._typed
        if word := next((word for word in words if word in (RESIGN, _GIVE_UP, *QUIT)), None):
            self._give_up(word)
        elif gone and self.contact.refusal:
            raise NetworkError(self.contact.refusal)
        elif (gone or at_keyboard) and not self._keyboard.is_open:
            raise EOFError

    def _give_up(self, word: str) -> None:
        if word in QUIT:
            raise EOFError
        self._typed.clear()
        if word == RESIGN and self.session.game:
            self.session.resign()
        elif self.contact.may_stop:
            self.session.stop()
        else:
            print(f"You can stop after a week's silence. Until then, '{RESIGN}' or 'quit'.")

    def finish(self) -> None:
        """Long enough for a dropped player to call back, and reveal their layout."""
        correspondence, now = self._correspondence, time.monotonic()
        there = self.contact.connected if correspondence.direct else now - self._last_seen < 1
        deadline = now + (_RETURN_SECONDS if there else _REDIAL_SECONDS)
        match = correspondence.channel.match
        assert match
        while not (match.settled or self.contact.refusal) and time.monotonic() < deadline:
            self._keyboard.pass_by_hand(*self._by_hand)
            self._poll()

    def wait_for_an_answer(self) -> None:
        """To an offer, which stands if the player leaves. Raises EOFError if they do."""
        self._poll()
        if self._keyboard.pass_by_hand(*self._by_hand):
            return
        ended = not (self._keyboard.is_open or self._typed)
        away = time.monotonic() - self._last_seen > _RETURN_SECONDS
        if (ended and away) or (self._typed and self._typed[0].lower() in QUIT):
            self.leave()
            raise EOFError

    def leave(self) -> None:
        """Long enough for a relay to take the last turn."""
        deadline, correspondence = time.monotonic() + _POSTING_SECONDS, self._correspondence
        with suppress(NetworkError, KeyboardInterrupt):
            while correspondence.unposted and time.monotonic() < deadline:
                if self.contact.stuck or self.contact.refusal:
                    break
                self._poll()
        self._offer_by_hand()


def offer_rematch(console: NetworkConsole) -> Session | None:
    """The next game, if both players want one. Either way, this one is closed."""
    session = console.session
    with closing(session), suppress(EOFError):
        answers, evener = ["y", "yes", "n", "no"], session.mode.evener(session.played())
        question, advice = "Rematch (y or n)?", "Answer y or n."
        if evener:
            answers.append(_EVENER)
            question = f"Rematch (y or n, or '{_EVENER}' to adjust the handicap)?"
        while (answer := console.ask(question, advice).lower()) not in answers:
            print(advice)
        if answer.startswith("n"):
            return None
        rematch = session.next_game(evener if answer == _EVENER else None)
        print(f"Waiting for {session.seats[1].name} to accept.")
        while not rematch and console.contact.may_rematch:
            console.wait_for_an_answer()
            rematch = session.rematch()
        if rematch:
            return rematch
        print(console.contact.status)
    return None
