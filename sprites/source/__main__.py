"""Redraw every sprite, or only those named on the command line."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.rules.content.bodies import BODIES

from . import (
    abilities,
    blast,
    bosses,
    crests,
    fleet,
    guns,
    honours,
    islands,
    logo,
    marks,
    perks,
    sea,
    shipyard,
    sonar,
    spray,
    weapons,
    weather,
)
from .png import encode_rgba
from .raster import Field

PICTURES: dict[str, Callable[[], Field]] = {
    **{name: partial(shipyard.sheet, design) for name, design in fleet.DESIGNS.items()},
    **{name: partial(bosses.sheet, name) for name in BODIES},
    "guns": guns.guns,
    "thin_ice": guns.thin_ice,
    "explosion_1": partial(blast.explosion, seed=3),
    "explosion_2": partial(blast.explosion, seed=8),
    "fire": blast.fire,
    "smoke": blast.smoulder,
    "splash": spray.splash,
    "foam": spray.foam,
    "debris": marks.debris,
    "marks": marks.marks,
    "islands": islands.islands,
    "weapons": weapons.weapons,
    "abilities": abilities.abilities,
    "perks": perks.perks,
    "crests": crests.crests,
    "honours": honours.honours,
    "weather": weather.weather,
    "floes": weather.floes,
    "sonar": sonar.ping,
    "logo": logo.logo,
    "icon": logo.icon,
}


def main() -> None:
    known = ["sea", *PICTURES]
    parser = argparse.ArgumentParser(prog="python -m sprites.source", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no such sprite: {', '.join(unknown)}")
    for name in names:
        data = sea.encode() if name == "sea" else encode_rgba(PICTURES[name]())
        (Path(__file__).parent.parent / f"{name}.png").write_bytes(data)
        print(f"{name}.png: {len(data) // 1000} kB")


if __name__ == "__main__":
    main()
