"""Pictures, sounds and fonts as the page fetches them. Each gives the facts that Python needs."""

import shutil
from pathlib import Path

import numpy as np
import soundfile
from fontTools.ttLib import TTFont
from PIL import Image

from game.window.platform.loop import TICKS_PER_SECOND

_QUALITY, _SEA_QUALITY = 88, 90
_SQUARES_A_ROW = 10  # as page/sea.js reads them


def sprite(source: Path, folder: Path) -> dict[str, object]:
    image, target = Image.open(source), folder / f"{source.stem}.webp"
    if source.stem != "sea":
        image.convert("RGBA").save(target, quality=_QUALITY, alpha_quality=90, method=5)
        return {"size": image.size}
    side = image.width
    squares = np.asarray(image).reshape(-1, _SQUARES_A_ROW, side, side)
    Image.fromarray(np.vstack([np.hstack(row) for row in squares])).save(
        target, quality=_SEA_QUALITY
    )
    return {"palette": np.reshape(image.getpalette() or [], (-1, 3)).tolist()}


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
