"""The sprite sheets, and cutting pictures of any size from them."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.formats.text_file import printable
from game.rules.content.bodies import BODIES
from game.rules.rule_sets import STANDARD_FLEET
from game.rules.ships import MODELS, Ship
from game.window.draw import theme
from game.window.platform import WindowError
from game.window.platform.interface import (
    Area,
    Bitmap,
    Blend,
    Chore,
    Colour,
    Graphics,
    PaletteBitmap,
    Size,
)

# A ship's sheet holds as many cells as its model's least length, then two spare midsections.
_STRIPS = ("explosion_1", "explosion_2", "splash", "fire", "smoke", "foam", "debris", "marks")
_ICONS = ("weapons", "abilities", "perks", "crests", "honours", "guns")
_ON_DEMAND = ("islands", "floes", "weather", "sonar", "thin_ice", *_ICONS, *BODIES)
_SHEETS = ("sea", "logo", "icon", *_ON_DEMAND, *MODELS, *_STRIPS)

_TITLE_SHIPS = [ship.model for ship in STANDARD_FLEET]
_SMALL = 900  # pixels across a window, which take in a phone

MISS, HIT, RETICLE, LATEST, TORPEDO = range(5)
"""The frames of the `marks` sheet."""

_ENOUGH_WHEN_SMALL = {
    **dict.fromkeys([*MODELS, "logo"], 0.5),
    **dict.fromkeys([*_STRIPS, *_ICONS, *BODIES, "sonar"], 0.75),
}
"""A window of ordinary size has no use for more than this share of each sheet's width."""


class Icon(NamedTuple):
    sheet: str
    frame: int


class _Strip(NamedTuple):
    """Square frames, each without its clear margins, which are about half of it."""

    side: int
    frames: list[Bitmap]
    places: list[Area]


class Art:
    """Sheets load on first use, so that the window opens at once."""

    def __init__(self, graphics: Graphics, folder: Path) -> None:
        self.graphics = graphics
        self._paths = {name: folder / f"{name}.png" for name in _SHEETS}
        self._sheets: dict[str, Bitmap] = {}
        self._strips: dict[str, _Strip] = {}
        self._waves: PaletteBitmap | None = None
        self._small = False
        for path in self._paths.values():
            if not path.is_file():
                raise WindowError(printable(f"the sprite {path} is missing; reinstall the game"))

    def _reduced(self, name: str, sheet: Bitmap) -> Bitmap:
        if self._small and (share := _ENOUGH_WHEN_SMALL.get(name)):
            return sheet.scaled((int(sheet.size[0] * share), int(sheet.size[1] * share)))
        return sheet

    def sheet(self, name: str) -> Bitmap:
        if not (sheet := self._sheets.get(name)):
            loaded = self.graphics.load(self._paths[name])
            sheet = self._sheets[name] = self._reduced(name, loaded).copy()
        return sheet

    def _strip(self, name: str) -> _Strip:
        if not (strip := self._strips.get(name)):
            whole, inked = self.graphics.load_strip(self._paths[name])
            sheet = self._reduced(name, whole)
            side = sheet.size[1]
            strip = _Strip(side, [], [])
            for index, area in enumerate(inked):
                x, y, w, h = (round(figure * side / whole.size[1]) for figure in area)
                x, y, w, h = self.graphics.rect((x, y, w, h)).inflate(4, 4).clip((0, 0, side, side))
                strip.places.append((x, y, w, h))
                strip.frames.append(sheet.part((index * side + x, y, w, h)).copy())
            self._strips[name] = strip
        return strip

    def waves(self) -> PaletteBitmap:
        """The sea keeps its palette, so that it can be recoloured."""
        if not self._waves:
            self._waves = self.graphics.load_with_palette(self._paths["sea"])
        return self._waves

    def release_waves(self) -> None:
        """They will not be needed again unless the window changes."""
        self._waves = None

    def suit(self, window: Size) -> None:
        if self._small != (small := min(window) <= _SMALL):
            self._small = small
            for name in _ENOUGH_WHEN_SMALL:
                self._sheets.pop(name, None)
                self._strips.pop(name, None)

    def title_chores(self) -> list[Chore]:
        names = "sea", *_TITLE_SHIPS, "logo", "foam", "fire", "honours"
        return [partial(self.preload, name) for name in names]

    def chores(self) -> list[Chore]:
        """So that no frame has to wait for the sheets that every game uses."""
        return [partial(self.preload, name) for name in (*_STRIPS, *MODELS)]

    def preload(self, name: str) -> None:
        with suppress(WindowError):  # it is reported when the sheet is needed
            if name == "sea":
                self.waves()
            elif name in (*_STRIPS, *_ICONS):
                self._strip(name)
            else:
                self.sheet(name)

    def frames(self, name: str) -> int:
        return len(self._strip(name).frames)

    def place(self, name: str, index: int, side: int) -> Area:
        """Where a frame's picture lies, in a square of this side."""
        strip = self._strip(name)
        (x, y, w, h), scale = strip.places[index], side / strip.side
        left, top = round(x * scale), round(y * scale)
        right, bottom = round((x + w) * scale), round((y + h) * scale)
        return left, top, max(1, right - left), max(1, bottom - top)

    def frame(self, name: str, index: int, side: int) -> Bitmap:
        return self._strip(name).frames[index].scaled(self.place(name, index, side)[2:])

    def whole(self, name: str, size: Size) -> Bitmap:
        return self.sheet(name).scaled(size)

    def hull(self, ship: Ship, wrecked: bool, across: bool, livery: str, size: Size) -> Bitmap:
        """A ship of any length. `size` is as it lies across."""
        sheet, own, length = self.sheet(ship.model), MODELS[ship.model], ship.length
        side = sheet.size[1] // 2
        row = sheet.part((0, side if wrecked else 0, sheet.size[0], side))
        if length == own:
            hull = row.part((0, 0, own * side, side)).scaled(size)
        else:
            hull = self._lengthened(row, own, length, size[1]).scaled(size)
        if livery in theme.PAINTS:
            hull.draw(self._paint(theme.PAINTS[livery], size), blend=Blend.MULTIPLY)
            hull.draw(hull.copy(), blend=Blend.ADD)
        # A mirror in the diagonal, unlike a turn, leaves the light at the top left.
        return hull if across else hull.transposed()

    def _paint(self, colours: tuple[Colour, ...], size: Size) -> Bitmap:
        """Bands that lean one way and then the other."""
        paint, (long, wide) = self.graphics.blank(size), size
        for band in range(-1, 3 * long // wide + 1):
            top, foot = (band + 0.6 * (-1) ** (band // 3)) * wide / 3, band * wide / 3
            corners = (top, 0), (long, 0), (long, wide), (foot, wide)
            paint.polygon(colours[band % len(colours)], corners)
        return paint

    def _lengthened(self, row: Bitmap, own: int, length: int, cell: int) -> Bitmap:
        """It repeats the spare midsections."""
        side = min(row.size[1], 2 * cell + 2)  # joining at twice the final size is as sharp
        row = row.scaled((side * (own + 2), side))
        middle = [own + index % 2 for index in range(length - own)]
        joined = self.graphics.blank((side * length, side))
        for slot, piece in enumerate([*range(own // 2), *middle, *range(own // 2, own)]):
            joined.draw(row.part((piece * side, 0, side, side)), (slot * side, 0))
        return joined
