"""Perks, as things to look at."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.rules.twists import Perk
from game.window.board import honours
from game.window.board import weapon_effects as arms
from game.window.draw import Box, Canvas, Face, art, kept, theme
from game.window.draw.art import Icon
from game.window.widgets import Block, Image, Row, Span, Stack, Text, Wrap
from game.words.language import tr_data

ICONS = {
    "lightning": honours.BOLT,
    "hydrophone": arms.SCOPE,
    "ping": arms.WHIRL,
    "spotter": arms.SPOTTED,
    "prisoners": arms.HARPOON,
    "lookout": Icon("weather", 0),
    "coastwatcher": Icon("islands", 3),
    "searchlight": arms.FLARE,
    "twin-tubes": arms.FAN,
    "shrapnel": arms.BOMB,
    "wildfire": Icon("explosion_1", 6),
    "fire-control": honours.SIGHT,
    "flooding": arms.PROW,
    "hot-streak": arms.TRACER,
    "salvage": arms.GRAPNEL,
    "patience": Icon("marks", art.MISS),
    "last-stand": honours.FLAG,
    "scavenger": arms.MINE,
    "gambler": honours.CUTLASSES,
    "flight-deck": arms.PLANE,
    "deep-hold": arms.ROUNDS,
}
_PITCH = 38


@kept
def draw_perk(canvas: Canvas, box: Box, id: str, lit: bool = False) -> None:
    side = min(box.w, box.h) // 1
    if lit:
        canvas.glow(box.centre, 2 * side, theme.AMBER, 0.9)
    fill, edge = (theme.AMBER, theme.AMBER_LIT) if lit else (theme.RAISED, theme.CYAN)
    canvas.panel(Box.around(box.centre, side, side), fill, edge, 2, side / 2)
    canvas.stamp(*ICONS.get(id, honours.STAR), [box.centre], 0.72 * side // 1)


class PerkStrip(Block):
    def __init__(self, held: Sequence[Perk], acting: Callable[[Perk], bool]) -> None:
        super().__init__()
        self._held, self._acting = held, acting

    def measure(self, canvas: Canvas, width: float) -> Span:
        height = _PITCH * math.ceil(len(self._held) / max(1, width // _PITCH))
        return Span(height, height)

    def draw(self, canvas: Canvas) -> None:
        across = max(1, int(self.box.w // _PITCH))
        for number, perk in enumerate(self._held):
            down, along = divmod(number, across)
            place = self.box.strip(down * _PITCH, _PITCH).part(along * _PITCH, _PITCH)
            draw_perk(canvas, place.inset(2, 2), perk.id, self._acting(perk))


def perk_list(held: Sequence[Perk]) -> Block | None:
    """Each with what it does."""
    return Wrap(*map(_entry, held)) if held else None


def _entry(perk: Perk) -> Block:
    name = Text(tr_data(perk.name), theme.SMALL_TEXT, theme.CYAN, face=Face.BOLD)
    about = Text(tr_data(perk.summary), theme.SMALLEST_TEXT, theme.DIM)
    picture = Image(partial(_draw_plain, perk.id)).wide(40).tall(40)
    return Row(picture, Stack(name, about, gap=0), gap=theme.SMALL_GAP).wide(250)


def _draw_plain(id: str, canvas: Canvas, box: Box) -> None:
    draw_perk(canvas, box, id)
