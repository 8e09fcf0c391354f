"""Ogg Vorbis in memory, with the same bytes for the same wave."""

import io
import zlib

import numpy as np
import soundfile

from .dsp import RATE, Wave

BLOCK = 8192  # libsndfile can crash on one long Vorbis write
PAGE_HEADER = 27
SERIAL = slice(14, 18)
CHECKSUM = slice(22, 26)
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def encode(wave: Wave, quality: float) -> bytes:
    """`quality` runs from 0 to 1."""
    buffer = io.BytesIO()
    with soundfile.SoundFile(
        buffer, "w", RATE, wave.ndim, "VORBIS", format="OGG", compression_level=1 - quality
    ) as file:
        for start in range(0, wave.shape[-1], BLOCK):
            file.write(wave[..., start : start + BLOCK].T)
    return _fix_serial(buffer.getvalue())


def decode(data: bytes) -> Wave:
    return np.asarray(soundfile.read(io.BytesIO(data))[0].T)


def _fix_serial(data: bytes) -> bytes:
    """Replace the stream's random serial number, which would change every file on every run."""
    done = bytearray()
    while len(done) < len(data):
        table = len(done) + PAGE_HEADER
        body = table + data[table - 1]
        page = bytearray(data[len(done) : body + sum(data[table:body])])
        page[SERIAL] = (1).to_bytes(4, "little")
        page[CHECKSUM] = bytes(4)
        page[CHECKSUM] = _checksum(bytes(page))
        done += page
    return bytes(done)


def _checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with the bits mirrored and neither end inverted."""
    mirrored = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(MIRRORED)
