"""Builds the download with the Python that runs it, packs it, and checks what was packed."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE, STDOUT

import glibc
import licences

from game import VERSION
from tests.desktop import virtual_desktop

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
UNDER_WINE = SYSTEM == "windows" and "WINEPREFIX" in os.environ
APP = "Naval Battle.app"
PROGRAM = {
    "linux": "naval-battle",
    "windows": "naval-battle.com",  # a terminal prefers .com to .exe, so one name serves for both
    "macos": f"{APP}/Contents/MacOS/naval-battle",
}[SYSTEM]


def build(scratch):
    places = "--distpath", scratch, "--workpath", scratch / "work"
    command = sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places
    subprocess.run([*command, HERE / "naval-battle.spec"], check=True)
    folder = scratch / "naval-battle"
    readme = (HERE / f"readme/{SYSTEM}.txt").read_text("utf-8")
    if SYSTEM == "linux":
        # Only Python's own: stripping spoils the libraries that wheels have patched.
        own = *folder.glob("_internal/libpython*"), *folder.glob("_internal/*/lib-dynload/*")
        if own and shutil.which("strip"):
            subprocess.run(["strip", *own], check=True)
        shutil.copy(ROOT / "sprites/icon.png", folder / "naval-battle.png")
        shutil.copy(HERE / "naval-battle.desktop", folder)
        shutil.copy(HERE / "add-to-menu", folder)
        readme = readme.format(glibc=glibc.needed_by(folder))
    if SYSTEM == "windows":
        (folder / "terminal.exe").rename(folder / PROGRAM)
    if SYSTEM == "macos":  # the app has its own copy of everything
        shutil.rmtree(folder)
        folder.mkdir()
        (scratch / APP).rename(folder / APP)
    (folder / "README.txt").write_text(readme, "utf-8")
    licences.gather(scratch / "work/naval-battle", folder / "licences")
    return folder


def check(folder, home):
    home.mkdir()
    env = os.environ | {
        "NAVAL_BATTLE_HOME": str(home),
        "NAVAL_BATTLE_SERVER": "ws://127.0.0.1:9",
    }
    if SYSTEM == "macos":  # PyInstaller only warns if it cannot sign
        subprocess.run(["codesign", "--verify", "--deep", "--strict", folder / APP], check=True)
    check_commands(folder, home, env)
    check_play_by_code(folder, home, env)
    if SYSTEM == "linux":
        check_window(folder, home, env)
        need = f"It needs glibc {glibc.needed_by(folder)} or newer."
        if need not in (folder / "README.txt").read_text("utf-8"):
            sys.exit(f"The download's README.txt does not say: {need}")
        print(need)


def check_commands(folder, home, env):
    def says(words, *args):
        command = folder / PROGRAM, *args
        done = subprocess.run(command, input=b"A1\nA2\n", env=env, capture_output=True)
        if words.encode() not in done.stdout + done.stderr:
            sys.exit(f"The download failed at {args}: {done.stdout[-500:]} {done.stderr}")

    if UNDER_WINE:  # numpy needs the real one, which Windows itself has
        shutil.copy(Path(sys.base_prefix, "ucrtbase.dll"), folder)
    says("Admiral fires", "--text", "--auto-place", "play", "duel", "--level=admiral")
    says("mean", "arena", "--level=mate", "--games=4", "--json")
    for encoding in "utf-16", "windows-1252":
        (home / "fleet.txt").write_text("5 Schlachtschiff Königsberg\n3 Zerstörer\n", encoding)
        says("3 Zerstörer", "fleet", home / "fleet.txt")


def check_play_by_code(folder, home, env):
    """A whole game between two of it, through a third that is their relay."""
    cells = "".join(f"{column}{row}\n" for row in range(1, 7) for column in "ABCDEF").encode()
    with ExitStack() as running:

        def start(name, *args):
            own = env | {"NAVAL_BATTLE_HOME": str(home / name)}
            command = folder / PROGRAM, "--text", "--auto-place", *args
            process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=STDOUT, env=own)
            running.enter_context(process)
            running.callback(process.kill)
            return process

        def last_word(process, sentence):
            found = (line for line in process.stdout if sentence in line)
            return next(found, b"none").decode().split()[-1]

        server = last_word(start("relay", "relay", "--bind=127.0.0.1", "--port=0"), b"running")
        host = start("host", "host", "--code", "--rules=junior", "--server", server)
        guest = start("guest", "join", last_word(host, b"the code"), "--server", server)
        with ThreadPoolExecutor() as pool:
            games = pool.map(lambda each: each.communicate(cells, 90)[0], (host, guest))
            for said in games:
                if b"Verified" not in said:
                    sys.exit(f"The download failed to play by code: {said[-500:]}")


def check_window(folder, home, env):
    with virtual_desktop() as desktop:
        # The campaign's chart needs the missions, and cattrs, which loads only to check them.
        game = subprocess.Popen([folder / PROGRAM, "play", "campaign"], env=env | desktop.env)
        try:
            desktop.window(game)
            time.sleep(3)  # the window comes before the first picture
            if game.poll() is not None:
                sys.exit("The download's window closed by itself.")
        finally:
            game.kill()
            game.wait()
    for log in home.rglob("*.log"):
        sys.exit(f"The download met an error:\n{log.read_text('utf-8')}")


def main():
    machine = platform.machine().lower().replace("amd64", "x86_64")
    name = f"naval-battle-{VERSION}-{SYSTEM}-{machine}"
    form = "zip" if SYSTEM == "windows" else "gztar"  # tar keeps links, which a signature covers
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        folder = build(scratch)
        packed = Path(shutil.make_archive(str(scratch / name), form, scratch, folder.name))
        shutil.unpack_archive(packed, scratch / "unpacked")
        check(scratch / "unpacked" / folder.name, scratch / "home")
        archive = Path(shutil.copy(packed, ROOT / "dist"))
    print(f"{archive.name}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
