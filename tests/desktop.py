"""A private X server, for the real window."""

import os
import subprocess
import time
from contextlib import contextmanager


class Desktop:
    def __init__(self, display):
        self.env = {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "WAYLAND_DISPLAY": "",
        }

    def xdotool(self, *args):
        command = ["xdotool", *map(str, args)]
        done = subprocess.run(command, env=os.environ | self.env, capture_output=True, timeout=30)
        return done.stdout.decode().strip()

    def window(self, process):
        """Wait for a process to show a window."""
        found = wait_for(lambda: self.xdotool("search", "--onlyvisible", "--pid", process.pid))
        return found.split()[0]

    def click(self, window, point):
        self.xdotool("mousemove", "--window", window, round(point[0]), round(point[1]), "click", 1)


def wait_for(condition, seconds=30, pause=0.002):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(pause)
    return result


@contextmanager
def virtual_desktop(size="1920x1080"):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
    with subprocess.Popen(
        [*command, "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            yield Desktop(f":{int(server.stdout.readline())}")
        finally:
            server.terminate()
