"""Real relays on loopback, which keep a public one's limits."""

import socket
import time

import nostr_sdk

from game.net import sdk

MOST_AHEAD = 900  # seconds, as strfry allows


class _Policy(nostr_sdk.WritePolicy):
    def __init__(self, relay):
        self._relay = relay

    async def admit_event(self, event, socket_addr):
        relay, now = self._relay, time.monotonic()
        relay.writes.append(now)
        relay.events.append(event)
        refusal = relay.refusal
        if relay.limit and sum(now - at < 60 for at in relay.writes) > relay.limit:
            refusal = "rate-limited: slow down"
        if event.created_at().as_secs() > relay.clock() + MOST_AHEAD:
            refusal = "invalid: created_at too late"
        relay.refused += bool(refusal)
        result = nostr_sdk.WritePolicyResult
        return result.REJECT(refusal) if refusal else result.ACCEPT()


class LocalRelay:
    clock = staticmethod(time.time)  # so that it stays right when a test's is wrong

    def __init__(self, limit=0, refusal="", asks_who=False):
        self.limit, self.refusal, self._asks_who = limit, refusal, asks_who
        self.writes, self.events, self.refused = [], [], 0
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self._port}"
        self.start()

    def start(self):
        """With nothing in it."""
        self._relay = sdk.start(self._run()).result()

    async def _run(self):
        plenty = nostr_sdk.RateLimit(max_reqs=20, notes_per_minute=60_000)
        builder = nostr_sdk.LocalRelayBuilder().addr("127.0.0.1").port(self._port)
        builder = builder.rate_limit(plenty).write_policy(_Policy(self))
        if self._asks_who:
            both = nostr_sdk.LocalRelayBuilderNip42Mode.BOTH
            builder = builder.nip42(nostr_sdk.LocalRelayBuilderNip42(mode=both))
        relay = builder.build()
        await relay.run()
        return relay

    def push(self, event):
        """To whoever is listening, whether it is true or not."""
        self._relay.notify_event(event)

    def stop(self):
        self._relay.shutdown()

    @property
    def most_in_a_minute(self):
        return max(sum(0 <= at - since < 60 for at in self.writes) for since in self.writes or [0])
