"""One relay: staying connected to it, and keeping within its limits."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from urllib.parse import urlsplit

from game.net import nostr
from game.net.address import is_nearby
from game.net.channel import DAY, Letter
from game.net.link import Route
from game.net.messages import plain
from game.net.nostr import Answer, Closed, Opened, Sealed
from game.words.language import tr

WRITES_A_MINUTE = 6
_MINUTE = 61  # since two writes can arrive closer together than they left
_KEPT_FOR = 30 * DAY
_LONGEST_WAIT = 120
_NEWS_AT_ONCE = 8  # so that a flood cannot stall a frame
_TOO_LATE = "too late", "future", "created_at", "timestamp"
_TOO_EARLY = "too early", "too old", "expired"
_tickets = count()


class Usage:
    """A relay counts writes by address, so this outlasts any one connection."""

    def __init__(self) -> None:
        self.ours: deque[float] = deque(maxlen=WRITES_A_MINUTE)
        self.seen: deque[float] = deque(maxlen=1000)
        """A friend's too, who may be in the same house."""
        self.has_a_limit = False
        self.clock_error = 0
        """As far as it has been guessed from refusals."""


USAGE: defaultdict[str, Usage] = defaultdict(Usage)


@dataclass
class _Sending:
    letter: Letter
    route: Route
    earlier_stamp: int
    since: float


class Relay:
    def __init__(self, url: str) -> None:
        self.url, self._usage = url, USAGE[url]
        self.name = urlsplit(url).netloc
        self.open = False
        self.trouble = ""
        """Why it cannot be reached, or why it refused the last letter."""
        self._line: nostr.RelayLine | None = None
        self._wanted: object = None
        self._failures, self._next_try = 0, 0.0
        self._holds: dict[str, str] = {}
        self._sending: dict[int, _Sending] = {}

    def poll(self, authors: list[str], places: list[str], now: float) -> Iterator[Sealed]:
        if not self._line and now >= self._next_try:
            self._line = nostr.library().connect(self.url)
        for _ in range(_NEWS_AT_ONCE):
            match self._line and self._line.news():
                case Opened():
                    self.open, self.trouble = True, ""
                case Closed(cause):
                    self.close()
                    self._back_off(tr("cannot be reached"), cause, now)
                case Answer(ticket, refusal) if ticket in self._sending:
                    self._answered(self._sending.pop(ticket), refusal, now)
                case Sealed() as letter:
                    if letter.author not in self._holds:
                        self._usage.seen.append(now)
                    yield letter
                case _:
                    break
        if self._line and self.open and self._wanted != (authors, places):
            self._wanted = authors, places
            self._line.listen(authors, places)

    def close(self) -> None:
        if self._line:
            self._line.close()
        self._line, self.open, self._wanted = None, False, None
        self._holds, self._sending = {}, {}  # it may have forgotten, by the next time

    @property
    def state(self) -> str:
        return self.trouble or (tr("connected") if self.open else tr("connecting…"))

    def load(self, now: float) -> int:
        return sum(now - at < _MINUTE for at in self._usage.seen)

    def can_write(self, now: float) -> bool:
        """The player's own relay has no limit, until it says that it has."""
        ours = self._usage.ours
        within = len(ours) < WRITES_A_MINUTE or now - ours[0] >= _MINUTE
        own = is_nearby(self.url) and not self._usage.has_a_limit
        return self.open and now >= self._next_try and (within or own)

    def has(self, letter: Letter) -> bool:
        """Or it is on its way."""
        return self._holds.get(letter.key) == letter.edition

    def is_about_to_answer(self, letter: Letter, since: float) -> bool:
        return any(
            each.letter.edition == letter.edition
            and each.letter.key == letter.key
            and each.since > since
            for each in self._sending.values()
        )

    def send(self, letter: Letter, route: Route, keep: Callable[[], None], now: float) -> None:
        assert self._line
        earlier, clock = route.stamps.get(self.url, 0), int(time.time()) - self._usage.clock_error
        stamp = route.stamps[self.url] = max(clock, earlier + 1)
        keep()
        expiry = letter.lapses - self._usage.clock_error if letter.lapses else stamp + _KEPT_FOR
        self._sending[ticket := next(_tickets)] = _Sending(letter, route, earlier, now)
        self._holds[letter.key] = letter.edition
        self._usage.ours.append(now)
        self._usage.seen.append(now)
        self._line.send(ticket, letter.secret, letter.sealed(), stamp, expiry)

    def _answered(self, sent: _Sending, refusal: str, now: float) -> None:
        if not refusal:
            self.trouble, self._failures = "", 0
            if self.has(sent.letter):
                sent.route.posted = sent.letter.edition
            return
        self._holds[sent.letter.key] = ""
        self._usage.has_a_limit |= "rate-limited" in refusal
        early, late = (any(words in refusal for words in each) for each in (_TOO_EARLY, _TOO_LATE))
        if not (early or late):
            self._back_off(tr("refused"), refusal, now)
            return
        # It does not say by how much, so each guess is four times the last.
        step = min(400 * DAY, max(3600, 3 * abs(self._usage.clock_error)))
        self._usage.clock_error += -step if early else step
        sent.route.stamps[self.url] = sent.earlier_stamp
        self.trouble = tr("says that this device's clock is wrong")

    def _back_off(self, what: str, cause: str, now: float) -> None:
        self.trouble = f"{what} ({plain(cause, 90)})" if cause else what
        self._next_try = now + min(_LONGEST_WAIT, 2**self._failures)
        self._failures += 1
