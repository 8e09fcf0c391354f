"""Chromium driven by its own protocol. Playwright would keep a copy of each download in the tab."""

import json
import os
import shutil
import subprocess
import time
from itertools import count

from tests.browser.visitor import FLAGS, PRELUDE, WHOLE


class PipedTab:
    def __init__(self, profile, device):
        (theirs_in, self._out), (self._in, theirs_out) = os.pipe(), os.pipe()
        command = [shutil.which("chromium"), "--headless", "--remote-debugging-pipe", *FLAGS]
        command += [f"--user-data-dir={profile}", *["--no-sandbox"] * (os.geteuid() == 0)]
        wired = f'exec "$@" 3<&{theirs_in} 4>&{theirs_out} 2>/dev/null'
        self._process = subprocess.Popen(
            ["bash", "-c", wired, "-", *command], pass_fds=(theirs_in, theirs_out)
        )
        self._ids, self._unread, self._session = count(1), b"", {}
        tab = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", flatten=True, **tab)
        density = device["device_scale_factor"]
        metrics = {**device["viewport"], "deviceScaleFactor": density, "mobile": True}
        self.send("Emulation.setDeviceMetricsOverride", **metrics)
        self.send("Emulation.setTouchEmulationEnabled", enabled=True)

    def close(self):
        self._session = {}
        self.send("Browser.close")
        self._process.wait()

    def send(self, method, **params):
        id = next(self._ids)
        message = {"id": id, "method": method, "params": params, **self._session}
        os.write(self._out, json.dumps(message).encode() + b"\0")
        while True:
            while b"\0" not in self._unread:
                self._unread += os.read(self._in, 2**16)
            line, _, self._unread = self._unread.partition(b"\0")
            if (answer := json.loads(line)).get("id") == id:
                return answer["result"]

    def evaluate(self, script):
        answer = self.send("Runtime.evaluate", expression=script, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def visit(self, url):
        self.send("Page.navigate", url=url)
        while not self.evaluate(f"{WHOLE} && !!navigator.serviceWorker.controller"):
            time.sleep(0.2)
        self.run(PRELUDE)

    def run(self, code):
        return self.evaluate(f"python.runPython({json.dumps(code)})")

    def tap(self, at):
        x, y = at
        for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
            self.send("Input.dispatchTouchEvent", type=kind, touchPoints=points)
