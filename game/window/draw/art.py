"""The sprite sheets, and cutting pictures of any size from them."""

from pathlib import Path

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.files.text_file import printable
from game.rules.ships import MODELS
from game.window.platform import WindowError

# A ship's sheet holds as many cells as its model's least length, then two spare midsections.
_STRIPS = ("explosion_1", "explosion_2", "splash", "fire", "smoke", "foam", "debris", "marks")
_ARCADE = ("islands", "weapons", "sonar")
SHEETS = ("sea", "logo", "icon", *_ARCADE, *MODELS, *_STRIPS)

MISS, HIT, RETICLE, LATEST, TORPEDO = range(5)
"""The frames of the `marks` sheet."""


class Art:
    """Sheets load on first use, so that the window opens at once."""

    def __init__(self, folder: Path) -> None:
        self._paths = {name: folder / f"{name}.png" for name in SHEETS}
        self._sheets: dict[str, Surface] = {}
        self._small = False
        for path in self._paths.values():
            if not path.is_file():
                raise WindowError(printable(f"the sprite {path} is missing; reinstall the game"))

    def load(self, name: str) -> Surface:
        """The file as it is, read afresh."""
        path = self._paths[name]
        try:
            return pygame.image.load(path)
        except (pygame.error, OSError):
            raise WindowError(
                printable(f"the sprite {path} cannot be read; reinstall the game")
            ) from None

    def sheet(self, name: str) -> Surface:
        if name not in self._sheets:
            loaded = self.load(name)
            # The sea keeps its palette: a quarter of the memory, and recoloured for free.
            sheet = loaded if name == "sea" else loaded.convert_alpha()
            if name in MODELS and self._small:
                sheet = smoothscale(sheet, (sheet.get_width() // 2, sheet.get_height() // 2))
            self._sheets[name] = sheet
        return self._sheets[name]

    def suit(self, scale: float) -> None:
        """A window of ordinary size never shows a ship at more than half its sheet's size."""
        if self._small != (scale <= 1):
            self._small = scale <= 1
            self._sheets = {k: sheet for k, sheet in self._sheets.items() if k not in MODELS}

    def preload_one(self) -> None:
        """Load one more sheet, so that a battle does not have to stop for it."""
        if name := next((n for n in (*_STRIPS, *MODELS) if n not in self._sheets), None):
            self.sheet(name)

    def frames(self, name: str) -> int:
        width, height = self.sheet(name).get_size()
        return width // height

    def frame(self, name: str, index: int, size: int) -> Surface:
        """One square frame of a strip."""
        sheet = self.sheet(name)
        side = sheet.get_height()
        return smoothscale(sheet.subsurface(index * side, 0, side, side), (size, size))

    def whole(self, name: str, width: int) -> Surface:
        sheet = self.load(name).convert_alpha()  # needed once, so not kept
        return smoothscale(sheet, (width, max(1, width * sheet.get_height() // sheet.get_width())))

    def hull(self, model: str, length: int, wrecked: bool, across: bool, cell: float) -> Surface:
        """A ship of any length, `cell` pixels to a cell. Long ones repeat a midsection."""
        sheet, own = self.sheet(model), MODELS[model]
        side = sheet.get_height() // 2
        row = sheet.subsurface(0, side * wrecked, sheet.get_width(), side)
        if 2 * cell + 2 < side:  # joining at twice the final size is as sharp, and much quicker
            side = int(2 * cell + 2)
            row = smoothscale(row, (side * (own + 2), side))
        middle = [own + index % 2 for index in range(length - own)]
        joined = Surface((side * length, side), pygame.SRCALPHA)
        for slot, piece in enumerate([*range(own // 2), *middle, *range(own // 2, own)]):
            area = (piece * side, 0, side, side)
            joined.blit(row, (slot * side, 0), area, special_flags=pygame.BLEND_RGBA_MAX)
        hull = smoothscale(joined, (max(1, round(cell * length)), max(1, round(cell))))
        if across:
            return hull
        # A mirror in the diagonal, unlike a turn, leaves the light at the top left.
        return pygame.transform.flip(pygame.transform.rotate(hull, -90), True, False)
