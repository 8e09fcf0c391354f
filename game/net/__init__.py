"""Duels over a network. Only `sockets` and the `nostr` library touch it."""
