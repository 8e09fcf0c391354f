"""Boss fights that a benchmark can play in the real window, by pressing keys."""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from game import modes
from game.modes import campaign
from game.modes.campaign.missions import missions
from game.rules.moves import Cover, Volley
from game.store import Store, history
from game.words.notation import LETTER_NUMBER
from tests.benchmarks.campaign import harbour_at
from tests.helpers import sweep

BOSSES = [mission for mission in missions().values() if mission.boss]
_STORE = "naval-battle.sqlite"


def keys_for(cell, board):
    return f"{' '.join(LETTER_NUMBER.name(cell, board).lower())} return"


def boss_saved(mission, scratch):
    """A data folder with the fight about to begin, and the keys that lead to each sinking."""
    # The guns will not aim as they do here, so the hull is made to last.
    rng, fleet = Random(1), replace(harbour_at(mission.id, 1).force, endurance=20)
    with closing(Store(scratch / f"{mission.id}-played" / _STORE)) as store:
        session = modes.start(campaign.new(mission, rng, fleet), rng, store)
        session.place_at_random()
        session.save()
        saved = shutil.copytree(store.path.parent, scratch / mission.id)
        game = sweep(session).game
    sinking = (turn for turn in game.turns if any(shot.report.wreck for shot in turn))
    wrecks, sinkings = {turn[0].report.cell for turn in sinking if not turn[0].player}, [[]]
    for move in game.moves:
        if isinstance(move, Cover):
            sinkings[-1].append("v")
        elif isinstance(move, Volley):
            sinkings[-1].append(keys_for(move.cells[0], game.rules.board))
            if move.cells[0] in wrecks:
                sinkings.append([])
    return saved, sinkings[:-2]  # the last would end the fight


def assert_played(home, sinkings):
    """Or the figures would be those of some other screen."""
    with closing(Store(Path(home, _STORE))) as store:
        game = store.load(history.unfinished(store).id).game
    assert len(game.sides[0].sunk) == len(sinkings)
