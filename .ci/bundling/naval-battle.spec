"""What PyInstaller puts in the download."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

root = Path(SPECPATH).parent.parent
sys.path.insert(0, str(root))
from game import VERSION
from game.window.draw.theme import Face

fonts = sorted({face.split("/")[0] for face in Face})
data = [
    (root / "sprites/*.png", "game/_data/sprites"),
    (root / "sounds/*.ogg", "game/_data/sounds"),
    (root / "ships.txt", "game/_data"),
    (root / "game/missions/*.toml", "game/missions"),
    (root / "game/words/languages/*.po", "game/words/languages"),
    *(found for font in fonts for found in collect_data_files(font)),
    *collect_data_files("mnemonic", includes=["wordlist/english.txt"]),
]
found = Analysis(
    [str(root / ".ci/bundling/launch.py")],
    pathex=[str(root)],
    datas=[(str(source), place) for source, place in data],
    binaries=collect_dynamic_libs("nostr_sdk"),
    hiddenimports=[*fonts, *collect_submodules("game.ai"), "game.net.sdk"],
    excludes=["tkinter", "readline", "setuptools", "pkg_resources", "pytest", "babel", "PIL", "yaml"],
)
of_the_desktop = "libX11", "libXau", "libXdmcp", "libbsd", "libmd."  # ours could clash with its own
found.binaries = [each for each in found.binaries if not each[0].startswith(of_the_desktop)]
code = PYZ(found.pure)


def program(name, **options):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, **options)


if sys.platform == "win32":
    icon = str(root / ".ci/bundling/icon.ico")
    programs = [program("naval-battle", console=False, icon=icon), program("terminal", icon=icon)]
elif sys.platform == "darwin":  # started from a terminal, it has the standard streams all the same
    programs = [program("naval-battle", console=False)]
else:
    programs = [program("naval-battle")]
folder = COLLECT(*programs, found.binaries, found.datas, name="naval-battle")
if sys.platform == "darwin":  # with no identity given, it is signed ad hoc
    BUNDLE(
        folder,
        name="Naval Battle.app",
        icon=str(root / "sprites/icon.png"),
        bundle_identifier="game.naval-battle",
        version=VERSION,
    )
