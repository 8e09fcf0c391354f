"""Meeting another player on the network."""

import re
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from game.modes.campaign.voyage import Voyage
from game.modes.two_players import Network
from game.net.address import Address, NetworkError
from game.net.by_code import CodeLink
from game.net.invitation import EXAMPLE, code_in, invitation
from game.net.link import Link
from game.net.match import Match
from game.net.peer import Peer, another_release
from game.net.sockets import SocketLink
from game.play.friend import Friend, link_to, restore_match
from game.play.session import Session
from game.play.setup import Setup
from game.rules import Rules, random_layout
from game.rules.record import Record, Seat
from game.rules.weapons import Commander
from game.store import Saved, Store
from game.store.history import History
from game.words.language import tr
from game.words.phrases import player_name

_GAMES_SEARCHED = 20


class Unfinished(NamedTuple):
    """A saved game whose other player may still be there."""

    match: Match
    address: Address
    saved: Saved


def _unfinished(store: Store, name: str, hosting: bool) -> Iterator[Unfinished]:
    """This player's, latest first."""
    for entry in History(store, "network").recent(_GAMES_SEARCHED):
        if entry.state == "open" and (saved := store.load(entry.id)):
            with suppress(NetworkError, KeyError, TypeError):  # damaged, or played by code
                match, address = restore_match(saved), Address(*saved.slot.private["address"])
                if (saved.record.seats[0].name, match.handshake.hosting) == (name, hosting):
                    yield Unfinished(match, address, saved)


class Lobby:
    """The wait for a guest, or for a host's answer.

    Two players who host and join just as they did for a game still unfinished are back in it.
    """

    def __init__(self, link: Link, earlier: Unfinished | None = None) -> None:
        self.link, self.earlier = link, earlier
        self._commander: Commander | None = None

    def appoint(self, commander: Commander) -> None:
        """For the game to come, if its rules have commanders."""
        self._commander = commander

    @classmethod
    def host(cls, name: str, rules: Rules, address: Address, store: Store) -> "Lobby":
        """Raises NetworkError if it cannot listen, and NoLayout before anyone calls in vain."""
        random_layout(rules, Random())
        for game in _unfinished(store, name, hosting=True):
            if game.match.agreed == rules and address.port in (0, game.address.port):
                with suppress(NetworkError):  # if its port is taken, any other may do
                    at = Address(address.host, game.address.port)
                    return cls(SocketLink(Peer(name, rules, earlier=game.match), at), game)
        return cls(SocketLink(Peer(name, rules), address))

    @classmethod
    def invite(cls, name: str, rules: Rules) -> "Lobby":
        """Raises NetworkError or NoLayout."""
        random_layout(rules, Random())
        return cls(CodeLink(Peer(name, rules), invitation()))

    @classmethod
    def call(cls, name: str, typed: str, store: Store) -> "Lobby":
        """By a code or an address, whichever was typed. Raises NetworkError."""
        if code := code_in(typed):
            return cls(CodeLink(Peer(name), invitation(code)))
        if re.match(r"[0-9]+\s", typed.strip()):  # no address has a space
            raise NetworkError(
                tr("A code is a number and two words, like {example}.", example=EXAMPLE)
            )
        return cls.join(name, Address.parse(typed), store)

    @classmethod
    def join(cls, name: str, address: Address, store: Store) -> "Lobby":
        for game in _unfinished(store, name, hosting=False):
            if game.address == address:
                return cls(SocketLink(Peer(name, earlier=game.match), address), game)
        return cls(SocketLink(Peer(name), address))

    @property
    def advice(self) -> str:
        if self.link.peer.turned_away:
            return another_release()
        if not (self.earlier and self.link.peer.hosting):
            return ""
        name = player_name(Seat(self.earlier.match.handshake.their_name))
        return tr(
            "If {name} comes back, your unfinished game goes on. Anyone else starts a new one.",
            name=name,
        )

    def poll(self, rng: Random, store: Store) -> Session | None:
        """The game, once the two have met. Raises NetworkError if the call has failed."""
        link, peer = self.link, self.link.peer
        link.read()
        if peer.match:
            saved = self.earlier.saved if self.earlier and peer.match is peer.earlier else None
            friend = Friend(link)
            mode = Network(Setup("network", peer.match.agreed, friend.seats))
            session = Session(mode, rng, store, saved, friend)
            if self._commander:
                session.appoint(self._commander)
            return session
        link.write()
        if peer.refused and self.earlier:  # the host has moved on, so call as a newcomer
            link.close()
            self.link, self.earlier = link_to(Peer(peer.name), link.saved()), None
        elif peer.problem:
            link.close()
            raise NetworkError(peer.problem)
        return None


class Reviewing(NamedTuple):
    record: Record
    player: int = 0


Opening = Session | Lobby | Reviewing | Voyage | None
"""What a front end is asked to show first. None is the title screen."""
