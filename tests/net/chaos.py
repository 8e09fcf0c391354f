"""Whole games through relays that lose, repeat, delay and reorder, on a clock that is a number.

All else is real: lobbies, sessions, stores and seals.
"""

import heapq
import os
from collections import Counter, deque
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest import mock

from game.net import sdk
from game.net.address import NetworkError
from game.net.nostr import Answer, Closed, Opened
from game.net.relay import USAGE
from game.rules.handicaps import Handicap
from game.store import Store, database
from tests.net.loopback import Visitor
from tests.net.table import small

_CLOCKED = "net.post", "net.relay", "net.seeking", "play.friends.correspondence"
_RULES = [small(name) for name in ("standard", "slow", "salvo", "russian")]
_RULES += [Handicap(sort, 1).added_to(small()) for sort in ("shots", "fleet", "hints")]


class Network:
    """A `nostr.Library`. `chaos` is how often each thing goes wrong."""

    key_of, seal, unseal = map(staticmethod, (sdk.key_of, sdk.seal, sdk.unseal))

    def __init__(self, rng, chaos):
        self.rng, self.chaos, self.now = rng, chaos, 0.0
        self.kept, self.lines, self.writes, self._due = {}, [], [], []

    def stretched(self, code):
        return code

    def connect(self, url):
        self.lines.append(line := _Line(self, url))
        self.later(line.unread.append, Opened(), sure=True)
        return line

    def goes_wrong(self):
        return self.rng.random() < self.chaos

    def later(self, deed, *args, sure=False):
        for _ in range(1 if sure else (not self.goes_wrong()) + self.goes_wrong()):
            delay = self.rng.uniform(0, 30) if self.goes_wrong() and not sure else 0.05
            heapq.heappush(self._due, (self.now + delay, self.rng.random(), deed, args))

    def pass_time(self, seconds):
        self.now += seconds
        while self._due and self._due[0][0] <= self.now:
            _, _, deed, args = heapq.heappop(self._due)
            deed(*args)

    def keep(self, url, letter):
        """Whichever comes last, so a relay may go back to an old one."""
        self.kept[url, letter.author] = letter
        for line in self.lines:
            line.offer(url, letter)


class _Line:
    def __init__(self, network, url):
        self._network, self._url, self._wanted, self.unread = network, url, (), deque()

    def listen(self, authors, places):
        self._wanted = *authors, *places
        for (url, _), letter in self._network.kept.items():
            self.offer(url, letter)

    def offer(self, url, letter):
        if url == self._url and (letter.author in self._wanted or letter.place in self._wanted):
            self._network.later(self.unread.append, letter)

    def send(self, ticket, secret, letter, stamp, expiry):
        network = self._network
        network.writes.append((self._url, letter.author, network.now))
        refusal = "error: full" if network.goes_wrong() else ""
        network.later(self.unread.append, Answer(ticket, refusal), sure=True)
        if not refusal:
            network.later(network.keep, self._url, letter)

    def news(self):
        if self._network.rng.random() < self._network.chaos / 20:
            return Closed("")
        return self.unread.popleft() if self.unread else None

    def close(self):
        self._network.lines.remove(self)


@contextmanager
def simulated(seed, chaos, relays):
    network = Network(rng := Random(seed), chaos)
    clock = SimpleNamespace(monotonic=lambda: network.now, time=lambda: 2e9 + network.now)
    urls = " ".join(f"wss://relay-{number}.invalid" for number in range(relays))
    USAGE.clear()
    with ExitStack() as stack:
        for patch in (
            *(mock.patch(f"game.{module}.time", clock) for module in (*_CLOCKED, "net.channel")),
            mock.patch("game.net.nostr._chosen", [network]),
            mock.patch("secrets.token_hex", lambda size: rng.randbytes(size).hex()),
            mock.patch("secrets.choice", rng.choice),
            mock.patch.dict(os.environ, NAVAL_BATTLE_SERVER=urls),
            mock.patch.object(
                database, "open_database", lambda _: (database.empty(":memory:"), None)
            ),
        ):
            stack.enter_context(patch)
        yield network


def play(seed):
    """Returns how it ended for each side, and what befell them. Asserts that they agree."""
    with simulated(seed, chaos=0.15, relays=3) as network:
        rng, befell = network.rng, Counter()
        ann, bob = both = [Visitor(name, Store(Path(name))) for name in ("Ann", "Bob")]
        ann.invite(rng.choice(_RULES))
        bob.call(ann.code)
        copies = []
        while not all(map(_is_done, both)):
            assert network.now < 50_000, f"game {seed} never ends"
            network.pass_time(rng.uniform(0, 2))
            for each in *both, *copies:
                with suppress(NetworkError):  # a search may fail, and is then tried again
                    each.step()
            side, roll = rng.choice(both), rng.random()
            if not bob.correspondence or not bob.store.rows("SELECT 1 FROM friends"):
                if not bob.lobby.correspondence and roll < 0.2:
                    bob.call(ann.code)
            elif roll < 0.04:
                befell["killed"] += 1
                side.kill()
                side.come_back()
            elif roll < 0.06:
                befell["opened twice"] += 1
                copies = [*copies[-1:], Visitor(side.name, side.store)]
                copies[-1].lobby, copies[-1].session = side.lobby, side.session
                side.come_back()
            elif roll < 0.065 and side.session and side.session.game:
                befell["resigned"] += not side.session.over
                side.session.resign()
        (ours,), (theirs,) = ann.states, bob.states
        assert {ours, theirs} in ({"won", "lost"}, {"ended"}), f"game {seed}: {ours}, {theirs}"
        records = [each.store.load(1).record for each in both]
        assert all(records[0].layouts) and records[0].layouts == records[1].layouts[::-1]
        assert befell["resigned"] or records[0].moves == records[1].moves
        return (ours, theirs), befell


def _is_done(player):
    channel = player.correspondence and player.channel
    return channel and channel.games and (not channel.match or channel.match.settled)
