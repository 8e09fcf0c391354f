"""What scenes draw on, in units: sea, shapes, text and sprites."""

import cmath
import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache

from game.rules.content.seas import OPEN_SEA
from game.rules.ships import Ship
from game.window.draw import shapes, theme
from game.window.draw.art import Art
from game.window.draw.cache import Picture
from game.window.draw.geometry import Box
from game.window.draw.lettering import ALIGNMENT, ANY, Align, Fitted, Lettering
from game.window.draw.recorder import Recorder, kept
from game.window.draw.sea import SeaTiles
from game.window.draw.theme import Face
from game.window.platform.events import Device, Point
from game.window.platform.interface import Bitmap, Colour, Size
from game.window.platform.loop import AMBIENT_TICKS

_TILE = 256  # pixels


class Canvas(Recorder):
    """Made anew whenever the window's size, the text's or the contrast changes."""

    def __init__(
        self, size: Size, text_size: float, high_contrast: bool, art: Art, density: float = 1
    ) -> None:
        super().__init__(size, text_size, density, art.graphics)
        self.high_contrast = high_contrast
        self.art = art
        self.device = Device.DESK
        self.waters = OPEN_SEA
        self.ticks = 0
        self.blend = 0.0
        """How far the present lies between the last tick and the next."""
        art.suit(size)
        self._colours = theme.HIGH_CONTRAST if high_contrast else {}
        self._lettering = Lettering(art.graphics, max(4, self.pixels(theme.SMALLEST_TEXT)))
        self._sea = SeaTiles(art, self.scale, high_contrast)
        self._sprite = lru_cache(1024)(self._cut_sprite)

    @property
    def ambient_frame(self) -> int:
        return self.ticks // AMBIENT_TICKS

    @property
    def least_target(self) -> float:
        """The side of the smallest control, for the device in use."""
        return self.fingertip if self.device is Device.TOUCH else 0

    def release(self) -> None:
        """Free its bitmaps at once. A scene that is out of sight may still refer to it."""
        self.cache.release()
        self._sea.release()

    def prepare(self, ticks: int, draw: Callable[["Canvas"], None]) -> None:
        """Ask for the pictures that `draw` will need so much later. Nothing of it is shown."""
        frame, now = self.patches, (self.ticks, self.blend)
        self.patches, self.ticks, self.blend = [], self.ticks + ticks, 0
        draw(self)
        self.cache.expect((patch.picture for patch in self.patches), self.ticks + 2)
        self.patches, (self.ticks, self.blend) = frame, now

    def _shape(self, make: Callable[..., Bitmap], size: Size, *style: Hashable) -> Picture:
        return self._picture(size, make, self._graphics, size, *style)

    def _ink(self, colour: Colour) -> Colour:
        return self._colours.get(colour, colour)

    # Backgrounds

    def backdrop(self, waters: str) -> None:
        """It begins a frame, and settles which sea all the rest of it is in."""
        self.waters = waters
        self._put(self._sea.night(waters), 0, 0, (0, 0, *self.size), ground=True)

    def sea(self, box: Box, frame: int, drift: Point = (0, 0)) -> None:
        rect, (dx, dy) = self.rect(box), self.to_pixel(drift)
        self._put(self._sea.frame(frame), rect[0] - dx, rect[1] - dy, rect, ground=True)

    # Shapes

    @kept
    def panel(
        self,
        box: Box,
        fill: Colour = theme.PANEL,
        edge: Colour = theme.FAINT,
        thickness: float = 1,
        radius: float = theme.RADIUS,
    ) -> None:
        """A wide one is two ends and a tile, which are quick to make and small to keep."""
        x, y, w, h = self.rect(box)
        style = self._ink(fill), self._ink(edge), self.pixels(thickness), self.pixels(radius)
        end = max(style[2:]) + 1
        size = (w, h) if w <= _TILE + 2 * end else (2 * end, h)
        whole = self._shape(shapes.panel, size, *style)
        if size[0] == w:
            self._put(self._packed(whole), x, y)
            return
        middle = self._shape(shapes.panel_middle, (_TILE, h), *style)
        self._put(whole, x, y, (x, y, end, h))
        self._put(middle, x + end, y, (x + end, y, w - 2 * end, h))
        self._put(whole, x + w - 2 * end, y, (x + w - end, y, end, h))

    @kept
    def outline(self, box: Box, colour: Colour, thickness: float, radius: float) -> None:
        """A large one is drawn a side at a time, so that a change leaves the middle alone."""
        x, y, w, h = self.rect(box)
        ink, thick, corner = self._ink(colour), self.pixels(thickness), self.pixels(radius)
        end = max(thick, corner) + 1
        if min(w, h) <= max(_TILE / 2, 2 * end):
            self.panel(box, theme.CLEAR, colour, thickness, radius)
            return
        size = 2 * end, 2 * end
        corners = self._shape(shapes.panel, size, theme.CLEAR, ink, thick, corner)
        self._put_corners(corners, x, y, w, h)
        across, down = (w - 2 * end, thick), (thick, h - 2 * end)
        for size, left, top in (
            (across, x + end, y),
            (across, x + end, y + h - thick),
            (down, x, y + end),
            (down, x + w - thick, y + end),
        ):
            self._put(self._shape(shapes.block, size, ink), left, top)

    def _put_corners(self, square: Picture, x: int, y: int, w: int, h: int) -> None:
        """A quarter of `square` in each corner of a rectangle."""
        half = square.size[0] // 2
        for left, right in ((x, 0), (x + w - half, half)):
            for top, low in ((y, 0), (y + h - half, half)):
                self._put(square, left - right, top - low, (left, top, half, half))

    def pill(self, box: Box, colour: Colour) -> None:
        self.panel(box, colour, colour, 1, 3)

    def wash(self, box: Box, colour: Colour, *alphas: int, down: bool = False) -> None:
        """A see-through colour: even, or passing through `alphas` to the right or `down`."""
        rect, w, h = self.rect(box), self.pixels(box.w) + 1, self.pixels(box.h) + 1
        size = w if alphas and not down else min(w, _TILE), h if down else min(h, _TILE)
        style = self._ink(colour), alphas or (colour[3], colour[3]), down
        self._put(self._shape(shapes.gradient, size, *style), *rect[:2], rect)

    @kept
    def rim(self, box: Box, colour: Colour, depth: float, opacity: float = 1) -> None:
        """A glow along the inside of the box's edges, from four corners and four tiles."""
        x, y, w, h = self.rect(box)
        band = max(1, min(self.pixels(depth), w // 2, h // 2))
        ink = theme.faded(colour, round(colour[3] * opacity))
        self._put_corners(self._shape(shapes.rim, (2 * band, 2 * band), ink, band), x, y, w, h)
        for top, cut in ((y, 0), (y + h - band, band + 1)):
            tile = self._shape(shapes.rim_side, (_TILE, band), ink, band, (band, cut, 1, band))
            self._put(tile, x + band, top, (x + band, top, w - 2 * band, band))
        for left, cut in ((x, 0), (x + w - band, band + 1)):
            tile = self._shape(shapes.rim_side, (band, _TILE), ink, band, (cut, band, band, 1))
            self._put(tile, left, y + band, (left, y + band, band, h - 2 * band))

    def glow(self, at: Point, size: float, colour: Colour, opacity: float) -> None:
        side = self.pixels(size)
        self._centre(self._shape(shapes.glow, (side, side), colour), at, opacity)

    def diamond(
        self, at: Point, reach: float, colour: Colour, thickness: float, opacity: float
    ) -> None:
        """Its corners are `reach` from its middle."""
        side, ink = self.pixels(2 * reach + 1.5 * thickness), self._ink(colour)
        ink = theme.faded(ink, min(255, round(opacity * 5) * 51))
        picture = self._shape(shapes.diamond, (side, side), ink, self.pixels(thickness))
        self._centre(self._packed(picture), at)

    def line(self, box: Box, points: Sequence[Point], colour: Colour) -> None:
        """A line within `box`, which is tinted under it."""
        if len(points) > 1:
            left, top, w, h = self.rect(box.inset(-2, -2))
            ends = (points[0][0], box.bottom), (points[-1][0], box.bottom)
            path = [(x - left, y - top) for x, y in map(self.to_pixel, [ends[0], *points, ends[1]])]
            style = tuple(path), self._ink(colour), self.pixels(2)
            self._put(self._shape(shapes.line, (w, h), *style), left, top)

    def heat(self, box: Box, cols: int, levels: bytes) -> None:
        x, y, w, h = self.rect(box)
        self._put(self._shape(shapes.heat, (w, h), cols, levels), x, y)

    def squares(self, box: Box, rows: tuple[tuple[bool, ...], ...]) -> None:
        """Black on white, and each of the same whole number of pixels, for a camera to read."""
        x, y, w, h = self.rect(box)
        side = max(1, min(w, h) // len(rows)) * len(rows)
        self._put(
            self._shape(shapes.squares, (side, side), rows),
            x + (w - side) // 2,
            y + (h - side) // 2,
        )

    @kept
    def lattice(self, box: Box, rows: int, cols: int, colour: Colour) -> None:
        x, y, w, h = self.rect(box)
        thick, ink = max(1, round(self.scale * 0.7)), self._ink(colour)
        down = self._shape(shapes.block, (thick, h), ink)
        across = self._shape(shapes.block, (w, thick), ink)
        for n in range(1, cols):
            self._put(down, self.to_pixel((box.x + box.w * n / cols, 0))[0], y)
        for n in range(1, rows):
            self._put(across, x, self.to_pixel((0, box.y + box.h * n / rows))[1])

    # Text

    def measure(self, text: str, size: float, face: Face, width: float = ANY) -> Point:
        """The room that `text` takes when it is wrapped to `width`."""
        fitted = self._fit(text, size, face, width, ANY)
        return fitted.width / self.scale, fitted.height / self.scale

    def fits(
        self, text: str, face: Face, width: float, height: float, size: float = theme.SMALLEST_TEXT
    ) -> bool:
        """Whole, and with no word broken, if it shrinks from `size` as far as it may."""
        fitted = self._fit(text, size, face, width, height)
        return not (fitted.cut or fitted.broken)

    def _fit(self, text: str, size: float, face: Face, width: float, height: float) -> Fitted:
        room = self.pixels(width), self.pixels(height)
        return self._lettering.fit(text, face, self.pixels(size), *room)

    @kept
    def text(
        self,
        text: str,
        box: Box,
        size: float = theme.BODY_TEXT,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        face: Face = Face.BODY,
        outlined: bool = False,
        opacity: float = 1,
    ) -> None:
        """Draw `text` to fit `box`, centred in its height."""
        fitted, share = self._fit(text, size, face, box.w, box.h), ALIGNMENT[align]
        make, w, h = self._lettering.render, fitted.width, fitted.height + 2 * fitted.margin
        if outlined:
            make, w = self._lettering.outlined, w + 2 * fitted.outline
        if w:
            picture = self._picture((w, h), make, fitted, self._ink(colour), align)
            x, y = self.to_pixel((box.x + box.w * share, box.y + box.h / 2))
            self._put(self._faded(picture, opacity), x - round(w * share), y - h // 2)

    def outlined_text(
        self, text: str, box: Box, size: float, colour: Colour, opacity: float = 1
    ) -> None:
        """Title type, for use over the sea."""
        self.text(text, box, size, colour, "centre", Face.TITLE, True, min(1, opacity))

    # Sprites

    def sprite(
        self,
        name: str,
        frame: int,
        at: Point,
        size: float,
        opacity: float = 1,
        angle: float = 0,
        mirrored: bool = False,
    ) -> None:
        """It is `mirrored` in its diagonal before it is turned."""
        if opacity > 0:
            picture, left, top = self._sprite(name, frame, size, round(angle) % 360, mirrored)
            x, y = self.to_pixel(at)
            self._put(self._faded(picture, opacity), x + left, y + top)

    def stamp(
        self, name: str, frame: int, points: Iterable[Point], size: float, angle: int = 0
    ) -> None:
        """A sprite that lasts, in any number of places."""
        picture, left, top = self._sprite(name, frame, size, angle, False)
        picture = self._packed(picture)
        for x, y in map(self.to_pixel, points):
            self._put(picture, x + left, y + top)

    def _cut_sprite(
        self, name: str, frame: int, size: float, angle: int, mirrored: bool
    ) -> tuple[Picture, int, int]:
        """The picture, and its top left corner from the sprite's centre."""
        side = self.pixels(size)
        x, y, w, h = self.art.place(name, frame, side)
        picture = self._picture((w, h), self.art.frame, name, frame, side)
        left, top = x - side // 2, y - side // 2
        if mirrored:
            picture, left, top = self._mirrored(picture), top, left
        if not angle:
            return picture, left, top
        # It has no margins, so its own middle swings round the sprite's.
        middle = complex(left + picture.size[0] / 2, top + picture.size[1] / 2)
        middle *= cmath.rect(1, -math.radians(angle))
        picture = self._turned(picture, angle)
        w, h = picture.size
        return picture, round(middle.real - w / 2), round(middle.imag - h / 2)

    @kept
    def picture(self, name: str, box: Box) -> None:
        """A whole sheet, as large as fits."""
        _, _, w, h = self._graphics.rect((0, 0, *self.art.sheet(name).size)).fit(self.rect(box))
        self._centre(self._picture((w, h), self.art.whole, name, (w, h)), box.centre)

    @kept
    def hull(
        self,
        ship: Ship,
        at: Point,
        cell: float,
        *,
        across: bool = True,
        wrecked: bool = False,
        opacity: float = 1,
        angle: float = 0,
        zoom: float = 1,
        livery: str = "",
    ) -> None:
        """A ship centred on `at`, with `cell` units to each cell of its length."""
        long, wide = self.pixels(cell * ship.length), self.pixels(cell)
        recipe = self.art.hull, ship, wrecked, across, livery, (long, wide)
        picture = self._picture((long, wide) if across else (wide, long), *recipe)
        picture = self._turned(picture, angle, zoom)
        self._centre(self._packed(picture) if opacity >= 1 else picture, at, opacity)
