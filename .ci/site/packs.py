"""The Python that the page runs: byte-compiled, and in as few files as there are stages."""

import gzip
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

FIRST_LIBRARIES = ["platformdirs>=4", "polib>=1.2", "cattrs>=25"]
# PyPI has only this one numpy for this Pyodide.
LATER_LIBRARIES = ["numpy==2.6.0rc1", "chardet>=7", "mnemonic>=0.21", "qrcode>=8"]
_UNUSED = re.compile(
    r"""(^|/)(tests?|bin|__pycache__)/ | \.(pyi?|h|a|c|pxd|f90|f|pyf|pyx|build)$ | _tests\.
    | ^numpy/(f2py|testing|polynomial|fft|ma|_pyinstaller|random/_examples)/
    | ^mnemonic/wordlist/(?!english)
    | ^game/(cli/|text/|net/sdk) | ^game/window/platform/(sdl|web/page)/ | \.dist-info/
    | ^(xml|xmlrpc|unittest|_pyrepl|pydoc|wsgiref|doctest|pdb|mailbox|imaplib|smtplib)\b
    | ^(ftplib|bdb|pstats|trace|optparse|pickletools|tarfile|html|http|plistlib)\b""",
    re.VERBOSE,
)


def install(libraries: list[str], folder: Path) -> None:
    target = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"
    options = "-q", "--only-binary=:all:", "--no-compile", f"--target={folder}", *target
    unchecked = "--ignore-requires-python"  # or pip would ask it of the Python that builds
    command = sys.executable, "-m", "pip", "install", unchecked, *options, *libraries
    subprocess.run(command, check=True)


def write_packs(stage: Path, release: Path) -> None:
    """From the folders `first` and `later`. Of the standard library, what can wait goes later.

    The modules that a snapshot holds are packed apart, since a visit that has it needs none.
    """
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", stage / "stdlib")
    subprocess.run(["node", HERE / "prepare.js", "compile", stage], check=True)
    loaded = set((stage / "needed.txt").read_text().split())
    needed = {name.partition(".")[0] for name in loaded}
    later = _files(stage / "later")
    with zipfile.ZipFile(stage / "stdlib.zip", "w") as zipped:
        for name, data in _files(stage / "stdlib").items():
            if re.split("[./]", name)[0] in needed:
                zipped.writestr(zipfile.ZipInfo(name), data)
            else:
                later[name] = data
    first = _files(stage / "first")
    code = {name: first.pop(name) for name in list(first) if _module(name) in loaded}
    (stage / "first.bin").write_bytes(_joined(first))
    (stage / "code.bin").write_bytes(_joined(code))
    (stage / "later.bin").write_bytes(_joined(later))
    subprocess.run(["node", HERE / "prepare.js", "snapshot", stage], check=True)
    for name in "stdlib.zip", "first.bin", "code.bin", "later.bin", "snapshot.bin":
        packed = gzip.compress((stage / name).read_bytes(), mtime=0)
        (release / name).with_suffix(".pack").write_bytes(packed)


def _module(file: str) -> str:
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _files(folder: Path) -> dict[str, bytes]:
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    wanted = (name for name in paths if paths[name].is_file() and not _UNUSED.search(name))
    return {name: paths[name].read_bytes() for name in wanted}


def _joined(files: dict[str, bytes]) -> bytes:
    """As `page/downloads.js` reads it."""
    index = json.dumps([(f"{SITE_PACKAGES}/{name}", len(data)) for name, data in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])
