"""All that passes between two friends, through any number of games. It has no I/O.

Each side numbers its messages, and keeps one letter with all that the other has not acknowledged.
So a letter can be read twice, late or out of order, and a lost one is made good by the next.
"""

import json
import secrets
import time
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, NamedTuple

from game.formats.rules import rules_lines
from game.net import fairness, messages, nostr
from game.net.match import Handshake, Match, new_secret, promise
from game.net.messages import Message, ProtocolError
from game.net.nostr import LONGEST_SEALED, Sealed
from game.rules import Rules
from game.rules.handicaps import from_the_other_side
from game.words.friends import SIGNALS

DAY = 24 * 60 * 60
WEEK = 7 * DAY
_UNSAVED = "match", "fault", "signal_heard"


class Ended(StrEnum):
    """Why nothing more will pass. These are stored."""

    NOT = ""
    HERE = "here"
    BY_THEM = "by them"
    TAKEN = "taken"
    """The invitation went to somebody else."""
    ELSEWHERE = "elsewhere"
    """Another copy of this profile has played on."""


class Letter(NamedTuple):
    """Ready to be sealed."""

    place: str
    secret: str
    key: str
    to: str
    text: str
    edition: str
    """It changes whenever there is something to tell. An acknowledgement alone can wait."""
    lapses: int
    """When an invitation does. Otherwise 0."""

    def sealed(self) -> Sealed:
        return Sealed(self.place, self.key, nostr.library().seal(self.secret, self.to, self.text))


@dataclass
class Channel:
    """Its fields are stored by name."""

    hosting: bool
    name: str
    place: str = field(default_factory=lambda: secrets.token_hex(8))
    secret: str = field(default_factory=lambda: secrets.token_hex(32))
    key: str = ""
    began: int = field(default_factory=lambda: int(time.time()))
    code: str = ""
    door: str = ""
    """The secret that the code gives. Letters are sealed to it until the two have met."""
    their_key: str = ""
    their_name: str = ""
    ended: str = Ended.NOT

    outbox: list[Message] = field(default_factory=list)
    acknowledged: int = 0
    heard: int = 0
    last_heard: str = ""
    signal: str = ""
    signals_sent: int = 0
    signals_heard: int = 0

    games: int = 0
    """How many have begun."""
    rules: list[str] = field(default_factory=list)
    """The latest game's, with the host first. So are the offers for the next."""
    our_offer: list[str] = field(default_factory=list)
    their_offer: list[str] = field(default_factory=list)
    coin: str = ""
    their_promise: str = ""
    """An offer binds its side to a coin, so that the toss costs no turn of its own."""

    match: Match | None = None
    fault: str = ""
    """What is wrong with the friend's latest letter."""
    signal_heard: str = ""

    def __post_init__(self) -> None:
        self.key = self.key or nostr.library().key_of(self.secret)

    # What this side does

    def offer(self, rules: Rules) -> None:
        """A game begins once both have offered one, under the host's rules."""
        if not (self.playing or self.our_offer or self.ended):
            self.our_offer = rules_lines(rules if self.hosting else from_the_other_side(rules))
            self.coin = new_secret()
            self._say("offer", rules=self.our_offer, coin=promise(self.hosting, self.coin))
            self._begin_if_agreed()

    def accept(self) -> None:
        self.offer(self.as_seen_here(self.their_offer))

    def send_signal(self, name: str) -> None:
        self.signal, self.signals_sent = name, self.signals_sent + 1

    def leave(self) -> None:
        if not self.ended:
            self._say("farewell")
        self._end(Ended.HERE)

    def letter(self) -> Letter:
        self._collect()
        at_the_door = self.door and not (self.hosting and self.their_key)
        to = nostr.library().key_of(self.door) if at_the_door else self.their_key
        letter = {
            "type": "letter",
            "host": self.hosting,
            "name": self.name,
            "began": self.began,
            "heard": self.heard,
            "last": self.last_heard,
            "first": self.acknowledged,
            "said": self.outbox,
            "signals": self.signals_sent,
            "signal": self.signal,
        }
        lapses = 0 if self.their_key else self.began + WEEK
        text = messages.encode(letter)
        return Letter(self.place, self.secret, self.key, to, text, self.edition, lapses)

    def _say(self, kind: str, **facts: Any) -> None:
        self._collect()
        self.outbox.append({"type": kind, **facts})

    def _collect(self) -> None:
        if self.match:
            self.outbox += self.match.unsent
            self.match.unsent.clear()

    # How things stand

    @property
    def sent(self) -> int:
        return self.acknowledged + len(self.outbox) + len(self.match.unsent if self.match else ())

    @property
    def edition(self) -> str:
        return f"{self.sent} {self.signals_sent} {self.their_key[:8]}"

    @property
    def playing(self) -> bool:
        return bool(self.match and not self.match.finished)

    @property
    def lapsed(self) -> bool:
        return not self.their_key and time.time() > self.began + WEEK

    def as_seen_here(self, lines: list[str]) -> Rules:
        rules = messages.rules_in(lines)
        return rules if self.hosting else from_the_other_side(rules)

    # What the friend does

    def read(self, sealed: Sealed, signed: bool = False) -> bool:
        """False if it is not the friend's letter to this side. A relay's are `signed`."""
        if sealed.author == self.key or self.their_key not in ("", sealed.author):
            return False
        # Until a guest has come, anyone could write to the host's own key: it is on the relays.
        own = self.secret if self.their_key or not self.door else ""
        private = own and unsealed(own, sealed)
        text = private or (self.door and unsealed(self.door, sealed))
        if not text:
            if signed and self.door and not self.hosting:  # the host now writes to another
                self._end(Ended.TAKEN)
            return False
        try:
            letter = messages.decode(text, messages.LETTER)
            late = not self.their_key and self.door and letter["began"] > self.began + WEEK + DAY
            if letter["host"] == self.hosting or late:
                return False
            self.their_key = sealed.author
            self.their_name = self.their_name or messages.plain(letter["name"])
            if private:
                self.door = self.code = ""
            self._take(letter)
        except ProtocolError as error:
            self.fault = str(error)
        return sealed.author == self.their_key

    def _take(self, letter: Message) -> None:
        self._collect()
        if self.ended:
            return
        if self._speaks_of_another_copy(letter):
            self.ended = Ended.ELSEWHERE
            return
        del self.outbox[: max(0, letter["heard"] - self.acknowledged)]
        self.acknowledged = max(self.acknowledged, letter["heard"])
        if letter["signals"] > self.signals_heard:
            self.signals_heard = letter["signals"]
            self.signal_heard = letter["signal"] if letter["signal"] in SIGNALS else ""
        for message in letter["said"][self.heard - letter["first"] :]:
            self._hear(messages.checked(message, messages.IN_A_LETTER))
            self.heard, self.last_heard, self.fault = self.heard + 1, _mark(message), ""

    def _speaks_of_another_copy(self, letter: Message) -> bool:
        """Has the friend heard what this one never said, or dropped what it never heard?"""
        newly = letter["heard"] - self.acknowledged
        if newly > len(self.outbox) or letter["first"] > self.heard:
            return True
        return newly > 0 and letter["last"] not in ("", _mark(self.outbox[newly - 1]))

    def _hear(self, message: Message) -> None:
        if message["type"] == "farewell":
            self._end(Ended.BY_THEM)
        elif message["type"] != "offer":
            if self.match:
                self.match.receive(message)
        elif self.their_offer:
            raise ProtocolError("an 'offer' message came out of turn")
        else:
            self.their_promise = messages.hexadecimal(message["coin"], 64)
            self.their_offer = rules_lines(messages.rules_in(message["rules"]))
            self._begin_if_agreed()

    def _begin_if_agreed(self) -> None:
        if self.our_offer and self.their_offer:
            self._collect()
            self.rules = self.our_offer if self.hosting else self.their_offer
            self.our_offer, self.their_offer, self.games = [], [], self.games + 1
            handshake = Handshake(self.hosting, coin=self.coin, promised=self.their_promise)
            self.match = Match(handshake, self.as_seen_here(self.rules))

    def _end(self, why: Ended) -> None:
        self.ended, self.our_offer, self.their_offer = why, [], []
        if self.match and not self.match.over:
            self.match.call_off()

    # Saving

    def saved(self) -> dict[str, Any]:
        self._collect()
        state = {name: value for name, value in vars(self).items() if name not in _UNSAVED}
        return state | {"match": self.match and self.match.saved()}

    @classmethod
    def restore(cls, saved: dict[str, Any]) -> "Channel":
        """Raises KeyError, TypeError or ValueError."""
        channel = cls(
            **{each.name: saved[each.name] for each in fields(cls) if each.name not in _UNSAVED}
        )
        if saved["match"]:
            channel.match = Match.restore(saved["match"], channel.as_seen_here(channel.rules))
            channel.match.unsent.clear()
        if channel.ended not in (Ended.NOT, Ended.ELSEWHERE):
            channel._end(Ended(channel.ended))
        return channel


def unsealed(secret: str, sealed: Sealed) -> str:
    within_limit = len(sealed.text) <= LONGEST_SEALED
    return nostr.library().unseal(secret, sealed.author, sealed.text) if within_limit else ""


def _mark(message: Message) -> str:
    return fairness.digest(json.dumps(message, sort_keys=True))[:8]
