"""How every game with a friend stands, for the title and the list.

It reads letters only to look: nothing is answered or saved until the player opens that game.
So it can never get in the way of another copy that has.
"""

import time
from contextlib import suppress
from dataclasses import asdict
from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple

from game.net.address import NetworkError
from game.net.channel import DAY, WEEK, Ended
from game.net.post import Post, Postbox
from game.play.friends.correspondence import restored, why_ended
from game.rules import Rules
from game.store import Store, friends, history, schema

_GIVEN_UP = 30 * DAY  # by when the relays have forgotten it too
_READ_SECONDS = 1
LAST_LOOK_SECONDS = 8


class Stage(IntEnum):
    """Those that want the player come first."""

    YOUR_MOVE = auto()
    AWAITED = auto()
    """It is not the player's turn, but the friend needs an answer to go on."""
    RESULT = auto()
    CHALLENGED = auto()
    THEIR_MOVE = auto()
    OFFERED = auto()
    INVITED = auto()
    CHECKING = auto()
    """The game is over, but the friend has yet to reveal their layout."""
    IDLE = auto()
    LAPSED = auto()
    ENDED = auto()


class Friendship(NamedTuple):
    key: str
    name: str
    """An invitation's is its code."""
    own_name: str
    stage: Stage
    rules: Rules | None
    sunk: tuple[int, ...]
    """By each side, in a game that is under way."""
    wins: tuple[int, int]
    direct: bool
    note: str
    """Why it has ended."""

    @property
    def wants_the_player(self) -> bool:
        return self.stage <= Stage.CHALLENGED


class _Watched:
    def __init__(self, store: Store, entry: friends.Entry) -> None:
        self._store, self.entry = store, entry
        self.channel, route = restored(entry)
        self.box = Postbox(self.channel.place, route, self.channel.their_key)
        self._sent = self.channel.sent
        self.friendship = self._friendship()
        self.is_open = self.friendship.stage < Stage.IDLE
        if (
            self.is_open or route.has_yet_to_post(self.channel)
        ) and self.channel.ended != Ended.ELSEWHERE:
            self.box.hold(self.channel)

    def look_again(self) -> None:
        self.friendship = self._friendship()
        if self.channel.ended == Ended.ELSEWHERE:
            self.box.letter = None

    def _friendship(self) -> Friendship:
        channel = self.channel
        game = channel.match and channel.match.game
        lines = channel.their_offer or channel.our_offer or channel.rules
        return Friendship(
            channel.key,
            channel.their_name or channel.code,
            channel.name,
            self._stage(),
            channel.as_seen_here(lines) if lines else None,
            tuple(len(side.sunk) for side in game.sides) if game and not game.over else (),
            history.head_to_head(self._store, self._store.id, schema.friend(channel.their_key)),
            bool(self.box.route.address),
            why_ended(channel) if channel.ended else "",
        )

    def _stage(self) -> Stage:
        channel, match = self.channel, self.channel.match
        if channel.ended == Ended.ELSEWHERE:
            return Stage.ENDED
        news = channel.sent != self._sent
        if match and match.over:
            game, state = friends.game_with(self._store, channel.key, channel.games)
            if news or (state == "open" and (game or match.game)):
                return Stage.RESULT
            if channel.playing and not channel.ended:
                return Stage.CHECKING
        elif match and (news or match.awaits_the_player):
            return Stage.YOUR_MOVE if match.awaits_the_player else Stage.AWAITED
        if channel.ended:
            return Stage.ENDED
        if channel.playing:
            return Stage.THEIR_MOVE
        if not channel.their_key:
            return Stage.LAPSED if channel.lapsed else Stage.INVITED
        if channel.their_offer:
            return Stage.CHALLENGED
        return Stage.OFFERED if channel.our_offer else Stage.IDLE

    def wants_relays(self, listed: bool) -> bool:
        """A guest may have come on an invitation's last day, so a lapsed one gets one more look."""
        if self.box.route.address:
            return False
        if self.channel.ended:
            return listed and self.box.unposted
        is_open = self.is_open or self.box.unposted or not self.channel.their_key
        return listed or (is_open and time.time() - self.entry.touched < _GIVEN_UP)


class Watch:
    def __init__(self, store: Store) -> None:
        self.store, self.post = store, Post()
        self._watched: dict[str, _Watched] = {}
        self._next_read = self._looking_since = 0.0

    @property
    def friendships(self) -> list[Friendship]:
        kept = (each for each in self._watched.values() if each.channel.ended != Ended.HERE)
        return sorted((each.friendship for each in kept), key=lambda each: each.stage)

    def read_the_store(self) -> None:
        self._next_read = time.monotonic() + _READ_SECONDS
        known, self._watched = self._watched, {}
        for entry in friends.entries(self.store):
            old = known.get(entry.key)
            with suppress(NetworkError):
                same = old and old.entry.channel == entry.channel
                self._watched[entry.key] = old if old and same else _Watched(self.store, entry)
        for key, each in list(self._watched.items()):
            told = not each.box.unposted or time.time() - each.entry.touched > WEEK
            if each.channel.ended == Ended.HERE and told:
                friends.forget(self.store, key)
                del self._watched[key]

    def poll(self, listed: bool) -> None:
        """With the list on screen, it also listens for friends who have no game open."""
        if time.monotonic() >= self._next_read:
            self.read_the_store()
        wanted = [each for each in self._watched.values() if each.wants_relays(listed)]
        for letter in self.post.collect([each.box for each in wanted]):
            for each in wanted:
                if each.box.place == letter.place:
                    each.channel.read(letter, signed=True)
                    each.look_again()
        for each in wanted:
            self.post.deliver(each.box, partial(self._keep_route, each))
            self._rest_if_lapsed(each)

    def _rest_if_lapsed(self, watched: _Watched) -> None:
        if not any(relay.open for relay in self.post.relays.values()):
            self._looking_since = time.monotonic()
        looked = time.monotonic() - self._looking_since > LAST_LOOK_SECONDS
        if looked and watched.channel.lapsed and watched.entry.touched:
            friends.let_rest(self.store, watched.channel.key)
            watched.entry = watched.entry._replace(touched=0)

    def _keep_route(self, watched: _Watched) -> None:
        friends.save_route(self.store, watched.channel.key, asdict(watched.box.route))

    def close(self) -> None:
        self.post.close()
        self._watched, self._next_read = {}, 0
