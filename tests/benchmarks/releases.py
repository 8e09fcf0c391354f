"""This checkout, and with `AGAINST=COMMIT` an earlier one. Speed drifts, so they take turns."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.desktop import virtual_desktop
from tests.helpers import ROOT

AGAINST = os.environ.get("AGAINST")


@contextmanager
def releases_on_a_desktop(screen="3840x2160"):
    """A desktop, and for each release the environment in which it is `python -m game`.

    This checkout comes last.
    """
    with virtual_desktop(screen) as desktop, tempfile.TemporaryDirectory() as scratch:
        trees = [unpacked(AGAINST, Path(scratch, "earlier")), ROOT] if AGAINST else [ROOT]
        env = os.environ | desktop.env | {"HOME": scratch, "PYTHONSAFEPATH": "1"}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # as installed, the game is compiled once
        env["PYTHONPYCACHEPREFIX"] = f"{scratch}/bytecode"
        own = [  # an earlier release cannot open a later one's store
            {"PYTHONPATH": str(tree), "NAVAL_BATTLE_HOME": f"{scratch}/home-{number}"}
            for number, tree in enumerate(trees)
        ]
        yield desktop, [env | each for each in own]


def unpacked(commit, folder):
    folder.mkdir()
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def compare(name, *figures, unit="ms", digits=1):
    columns = (f"{figure:7.{digits}f}" for figure in figures)
    ratio = f"{figures[1] / figures[0]:5.2f}" if figures[1:] else ""
    print(f"{name:44}", *columns, f"{unit:4}", ratio, flush=True)


def headings():
    if AGAINST:
        print(f"{'':44} {AGAINST:>7.7} {'now':>7} {'':4} ratio")
