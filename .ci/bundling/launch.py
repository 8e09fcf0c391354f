"""Where the download starts."""

import multiprocessing

from game.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # the arena's workers start here too
    raise SystemExit(main())
