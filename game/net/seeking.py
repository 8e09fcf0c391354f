"""A guest's search for the invitation that goes with a code."""

import time

from game.net import messages
from game.net.address import NetworkError
from game.net.channel import WEEK, Channel, unsealed
from game.net.link import Route
from game.net.messages import ProtocolError
from game.net.nostr import Sealed
from game.net.post import Post, Postbox, RelayLink
from game.words.language import tr

_SETTLE_SECONDS = 0.3  # for an earlier guest's letter to come too
_SEARCH_SECONDS = 8


class Search:
    """It writes nothing, so an invitation is not spent by looking."""

    def __init__(self, name: str, place: str, door: str, route: Route, by_hand: Sealed | None):
        self._name, self._door, self._box = name, door, Postbox(place, route)
        self._post, self._by_hand = Post(), by_hand
        self._invitation: Sealed | None = None
        self._taken = self._used = False
        self._deadline = time.monotonic() + _SEARCH_SECONDS

    def poll(self) -> RelayLink | None:
        """Once it is found. Raises NetworkError."""
        now = time.monotonic()
        for letter in [self._by_hand] if self._by_hand else self._post.collect([self._box]):
            self._consider(letter, now)
        if self._by_hand or now > self._deadline or self._post.problem:
            if self._invitation and not self._taken:
                return self._accept(self._invitation)
            raise NetworkError(self._why_not())
        return None

    def _consider(self, sealed: Sealed, now: float) -> None:
        if sealed.place != self._box.place:
            return
        if text := unsealed(self._door, sealed):
            try:
                letter = messages.decode(text, messages.LETTER)
            except ProtocolError as error:
                raise NetworkError(faulty(str(error))) from None
            if letter["host"] and time.time() > letter["began"] + WEEK:
                raise NetworkError(
                    tr("That invitation is over a week old, by this device's clock.")
                )
            self._invitation = self._invitation or (sealed if letter["host"] else None)
            self._taken |= not letter["host"]
            self._deadline = min(self._deadline, now + _SETTLE_SECONDS)
        elif not (self._invitation or self._by_hand):
            # Two friends' own letters look like this. So could a stranger's, so it goes on looking.
            self._deadline, self._used = min(self._deadline, now + 2), True

    def _accept(self, invitation: Sealed) -> RelayLink:
        channel = Channel(False, self._name, self._box.place, door=self._door)
        channel.read(invitation)
        if channel.ended or not channel.their_offer:
            withdrawn = tr("That invitation has been withdrawn.")
            raise NetworkError(faulty(channel.fault) if channel.fault else withdrawn)
        channel.accept()
        self.close()
        return RelayLink(channel, self._box.route)

    def _why_not(self) -> str:
        if self._taken or self._used:
            return taken()
        if self._by_hand:
            return unreadable()
        if self._post.problem:
            advice = tr("Ask your friend to send the invitation by hand.")
            return f"{self._post.problem} {advice}"
        return tr("No invitation has that code. It may be over a week old, or on other relays.")

    def close(self) -> None:
        self._post.close()


def taken() -> str:
    return tr("Somebody else has already taken that invitation.")


def unreadable() -> str:
    return tr("That turn cannot be read here. It is for another game, or was changed on the way.")


def faulty(cause: str) -> str:
    return tr("The other side sent something wrong: {reason}.", reason=cause)
