"""Turn arrays into small PNG files."""

import io
import struct
import zlib

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from .raster import Field

LEVELS = 85  # a third of the 255 steps: looks the same and compresses far better
BLEED = 6  # how far colour spreads into transparent pixels


def encode_rgba(picture: Field) -> bytes:
    """Store straight alpha, with colour spread past the edges so that scaling adds no fringe."""
    alpha = np.round(picture[..., 3:] * LEVELS) / LEVELS
    colour = np.clip(picture[..., :3] / np.maximum(picture[..., 3:], 1e-6), 0, 1)
    # Faint pixels need fewer shades still.
    shades = np.where(alpha < 0.2, 17, LEVELS)
    colour = np.round(colour * shades) / shades
    gap, nearest = ndimage.distance_transform_edt(alpha[..., 0] == 0, return_indices=True)
    average = picture[..., :3].sum(axis=(0, 1)) / picture[..., 3].sum()
    colour = np.where(gap[..., None] <= BLEED, colour[tuple(nearest)], average)
    pixels = np.round(np.concatenate([colour, alpha], axis=-1) * 255).astype(np.uint8)
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG", optimize=True)
    return file.getvalue()


def encode_indexed(indices: NDArray[np.uint8], palette: Field) -> bytes:
    """Store a palette image with the Sub row filter, which Pillow leaves off for palettes."""
    rows, columns = indices.shape
    steps = np.diff(indices, axis=1, prepend=np.uint8(0))
    filtered = np.hstack([np.ones((rows, 1), np.uint8), steps])
    packer = zlib.compressobj(9, strategy=zlib.Z_FILTERED)
    return b"".join(
        [
            b"\x89PNG\r\n\x1a\n",
            _chunk(b"IHDR", struct.pack(">IIBBBBB", columns, rows, 8, 3, 0, 0, 0)),
            _chunk(b"PLTE", np.round(palette * 255).astype(np.uint8).tobytes()),
            _chunk(b"IDAT", packer.compress(filtered.tobytes()) + packer.flush()),
            _chunk(b"IEND", b""),
        ]
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
