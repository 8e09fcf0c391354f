"""Billowing puffs, from which smoke, fireballs and spray are piled up."""

from dataclasses import dataclass

import numpy as np

from .raster import Field, grid, layer, noise, ramp, rgb, sample, smooth, stack

FLAME = [
    (0.0, "#200604"),
    (0.2, "#8C1806"),
    (0.4, "#E84A0A"),
    (0.6, "#FF961C"),
    (0.8, "#FFDA58"),
    (1.0, "#FFFDEC"),
]


@dataclass(frozen=True)
class Puff:
    x: float
    y: float
    radius: float
    opacity: float
    age: float  # from 0 to 1; the billows roll as it grows
    heat: float = 0
    softness: float = 0.35


class Cloud:
    """Draws puffs on a square frame that spans -1 to 1."""

    def __init__(self, rng: np.random.Generator, size: int, shade: str, lit: str) -> None:
        self.x, self.y = grid(size)
        self.shade, self.lit = rgb(shade), rgb(lit)
        # Folded noise has round bulges parted by sharp creases.
        folds = sum(np.abs(noise(rng, (48, 48, 48), grain)) * grain for grain in (3.6, 1.7))
        self.billows = (folds - np.mean(folds)) / np.std(folds)

    def draw(self, puffs: list[Puff]) -> Field:
        """Later puffs lie on top. A puff's place in the list picks its pattern."""
        picture = np.zeros((*self.x.shape, 4))
        for index, puff in enumerate(puffs):
            u, v = (self.x - puff.x) / puff.radius, (self.y - puff.y) / puff.radius
            near = u * u + v * v < 2.2
            u, v = u[near], v[near]
            place = (index * 7.3 + puff.age * 9, v * 9 + index * 17, u * 9 + index * 29)
            bulge = sample(self.billows, *place)
            relief = bulge - sample(self.billows, place[0], place[1] - 1, place[2] - 1)
            reach = np.hypot(u, v) - 0.1 * bulge
            light = np.clip(0.45 - 0.3 * (u + v) + 0.17 * relief + 0.05 * bulge, 0, 1)
            colour = self.shade + (self.lit - self.shade) * light[:, None]
            heat = puff.heat * (1.12 - 0.5 * reach**2) + 0.07 * bulge * min(1, 4 * puff.heat)
            colour += (ramp(heat, FLAME) - colour) * smooth(0.08, 0.32, heat)[:, None]
            cover = puff.opacity * smooth(1.05, 1.05 - puff.softness, reach)
            picture[near] = stack(picture[near], layer(colour, cover))
        return picture
