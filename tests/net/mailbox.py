"""The library's real mailbox server, on loopback."""

import socket
import subprocess
import sys
from contextlib import suppress

from tests.desktop import wait_for


class Mailbox:
    def __init__(self, *options):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url, self._options = f"ws://127.0.0.1:{self.port}/v1", options
        self.start()

    def start(self):
        """It remembers nothing from before."""
        port = f"--port=tcp:{self.port}:interface=127.0.0.1"
        command = "-m", "twisted", "wormhole-mailbox", port, "--channel-db=:memory:", *self._options
        self._process = subprocess.Popen([sys.executable, *command], stdout=subprocess.DEVNULL)
        wait_for(self._listens)

    def _listens(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False

    def stop(self):
        self._process.kill()
        self._process.wait()
