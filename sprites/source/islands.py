"""Four islands, each filling one cell."""

import numpy as np

from .fittings import BLACK, RED, WHITE
from .raster import Field, mix, ramp, rgb, smooth, strip
from .terrain import SIZE, Island


def _palms() -> Island:
    island = Island(51, [(-0.2, -0.22, 0.52), (0.3, 0.05, 0.44), (-0.3, 0.4, 0.35)])
    island.turf(23)
    island.rocks((0.52, 0.58, 0.1), (0.36, 0.66, 0.06), (0.56, 0.22, 0.08))
    island.scrub((-0.12, 0.05, 0.12), 4)
    island.palm((-0.33, 0.33), 0.27, 13)
    island.palm((0.24, -0.04), 0.31, 15)
    island.palm((-0.28, -0.3), 0.34, 17)
    return island


def _crag() -> Island:
    island = Island(52, [(0, -0.05, 0.6), (0.34, 0.36, 0.38), (-0.38, -0.34, 0.35)])
    island.turf(7)
    island.rocks((-0.1, -0.16, 0.36), (0.22, 0.08, 0.27), (-0.4, -0.36, 0.2), (0.3, -0.38, 0.18))
    island.rocks((-0.58, 0.52, 0.12), (-0.4, 0.66, 0.06), (0.62, -0.54, 0.08), (0.52, 0.5, 0.11))
    island.scrub((-0.24, 0.28, 0.13), 7)
    island.scrub((0.24, 0.44, 0.1), 5)
    return island


def _cove() -> Island:
    lobes = [(-0.36, 0.28, 0.38), (-0.24, -0.26, 0.48), (0.3, -0.34, 0.38), (0.54, 0.04, 0.2)]
    island = Island(53, [*lobes, (-0.02, 0.58, 0.18), (-0.04, -0.04, 0.34)])
    island.turf(8)
    island.rocks((0.52, 0.55, 0.12), (0.66, 0.38, 0.05), (0.34, -0.36, 0.17), (0.47, -0.2, 0.09))
    island.scrub((-0.22, -0.26, 0.3), 40)
    island.scrub((-0.4, 0.2, 0.16), 12)
    island.palm((-0.14, 0.34), 0.23, 13)
    return island


def _lighthouse() -> Island:
    island = Island(54, [(0.1, 0.12, 0.6), (-0.36, 0.3, 0.38), (0.28, -0.34, 0.38)])
    island.turf(6)
    island.rocks((-0.56, -0.5, 0.13), (-0.68, -0.28, 0.06), (0.54, 0.42, 0.15), (0.62, 0.18, 0.1))
    island.rocks((0.36, 0.6, 0.1), (-0.36, -0.18, 0.12), (0.52, -0.52, 0.1))
    island.scrub((0.06, 0.48, 0.1), 5)
    island.scrub((0.42, -0.22, 0.1), 4)
    x, y = island.x, island.y
    eaves = np.minimum(0.17 - np.abs(x + 0.34), 0.12 - np.abs(y - 0.3)) * SIZE / 2
    island.build(eaves, 9 + 0.7 * eaves, rgb("#D0583C"))
    # Straight from above a tower is a bull's-eye, so it leans enough to show its bands.
    for rise in np.linspace(0, 1, 40):
        radius = 0.17 - 0.06 * rise
        side = ramp((x - 0.1) / radius, [(-1, "#E0E0E0"), (-0.4, "#FFFFFF"), (1, "#808CA4")])
        band = rgb(RED if int(rise * 4.99) % 2 else WHITE)
        island.build(
            island.inside(0.1, 0.12 - 0.5 * rise, radius), 10 + 9 * rise, 1.2 * band * side
        )
    island.build(island.inside(0.1, -0.37, 0.15), 20, rgb(BLACK))
    island.build(island.inside(0.1, -0.39, 0.12), 21, rgb("#FFE478"))
    roof = island.inside(0.1, -0.49, 0.1)
    island.build(roof, 22 + 0.7 * roof, mix(rgb(RED), rgb(WHITE), smooth(6, 7, roof)))
    return island


def islands() -> Field:
    return strip([build().afloat() for build in (_palms, _crag, _cove, _lighthouse)])
