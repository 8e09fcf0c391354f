"""Perks, as things to look at."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.twists import Perk
from game.window.board import honours
from game.window.draw import Box, Canvas, Face, kept, theme
from game.window.draw.art import Icon
from game.window.widgets import Block, Image, Row, Stack, Text, Wrap
from game.window.widgets.about import Token
from game.words.language import tr_data

_DRAWN = (
    "hydrophone", "ping", "spotter", "prisoners", "lookout", "coastwatcher", "searchlight",
    "twin-tubes", "shrapnel", "wildfire", "fire-control", "flooding", "hot-streak", "salvage",
    "patience", "last-stand", "scavenger", "gambler", "flight-deck", "deep-hold", "close-ear",
    "prize-crew", "breach", "incendiary", "crows-nest", "heavy-shells", "early-warning", "drill",
    "bunkers", "range-finder", "plating", "berth",
)  # fmt: skip
ICONS = {id: Icon("perks", frame) for frame, id in enumerate(_DRAWN)} | {"lightning": honours.BOLT}
ICONS |= {
    "plotter": ICONS["spotter"],
    "cross-bearing": ICONS["hydrophone"],
    "dead-reckoning": ICONS["hot-streak"],
    "prize-money": ICONS["salvage"],
    "follow-through": ICONS["twin-tubes"],
    "decoys": ICONS["scavenger"],
    "grudge": ICONS["wildfire"],
    "port": ICONS["last-stand"],
    "shock": ICONS["ping"],
}


@kept
def draw_perk(canvas: Canvas, box: Box, id: str, lit: bool = False) -> None:
    side = min(box.w, box.h) // 1
    if lit:
        canvas.glow(box.centre, 2 * side, theme.AMBER, 0.9)
    fill, edge = (theme.AMBER, theme.AMBER_LIT) if lit else (theme.RAISED, theme.CYAN)
    canvas.panel(Box.around(box.centre, side, side), fill, edge, 2, side / 2)
    canvas.stamp(*ICONS.get(id, honours.STAR), [box.centre], 0.72 * side // 1)


def perk_tokens(
    held: Sequence[Perk], acting: Callable[[Perk], bool] = lambda _: False
) -> Block | None:
    def draw(perk: Perk, canvas: Canvas, box: Box) -> None:
        draw_perk(canvas, box.inset(2, 2), perk.id, acting(perk))

    tokens = (
        Token(f"about_{perk.id}", Image(partial(draw, perk)).tall(38), partial(_entry, perk))
        for perk in held
    )
    return Row(*(token.wide(38) for token in tokens), gap=0) if held else None


def perk_list(held: Sequence[Perk]) -> Block | None:
    """Each with what it does."""
    return Wrap(*map(_entry, held)) if held else None


def _entry(perk: Perk) -> Block:
    name = Text(tr_data(perk.name), theme.SMALL_TEXT, theme.CYAN, face=Face.BOLD)
    about = Text(tr_data(perk.summary), theme.SMALLEST_TEXT, theme.DIM)
    picture = Image(lambda canvas, box: draw_perk(canvas, box, perk.id)).wide(40).tall(40)
    return Row(picture, Stack(name, about, gap=0), gap=theme.SMALL_GAP).wide(250)
