"""Time to update and draw one frame during a sinking with 15 fires burning.

Run with `python -m tests.benchmarks.frames`. It uses a real X11 window on a virtual screen.
"""

import gc
import os
import statistics
import tempfile
import time
from contextlib import chdir
from dataclasses import replace

from game.play.kinds import Hunt
from game.rules.record import Seat, computer
from game.rules.rule_sets import RULE_SETS
from game.window.platform.loop import TICK
from game.window.scenes.routes import ToReview
from tests.desktop import virtual_desktop
from tests.helpers import drill, lying, new_session, play_on
from tests.window.player import Player

ROUNDS = 8
FIRES = 15


def battle(side, lengths):
    """A board with all its open water fired at, and shots that light 15 fires and sink a ship."""
    rules = drill(side, side, lengths)
    layout = lying(rules, *((row * side // len(lengths), row % 5, "H") for row in range(20)))
    session = new_session(rules)
    session.place(layout)
    game = session.game
    doomed, burning, wrecks = layout[0], layout[1:5], layout[5:]
    fires = [cell for placed in burning for cell in placed.cells[1:]][:FIRES]
    afloat = {cell for placed in (doomed, *burning) for cell in placed.cells}
    assert len(fires) == FIRES and not afloat & {c for placed in wrecks for c in placed.cells}
    for cell in rules.board:
        if cell not in afloat:
            game.fire(cell)
    return session, [*fires, *doomed.cells]


def duel():
    """The same with two boards on screen, and the admiral thinking and firing back."""
    rules = replace(RULE_SETS["standard"], fleet=drill(10, 10, [5, 5, 5, 5, 4]).fleet)
    session = new_session(rules, Seat(), computer("admiral"))
    session.place(session.shuffle())
    doomed, *burning = session.game.target(0).layout
    return session, [*(cell for placed in burning for cell in placed.cells[1:]), *doomed.cells]


SCENES = {
    "10 x 10": lambda: battle(10, [5, 5, 5, 5, 4]),
    "29 x 29, 20 ships": lambda: battle(29, [5, 5, 5, 5, 4, *range(2, 17)]),
    "duel": duel,
}


def frame_times(scene, size):
    """Each round opens a new window, so what a first sinking has to prepare is counted."""
    times = []
    for _ in range(ROUNDS):
        session, (*hits, target) = scene()
        player = Player(session)
        player.resize(*size)
        gc.collect()  # the last round's window
        for cell in hits:
            player.click_cells(cell)
            for _ in range(15):
                player.app.frame(TICK)
        player.move(player.grid.centre(target))
        for _ in range(150):
            player.app.frame(TICK)
        player.post_click(player.pixel(player.grid.centre(target)))
        first = len(times)
        while len(times) == first or player.scene.busy:
            times.append(timed_frame(player))
    return times


def thinking_times():
    """Frames in which a review of a whole game is filling in."""
    record = play_on(new_session(Hunt.new(classic=False, torpedoes=60))).record
    player, times = Player(), []
    player.resize(1280, 720)
    for _ in range(60):
        player.app.frame(TICK)
    for _ in range(3):
        player.go(ToReview(record))
        while player.scene.busy:
            times.append(timed_frame(player))
    return times


def timed_frame(player):
    start = time.perf_counter()
    player.app.frame(TICK)
    return 1000 * (time.perf_counter() - start)


def report(name, times):
    high = statistics.quantiles(times, n=100)[98]
    print(
        f"{name}: {len(times)} frames, median {statistics.median(times):.1f} ms, "
        f"99th percentile {high:.1f} ms, worst {max(times):.1f} ms"
    )


def main():
    with virtual_desktop() as desktop, tempfile.TemporaryDirectory() as home, chdir(home):
        os.environ.update(desktop.env, NAVAL_BATTLE_HOME=home)
        for size in ((1280, 720), (1920, 1080)):
            for name, scene in SCENES.items():
                report(f"{size[0]} x {size[1]}, {name}", frame_times(scene, size))
        report("1280 x 720, a review filling in", thinking_times())
        Player.close()


if __name__ == "__main__":
    main()
