"""Letters by Nostr relays. It listens at all of them, and writes first to the least busy one."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from game.net.address import relays_for
from game.net.channel import Channel, Letter
from game.net.link import Link, Route
from game.net.nostr import Sealed
from game.net.relay import WRITES_A_MINUTE, Relay
from game.words.language import tr

_SECOND_TRY_SECONDS = 0.4
_IDLE_SECONDS = 8


@dataclass
class Postbox:
    """One channel's business with its relays."""

    place: str
    route: Route
    awaited: str = ""
    """Whose letters are wanted. '' for anyone's."""
    letter: Letter | None = None
    changed_at: float = 0

    def hold(self, channel: Channel) -> None:
        self.awaited = channel.their_key
        if not self.letter or self.letter.edition != channel.edition:
            self.letter, self.changed_at = channel.letter(), time.monotonic()

    @property
    def unposted(self) -> bool:
        return bool(self.letter and self.letter.edition != self.route.posted)


class Post:
    def __init__(self) -> None:
        self.relays: dict[str, Relay] = {}

    def collect(self, boxes: list[Postbox]) -> list[Sealed]:
        """It is connected to their relays, and to no others."""
        wanted: dict[str, list[Postbox]] = {}
        for box in boxes:
            for url in relays_for(box.route.relays):
                wanted.setdefault(url, []).append(box)
        for url in self.relays.keys() - wanted.keys():
            self.relays.pop(url).close()
        found: list[Sealed] = []
        for url, its in wanted.items():
            if url not in self.relays:
                self.relays[url] = Relay(url)
            authors = [box.awaited for box in its if box.awaited]
            places = [box.place for box in its if not box.awaited]
            found += self.relays[url].poll(authors, places, time.monotonic())
        return found

    def deliver(self, box: Postbox, keep: Callable[[], None], hurry: bool = False) -> None:
        """The other relays get a copy once play is idle, if that leaves room for the next turns."""
        letter, now = box.letter, time.monotonic()
        if not letter or 0 < letter.lapses < time.time():
            return
        its = [self.relays[url] for url in relays_for(box.route.relays) if url in self.relays]
        free = [each for each in its if each.can_write(now) and not each.has(letter)]
        free.sort(key=lambda each: (bool(each.trouble), each.load(now)))
        on_its_way = any(each.is_about_to_answer(letter, now - _SECOND_TRY_SECONDS) for each in its)
        idle = now - box.changed_at > _IDLE_SECONDS
        maybe_forgotten = idle and not any(each.has(letter) for each in its)
        chosen = free[:1] if (box.unposted and not on_its_way) or maybe_forgotten else []
        if hurry or idle:
            busy = WRITES_A_MINUTE * (2 if hurry else 1) / 3
            chosen += [each for each in free[len(chosen) :] if each.load(now) < busy]
        for relay in chosen:
            relay.send(letter, box.route, keep, now)

    @property
    def problem(self) -> str:
        """'' while any relay works, or may yet."""
        relays = list(self.relays.values())
        if not (relays and all(each.trouble for each in relays)):
            return ""
        return tr(
            "No relay answers. {relay}: {cause}.", relay=relays[0].name, cause=relays[0].trouble
        )

    def close(self) -> None:
        self.collect([])


class RelayLink(Link):
    def __init__(self, channel: Channel, route: Route) -> None:
        self._channel, self.route, self.post = channel, route, Post()
        self._box = Postbox(channel.place, route, channel.their_key)

    @property
    def channel(self) -> Channel:
        return self._channel

    @property
    def open(self) -> bool:
        return any(each.open and not each.trouble for each in self.post.relays.values())

    @property
    def problem(self) -> str:
        return self.post.problem

    def read(self) -> None:
        for letter in self.post.collect([self._box]):
            if letter.place == self.channel.place:
                self.channel.read(letter, signed=True)

    def write(self, keep_route: Callable[[], None], hurry: bool = False) -> None:
        self._box.hold(self.channel)
        self.post.deliver(self._box, keep_route, hurry)

    def close(self) -> None:
        self.post.close()
