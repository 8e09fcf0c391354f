"""A whole game in a real window, with a real pointer and keyboard."""

import os
import shutil
import time
from pathlib import Path

import pytest

from game.rules import Board
from game.store import Store
from tests.desktop import virtual_desktop, wait_for
from tests.helpers import start
from tests.window.player import Player

MISSING = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]


def rehearse():
    """Where to click, found by playing the same game in an unseen window of the same size."""
    player = Player(store=Store(Path("rehearsal.sqlite")))
    player.resize(1280, 720)
    player.keys("1", "g")
    bow, stern, water = list(Board())[43:46]
    places = [
        lambda: player.box_of("forward").centre,
        lambda: next(iter(player.arranged().dock.cards.values())).centre,
        lambda: player.grid.centre(bow),
        lambda: player.box_of("start").centre,
    ]
    clicks = []
    for place in places:
        clicks.append(place())
        player.click(clicks[-1])
    clicks += map(player.grid.centre, (water, bow, bow, stern))
    Player.close()
    Path("score.txt").unlink()
    return clicks


@pytest.mark.skipif(bool(MISSING) and not os.environ.get("CI"), reason=f"not installed: {MISSING}")
def test_practice_from_the_title_to_game_over():
    Path("ships.txt").write_text("2 Patrol Boat\n")
    clicks = rehearse()
    with virtual_desktop() as desktop, start(**desktop.env) as game:
        try:
            window = desktop.window(game)
            desktop.xdotool("windowfocus", "--sync", window)
            time.sleep(0.5)  # SDL drops keys that were down as the window took the focus
            desktop.xdotool("key", "--delay", "300", "1", "g")
            for point in clicks:
                desktop.click(window, point)
                time.sleep(0.6)  # or two would be a double click
            assert wait_for(lambda: Path("score.txt").exists() and Path("score.txt").read_bytes())
            # To the title, from the result or from the last blast, and then to its menu.
            desktop.xdotool("key", "--delay", "300", "Escape", "t", "Escape", "q")
            assert game.communicate(timeout=30) == (b"", b"")
        finally:
            game.kill()
    assert (game.returncode, Path("score.txt").read_bytes()) == (0, b"4")
