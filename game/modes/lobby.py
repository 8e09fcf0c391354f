"""Coming to a game with a friend: by invitation, directly, or as one who is already known."""

import time
from collections.abc import Iterator
from contextlib import closing, suppress
from random import Random

from game.modes.two_players import Network
from game.net import codes
from game.net.address import Address, NetworkError, named_relays
from game.net.channel import Channel, Ended
from game.net.invitation import Arrived, arrived
from game.net.link import Route
from game.net.peer import Peer, another_release
from game.net.post import RelayLink
from game.net.seeking import Search, unreadable
from game.net.sockets import SocketLink
from game.play.friends.correspondence import Correspondence, restored
from game.play.friends.former import bring_up_to_date
from game.play.friends.opponent import Friend
from game.play.friends.watch import LAST_LOOK_SECONDS
from game.play.session import Session
from game.play.setup import Setup
from game.rules import Rules, random_layout
from game.rules.weapons import Commander
from game.store import Saved, Store, friends, schema
from game.words.language import tr

Steps = Iterator[Correspondence | None]
"""Towards one: it yields None until that is ready."""


class Lobby:
    """The wait until both have agreed on a game. Any method may raise NetworkError."""

    def __init__(self, store: Store, steps: Steps, code: str = "") -> None:
        self._store, self._steps = store, steps
        self.sought = code
        """The code that a guest has given."""
        self._commander: Commander | None = None
        self._since = time.monotonic()
        self.correspondence = next(steps)

    @classmethod
    def of(cls, store: Store, key: str) -> "Lobby":
        """With a friend who is known, or for an invitation that is open. It accepts any offer."""
        return cls(store, iter([Correspondence.take(store, key)]))

    @classmethod
    def challenge(cls, store: Store, key: str, rules: Rules) -> "Lobby":
        _check_that_it_fits(rules)
        correspondence = Correspondence.take(store, key)
        correspondence.channel.offer(rules)
        return cls(store, iter([correspondence]))

    @classmethod
    def invite(cls, name: str, rules: Rules, store: Store, relays: list[str]) -> "Lobby":
        _check_that_it_fits(rules)
        return cls(store, _inviting(name, rules, store, Route(relays=named_relays() or relays)))

    @classmethod
    def call(cls, name: str, typed: str, store: Store, relays: list[str]) -> "Lobby":
        """By a code, a link, a turn or an address, whichever was typed."""
        if not (found := arrived(typed)):
            return cls.join(name, Address.parse(typed), store)
        return cls.answer(name, found, store, relays)

    @classmethod
    def answer(cls, name: str, found: Arrived, store: Store, relays: list[str]) -> "Lobby":
        if not found.code:
            return cls(store, iter([_reading(found, store)]))
        route = Route(relays=named_relays() or found.relays or relays)
        return cls(store, _joining(name, found, store, route), found.code)

    @classmethod
    def host(cls, name: str, rules: Rules, address: Address, store: Store) -> "Lobby":
        """Two who host and join as they did for a game still unfinished are back in it."""
        _check_that_it_fits(rules)
        channel = Channel(True, name)
        channel.offer(rules)
        for earlier, at in _unfinished(store, name, hosting=True):
            if earlier.rules == channel.our_offer and address.port in (0, at.port):
                with suppress(NetworkError):  # if its port is taken, any other may do
                    return cls._direct(
                        Peer(channel, earlier), address._replace(port=at.port), store
                    )
        return cls._direct(Peer(channel), address, store)

    @classmethod
    def join(cls, name: str, address: Address, store: Store) -> "Lobby":
        earlier = (each for each, at in _unfinished(store, name, hosting=False) if at == address)
        return cls._direct(Peer(Channel(False, name), next(earlier, None)), address, store)

    @classmethod
    def _direct(cls, peer: Peer, address: Address, store: Store) -> "Lobby":
        link = SocketLink(peer, address)
        if peer.hosting:
            link.listen()
        return cls(store, iter([Correspondence(store, link)]))

    def appoint(self, commander: Commander) -> None:
        """For the game to come, if its rules have commanders."""
        self._commander = commander

    @property
    def line(self) -> SocketLink | None:
        """If the game is to be direct."""
        link = self.correspondence and self.correspondence.link
        return link if isinstance(link, SocketLink) else None

    @property
    def advice(self) -> str:
        peer = self.line and self.line.peer
        if peer and peer.turned_away:
            return another_release()
        if not (peer and peer.hosting and peer.earlier):
            return ""
        return tr(
            "If {name} comes back, your unfinished game goes on. Anyone else starts a new one.",
            name=peer.earlier.their_name,
        )

    def poll(self, rng: Random) -> Session | None:
        """The game, once there is one."""
        self.correspondence = self.correspondence or next(self._steps, None)
        if not (correspondence := self.correspondence):
            return None
        correspondence.poll()
        channel, line = correspondence.channel, self.line
        if channel.their_offer:
            channel.accept()
        if session := session_with(correspondence, rng, self._store):
            if self._commander:
                session.appoint(self._commander)
            return session
        correspondence.send()
        if line and line.peer.refused and line.peer.earlier:  # the host has moved on
            line.close()
            link = SocketLink(Peer(Channel(False, channel.name)), line.address)
            self.correspondence = Correspondence(self._store, link)
        elif (
            problem := correspondence.refusal
            or (line and line.problem)
            or self._in_vain(correspondence)
        ):
            self.close()
            raise NetworkError(problem)
        return None

    def _in_vain(self, correspondence: Correspondence) -> str:
        """Only after a look, since a guest or an offer may be waiting at a relay."""
        channel = correspondence.channel
        if self.line or time.monotonic() - self._since < LAST_LOOK_SECONDS:
            return ""
        if not channel.our_offer:
            return tr("There is no game with {name} just now.", name=correspondence.name)
        return tr("Nobody came within a week.") if channel.lapsed else ""

    def close(self) -> None:
        """An invitation or an offer stands."""
        if self.correspondence:
            self.correspondence.close()
        self._steps = iter([])  # which ends any search


def session_with(correspondence: Correspondence, rng: Random, store: Store) -> Session | None:
    """None unless it has a game that is still to be played, or filed."""
    channel = correspondence.channel
    if not channel.match or channel.ended == Ended.ELSEWHERE:
        return None
    game, state = friends.game_with(store, channel.key, channel.games)
    if channel.match.finished and state != "open":
        return None
    friend = Friend(correspondence)
    players = () if correspondence.direct else (store.id, schema.friend(channel.their_key))
    mode = Network(Setup("network", channel.match.agreed, friend.seats, players=players))
    return Session(mode, rng, store, store.load(game) if game else None, friend)


def resume(saved: Saved, rng: Random, store: Store) -> Session:
    """It listens, or calls, where it did before."""
    bring_up_to_date(store)
    private = (store.load(saved.slot.id or 0) or saved).slot.private
    try:
        correspondence = Correspondence.take(store, str(private.get("friend")))
        if not (session := session_with(correspondence, rng, store)):
            raise NetworkError(correspondence.refusal or tr("That saved game cannot be opened."))
    except NetworkError:
        store.give_up(saved.slot.id)
        raise
    return session


def remove(store: Store, key: str) -> None:
    """A game that has begun is resigned, and the friend is told."""
    correspondence = Correspondence.take(store, key)
    channel = correspondence.channel
    elsewhere = channel.ended == Ended.ELSEWHERE
    channel.ended = Ended.HERE if elsewhere else channel.ended
    session = session_with(correspondence, Random(), store)
    if session and session.game and not session.opponent.contact.may_stop:
        session.resign()
    elif session:
        session.stop()
    unheeded = channel.ended or correspondence.direct
    channel.leave()
    (session or correspondence).close()
    if unheeded:
        friends.forget(store, key)


def _check_that_it_fits(rules: Rules) -> None:
    """Raises NoLayout, before anyone comes in vain."""
    for player in 0, 1:
        random_layout(rules, Random(), player)


def _known(store: Store) -> Iterator[tuple[Channel, Route]]:
    bring_up_to_date(store)
    for entry in friends.entries(store):
        with suppress(NetworkError):
            yield restored(entry)


def _unfinished(store: Store, name: str, hosting: bool) -> Iterator[tuple[Channel, Address]]:
    """This player's direct games, latest first."""
    for channel, route in _known(store):
        if route.address and channel.playing and (channel.name, channel.hosting) == (name, hosting):
            yield channel, Address.parse(route.address)


def _inviting(name: str, rules: Rules, store: Store, route: Route) -> Steps:
    code = codes.new_code()
    while not (meeting := codes.meeting_for(code)):
        yield None
    place, door = meeting
    channel = Channel(True, name, place, code=code, door=door)
    channel.offer(rules)
    correspondence = Correspondence(store, RelayLink(channel, route))
    correspondence.keep()
    yield correspondence


def _joining(name: str, found: Arrived, store: Store, route: Route) -> Steps:
    """A code that this player has used, or has given out, leads back to that game."""
    while not (meeting := codes.meeting_for(found.code)):
        yield None
    place, door = meeting
    for channel, _ in _known(store):
        if channel.place == place and (channel.name == name or not channel.hosting):
            yield Correspondence.take(store, channel.key)
    with closing(Search(name, place, door, route, found.letter)) as search:
        while not (link := search.poll()):
            yield None
    yield Correspondence(store, link)


def _reading(found: Arrived, store: Store) -> Correspondence:
    letter = found.letter
    assert letter
    there = [each for each, _ in _known(store) if each.place == letter.place]
    there.sort(key=lambda each: each.key == letter.author)  # one profile may have both sides
    if not there:
        raise NetworkError(unreadable())
    correspondence = Correspondence.take(store, there[0].key)
    correspondence.read(letter)
    correspondence.keep()
    return correspondence
