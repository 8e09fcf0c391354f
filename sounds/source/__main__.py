"""Remake every sound, or only those named on the command line."""

import argparse
import zlib
from collections.abc import Container, Iterator
from pathlib import Path

import numpy as np

from . import abilities, bosses, combat, echoes, interface, master, moments, seas, weapons
from .battle import battle, climax
from .dsp import Rng
from .endings import defeat, victory
from .sea import sea
from .theme import theme

FOLDER = Path(__file__).resolve().parent.parent

# (recipe, variants, peak). A file is named after its recipe.
EFFECTS = (
    (interface.tick, 2, 0.08),
    (interface.click, 2, 0.25),
    (interface.place, 3, 0.35),
    (interface.rotate, 2, 0.25),
    (interface.knock, 2, 0.32),
    (interface.count, 2, 0.16),
    (interface.streak, 2, 0.3),
    (interface.pulse, 2, 0.34),
    (combat.launch, 3, 0.4),
    (combat.splash, 3, 0.55),
    (combat.blast, 3, 0.9),
    (combat.rumble, 2, 0.9),
    (echoes.echo_near, 1, 0.42),
    (echoes.echo_middle, 1, 0.42),
    (echoes.echo_far, 1, 0.42),
    (echoes.echo_none, 1, 0.3),
    (echoes.alarm, 2, 0.3),
    (weapons.sonar, 2, 0.36),
    (weapons.charge, 2, 0.7),
    (weapons.plane, 2, 0.5),
    (abilities.gun, 3, 0.42),
    (abilities.broadside, 2, 0.8),
    (abilities.rattle, 2, 0.5),
    (abilities.bombs, 2, 0.34),
    (abilities.seeker, 2, 0.34),
    (abilities.harpoon, 2, 0.5),
    (abilities.grapnel, 2, 0.42),
    (abilities.mine, 2, 0.9),
    (abilities.net, 2, 0.5),
    (moments.thunder, 2, 0.8),
    (moments.horn, 2, 0.6),
    (moments.fanfare, 2, 0.45),
    (moments.spread, 2, 0.5),
    (moments.rockets, 2, 0.5),
    (moments.flare, 2, 0.45),
    (moments.ram, 2, 0.7),
    (moments.whirl, 2, 0.55),
    (bosses.aiming, 2, 0.34),
    (bosses.cover, 2, 0.45),
    (bosses.barracuda, 1, 0.7),
    (bosses.owl, 1, 0.6),
    (bosses.walrus, 1, 0.75),
    (bosses.kraken, 1, 0.8),
)

# (recipe, mastering, RMS)
MUSIC = (
    (theme, master.loop, 0.15),
    (sea, master.loop, 0.045),
    (battle, master.loop, 0.07),
    (climax, master.loop, 0.11),
    (seas.lagoon, master.loop, 0.075),
    (seas.night, master.loop, 0.06),
    (seas.ice, master.loop, 0.055),
    (seas.storm, master.loop, 0.085),
    (victory, master.music, 0.16),
    (defeat, master.music, 0.12),
)


def seeded(name: str) -> Rng:
    """A generator for one file, so that changing a sound leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def files(names: Container[str]) -> Iterator[tuple[str, bytes]]:
    for recipe, variants, level in EFFECTS:
        if recipe.__name__ not in names:
            continue
        for variant in range(variants):
            name = f"{recipe.__name__}_{variant + 1}"
            yield name, master.effect(recipe(seeded(name), variant), level)
    for piece, finish, loudness in MUSIC:
        if piece.__name__ in names:
            yield piece.__name__, finish(piece(seeded(piece.__name__)), loudness)


def main() -> None:
    known = [recipe.__name__ for recipe, _, _ in (*EFFECTS, *MUSIC)]
    parser = argparse.ArgumentParser(prog="python -m sounds.source", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no such sound: {', '.join(unknown)}")
    for name, data in files(names):
        (FOLDER / f"{name}.ogg").write_bytes(data)
        print(f"{name}.ogg: {len(data):,} bytes")


if __name__ == "__main__":
    main()
