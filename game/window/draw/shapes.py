"""Panels, gradients and glows, in pixels. Curves are drawn large and scaled down, to be smooth."""

from collections.abc import Sequence
from functools import cache

from game.window.draw.theme import CLEAR, faded, mixed
from game.window.platform.interface import Area, Bitmap, Blend, Colour, Graphics, Pixel, Size

_SUPERSAMPLE = 4
_LIGHT = (255, 255, 255, 255), (240, 240, 240, 255), (208, 208, 208, 255)
_COLD, _WARM, _HOT = (2, 6, 30, 150), (200, 70, 110, 150), (255, 200, 70, 215)


def block(graphics: Graphics, size: Size, colour: Colour) -> Bitmap:
    bitmap = graphics.blank(size)
    bitmap.fill(colour)
    return bitmap


def panel(
    graphics: Graphics, size: Size, fill: Colour, edge: Colour, thickness: int, radius: int
) -> Bitmap:
    """A rounded rectangle. Only its corners are drawn large."""
    width, height = size
    radius = min(radius, width // 2, height // 2)
    bitmap = block(graphics, size, edge)
    bitmap.fill(fill, (thickness, thickness, width - 2 * thickness, height - 2 * thickness))
    if radius:
        big = radius * _SUPERSAMPLE
        disc = block(graphics, (2 * big, 2 * big), faded(edge, 0))
        disc.circle(edge, (big, big), big)
        disc.circle(fill if fill[3] else faded(edge, 0), (big, big), big - thickness * _SUPERSAMPLE)
        disc = disc.scaled((2 * radius, 2 * radius))
        for x, left in ((0, 0), (width - radius, radius)):
            for y, top in ((0, 0), (height - radius, radius)):
                bitmap.draw(disc.part((left, top, radius, radius)), (x, y), Blend.REPLACE)
    if fill[3] and height > 8 * thickness:  # lit from above, like everything else
        light = _mosaic(graphics, _LIGHT, cols=1).scaled((1, height))
        bitmap.draw(light.scaled(size, smooth=False), blend=Blend.MULTIPLY)
    return bitmap


def panel_middle(
    graphics: Graphics, size: Size, fill: Colour, edge: Colour, thickness: int, radius: int
) -> Bitmap:
    """What lies between the two ends of a wide panel."""
    end, height = max(thickness, radius) + 1, size[1]
    ends = panel(graphics, (2 * end, height), fill, edge, thickness, radius)
    middle = ends.part((end, 0, 1, height)).scaled(size, smooth=False)
    return middle.opaque() if min(fill[3], edge[3]) == 255 else middle


def gradient(
    graphics: Graphics, size: Size, colour: Colour, alphas: tuple[int, ...], down: bool
) -> Bitmap:
    """`colour` passing through `alphas`, from left to right or from the top `down`."""
    stops = _mosaic(graphics, [faded(colour, alpha) for alpha in alphas], cols=len(alphas))
    strip = stops.scaled((size[1], 1)).transposed() if down else stops.scaled((size[0], 1))
    return strip.scaled(size, smooth=False)


def rim(graphics: Graphics, size: Size, colour: Colour, depth: int) -> Bitmap:
    """A square's edges in `colour`, fading to nothing `depth` pixels in."""
    bitmap = graphics.blank(size)
    for step in range(depth):
        ink, far = faded(colour, round(colour[3] * (1 - step / depth) ** 2)), size[0] - 1 - step
        bitmap.lines(ink, [(step, step), (far, step), (far, far), (step, far), (step, step)], 1)
    return bitmap


def rim_side(graphics: Graphics, size: Size, colour: Colour, depth: int, cut: Area) -> Bitmap:
    """A stretch of a `rim`, from a `cut` across one whose sides are a pixel long."""
    side = 2 * depth + 1
    return rim(graphics, (side, side), colour, depth).part(cut).scaled(size, smooth=False)


def glow(graphics: Graphics, size: Size, colour: Colour) -> Bitmap:
    """`colour` at the centre, fading to nothing at the sides."""
    bitmap = block(graphics, (64, 64), faded(colour, 0))
    for radius in range(31, 0, -1):
        bitmap.circle(faded(colour, round(colour[3] * (1 - radius / 32) ** 2)), (32, 32), radius)
    return bitmap.scaled(size)


def diamond(graphics: Graphics, size: Size, colour: Colour, thickness: int) -> Bitmap:
    """The outline of a square that stands on a corner."""
    bitmap, middle = block(graphics, (2 * size[0], 2 * size[1]), faded(colour, 0)), size[0]
    for reach, ink in (middle - 1, colour), (middle - 1 - 3 * thickness, faded(colour, 0)):
        near, far = middle - reach, middle + reach
        bitmap.polygon(ink, [(middle, near), (far, middle), (middle, far), (near, middle)])
    return bitmap.scaled(size)


def line(
    graphics: Graphics, size: Size, path: tuple[Pixel, ...], colour: Colour, thickness: int
) -> Bitmap:
    """`path` is filled faintly, and drawn but for its two ends."""
    bitmap = block(graphics, (2 * size[0], 2 * size[1]), faded(colour, 0))
    doubled = [(2 * x, 2 * y) for x, y in path]
    bitmap.polygon(faded(colour, 46), doubled)
    bitmap.lines(colour, doubled[1:-1], 2 * thickness + 1)
    return bitmap.scaled(size)


def heat(graphics: Graphics, size: Size, cols: int, levels: bytes) -> Bitmap:
    """A block for each cell: level 0 is clear, 1 is dark, and 255 the brightest amber."""
    colours = [_warmth(level) if level else CLEAR for level in levels]
    return _mosaic(graphics, colours, cols).scaled(size, smooth=False)


@cache
def _warmth(level: int) -> Colour:
    share = (level / 255) ** 1.5 * 2
    return mixed(_COLD, _WARM, share) if share < 1 else mixed(_WARM, _HOT, share - 1)


def _mosaic(graphics: Graphics, colours: Sequence[Colour], cols: int) -> Bitmap:
    """A pixel of each, in rows."""
    bitmap = graphics.blank((cols, len(colours) // cols))
    for index, colour in enumerate(colours):
        bitmap.fill(colour, (index % cols, index // cols, 1, 1))
    return bitmap


def squares(graphics: Graphics, size: Size, rows: tuple[tuple[bool, ...], ...]) -> Bitmap:
    colours = [(0, 0, 0, 255) if dark else (255, 255, 255, 255) for row in rows for dark in row]
    return _mosaic(graphics, colours, len(rows)).scaled(size, smooth=False)
