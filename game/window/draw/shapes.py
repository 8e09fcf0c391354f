"""Smooth panels, gradients and glows, in pixels. pygame's own curves are jagged."""

import pygame
from pygame import Color, Surface
from pygame.transform import smoothscale

from game.window.draw.theme import CLEAR, Colour, faded

Size = tuple[int, int]
_SUPERSAMPLE = 4


def panel(size: Size, fill: Colour, edge: Colour, thickness: int, radius: int) -> Surface:
    """A rounded rectangle. Only its corners are drawn large and scaled down."""
    width, height = size
    radius = min(radius, width // 2, height // 2)
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(edge)
    picture.fill(fill, picture.get_rect().inflate(-2 * thickness, -2 * thickness))
    if radius:
        big = radius * _SUPERSAMPLE
        disc = Surface((2 * big, 2 * big), pygame.SRCALPHA)
        disc.fill(faded(edge, 0))
        pygame.draw.circle(disc, edge, (big, big), big)
        inside = fill if fill[3] else faded(edge, 0)
        pygame.draw.circle(disc, inside, (big, big), big - thickness * _SUPERSAMPLE)
        disc = smoothscale(disc, (2 * radius, 2 * radius))
        for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
            corner = (right * (width - radius), low * (height - radius), radius, radius)
            picture.fill(CLEAR, corner)
            quarter = (right * radius, low * radius, radius, radius)
            picture.blit(disc, corner[:2], quarter, special_flags=pygame.BLEND_RGBA_MAX)
    if fill[3] and height > 8 * thickness:  # lit from above, like everything else
        light = Surface((1, 3), pygame.SRCALPHA)
        for row, level in enumerate((255, 240, 208)):
            light.set_at((0, row), (level, level, level, 255))
        column = smoothscale(light, (1, height))
        picture.blit(pygame.transform.scale(column, size), (0, 0), None, pygame.BLEND_RGB_MULT)
    return picture


def panel_middle(size: Size, fill: Colour, edge: Colour, thickness: int, radius: int) -> Surface:
    """What lies between the two ends of a wide panel."""
    end = max(thickness, radius) + 1
    column = panel((2 * end, size[1]), fill, edge, thickness, radius).subsurface(end, 0, 1, size[1])
    middle = pygame.transform.scale(column, size)
    return middle.convert() if min(fill[3], edge[3]) == 255 else middle


def gradient(size: Size, colour: Colour, alphas: tuple[int, ...], down: bool) -> Surface:
    """`colour` passing through `alphas`, from left to right or from the top `down`."""
    if down:
        return pygame.transform.rotate(gradient(size[::-1], colour, alphas, False), -90)
    stops = Surface((len(alphas), 1), pygame.SRCALPHA)
    for index, alpha in enumerate(alphas):
        stops.set_at((index, 0), faded(colour, alpha))
    return pygame.transform.scale(smoothscale(stops, (size[0], 1)), size)


def rim(size: Size, colour: Colour, depth: int) -> Surface:
    """`colour` at the edges, fading to nothing `depth` pixels in."""
    picture = Surface(size, pygame.SRCALPHA)
    for step in range(min(depth, min(size) // 2)):
        alpha = round(colour[3] * (1 - step / depth) ** 2)
        frame = picture.get_rect().inflate(-2 * step, -2 * step)
        pygame.draw.rect(picture, faded(colour, alpha), frame, 1)
    return picture


def rim_side(length: int, colour: Colour, depth: int, side: int) -> Surface:
    """A stretch of a `rim`: its top, or so many quarter turns on, anticlockwise."""
    column = rim((2 * depth + 1, 2 * depth), colour, depth).subsurface(depth, 0, 1, depth)
    return pygame.transform.rotate(pygame.transform.scale(column, (length, depth)), 90 * side)


def glow(side: int, colour: Colour) -> Surface:
    """`colour` at the centre, fading to nothing at the sides."""
    picture = Surface((64, 64), pygame.SRCALPHA)
    picture.fill(faded(colour, 0))
    for radius in range(31, 0, -1):
        alpha = round(colour[3] * (1 - radius / 32) ** 2)
        pygame.draw.circle(picture, faded(colour, alpha), (32, 32), radius)
    return smoothscale(picture, (side, side))


def line(size: Size, path: tuple[Size, ...], colour: Colour, thickness: int) -> Surface:
    """`path` is filled faintly, and drawn but for its two ends."""
    picture = Surface((2 * size[0], 2 * size[1]), pygame.SRCALPHA)
    picture.fill(faded(colour, 0))
    doubled = [(2 * x, 2 * y) for x, y in path]
    pygame.draw.polygon(picture, faded(colour, 46), doubled)
    pygame.draw.lines(picture, colour, False, doubled[1:-1], 2 * thickness + 1)
    return smoothscale(picture, size)


def heat(size: Size, cols: int, levels: bytes) -> Surface:
    """A block for each cell: level 0 is clear, 1 is dark, and 255 the brightest amber."""
    cold, warm, hot = Color(2, 6, 30, 150), Color(200, 70, 110, 150), Color(255, 200, 70, 215)
    cells = Surface((cols, len(levels) // cols), pygame.SRCALPHA)
    for index, level in enumerate(levels):
        share = (level / 255) ** 1.5 * 2
        colour = cold.lerp(warm, share) if share < 1 else warm.lerp(hot, share - 1)
        cells.set_at((index % cols, index // cols), colour if level else CLEAR)
    return pygame.transform.scale(cells, size)


def block(size: Size, colour: Colour) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(colour)
    return picture
