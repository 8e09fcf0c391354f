"""A whole game in a real window, with a real pointer and keyboard."""

import os
import shutil
import time
from pathlib import Path

import pytest

from game.rules import Board
from game.window.board import frame
from game.window.widgets import page
from game.words.notation import X_Y
from tests.desktop import virtual_desktop, wait_for
from tests.helpers import start

MISSING = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]


@pytest.mark.skipif(bool(MISSING) and not os.environ.get("CI"), reason=f"not installed: {MISSING}")
def test_practice_from_the_title_to_game_over():
    Path("ships.txt").write_text("2 Patrol Boat\n")
    grid = frame.grid(Board(), X_Y)
    bow, stern, water = (grid.centre(cell) for cell in list(grid.board)[43:46])
    with virtual_desktop() as desktop, start(**desktop.env) as game:
        try:
            window = desktop.window(game)
            desktop.xdotool("windowfocus", "--sync", window)
            time.sleep(0.5)  # SDL drops keys that were down as the window took the focus
            desktop.xdotool("key", "3")
            for point in (page.FORWARD.centre, frame.RIGHT.strip(0, 60).centre, bow):
                desktop.click(window, point)
            desktop.click(window, frame.button_boxes(2)[0].centre)
            for point in (water, bow, bow, stern):
                desktop.click(window, point)
                time.sleep(0.6)  # or two would be a double click
            assert wait_for(lambda: Path("score.txt").exists() and Path("score.txt").read_bytes())
            desktop.xdotool("key", "Escape", "q")
            assert game.communicate(timeout=30) == (b"", b"")
        finally:
            game.kill()
    assert (game.returncode, Path("score.txt").read_bytes()) == (0, b"4")
