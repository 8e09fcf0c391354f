"""Duels over a direct connection. Only `sockets` touches the network."""
