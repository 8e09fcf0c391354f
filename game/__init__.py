"""Naval Battle, an arcade Battleship game."""

from pathlib import Path

VERSION = "0.3.0"

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
DATA = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parent
