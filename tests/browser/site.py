"""Serves the built site on loopback, from a subfolder, as a plain static host would."""

import gzip
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.helpers import ROOT

BUILT = ROOT / "dist" / "web"
_SUBFOLDER = "/games/naval-battle/"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, site, *args):
        self._site = site
        super().__init__(*args, directory=site.folder)

    def translate_path(self, path):
        inside = path.startswith(_SUBFOLDER) and not any(map(path.endswith, self._site.missing))
        self._site.asked.append(file := super().translate_path(path.removeprefix(_SUBFOLDER[:-1])))
        return file if inside else ""

    def log_message(self, *args):
        pass


class Site:
    def __init__(self, folder=BUILT):
        assert (folder / "index.html").exists(), "run bash .ci/web first"
        self.folder, self.asked, self.missing = folder, [], []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self._server.handle_error = lambda *_: None  # a browser that is killed hangs up
        self.url = f"http://127.0.0.1:{self._server.server_port}{_SUBFOLDER}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def megabytes(self, urls):
        """Under gzip, with each counted once."""
        names = {url.removeprefix(self.url).partition("?")[0] or "index.html" for url in urls}
        files = (Path(self.folder, name).read_bytes() for name in names)
        return sum(min(len(data), len(gzip.compress(data, 6))) for data in files) / 1e6
