"""Duels over a network. Only the two links, `sockets` and `by_code`, touch it."""
