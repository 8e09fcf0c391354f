"""The licences of all that the download carries, found from PyInstaller's lists of its files."""

import ast
import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from fnmatch import fnmatchcase
from importlib.metadata import distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
LIBRARIES = tomllib.loads((HERE / "libraries.toml").read_text("utf-8"))
NOTICES = HERE.parent.parent / "dist/notices"

_LICENCE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|LGPL|OFL)(?!.*\.pyc?$)", re.IGNORECASE)
_FONTS = ".ttf", ".otf", ".ttc", ".woff", ".woff2"


def gather(work, folder):
    """Fills `folder`, and ends the build if a shared library or a font has no notice."""
    carried = set(_paths(_read(work / "Analysis-00.toc")))
    [collected] = _read(work / "COLLECT-00.toc")
    folder.mkdir()
    shutil.copy(HERE / "about-licences.txt", folder / "README.txt")
    shutil.copytree(NOTICES / "common-licenses", folder / "common-licenses")
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    _copy([file for place in places for file in place.glob("LICENSE*")], folder / "Python")
    packages = _copy_from_packages(carried, folder)

    notices = {}
    for name, source, kind in collected:
        file = Path(source).resolve()
        if kind == "EXTENSION":
            notices[name] = [packages.get(file, "Python")]
        elif kind == "BINARY" and file not in packages:
            notices[name] = _copy_from_system(file, folder) or _copy_listed(name, folder)
        elif kind == "BINARY" or file.suffix.lower() in _FONTS:
            notices[name] = _copy_listed(name, folder)  # a wheel's licence may not speak for it
    if missing := without_notice(notices, folder):
        sys.exit(
            f"There is no notice for {', '.join(missing)}. "
            "Give each a line in .ci/bundling/libraries.toml, and delete dist/notices."
        )
    lines = [f"{name}: {', '.join(notices[name])}\n" for name in sorted(notices)]
    (folder / "libraries.txt").write_text("".join(lines), "utf-8")


def listed(file_name):
    """The notices that libraries.toml names for a file."""
    return [
        notice
        for notice, patterns in (LIBRARIES["carried"] | LIBRARIES["debian"]).items()
        if any(fnmatchcase(file_name.lower(), pattern.lower()) for pattern in patterns)
    ]


def without_notice(notices, folder):
    return [
        file
        for file, names in notices.items()
        if not names or not all(any((folder / name).glob("*")) for name in names)
    ]


def _read(listing):
    return ast.literal_eval(listing.read_text("utf-8"))


def _paths(entry):
    if isinstance(entry, list | tuple):
        for part in entry:
            yield from _paths(part)
    elif isinstance(entry, str) and Path(entry).is_absolute() and Path(entry).is_file():
        yield Path(entry).resolve()


def _copy_from_packages(carried, folder):
    """Returns the name of the package that each file came from."""
    owners, summary = {}, []
    for package in sorted(distributions(), key=lambda each: each.name.lower()):
        files = {Path(file.locate()).resolve() for file in package.files or ()}
        if files & carried and package.name != "naval-battle":
            owners |= dict.fromkeys(files, package.name)
            facts = package.metadata
            named = facts.get("License-Expression") or (facts.get("License") or "").split("\n")[0]
            summary.append(f"{package.name} {package.version}: {named or 'see its folder'}\n")
            _copy([file for file in files if _LICENCE.match(file.name)], folder / package.name)
    (folder / "packages.txt").write_text("".join(summary), "utf-8")
    return owners


def _copy_listed(name, folder):
    names = listed(Path(name).name)
    for notice in names:
        _copy(NOTICES.glob(f"{notice}/*"), folder / notice)
    return names


def _copy_from_system(library, folder):
    """For a library that came with Python, from conda or from Debian."""
    for name, texts in (*_from_conda(library), *_from_dpkg(library)):
        if texts:
            _copy(texts, folder / name)
            return [name]
    return []


def _from_conda(library):
    prefix = Path(sys.base_prefix).resolve()
    for record in prefix.glob("conda-meta/*.json"):
        facts = json.loads(record.read_text("utf-8"))
        if any(prefix / file == library for file in facts["files"]):
            texts = Path(facts["extracted_package_dir"], "info/licenses").rglob("*")
            yield facts["name"], [text for text in texts if text.is_file()]


def _from_dpkg(library):
    if shutil.which("dpkg"):  # by name alone: it may know /usr/lib as /lib
        search = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True)
        for name in re.findall(r"^[\w.+-]+(?=:)", search.stdout, re.MULTILINE):
            yield name, list(Path("/usr/share/doc", name).glob("copyright"))


def _copy(files, folder):
    """Once for each folder, however many libraries share it."""
    if folder.exists():
        return
    for number, file in enumerate(sorted(files)):
        folder.mkdir(exist_ok=True)
        taken = (folder / file.name).exists()
        shutil.copyfile(file, folder / (f"{number}-{file.name}" if taken else file.name))
