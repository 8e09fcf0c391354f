"""Where the download starts."""

import multiprocessing
import os
import sys
from pathlib import Path

from game.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # the arena's workers start here too
    if sys.platform == "darwin" and Path.cwd() == Path("/"):
        os.chdir(Path.home())  # Finder starts an app where score.txt cannot be written
    raise SystemExit(main())
