"""The two transports, and what a saved game keeps of each."""

from typing import Any

from game.net.address import Address
from game.net.by_code import CodeLink
from game.net.invitation import Invitation, invitation
from game.net.peer import Peer
from game.net.sockets import SocketLink

Link = SocketLink | CodeLink
Place = Address | Invitation


def link_to(peer: Peer, place: Place) -> Link:
    """Raises NetworkError."""
    if isinstance(place, Address):
        return SocketLink(peer, place)
    return CodeLink(peer, invitation(place.code, place.server))


def saved(place: Place) -> dict[str, Any]:
    return {"address": place} if isinstance(place, Address) else {"server": place.server}


def restore(saved: dict[str, Any]) -> Place:
    return Invitation(str(saved["server"])) if "server" in saved else Address(*saved["address"])
