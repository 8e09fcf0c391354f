"""One end of a direct line: who is let in, whether they are still there, and their letters.

It has no sockets and no clock. Bytes and the time are handed in, and bytes come out.
"""

from game.net import messages, nostr
from game.net.channel import Channel
from game.net.messages import Message, ProtocolError, hexadecimal, plain
from game.net.nostr import Sealed
from game.words.language import tr

MAX_LINE = 64 * 1024
PING_SECONDS = 3
SILENCE_SECONDS = 12
DOOR_SECONDS = 120
"""For a person to let a caller in."""
_MOST_STRANGERS = 16


class Connection:
    def __init__(self, now: float) -> None:
        self.unread = b""
        self.outbox = bytearray()
        self.heard_at = self.spoke_at = now
        self.ended = False
        self.name = ""
        """A caller's, from when they have said hello."""
        self.key = ""
        self.welcome = False
        self.edition: str | None = None
        """Of the last letter that was sent on it."""

    def send(self, message: Message, version: int = messages.VERSION) -> None:
        self.outbox += f"{messages.encode(message, version)}\n".encode()


class Peer:
    """An `earlier` game goes on in place of `channel`'s, if its other player turns up."""

    def __init__(self, channel: Channel, earlier: Channel | None = None) -> None:
        self.channel, self.earlier, self.hosting = channel, earlier, channel.hosting
        self.seated: Connection | None = None
        """It has brought a letter from the friend."""
        self.problem = ""
        """Why the other player's connection last ended."""
        self.refused = False
        """True once a guest knows that calling again is pointless."""
        self.turned_away = False
        """Has a caller been sent off because its game is another release?"""
        self.admits_anyone = False
        """If not, a new caller waits for `answer_the_door`."""
        self._strangers: list[Connection] = []

    def opened(self, now: float) -> Connection:
        connection = Connection(now)
        self._strangers.append(connection)
        if len(self._strangers) > _MOST_STRANGERS:  # so that silent callers cannot fill the hall
            self._drop(self._strangers[0])
        if not self.hosting:
            known = self.earlier or self.channel
            hello = {"name": known.name, "key": known.key, "seeks": known.their_key}
            connection.send({"type": "hello", **hello})
        return connection

    def closed(self, connection: Connection) -> None:
        self._drop(connection, tr("The connection was lost."))

    def hear(self, connection: Connection, data: bytes, now: float) -> None:
        *lines, connection.unread = (connection.unread + data).split(b"\n")
        try:
            if any(len(line) >= MAX_LINE for line in (*lines, connection.unread)):
                raise ProtocolError(f"a message was longer than {MAX_LINE // 1024} KiB")
            for line in lines:
                if not connection.ended:
                    connection.heard_at = now  # only for a whole line, or a dribble would count
                    self._receive(connection, messages.decode(line, messages.ON_A_DIRECT_LINE))
        except ProtocolError as error:
            version = messages.VERSION
            if isinstance(error, messages.OtherVersion):
                self.turned_away, version = True, error.version  # or it could not read why
                if self.channel.their_key and not self.seated:  # it may be the one who is awaited
                    self.problem = another_release()
            self._end(connection, str(error), version)
            self.refused = not self.hosting

    def speak(self, now: float) -> None:
        for each in [*self._strangers, *filter(None, [self.seated])]:
            knocking = each.name if self.hosting else not self.channel.their_key
            patience = DOOR_SECONDS if knocking and not each.welcome else SILENCE_SECONDS
            if now - each.heard_at > patience:
                self._drop(each, tr("The other side has gone silent."))
            elif each is self.seated or (each.welcome and not self.hosting):
                self._write(each, now)

    def _write(self, connection: Connection, now: float) -> None:
        if connection.edition != self.channel.edition:
            connection.edition, connection.spoke_at = self.channel.edition, now
            connection.send({"type": "sealed", "text": self.channel.letter().sealed().text})
        elif now - connection.spoke_at >= PING_SECONDS:
            connection.spoke_at = now
            connection.send({"type": "ping"})

    def _at_the_door(self) -> Connection | None:
        return next((each for each in self._strangers if each.name and not each.welcome), None)

    @property
    def caller(self) -> str:
        """The name of whoever has waited longest to be let in."""
        return door.name if (door := self._at_the_door()) else ""

    def answer_the_door(self, wanted: bool) -> None:
        if (door := self._at_the_door()) and wanted:
            self._welcome(door)
        elif door:
            self._end(door, "the host did not let you in")

    def _receive(self, connection: Connection, message: Message) -> None:
        match message["type"]:
            case "bye":
                reason = plain(message["reason"], 120)
                self._drop(connection, tr("The other side hung up: {reason}.", reason=reason))
                self.refused = not self.hosting
            case "hello" if self.hosting and not connection.name:
                self._greet(connection, message)
            case "welcome" if not (self.hosting or connection.welcome):
                self._come_in(connection, message)
            case "sealed" if connection.welcome:
                self._read(connection, message["text"])
            case "ping" if connection is self.seated:
                pass
            case kind:
                raise ProtocolError(f"a '{kind}' message came out of turn")

    def _channel_for(self, connection: Connection) -> Channel:
        returning = self.earlier and self.earlier.their_key == connection.key
        return self.earlier if self.earlier and returning else self.channel

    def _greet(self, connection: Connection, hello: Message) -> None:
        connection.name, connection.key = plain(hello["name"]), hexadecimal(hello["key"], 64)
        channel = self._channel_for(connection)
        if channel.their_key not in ("", connection.key):
            raise ProtocolError("that game already has two players")
        if hello["seeks"] not in ("", channel.key):
            raise ProtocolError("the host has started another game")
        if channel.their_key or self.admits_anyone:
            self._welcome(connection)

    def _welcome(self, connection: Connection) -> None:
        channel, connection.welcome = self._channel_for(connection), True
        connection.send({"type": "welcome", "key": channel.key, "place": channel.place})

    def _come_in(self, connection: Connection, welcome: Message) -> None:
        channel, key = self.earlier or self.channel, hexadecimal(welcome["key"], 64)
        if channel.their_key not in ("", key):
            raise ProtocolError("the host has started another game")
        if not nostr.library().seal(channel.secret, key, "?"):
            raise ProtocolError("a key was not one")
        channel.their_key, channel.place = key, hexadecimal(welcome["place"], 16)
        self.channel, connection.key, connection.welcome = channel, key, True

    def _read(self, connection: Connection, text: str) -> None:
        channel = self._channel_for(connection)
        if not channel.read(Sealed(channel.place, connection.key, text)):
            raise ProtocolError("a letter could not be opened")
        if connection is self.seated:
            return
        if self.seated:  # the same player, calling again before the old line was missed
            self._end(self.seated, "the same player has called again")
        self._strangers.remove(connection)
        for too_late in [caller for caller in self._strangers if caller.name]:
            self._end(too_late, "that game already has two players")
        self.channel, self.earlier, self.seated, self.problem = channel, None, connection, ""

    def _end(self, connection: Connection, reason: str, version: int = messages.VERSION) -> None:
        connection.send({"type": "bye", "reason": reason}, version)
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
