"""The Python that the page runs: byte-compiled, and in as few files as there are stages."""

import gzip
import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PYODIDE = HERE / "node_modules" / "pyodide"
SITE_PACKAGES = "/lib/python3.14/site-packages"

FIRST_LIBRARIES = ["platformdirs>=4", "polib>=1.2"]
# PyPI has only this one numpy for this Pyodide.
LATER_LIBRARIES = ["numpy==2.6.0rc1", "cattrs>=25", "chardet>=7"]
_UNUSED = re.compile(
    r"""(^|/)(tests?|bin|__pycache__)/ | \.(pyi?|h|a|c|pxd|f90|f|pyf|pyx|build)$ | _tests\.
    | ^numpy/(f2py|testing|polynomial|fft|_pyinstaller|random/_examples)/
    | ^game/(cli|text)/ | ^game/window/platform/(sdl|web/page)/ | \.dist-info/""",
    re.VERBOSE,
)
_UNUSED_IN_THE_STANDARD_LIBRARY = re.compile(
    r"""^(xml|xmlrpc|unittest|_pyrepl|pydoc|wsgiref|dbm|doctest|pdb|bdb|mailbox|imaplib|smtplib
    |ftplib|poplib|optparse|pickletools|plistlib|profile|cProfile|pstats|trace|_pydatetime|_pyio
    |_pydecimal|zipapp|wave|socketserver|difflib|http/(server|cookiejar))\b""",
    re.VERBOSE,
)


def install(libraries: list[str], folder: Path) -> None:
    target = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"
    target += ("--ignore-requires-python",)  # or pip would ask it of the Python that builds
    options = "-q", "--only-binary=:all:", "--no-compile", f"--target={folder}", *target
    subprocess.run([sys.executable, "-m", "pip", "install", *options, *libraries], check=True)


def byte_compile(stage: Path) -> None:
    """Its folders `first` and `later`, and a new one, `stdlib`."""
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", stage / "stdlib")
    subprocess.run(["node", HERE / "compile.js", stage], check=True)


def _files(folder: Path, unused: re.Pattern[str]) -> dict[str, bytes]:
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    wanted = (name for name in paths if paths[name].is_file() and not unused.search(name))
    return {name: paths[name].read_bytes() for name in wanted if not name.endswith(".py")}


def pack(folder: Path) -> bytes:
    """As `page/downloads.js` reads it."""
    files = _files(folder, _UNUSED)
    index = json.dumps([(f"{SITE_PACKAGES}/{name}", len(data)) for name, data in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)


def standard_library(folder: Path) -> bytes:
    """A zip that is compressed whole, which is smaller, and quicker to import from."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, data in _files(folder, _UNUSED_IN_THE_STANDARD_LIBRARY).items():
            zipped.writestr(zipfile.ZipInfo(name), data)
    return gzip.compress(archive.getvalue(), mtime=0)
