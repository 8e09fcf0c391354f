"""Addresses: typed, called, and passed on to a friend."""

import socket
from contextlib import nullcontext
from random import Random
from threading import Event
from types import SimpleNamespace
from unittest import mock

import pytest

from game.modes.lobby import Lobby
from game.net import sockets
from game.net.address import DEFAULT_PORT, Address, NetworkError, to_pass_on
from game.net.peer import Peer
from tests.helpers import open_store
from tests.net.loopback import Visitor, held_port, run
from tests.net.table import GUEST, Table


def call(address):
    bob = Visitor("Bob").call(address)
    run(lambda: bob.session, bob.step)


def test_a_refused_connection():
    with held_port() as address, pytest.raises(NetworkError, match="nobody is hosting at"):
        call(address)


@pytest.mark.parametrize(
    ("error", "words"),
    [(socket.gaierror, "No computer is known"), (TimeoutError, "There was no answer")],
)
def test_a_wrong_address(monkeypatch, error, words):
    monkeypatch.setattr(socket, "create_connection", mock.Mock(side_effect=error))
    with pytest.raises(NetworkError, match=words):
        call(Address("nowhere.invalid"))


def test_a_slow_call_blocks_nothing(monkeypatch):
    released = Event()
    monkeypatch.setattr(socket, "create_connection", lambda *_: released.wait())
    lobby = Lobby.join("Bob", Address("nowhere.invalid"), open_store())
    assert not any(lobby.poll(Random(1)) for _ in range(100))
    lobby.close()
    released.set()


def unthreaded(target, args, daemon):
    return SimpleNamespace(start=lambda: target(*args))


def test_a_guest_with_a_game_calls_again_after_a_second_and_waits_six_for_an_answer(monkeypatch):
    table, clock = Table(), SimpleNamespace(monotonic=lambda: 100)
    table.start()
    connect = mock.Mock(side_effect=TimeoutError)
    monkeypatch.setattr(socket, "create_connection", connect)
    monkeypatch.setattr(sockets, "time", clock)
    monkeypatch.setattr(sockets, "Thread", unthreaded)
    link, calls = sockets.SocketLink(Peer(table.channels[GUEST]), Address("nowhere.invalid")), []
    for now in 100, 100, 100.9, 101:
        clock.monotonic = lambda now=now: now
        link.read()
        calls.append(connect.call_count)
    assert (calls, connect.call_args.args[1]) == ([1, 1, 1, 2], 6)


def test_hosting_looks_up_no_name():
    with pytest.raises(NetworkError, match="in numbers"):
        Visitor("Ann").host(address=Address("nowhere.invalid"))


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (" den.local ", ("den.local", DEFAULT_PORT)),
        ("192.168.1.20:80", ("192.168.1.20", 80)),
        ("::1", ("::1", DEFAULT_PORT)),
        ("[::1]:65535", ("::1", 65535)),
    ],
)
def test_addresses_as_typed(text, address):
    assert Address.parse(text) == address == Address.parse(str(Address(*address)))


@pytest.mark.parametrize("text", ["", ":80", "a b", "a/b", "a:", "a:0", "a:65536", "a:x", "\0"])
def test_what_is_no_address(text):
    with pytest.raises(NetworkError):
        Address.parse(text)


@pytest.fixture
def probe(monkeypatch):
    """Stands in for every socket. It can be bound, and can neither connect nor send."""
    probe = mock.Mock(spec=["bind"])
    monkeypatch.setattr(socket, "socket", lambda family: nullcontext(probe))
    return probe


@pytest.mark.parametrize(
    ("bound", "ips", "shown"),
    [
        ("0.0.0.0", ["127.0.0.1", "169.254.0.9", "10.0.0.2", ("fd00::2", 0, 0)], "10.0.0.2"),
        ("::", ["10.0.0.2", ("::1", 0, 0), ("fd00::2", 0, 0)], "fd00::2"),
        ("0.0.0.0", ["127.0.0.1"], "127.0.0.1"),
    ],
)
def test_the_address_to_pass_on_comes_from_the_adapters(monkeypatch, probe, bound, ips, shown):
    adapter = SimpleNamespace(nice_name="eth0", ips=[SimpleNamespace(ip=ip) for ip in ips])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert to_pass_on(Address(bound, 5)) == [(shown, 5)]


def test_the_likeliest_address_comes_first_and_none_is_left_out(monkeypatch, probe):
    ips = {
        "docker0": "172.17.0.1",
        "vboxnet0": "192.168.56.1",
        "tun0": "10.8.0.6",
        "wlan0": "10.0.0.7",
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ips[name])]) for name in ips
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    hosts = [address.host for address in to_pass_on(Address("0.0.0.0", 5))]
    assert hosts[0] == "10.0.0.7" and set(hosts) == set(ips.values())


def test_the_address_of_a_disconnected_adapter_is_not_offered(monkeypatch, probe):
    def bind(address):
        if address[0] == "192.168.1.20":
            raise OSError(10049, "The requested address is not valid in its context")

    probe.bind = bind
    wifi = SimpleNamespace(nice_name="Wi-Fi", ips=[SimpleNamespace(ip="192.168.1.20")])
    cable = SimpleNamespace(nice_name="Ethernet", ips=[SimpleNamespace(ip="10.0.0.7")])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [wifi, cable])
    assert to_pass_on(Address("0.0.0.0", 5)) == [("10.0.0.7", 5)]
