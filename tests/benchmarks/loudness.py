"""Records the real mix of the loudest play there can be, and reports its peak.

Run with `python -m tests.benchmarks.loudness`. Both volumes are at their highest, and the
classic fleet is sunk in one burst of clicks, then at ten clicks a second, then slowly.
"""

import os
import tempfile
import time
from array import array
from pathlib import Path

from game.modes import hunt
from tests.helpers import CLASSIC_CELLS, new_session
from tests.window.player import Player


def run_for(player, seconds):
    last = time.perf_counter()
    end = last + seconds
    while last < end:
        time.sleep(0.01)
        now = time.perf_counter()
        player.app.frame(now - last)
        last = now


def main():
    with tempfile.TemporaryDirectory() as folder:
        recording = Path(folder, "mix.raw")
        os.environ.update(
            SDL_VIDEODRIVER="dummy",
            SDL_AUDIODRIVER="disk",
            SDL_DISKAUDIOFILE=str(recording),
            NAVAL_BATTLE_HOME=folder,
        )
        player = Player()
        player.context.settings.music_volume = player.context.settings.effects_volume = 10
        for gap in (0, 0.1, 0.9):
            player.go(new_session(hunt.new()))
            run_for(player, 1)
            for cell in CLASSIC_CELLS:
                player.click_cells(cell)
                run_for(player, gap)
            run_for(player, 9)
        Player.close()
        samples = array("h", recording.read_bytes())
    clipped = sum(abs(sample) >= 32767 for sample in samples)
    print(f"peak {max(map(abs, samples)) / 32768:.2f} of full scale")
    print(f"{clipped} of {len(samples):,} samples clipped")


if __name__ == "__main__":
    main()
