"""Files that players bring or ask for, and those that the game brings."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries the data inside the package; a checkout keeps it at the top level.
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
MISSIONS = _PACKAGE / "missions"
LANGUAGES = _PACKAGE / "languages"
