"""Meeting again with no new code, by long ones that follow from a secret that both players keep.

A killed process leaves a ghost at its code until the server clears it, some minutes later. So the
codes come in a row, and each player waits at the first that has no ghost.
"""

import hashlib

from game.net.wormholes import Failure, Hole

_GHOST_SECONDS = 3
_RETRY_SECONDS = 3
_LOOK_BACK_SECONDS = 60
_MOST_ROOMS = 50


class Rendezvous:
    def __init__(self, server: str, secret: str, start_at: float) -> None:
        self._server, self._secret = server, secret
        self._room = 0
        self._hole: Hole | None = None
        self._since = start_at
        self._greeted_at = 0.0
        self.failed: Hole | None = None
        """The latest try, if the server could not or would not take it."""

    def poll(self, now: float) -> Hole | None:
        """A channel to the other player, once they have come. It is then the caller's."""
        if not (hole := self._hole):
            if now >= self._since:
                self._hole, self._since, self._greeted_at = Hole(self._server, self._code), now, 0
            return None
        if hole.paired:
            self._hole = None
            return hole
        if hole.greeted:
            self._greeted_at = self._greeted_at or now
        haunted = self._greeted_at and now - self._greeted_at > _GHOST_SECONDS
        if hole.online:
            self.failed = None
        if hole.fault is Failure.CROWDED and self._room < _MOST_ROOMS:
            self._move(self._room + 1, now)
        elif hole.fault:
            self.failed = hole
            self._move(0, now + _RETRY_SECONDS)
        elif haunted or (self._room and now - self._since > _LOOK_BACK_SECONDS):
            self._move(0, now)  # the second, since an earlier ghost may have been cleared
        return None

    @property
    def _code(self) -> str:
        digits = hashlib.sha256(f"{self._secret}:{self._room}".encode()).hexdigest()
        return f"{int(digits[:20], 16)}-{digits[20:]}"

    def _move(self, room: int, when: float) -> None:
        self.close()
        self._room, self._since = room, when

    def close(self) -> None:
        if self._hole:
            self._hole.close()
        self._hole = None
