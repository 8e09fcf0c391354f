"""The `magic-wormhole` library, on a thread of its own. Nothing here ever blocks its caller."""

import atexit
import io
import time
from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from threading import Thread
from typing import Any

_APP_ID = "naval-battle/play-by-code"
_FAREWELL_SECONDS = 1
_open: set["Hole"] = set()


class Failure(Enum):
    NO_SERVER = auto()
    WRONG_CODE = auto()
    CROWDED = auto()
    """Two others have already come with this code."""
    REFUSED = auto()
    NO_LIBRARY = auto()


class Hole:
    """One encrypted channel to whoever gives the same code. Given none, it gets a new one.

    The library's thread writes the attributes, and the owner looks at them when it likes.
    """

    def __init__(self, server: str, code: str = "") -> None:
        self.code = ""
        self.online = False
        self.detail = ""
        """The server's welcome, or more about the fault."""
        self.greeted = False
        """Someone has been here with a code. They may be long gone."""
        self.paired = False
        self.inbox: deque[bytes] = deque()
        self.fault: Failure | None = None
        self._wormhole: Any = None
        _open.add(self)
        self._later(lambda: self._start(server, code))

    def send(self, data: bytes) -> None:
        self._later(lambda: self._wormhole.send_message(data))

    def close(self) -> None:
        self._later(lambda: self._wormhole.close())

    def _later(self, errand: Callable[[], object]) -> None:
        def guarded() -> None:
            try:
                errand()
            except Exception as error:  # on this thread, nobody else would hear of it
                self.wormhole_closed(error)

        def hand_over() -> None:
            try:
                _reactor().callFromThread(guarded)
            except ImportError as error:
                self.detail, self.fault = str(error), Failure.NO_LIBRARY

        _errands().submit(hand_over)

    # On the library's thread

    def _start(self, server: str, code: str) -> None:
        import wormhole

        options = {"delegate": self, "on_status_update": self._watch, "stderr": io.StringIO()}
        self._wormhole = wormhole.create(_APP_ID, server, _reactor(), **options)
        if code:
            self._wormhole.set_code(code)
        else:
            self._wormhole.allocate_code()

    def _watch(self, status: Any) -> None:
        # The library would call again by itself, but a restarted server may have lost a move.
        if self.online and type(status.mailbox_connection).__name__ == "Connecting":
            self.fault = self.fault or Failure.NO_SERVER
        # When three come at once, the server never lets one finish closing. This is the only sign.
        self.greeted |= type(status.code).__name__ == "ConsumedCode"

    def wormhole_got_welcome(self, welcome: dict[str, object]) -> None:
        self.online, self.detail = True, str(welcome.get("motd") or "")

    def wormhole_got_code(self, code: str) -> None:
        self.code = code

    def wormhole_got_unverified_key(self, key: bytes) -> None:
        self.greeted = True

    def wormhole_got_verifier(self, verifier: bytes) -> None:
        self.paired = True

    def wormhole_got_versions(self, versions: object) -> None:
        """The game's own handshake settles that."""

    def wormhole_got_message(self, data: bytes) -> None:
        self.inbox.append(data)

    def wormhole_closed(self, result: object) -> None:
        from wormhole import errors

        _open.discard(self)
        if isinstance(result, errors.WrongPasswordError):
            self.fault = Failure.WRONG_CODE
        elif isinstance(result, errors.ServerError) and str(result) == "crowded":
            self.fault = Failure.CROWDED
        elif isinstance(result, errors.ServerError | errors.WelcomeError):
            self.detail, self.fault = str(result), Failure.REFUSED
        else:
            self.fault = self.fault or Failure.NO_SERVER


@cache
def _errands() -> Any:
    """It keeps them in order while the library is still loading."""
    from concurrent.futures import ThreadPoolExecutor  # too slow to import at every launch

    return ThreadPoolExecutor(1)


@cache
def _reactor() -> Any:
    """Twisted's loop can be started only once, so it runs until the process ends."""
    import wormhole  # noqa: F401
    from twisted.internet import reactor
    from twisted.logger import globalLogBeginner

    loop: Any = reactor
    globalLogBeginner.beginLoggingTo([], redirectStandardIO=False)  # or it prints tracebacks
    Thread(target=loop.run, kwargs={"installSignalHandlers": False}, daemon=True).start()
    atexit.register(_say_farewell)
    return loop


def _say_farewell() -> None:
    """So that the last messages leave, and the server keeps nothing."""
    deadline = time.monotonic() + _FAREWELL_SECONDS
    while _open and time.monotonic() < deadline:
        time.sleep(0.01)
