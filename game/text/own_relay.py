"""Running a relay for oneself and one's friends."""

import sys
import time

from game.net import sdk
from game.net.address import Address, to_pass_on
from game.net.sockets import listening_at
from game.store import folder


def run_relay(wanted: Address) -> int:
    """Until Ctrl-C. Raises NetworkError."""
    with listening_at(wanted) as probe:  # it has the better words for a fault, and finds a port
        address = wanted._replace(port=probe.getsockname()[1])
    letters = folder.default_path().with_name(f"relay-{address.port}")
    try:
        relay = sdk.run_a_relay(*address, letters)
    except OSError as error:
        print(
            f"Turns cannot be kept on disk ({error}), so a restart forgets them.", file=sys.stderr
        )
        relay = sdk.run_a_relay(*address, None)
    for place in to_pass_on(address):
        print(f"The relay is running. Both players name it with --server ws://{place}", flush=True)
    while relay:
        time.sleep(1)
    return 0
