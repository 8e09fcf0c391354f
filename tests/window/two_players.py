"""Getting to a small game for two, from the title screen."""

from pathlib import Path

from game.store.settings import Speed
from tests.net.table import small
from tests.window.player import Player


def at_setup(way):
    player = Player()
    player.context.settings.speed = Speed.INSTANT
    player.context.settings.slow_game = False
    player.press("two", f"way:{way}")
    player.scene.editor.change(board=small().board)
    Path("small.txt").write_text("".join(f"{s.length} {s.name}\n" for s in small().fleet))
    player.drop("small.txt")
    player.press("back")  # from the options, which a file opens
    return player


def fill_in(player, text):
    """The second box is the address, or the second name."""
    player.keys("2", "Del", *text)
