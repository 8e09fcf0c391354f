"""A channel that this copy of the game has open. It is saved before anything is sent."""

import json
import secrets
import time
from dataclasses import asdict

from game.net.address import Address, NetworkError, named_relays
from game.net.channel import Channel, Ended
from game.net.invitation import by_hand, link
from game.net.link import Link, Route
from game.net.match import role
from game.net.nostr import Sealed
from game.net.peer import Peer
from game.net.post import RelayLink
from game.net.seeking import faulty, taken, unreadable
from game.net.sockets import SocketLink
from game.rules.names import MAX_NAME
from game.rules.record import Seat
from game.store import Store, friends
from game.words.language import tr
from game.words.phrases import player_name

_LOOK_SECONDS = 0.25  # at whether another copy has taken over


def restored(entry: friends.Entry | None) -> tuple[Channel, Route]:
    """Raises NetworkError."""
    try:
        assert entry
        return Channel.restore(json.loads(entry.channel)), Route(**json.loads(entry.route))
    except (AssertionError, KeyError, TypeError, ValueError):
        raise NetworkError(tr("That saved game cannot be opened.")) from None


class Correspondence:
    def __init__(self, store: Store, link: Link, touched: float = 0) -> None:
        self._store, self.link = store, link
        self.touched = touched or time.time()
        """When anything last passed."""
        self.taken_over = self.closed = False
        self._holder, self._in_store = secrets.token_hex(8), False
        self._kept: object = None
        self._next_look = 0.0

    @classmethod
    def take(cls, store: Store, key: str) -> "Correspondence":
        """From any other copy that has it open. Raises NetworkError."""
        entry = friends.take(store, key, holder := secrets.token_hex(8))
        channel, route = restored(entry)
        link: Link = RelayLink(channel, route)
        if route.address:
            link = SocketLink(Peer(channel), Address.parse(route.address))
        elif named := named_relays():  # so the game moves there for good
            route.posted, route.relays = route.posted if named == route.relays else "", named
            friends.save_route(store, key, asdict(route))
        taken = cls(store, link, entry.touched if entry else 0)
        taken._holder, taken._kept = holder, taken._state
        taken._in_store = friends.is_held_by(store, key, holder)
        return taken

    @property
    def channel(self) -> Channel:
        return self.link.channel

    @property
    def direct(self) -> bool:
        return bool(self.link.route.address)

    @property
    def name(self) -> str:
        return player_name(their_seat(self.channel))

    @property
    def unposted(self) -> bool:
        return self.link.route.has_yet_to_post(self.channel)

    @property
    def refusal(self) -> str:
        """Why nothing more can pass here."""
        channel, link = self.channel, self.link
        if self.taken_over:
            return tr("This game has been opened in another window, and goes on there.")
        if channel.ended:
            return why_ended(channel)
        if channel.fault:
            return faulty(channel.fault)
        return link.problem if isinstance(link, SocketLink) and link.peer.refused else ""

    def poll(self) -> None:
        if time.monotonic() >= self._next_look:
            self._look_for_another_copy()
        if not self.closed:
            self.link.read()

    def _look_for_another_copy(self) -> None:
        self._next_look = time.monotonic() + _LOOK_SECONDS
        if self._in_store and not self.closed:
            self.taken_over = not friends.is_held_by(self._store, self.channel.key, self._holder)
            if self.taken_over:
                self.closed = True
                self.link.close()

    @property
    def _state(self) -> object:
        channel = self.channel
        heard = channel.heard, channel.acknowledged, channel.signals_heard
        return channel.edition, heard, channel.door, channel.ended, channel.match

    def keep(self) -> bool:
        """False once another copy has taken over."""
        store, channel = self._store, self.channel
        met = channel.games or not self.direct
        if met and not self.closed and self._state != self._kept:
            self._kept, self.touched = self._state, time.time()
            if self._in_store:
                friends.save(store, channel.key, self._holder, channel.saved())
                self._look_for_another_copy()
            else:
                entry = channel.saved(), asdict(self.link.route)
                self._in_store = friends.add(store, channel.key, self._holder, *entry)
        return not self.taken_over

    def send(self, hurry: bool = False) -> None:
        if self.keep() and not self.closed and self.channel.ended != Ended.ELSEWHERE:
            self.link.write(self._keep_route, hurry)

    def _keep_route(self) -> None:
        friends.save_route(self._store, self.channel.key, asdict(self.link.route))

    def as_link(self, site: str, with_letter: bool) -> str:
        """An invitation, until a guest has come, and then a turn."""
        self.keep()
        channel = self.channel
        letter = by_hand(channel.letter().sealed()) if with_letter else ""
        if channel.their_key:
            return link(site, letter=letter)
        return link(site, channel.code, self.link.route.relays, letter)

    def read(self, letter: Sealed) -> None:
        """One that came by hand. Raises NetworkError."""
        if letter.author == self.channel.key:
            raise NetworkError(tr("That is your own turn. Send it to your friend."))
        if not self.channel.read(letter):
            raise NetworkError(self.refusal or unreadable())

    def close(self) -> None:
        """A direct game's keys last only as long as it does. A friend's stay."""
        self.send(hurry=True)
        self._look_for_another_copy()
        if self.closed:
            return
        channel = self.channel
        if channel.match and channel.match.settled:
            _, state = friends.game_with(self._store, channel.key, channel.games)
            channel.match = channel.match if state == "open" else None
            self.keep()
        self._keep_route()
        self.closed = True
        self.link.close()
        if self.direct and not channel.playing:
            friends.forget(self._store, channel.key)


def their_seat(channel: Channel) -> Seat:
    """A namesake is told apart by their role. The name is saved, so that stays English."""
    name = channel.their_name
    if name == channel.name:
        name = f"{name[: MAX_NAME - 8].strip()} ({role(not channel.hosting)})"
    return Seat(name, remote=True)


def why_ended(channel: Channel) -> str:
    if channel.ended == Ended.TAKEN:
        return taken()
    if channel.ended == Ended.ELSEWHERE:
        return tr("This game has gone on in another copy of your profile. Play it there.")
    return tr(
        "{name} has left. To play again, you need a new invitation.",
        name=player_name(their_seat(channel)),
    )
