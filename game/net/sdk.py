"""The desktop's `nostr.Library`, and a relay of one's own. Only this module knows `nostr-sdk`."""

import asyncio
import atexit
import hashlib
from collections import deque
from collections.abc import Coroutine
from concurrent import futures
from contextlib import suppress
from datetime import timedelta
from functools import cache, lru_cache
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

import nostr_sdk as sdk

from game.net.nostr import KIND, ROUNDS, SALT, Answer, Closed, News, Opened, Sealed

T = TypeVar("T")
_PATIENCE = timedelta(seconds=6)
_FAREWELL_SECONDS = 3
_MOST_UNREAD = 500
_unanswered: set[futures.Future[None]] = set()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """The library allows a process only one."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    sdk.uniffi_set_event_loop(loop)
    atexit.register(lambda: futures.wait(_unanswered.copy(), _FAREWELL_SECONDS))
    return loop


def start(work: Coroutine[Any, Any, T]) -> futures.Future[T]:
    return asyncio.run_coroutine_threadsafe(work, _loop())


def key_of(secret: str) -> str:
    return str(sdk.Keys.parse(secret).public_key().to_hex())


def seal(secret: str, key: str, text: str) -> str:
    with suppress(sdk.NostrSdkError):
        return str(sdk.Keys.parse(secret).nip44_encrypt(sdk.PublicKey.parse(key), text))
    return ""


def unseal(secret: str, key: str, text: str) -> str:
    with suppress(sdk.NostrSdkError, UnicodeError):
        return str(sdk.Keys.parse(secret).nip44_decrypt(sdk.PublicKey.parse(key), text))
    return ""


def stretched(code: str) -> str:
    return work.result().hex() if (work := _stretching(code)).done() else ""


@lru_cache(8)
def _stretching(code: str) -> futures.Future[bytes]:
    recipe = "sha256", code.encode(), SALT.encode(), ROUNDS
    return start(asyncio.to_thread(hashlib.pbkdf2_hmac, *recipe))


def event_of(secret: str, letter: Sealed, stamp: int, expiry: int) -> Any:
    tags = sdk.Tag.identifier(letter.place), sdk.Tag.expiration(sdk.Timestamp.from_secs(expiry))
    draft = sdk.EventBuilder(sdk.Kind(KIND), letter.text).tags(list(tags))
    return draft.custom_created_at(sdk.Timestamp.from_secs(stamp)).finalize(sdk.Keys.parse(secret))


class SdkLine:
    """A `nostr.RelayLine`. All that waits is done on the library's thread."""

    def __init__(self, url: str) -> None:
        self._news: deque[News] = deque(maxlen=_MOST_UNREAD)
        self._sending: set[futures.Future[None]] = set()
        self._relay: Any = None
        self._in_turn = asyncio.Lock()
        self._life = start(self._live(url))

    def news(self) -> News | None:
        if self._news:
            return self._news.popleft()
        if self._relay and self._relay.status() != sdk.RelayStatus.CONNECTED:
            return Closed("")
        return None

    def listen(self, authors: list[str], places: list[str]) -> None:
        start(self._listen(authors, places))

    def send(self, ticket: int, secret: str, letter: Sealed, stamp: int, expiry: int) -> None:
        sending = start(self._send(ticket, event_of(secret, letter, stamp, expiry)))
        for waiting in self._sending, _unanswered:
            waiting.add(sending)
            sending.add_done_callback(waiting.discard)

    def close(self) -> None:
        start(self._close())

    async def _live(self, url: str) -> None:
        # A relay that asks who is calling gets a key that is used for nothing else.
        stranger = sdk.SignerAuthenticator(sdk.Keys.generate())
        client = sdk.ClientBuilder().authenticator(stranger).verify_subscriptions(True).build()
        try:
            notifications, address = client.notifications(), sdk.RelayUrl.parse(url)
            await client.add_relay(address, opts=sdk.RelayOptions().reconnect(False))
            relay = await client.relay(address)
            await relay.try_connect(_PATIENCE)
            self._relay = relay
            self._news.append(Opened())
            while notification := await notifications.next():
                self._take(notification)
        except sdk.NostrSdkError as error:
            self._news.append(Closed(_words(error)))
        finally:
            await client.shutdown()

    def _take(self, notification: Any) -> None:
        if notification.is_new_event():
            event = notification.event
            tags = (tag.to_vec() for tag in event.tags())
            place = next((tag[1] for tag in tags if len(tag) > 1 and tag[0] == "d"), "")
            self._news.append(Sealed(place, event.author().to_hex(), event.content()))
        elif notification.is_message():
            said = notification.message.as_enum()
            if said.is_closed() and said.message and not said.message.startswith("auth-required"):
                self._news.append(Closed(said.message))

    async def _listen(self, authors: list[str], places: list[str]) -> None:
        ours = sdk.Filter().kind(sdk.Kind(KIND))
        try:
            async with self._in_turn:
                await self._relay.unsubscribe_all()
                if authors:
                    await self._relay.subscribe(ours.authors([*map(sdk.PublicKey.parse, authors)]))
                if places:
                    await self._relay.subscribe(ours.identifiers(places))
        except sdk.NostrSdkError as error:
            self._news.append(Closed(_words(error)))

    async def _send(self, ticket: int, event: Any) -> None:
        try:
            await self._relay.send_event(event, ok_timeout=_PATIENCE)
        except sdk.NostrSdkError as error:
            self._news.append(Answer(ticket, _words(error)))
        else:
            self._news.append(Answer(ticket, ""))

    async def _close(self) -> None:
        await asyncio.gather(*map(asyncio.wrap_future, self._sending.copy()))
        self._life.cancel()


connect = SdkLine


def run_a_relay(host: str, port: int, folder: Path | None) -> Any:
    """It runs while the result is kept, in memory if it has no `folder`. Raises OSError."""

    async def run() -> Any:
        limits = sdk.RateLimit(max_reqs=20, notes_per_minute=6000)
        builder = sdk.LocalRelayBuilder().addr(host).port(port).rate_limit(limits)
        if folder:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            builder = builder.database(await sdk.NostrLmdb.open(str(folder)))
        relay = builder.build()
        await relay.run()
        return relay

    try:
        return start(run()).result()
    except sdk.NostrSdkError as error:
        raise OSError(_words(error)) from None


def _words(error: Exception) -> str:
    """The SDK puts them in quotes."""
    return str(error).strip("'")
