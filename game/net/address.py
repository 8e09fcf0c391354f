"""Where a host can be found."""

import ipaddress
from typing import NamedTuple

DEFAULT_PORT = 47029
EVERY_NETWORK = "0.0.0.0"


class NetworkError(Exception):
    """The message is a sentence for the player."""


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @classmethod
    def parse(cls, text: str) -> "Address":
        """`HOST`, `HOST:PORT` or `[IPV6]:PORT`. Raises NetworkError."""
        host, port = text.strip(), str(DEFAULT_PORT)
        if host.count(":") == 1 or "]:" in host:
            host, _, port = host.rpartition(":")
        host = host.strip("[]")
        if not host or len(host) > 253 or not all(c.isalnum() or c in ".-_:%" for c in host):
            raise NetworkError(
                f"That is not an address. Give one like 192.168.1.20:{DEFAULT_PORT}."
            )
        if not (port.isdecimal() and len(port) < 6 and 1 <= int(port) <= 65535):
            raise NetworkError("A port is a number from 1 to 65535.")
        return cls(host, int(port))


def to_pass_on(bound: Address) -> list[Address]:
    """What a guest could type. It is read from this machine's adapters; nothing is contacted."""
    if bound.host != EVERY_NETWORK:
        return [bound]
    import ifaddr  # only a host needs it

    ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    own = [ipaddress.ip_address(ip) for ip in ips if isinstance(ip, str)]  # the rest are IPv6
    usable = [str(ip) for ip in own if not (ip.is_loopback or ip.is_link_local)]
    return [Address(ip, bound.port) for ip in usable or ["127.0.0.1"]]
