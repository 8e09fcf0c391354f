"""Builds the download with the Python that runs it, checks that it plays, and packs it."""

import os
import platform
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import licences

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
UNDER_WINE = SYSTEM == "windows" and "WINEPREFIX" in os.environ


def build(scratch):
    places = "--distpath", scratch, "--workpath", scratch / "work"
    command = sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places
    subprocess.run([*command, HERE / "naval-battle.spec"], check=True)
    folder = scratch / "naval-battle"
    licences.gather(scratch / "work/naval-battle", folder / "licences")
    shutil.copy(ROOT / "sprites/icon.png", folder / "naval-battle.png")
    shutil.copy(HERE / "README.txt", folder)
    if SYSTEM == "linux":
        # Only Python's own: stripping spoils the libraries that wheels have patched.
        own = *folder.glob("_internal/libpython*"), *folder.glob("_internal/*/lib-dynload/*")
        if own and shutil.which("strip"):
            subprocess.run(["strip", *own], check=True)
        shutil.copy(HERE / "naval-battle.desktop", folder)
        shutil.copy(HERE / "add-to-menu", folder)
    if SYSTEM == "windows":  # a terminal prefers .com to .exe, so one name serves for both
        (folder / "terminal.exe").rename(folder / "naval-battle.com")
    return folder


def check(folder, home):
    program = folder / ("naval-battle.com" if SYSTEM == "windows" else "naval-battle")

    def says(words, *args):
        env = os.environ | {"NAVAL_BATTLE_HOME": str(home)}
        done = subprocess.run([program, *args], input=b"A1\nA2\n", env=env, capture_output=True)
        if words not in done.stdout + done.stderr:
            sys.exit(f"The download failed at {args}: {done.stdout[-500:]} {done.stderr}")

    if UNDER_WINE:  # numpy needs the real one, which Windows itself has
        shutil.copy(Path(sys.base_prefix, "ucrtbase.dll"), folder)
    says(b"Admiral fires", "--text", "--auto-place", "play", "duel", "--level=admiral")
    says(b"mean", "arena", "--level=mate", "--games=4", "--json")
    if UNDER_WINE:  # it cannot load the cryptography, so play by code goes unchecked
        (folder / "ucrtbase.dll").unlink()
    else:
        says(b"cannot be reached", "--text", "--server=ws://127.0.0.1:9/v1", "host", "--code")


def main():
    version = runpy.run_path(str(ROOT / "game/__init__.py"))["VERSION"]
    machine = platform.machine().lower().replace("amd64", "x86_64")
    name = ROOT / "dist" / f"naval-battle-{version}-{SYSTEM}-{machine}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = build(Path(scratch))
        check(folder, Path(scratch, "home"))
        form = "zip" if SYSTEM == "windows" else "gztar"
        archive = Path(shutil.make_archive(str(name), form, scratch, folder.name))
    print(f"{archive.name}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
