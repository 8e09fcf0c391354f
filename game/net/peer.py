"""One end of a duel across any number of connections: handshake, keep-alive and catching up.

It has no sockets and no clock. Bytes and the time are handed in, and bytes come out.
"""

import hmac

from game.formats.rules import rules_lines
from game.net import messages
from game.net.match import Handshake, Match, new_secret
from game.net.messages import Lines, Message, ProtocolError, hexadecimal, plain
from game.rules import Rules
from game.words.language import tr
from game.words.signals import SIGNALS

PING_SECONDS = 3
SILENCE_SECONDS = 12
DOOR_SECONDS = 120
"""For a person to let a caller in."""
_STALL_SECONDS = 8
_MOST_STRANGERS = 16


class Connection:
    def __init__(self, now: float) -> None:
        self.lines = Lines()
        self.outbox = bytearray()
        self.heard_at = self.spoke_at = now
        self.ended = False
        self.hello: Message | None = None
        """From a caller who asks for a new game. The seat is free until they accept a welcome."""
        self.admitted = False
        self.stalling_since: float | None = None

    def send(self, message: Message) -> None:
        self.outbox += messages.encode(message)


class Peer:
    """A host is given `rules`, and a guest is not. To go on with a game, give its `match`.

    An `earlier` game goes on only if its other player turns up. Anyone else gets a new one.
    """

    def __init__(
        self,
        name: str,
        rules: Rules | None = None,
        match: Match | None = None,
        earlier: Match | None = None,
    ) -> None:
        self.name = name
        self.match = match
        self.earlier = earlier
        self.hosting = match.handshake.hosting if match else rules is not None
        self.seated: Connection | None = None
        self.problem = ""
        """Why the other player's connection last ended."""
        self.refused = False
        """True once a guest knows that calling again is pointless."""
        self.turned_away = False
        """Has a caller been sent off because its game is another release?"""
        self.by_code = False
        """The link is then somebody's server, so it has no pings. Both sides know of signals."""
        self.admits_anyone = False
        """If not, a new caller waits for `answer_the_door`, unless they came with a code."""
        self.signal = ""
        """The other player's latest, until it is taken."""
        known = match or earlier
        self._rules = known.agreed if known else rules
        self._token = known.handshake.token if known else new_secret()
        self._strangers: list[Connection] = []
        self._delivered = 0

    def opened(self, now: float) -> Connection:
        connection = Connection(now)
        self._strangers.append(connection)
        if len(self._strangers) > _MOST_STRANGERS:  # so that silent callers cannot fill the hall
            self._drop(self._strangers[0])
        if not self.hosting:
            self._hello(connection)
        return connection

    def closed(self, connection: Connection) -> None:
        self._drop(connection, tr("The connection was lost."))

    def hear(self, connection: Connection, data: bytes, now: float) -> None:
        try:
            for line in connection.lines.feed(data):
                if connection.ended:
                    return
                connection.heard_at = now  # only for a whole line, or a dribble would count
                self._receive(connection, messages.decode(line))
        except ProtocolError as error:
            if isinstance(error, messages.OtherVersion):
                self._turn_away(connection, error)
            else:
                self._end(connection, str(error))
            self.refused = not self.hosting

    def speak(self, now: float) -> None:
        """Queue what is due. Save the match first: what has been sent cannot be taken back."""
        for caller in [*self._strangers, *filter(None, [self.seated])]:
            if self.by_code and caller is self.seated and not self._awaits_reply():
                caller.heard_at = now  # with no pings, silence means nothing until a reply is due
            if now - caller.heard_at > self._patience(caller):
                self._drop(caller, tr("The other side has gone silent."))
        if (connection := self.seated) and self.match:
            due = self.match.messages_from(self._delivered)
            self._delivered += len(due)
            if not (due or self.by_code) and now - connection.spoke_at >= PING_SECONDS:
                due = [{"type": "ping"}]
            for message in due:
                connection.send(message)
                connection.spoke_at = now

    def _patience(self, connection: Connection) -> int:
        new_guest = not (self.hosting or self.match or self.by_code)
        knocking = connection.hello and not connection.admitted
        return DOOR_SECONDS if new_guest or knocking else SILENCE_SECONDS

    def _at_the_door(self) -> Connection | None:
        return next((each for each in self._strangers if each.hello and not each.admitted), None)

    @property
    def caller(self) -> str:
        """The name of whoever has waited longest to be let in."""
        door = self._at_the_door()
        return plain(door.hello["name"]) if door and door.hello else ""

    def answer_the_door(self, wanted: bool) -> None:
        if (door := self._at_the_door()) and wanted:
            self._send_welcome(door)
        elif door:
            self._end(door, "the host did not let you in")

    def _awaits_reply(self) -> bool:
        return bool(self.match and self.match.owed and self._delivered == self.match.sent)

    def send_signal(self, name: str) -> None:
        """It is not counted or saved, so one sent to a player who is away is lost."""
        if self.seated and self.by_code:
            self.seated.send({"type": "signal", "name": name})

    def take_signal(self) -> str:
        name, self.signal = self.signal, ""
        return name

    def ask_rematch(self) -> None:
        assert self.match
        self.match.ask_rematch()
        self._turn_the_page()

    def _receive(self, connection: Connection, message: Message) -> None:
        kind = message["type"]
        if kind == "bye":
            reason = plain(message["reason"], 120)
            self._drop(connection, tr("The other side hung up: {reason}.", reason=reason))
            self.refused = not self.hosting
        elif connection is self.seated:
            self._play(connection, message)
        elif kind == "hello" and self.hosting and not connection.hello:
            self._welcome(connection, message)
        elif kind == "welcome" and not self.hosting:
            self._accept(connection, message)
        elif kind == "ping" and connection.hello and connection.admitted:
            self._start(connection, connection.hello)
        else:
            raise ProtocolError(f"a '{kind}' message came out of turn")

    def _play(self, connection: Connection, message: Message) -> None:
        assert self.match
        if message["type"] == "signal" and self.by_code:
            self.signal = message["name"] if message["name"] in SIGNALS else ""
        elif message["type"] != "ping":
            self.match.receive(message)
            self._turn_the_page()
            connection.stalling_since = None
        elif self.match.owed:  # pings must not put off an answer, or a layout, for ever
            if connection.stalling_since is None:
                connection.stalling_since = connection.heard_at
            if connection.heard_at - connection.stalling_since > _STALL_SECONDS:
                raise ProtocolError("a reply that was due never came")

    # The handshake: hello, welcome, and the guest's first ping

    def _hello(self, connection: Connection) -> None:
        known = self.match or self.earlier
        hello = {"name": self.name, "token": self._token, "received": _received(known)}
        connection.send({"type": "hello", **hello})

    def _welcome(self, connection: Connection, hello: Message) -> None:
        token = hexadecimal(hello["token"], 32)
        if (known := self.match or self.earlier) and hmac.compare_digest(token, self._token):
            self._seat(connection, known, hello["received"])
        elif self.match:
            raise ProtocolError("that game already has two players")
        elif hello["received"]:
            raise ProtocolError("the host has started another game")
        else:
            connection.hello = hello
        if self.match or self.by_code or self.admits_anyone:
            self._send_welcome(connection)

    def _send_welcome(self, connection: Connection) -> None:
        connection.admitted = True
        assert self._rules
        rules = rules_lines(self._rules)
        welcome = {"name": self.name, "rules": rules, "received": _received(self.match)}
        connection.send({"type": "welcome", **welcome})

    def _accept(self, connection: Connection, welcome: Message) -> None:
        known = self.match or self.earlier
        stranger = self.earlier and self.earlier.handshake.their_name != plain(welcome["name"])
        rules = messages.rules_in(welcome["rules"])
        if known and (stranger or rules != self._rules):
            raise ProtocolError("the host has started another game")
        handshake = Handshake(False, self._token, plain(welcome["name"]))
        self._seat(connection, known or Match(handshake, rules), welcome["received"])
        connection.send({"type": "ping"})

    def _start(self, connection: Connection, hello: Message) -> None:
        assert self._rules
        handshake = Handshake(True, hello["token"], plain(hello["name"]))
        self._seat(connection, Match(handshake, self._rules), 0)

    def _seat(self, connection: Connection, match: Match, delivered: int) -> None:
        match.messages_from(delivered)  # only to check that the count is possible
        if self.seated:  # the same player, calling again before the old line was missed
            self._end(self.seated, "the same player has called again")
        self._strangers.remove(connection)
        for too_late in [caller for caller in self._strangers if caller.hello]:
            self._drop(too_late)  # it will call again, and be judged by its token
        self.match, self._token, self._rules = match, match.handshake.token, match.agreed
        self.seated, self._delivered, self.problem = connection, delivered, ""

    # Endings

    def _turn_the_page(self) -> None:
        if self.match and self.match.wants_rematch(0) and self.match.wants_rematch(1):
            self.match = self.match.rematch()

    def _turn_away(self, connection: Connection, error: messages.OtherVersion) -> None:
        self.turned_away = True
        if not self.seated and (self.match or self.by_code):  # it may be the one who is awaited
            self.problem = another_release()
        self._end(connection, str(error), error.version)  # in its own, or it could not read why

    def _end(self, connection: Connection, reason: str, version: int = messages.VERSION) -> None:
        connection.outbox += messages.encode({"type": "bye", "reason": reason}, version)
        self._drop(connection, tr("The connection was ended: {reason}.", reason=reason))

    def _drop(self, connection: Connection, problem: str = "") -> None:
        if connection.ended:
            return
        connection.ended = True
        if connection is self.seated or not self.hosting:  # strangers are no news to a host
            self.seated, self.problem = None, problem
        if connection in self._strangers:
            self._strangers.remove(connection)


def another_release() -> str:
    return tr("A player called with another release of Naval Battle. Update the older one.")


def _received(match: Match | None) -> int:
    return match.received if match else 0
