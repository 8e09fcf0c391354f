"""Array helpers. A picture is rows × columns × RGBA, from 0 to 1, with premultiplied alpha."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage

Field = NDArray[np.floating[Any]]
Point = tuple[float, float]
Stops = Sequence[tuple[float, str]]

# On the diagonal, so that a transposed sprite is still lit from the top left.
LIGHT = np.array([-0.48, -0.48, 0.734])


def rgb(code: str) -> Field:
    return np.array([byte / 255 for byte in bytes.fromhex(code.removeprefix("#"))])


def ramp(value: Field, stops: Stops) -> Field:
    """Colour each value from a gradient."""
    places = [place for place, _ in stops]
    channels = np.array([rgb(code) for _, code in stops]).T
    return np.stack([np.interp(value, places, channel) for channel in channels], axis=-1)


def smooth(start: float, end: float, value: Field | float) -> Field:
    """Ease from 0 at `start` to 1 at `end`; either may be the larger."""
    t = np.clip((np.asarray(value) - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def mix(first: Field, second: Field, amount: Field) -> Field:
    return np.asarray(first + (second - first) * amount[..., None])


def blur(field: Field, radius: float) -> Field:
    return np.asarray(ndimage.gaussian_filter(field, radius, mode="nearest"))


def shift(field: Field, right: float, down: float) -> Field:
    return np.asarray(ndimage.shift(field, (down, right), order=1))


def depth(mask: Field) -> Field:
    """Distance from the edge of a mask: positive inside it and negative outside."""
    inside = mask > 0.5
    within, without = (ndimage.distance_transform_edt(side) for side in (inside, ~inside))
    return np.asarray(np.where(inside, within - 0.5, 0.5 - without))


def grid(size: int) -> tuple[Field, Field]:
    """The x and y of each pixel of a square, from -1 to 1."""
    line = (np.arange(size) + 0.5) * 2 / size - 1
    x, y = np.meshgrid(line, line)
    return x, y


def noise(
    rng: np.random.Generator, shape: tuple[int, ...], grain: float, octaves: int = 1
) -> Field:
    """Noise of unit variance that wraps on every axis."""
    total = np.zeros(shape)
    for octave in range(octaves):
        spectrum = np.fft.fftn(rng.standard_normal(shape))
        band = np.fft.ifftn(ndimage.fourier_gaussian(spectrum, grain / 2**octave)).real
        total += (band - band.mean()) / band.std() * 0.55**octave
    return np.asarray(total / total.std())


def sample(texture: Field, *coordinates: Field | float) -> Field:
    """Read a wrapping texture between its pixels; coordinates are in the order of its axes."""
    places = np.broadcast_arrays(*coordinates)
    return np.asarray(ndimage.map_coordinates(texture, places, order=1, mode="grid-wrap"))


def polygon(shape: tuple[int, int], points: Sequence[Point]) -> Field:
    image = Image.new("L", shape[::-1])
    ImageDraw.Draw(image).polygon(list(points), fill=1)
    return np.asarray(image, dtype=float)


def stroke(x: Field, y: Field, start: Point, end: Point) -> Field:
    """Distance from a line segment."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = np.clip(((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
    return np.asarray(np.hypot(x - start[0] - along * dx, y - start[1] - along * dy))


def lighting(height: Field) -> tuple[Field, Field]:
    """The diffuse light on a height field, which is 1 where it is flat, and the highlight."""
    down, across = np.gradient(height)
    normal = np.stack([-across, -down, np.ones_like(height)], axis=-1)
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
    halfway = LIGHT + np.array([0, 0, 1])
    halfway /= np.linalg.norm(halfway)
    return np.maximum(normal @ LIGHT, 0) / LIGHT[2], np.maximum(normal @ halfway, 0) ** 40


def layer(colour: Field | str, alpha: Field) -> Field:
    paint = rgb(colour) if isinstance(colour, str) else colour
    cover = np.clip(alpha, 0, 1)[..., None]
    return np.concatenate([np.clip(paint, 0, 1) * cover, cover], axis=-1)


def stack(*layers: Field) -> Field:
    """Lay pictures over each other, the first at the bottom."""
    picture = layers[0]
    for top in layers[1:]:
        picture = top + picture * (1 - top[..., 3:])
    return picture


def shrink(picture: Field, factor: int) -> Field:
    rows, columns = picture.shape[0] // factor, picture.shape[1] // factor
    return np.asarray(picture.reshape(rows, factor, columns, factor, 4).mean(axis=(1, 3)))


def strip(frames: Sequence[Field]) -> Field:
    """Put square frames side by side, each fading out before it meets its border."""
    x, y = grid(len(frames[0]))
    window = smooth(0.985, 0.86, (x**6 + y**6) ** (1 / 6))[..., None]
    return np.hstack([frame * window for frame in frames])
