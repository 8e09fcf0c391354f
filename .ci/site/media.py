"""Pictures, sounds and fonts as the page fetches them. Each gives the facts that Python needs."""

import shutil
from pathlib import Path

import numpy as np
import soundfile
from fontTools.ttLib import TTFont
from PIL import Image

from game.window.platform.interface import UNSEEN
from game.window.platform.loop import TICKS_PER_SECOND

_QUALITY, _SEA_QUALITY = 88, 90
_SQUARES_A_FILE = 10  # as page/sea.js reads them


def sprite(source: Path, folder: Path) -> dict[str, object]:
    image = Image.open(source)
    if source.stem != "sea":
        target = folder / f"{source.stem}.webp"
        image.convert("RGBA").save(target, quality=_QUALITY, alpha_quality=90, method=5)
        return {"size": image.size, "inked": _inked(image.convert("RGBA"))}
    # Its levels become greys, in several files so that the first picture need not wait for all.
    parts = np.asarray(image).reshape(-1, _SQUARES_A_FILE * image.width, image.width)
    for number, part in enumerate(parts):
        Image.fromarray(part).save(folder / f"sea-{number}.webp", quality=_SEA_QUALITY)
    return {"palette": np.reshape(image.getpalette() or [], (-1, 3)).tolist()}


def _inked(strip: Image.Image) -> list[tuple[int, int, int, int]]:
    """As `Graphics.load_strip` gives it."""
    seen, side = strip.getchannel("A").point(lambda alpha: alpha >= UNSEEN), strip.height
    squares = (seen.crop((left, 0, left + side, side)) for left in range(0, strip.width, side))
    boxes = (square.getbbox() or (0, 0, 0, 0) for square in squares)
    return [(left, top, right - left, bottom - top) for left, top, right, bottom in boxes]


def sound(source: Path, folder: Path) -> dict[str, object]:
    shutil.copy(source, folder)
    if "_" not in source.stem:  # music
        return {}
    samples, rate = soundfile.read(source, always_2d=True)
    ticks = np.arange(0, len(samples), rate // TICKS_PER_SECOND)
    peaks = np.maximum.reduceat(np.abs(samples[:, 0]), ticks)
    return {"peaks": (np.ceil(1000 * peaks + 1e-9) / 1000).tolist()}


def font(source: Path, folder: Path) -> dict[str, object]:
    face = TTFont(source, recalcTimestamp=False)
    face.flavor = "woff2"
    face.save(folder / f"{source.stem}.woff2")
    return {"letters": "".join(map(chr, face.getBestCmap()))}


def icons(source: Path, folder: Path, colour: str) -> None:
    """With a margin, since a home screen may crop one to a circle."""
    for side in 192, 512:
        icon, inner = Image.new("RGBA", (side, side), colour), round(0.76 * side)
        picture = (
            Image.open(source).convert("RGBA").resize((inner, inner), Image.Resampling.LANCZOS)
        )
        icon.alpha_composite(picture, ((side - inner) // 2,) * 2)
        icon.convert("RGB").quantize().save(folder / f"icon-{side}.png", optimize=True)
