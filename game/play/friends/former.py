"""A network game from a store of version 1 or 2 becomes a channel like any other.

Its two sides shared only a token, so each works out both keys from that.
"""

from contextlib import suppress
from dataclasses import asdict

from game.formats.rules import rules_lines
from game.net import nostr
from game.net.address import Address
from game.net.channel import Channel
from game.net.codes import derived
from game.net.link import Route
from game.net.match import Match, role
from game.store import Saved, Store, friends

_PUBLIC_SERVER = "ws://relay.magic-wormhole.io:4000/v1"
_MOST_UNHEARD = 8  # a side never said more than this without a reply


def bring_up_to_date(store: Store) -> None:
    for game in friends.games_of_older_releases(store):
        if saved := store.load(game):
            with suppress(KeyError, TypeError, ValueError):  # it says so when it is opened
                channel, route = _channel(saved), _route(saved)
                private = {"counts": saved.slot.private.get("counts"), "friend": channel.key}
                entry = channel.saved(), asdict(route)
                friends.take_over_from(store, game, private | {"number": 1}, *entry)


def _channel(saved: Saved) -> Channel:
    kept, rules = saved.slot.private["match"], saved.record.rules.without_commanders()
    match, token = Match.restore(kept, rules), str(kept["pact"]["token"])
    hosting, said = match.handshake.hosting, len(match.unsent)
    del match.unsent[:-_MOST_UNHEARD]
    return Channel(
        hosting,
        saved.record.seats[0].name,
        place=derived(token, "place")[:16],
        secret=derived(token, role(hosting)),
        their_key=nostr.library().key_of(derived(token, role(not hosting))),
        their_name=str(kept["pact"]["their_name"]),
        acknowledged=said - len(match.unsent),
        heard=len(match.log) - said,
        games=1,
        rules=rules_lines(rules),
        match=match,
    )


def _route(saved: Saved) -> Route:
    """Whoever chose a server of their own is not moved to public relays."""
    private = saved.slot.private
    if "server" not in private:
        return Route(address=str(Address(*private["address"])))
    return Route(relays=[] if private["server"] == _PUBLIC_SERVER else [str(private["server"])])
