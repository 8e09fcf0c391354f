"""The first release beside this checkout. A shared machine's speed drifts, so they take turns."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.desktop import virtual_desktop
from tests.helpers import ROOT

FIRST = "d280529"


@contextmanager
def two_releases(screen="3840x2160"):
    """A desktop, and the environment in which `python -m game` is the first release, or this."""
    with virtual_desktop(screen) as desktop, tempfile.TemporaryDirectory() as scratch:
        first = Path(scratch, "first")
        first.mkdir()
        archive = subprocess.run(
            ["git", "archive", FIRST], cwd=ROOT, capture_output=True, check=True
        )
        subprocess.run(["tar", "-x", "-C", first], input=archive.stdout, check=True)
        env = os.environ | desktop.env | {"HOME": scratch, "PYTHONSAFEPATH": "1"}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # as installed, the game is compiled once
        env["PYTHONPYCACHEPREFIX"] = f"{scratch}/bytecode"
        yield desktop, [env | {"PYTHONPATH": str(tree)} for tree in (first, ROOT)]


def compare(name, first, now, unit="ms", digits=1):
    print(
        f"{name:44} {first:7.{digits}f} {now:7.{digits}f} {unit:4} {now / first:5.2f}", flush=True
    )


def headings():
    print(f"{'':44} {'first':>7} {'now':>7} {'':4} ratio")
