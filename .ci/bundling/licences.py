"""The licences of all that the download carries, found from PyInstaller's list of its files."""

import ast
import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distributions
from pathlib import Path

_LICENCE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|LGPL|OFL)(?!.*\.pyc?$)", re.IGNORECASE)


def gather(listing, folder):
    carried = set(_paths(ast.literal_eval(listing.read_text("utf-8"))))
    folder.mkdir()
    summary = []
    for package in sorted(distributions(), key=lambda each: each.name.lower()):
        files = {Path(file.locate()).resolve() for file in package.files or ()}
        if files & carried and package.name != "naval-battle":
            carried -= files
            facts = package.metadata
            named = facts.get("License-Expression") or (facts.get("License") or "").split("\n")[0]
            summary.append(f"{package.name} {package.version}: {named or 'see its folder'}")
            _copy([file for file in files if _LICENCE.match(file.name)], folder / package.name)
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    _copy([file for place in places for file in place.glob("LICENSE*")], folder / "Python")
    for name, files in _of_the_system(carried).items():
        _copy(files, folder / name)
    (folder / "packages.txt").write_text("\n".join(summary) + "\n", "utf-8")
    shutil.copy(Path(__file__).with_name("inside-pygame.txt"), folder)


def _paths(entry):
    if isinstance(entry, list | tuple):
        for part in entry:
            yield from _paths(part)
    elif isinstance(entry, str) and Path(entry).is_absolute() and Path(entry).is_file():
        yield Path(entry).resolve()


def _of_the_system(carried):
    """Libraries that came with Python, from conda or from Debian."""
    found = {}
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        facts = json.loads(record.read_text("utf-8"))
        if carried.intersection(Path(sys.base_prefix, file).resolve() for file in facts["files"]):
            texts = Path(facts["extracted_package_dir"], "info/licenses").rglob("*")
            found[facts["name"]] = [text for text in texts if text.is_file()]
    libraries = [f"*/{path.name}" for path in carried if ".so." in path.name]
    if libraries and shutil.which("dpkg"):
        owners = subprocess.run(["dpkg", "-S", *libraries], capture_output=True, text=True).stdout
        for name in re.findall(r"^[\w.+-]+(?=:)", owners, re.MULTILINE):
            found[name] = list(Path("/usr/share/doc", name).glob("copyright"))
    return found


def _copy(files, folder):
    for number, file in enumerate(sorted(files)):
        folder.mkdir(exist_ok=True)
        taken = (folder / file.name).exists()
        shutil.copyfile(file, folder / (f"{number}-{file.name}" if taken else file.name))
