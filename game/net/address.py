"""Where a host, or a relay, can be found."""

import ipaddress
import os
import re
import socket
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

from game.words.language import tr

DEFAULT_PORT = 47029
RELAY_PORT = 47030
EVERY_NETWORK = "0.0.0.0"
SERVER_VARIABLE = "NAVAL_BATTLE_SERVER"
USUAL_RELAYS = [
    "wss://nos.lol",
    "wss://relay.primal.net",
    "wss://nostr.mom",
    "wss://relay.nos.social",
    "wss://nostr-pub.wellorder.net",
]
_MOST_RELAYS = 8
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|cni|podman|u?tun|tap|wg|zt|vm|vbox)"
    r"|virtual|hyper-v|vpn|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)


class NetworkError(Exception):
    """The message is a sentence for the player."""


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @classmethod
    def parse(cls, text: str, least_port: int = 1) -> "Address":
        """`HOST`, `HOST:PORT` or `[IPV6]:PORT`. Raises NetworkError."""
        host, port = text.strip(), str(DEFAULT_PORT)
        if host.count(":") == 1 or "]:" in host:
            host, _, port = host.rpartition(":")
        host = host.strip("[]")
        if not host or len(host) > 253 or not all(c.isalnum() or c in ".-_:%" for c in host):
            example = f"192.168.1.20:{DEFAULT_PORT}"
            raise NetworkError(
                tr("That is not an address. Give one like {example}.", example=example)
            )
        if not (port.isdecimal() and len(port) < 6 and least_port <= int(port) <= 65535):
            raise NetworkError(tr("A port is a number from {least} to 65535.", least=least_port))
        return cls(host, int(port))


def to_pass_on(bound: Address) -> list[Address]:
    """What a guest could type, likeliest first. It is read from this machine's adapters."""
    listening = ipaddress.ip_address(bound.host)
    if not listening.is_unspecified:
        return [bound]
    import ifaddr  # only a host needs it

    found = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(_VIRTUAL.search(adapter.nice_name))
        for each in adapter.ips:
            ip = ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if ip.version == listening.version and not ip.is_link_local and _is_usable(ip):
                # A computer that is the first of its network has usually made that network up.
                rank = virtual, ip.packed[-1] == 1, not str(ip).startswith("192.168.")
                found.append((rank, ip))
    own = [ip for _, ip in sorted(found, key=lambda pair: pair[0])]
    return [Address(str(ip), bound.port) for ip in [ip for ip in own if not ip.is_loopback] or own]


def _is_usable(ip: ipaddress.IPv4Address | ipaddress.IPv6Address) -> bool:
    """Windows lists a disconnected adapter's last address, but lets nothing bind to it."""
    try:
        with socket.socket(socket.AF_INET if ip.version == 4 else socket.AF_INET6) as probe:
            probe.bind((str(ip), 0))
    except OSError:
        return False
    return True


def relays_in(text: str) -> list[str]:
    """URLs, with commas or spaces between them. Raises NetworkError."""
    urls = list(dict.fromkeys(text.replace(",", " ").split()))
    if len(urls) > _MOST_RELAYS or not all(map(_is_a_relay, urls)):
        raise NetworkError(
            tr(
                "That is not a relay. Give up to {most}, like {example}.",
                most=_MOST_RELAYS,
                example=f"ws://192.168.1.20:{RELAY_PORT}",
            )
        )
    return urls


@lru_cache
def _is_a_relay(url: str) -> bool:
    with suppress(ValueError):
        parts, plain = urlsplit(url), url.isascii() and url.isprintable() and len(url) < 200
        named = parts.hostname and "@" not in parts.netloc
        return bool(plain and parts.scheme in ("ws", "wss") and named and parts.port != 0)
    return False


def named_relays() -> list[str]:
    """Those that the player started the game with. Raises NetworkError."""
    return relays_in(os.environ.get(SERVER_VARIABLE, ""))


def relays_for(chosen: list[str]) -> list[str]:
    return named_relays() or chosen or USUAL_RELAYS


@lru_cache
def is_nearby(url: str) -> bool:
    """On this computer, or on its own network."""
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_private
    return host == "localhost" or host.endswith(".local")
