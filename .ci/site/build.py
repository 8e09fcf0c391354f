"""Builds the static site in the folder that it is given. `.ci/web` installs what it needs.

All but four small files go in a folder named by their contents, so no cache can mix two releases.
"""

import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

import media
import packs

from game import DATA, PACKAGE
from game.window.draw.theme import NIGHT, Face
from game.window.platform.web.words import PAGE_WORDS
from game.words import catalogues

PAGE = PACKAGE / "window" / "platform" / "web" / "page"
_AT_THE_TOP = "index.html", "curtain.js", "offline.js", "globals.d.ts"
_FIRST_SPRITES = "sea-0 logo"
"""Every first screen shows these. It fetches any others when it finds that it needs them."""
_FLEET_SPRITES = "foam fire carrier battleship cruiser destroyer submarine"
_COLOUR = "#{:02x}{:02x}{:02x}".format(*NIGHT)


def build(site: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    release = site / "release"
    shutil.copytree(PAGE, release, ignore=shutil.ignore_patterns(*_AT_THE_TOP))
    with TemporaryDirectory() as scratch:
        _add_the_game(Path(scratch), release)
    _add_pyodide(release / "pyodide")
    _add_nostr_tools(release)
    media.icons(DATA / "sprites" / "icon.png", release, _COLOUR)
    _list_contents(release)
    _add_the_top(site, release.rename(site / _digest(release)))
    print(f"The site is in {site}.")


def _add_the_game(stage: Path, release: Path) -> None:
    first, later = stage / "first", stage / "later"
    packs.install(packs.FIRST_LIBRARIES, first)
    packs.install(packs.LATER_LIBRARIES, later)
    shutil.copytree(PACKAGE, first / "game", ignore=shutil.ignore_patterns("__pycache__"))
    data = first / "game" / "_data"

    def convert(how: Callable[[Path, Path], object], source: Path, kind: str, facts: Path) -> None:
        for folder in release / kind, facts:
            folder.mkdir(parents=True, exist_ok=True)
        (facts / source.name).write_text(json.dumps(how(source, release / kind)))

    for sprite in (DATA / "sprites").glob("*.png"):
        convert(media.sprite, sprite, "sprites", data / "sprites")
    for sound in (DATA / "sounds").glob("*.ogg"):
        convert(media.sound, sound, "sounds", data / "sounds")
    for package, name in (face.split("/") for face in Face):
        found = find_spec(package)
        assert found and found.origin
        convert(
            media.font,
            Path(found.origin).with_name("files") / name,
            "fonts",
            first / package / "files",
        )
        (first / package / "__init__.py").touch()
        shutil.copy(Path(found.origin).with_name("LICENSE"), first / package)
    shutil.copy(DATA / "ships.txt", data)
    licences = sorted(stage.glob("*/*.dist-info/**/LICEN[SC]E*")) + sorted(
        first.glob("fontpkg*/LICENSE")
    )
    texts = (
        f"\n\n== {path.relative_to(stage).parts[1]}\n\n{path.read_text('utf-8')}"
        for path in licences
        if path.is_file()
    )
    notices = Path(__file__).with_name("notices.txt").read_text("utf-8") + "".join(texts)
    (release.parent / "licences.txt").write_text(notices, "utf-8")
    packs.write_packs(stage, release)


def _add_pyodide(folder: Path) -> None:
    """Its modules become `.js`, since many servers do not know `.mjs`. It can load no package."""
    folder.mkdir()
    for name in "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm":
        shutil.copy(packs.PYODIDE / name, folder / name.replace(".mjs", ".js"))
    lock = json.loads((packs.PYODIDE / "pyodide-lock.json").read_text())
    (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))


def _add_nostr_tools(release: Path) -> None:
    entry, modules = packs.HERE / "nostr-tools.js", packs.HERE / "node_modules"
    options = "--bundle", "--minify", "--format=esm", "--log-level=warning"
    command = modules / ".bin" / "esbuild", entry, *options, f"--outfile={release / entry.name}"
    subprocess.run(command, check=True)
    with (release.parent / "licences.txt").open("a", encoding="utf-8") as notices:
        for name in (
            "nostr-tools",
            "@noble/ciphers",
            "@noble/curves",
            "@noble/hashes",
            "@scure/base",
        ):
            notices.write(f"\n\n== {name}\n\n{(modules / name / 'LICENSE').read_text('utf-8')}")


def _list_contents(release: Path) -> None:
    def sizes(*patterns: str) -> dict[str, int]:
        files = (file for pattern in patterns for file in sorted(release.glob(pattern)))
        return {file.relative_to(release).as_posix(): file.stat().st_size for file in files}

    sprites = (f"sprites/{name}.webp" for name in _FIRST_SPRITES.split())
    first = sizes("first.pack", "fonts/*", *sprites)
    later = {
        name: size for name, size in sizes("later.pack", "sprites/*").items() if name not in first
    }
    lists = {
        "RUNTIME": sizes("pyodide/*.wasm", "stdlib.pack", "code.pack"),
        "FIRST": first,
        "LATER": later,
    }
    lists["FLEET"] = sizes(*(f"sprites/{name}.webp" for name in _FLEET_SPRITES.split()))
    lines = (f"export const {name} = {json.dumps(files)};\n" for name, files in lists.items())
    (release / "contents.js").write_text("".join(lines))


def _digest(release: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted([*release.rglob("*.*"), *(PAGE / name for name in _AT_THE_TOP)]):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:12]


def _add_the_top(site: Path, release: Path) -> None:
    words = {
        code[:2]: {id: catalogues.catalogue(code).gettext(text) for id, text in PAGE_WORDS.items()}
        for code in catalogues.names()
    }
    page = Template((PAGE / "index.html").read_text("utf-8")).substitute(
        release=release.name,
        words=json.dumps(words),
        curtain=(PAGE / "curtain.js").read_text("utf-8"),
    )
    (site / "index.html").write_text(page, "utf-8")
    icons = [
        {
            "src": f"{release.name}/icon-{side}.png",
            "sizes": f"{side}x{side}",
            "purpose": "any maskable",
        }
        for side in (192, 512)
    ]
    manifest = {"name": "Naval Battle", "start_url": "./", "display": "standalone", "icons": icons}
    manifest |= {"background_color": _COLOUR, "theme_color": _COLOUR}
    (site / "manifest.webmanifest").write_text(json.dumps(manifest))
    files = [file.relative_to(site).as_posix() for file in sorted(release.rglob("*.*"))]
    contents = json.dumps({"name": release.name, "files": [*files, "manifest.webmanifest"]})
    worker = (PAGE / "offline.js").read_text("utf-8").replace('"$release"', json.dumps(contents))
    (site / "offline.js").write_text(worker, "utf-8")


if __name__ == "__main__":
    build(Path(sys.argv[1]))
