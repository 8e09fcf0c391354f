"""Stars, medals and stripes, as things to look at."""

from collections.abc import Sequence
from functools import partial

from game.play.mode import Goal
from game.window.board import weapon_effects as arms
from game.window.draw import Box, Canvas, Face, theme
from game.window.draw.art import Icon
from game.window.widgets import Block, Image, Row, Stack, Text

STAR, NO_STAR, MEDAL, STRIPE, PADLOCK, BOLT, SIGHT, CUTLASSES, BUCKLER, FLAG, JIGSAW = (
    Icon("honours", frame) for frame in range(11)
)
_DEVICES = {
    "clean-kill": arms.HARPOON,
    "on-fire": Icon("fire", 0),
    "sharpshooter": SIGHT,
    "last-torpedo": arms.SEEKER,
    "thrift": arms.SCOPE,
    "good-day": arms.FLARE,
    "two-birds": Icon("weather", 0),
    "full-salvo": arms.ROUNDS,
    "storm-caller": BOLT,
    "untouched": BUCKLER,
    "comeback": FLAG,
    "by-a-hair": arms.NET,
    "giant-killer": CUTLASSES,
    "far-from-home": arms.PLANE,
    "every-trick": arms.GRAPNEL,
    "trapper": arms.MINE,
    "long-haul": arms.TURRET,
    "navigator": JIGSAW,
    "four-seas": arms.WHIRL,
}
"""What is on the face of each medal, if not a star."""


def draw_stars(won: Sequence[bool], canvas: Canvas, box: Box) -> None:
    side = min(box.h, box.w / len(won)) // 1
    row = Box.around(box.centre, side * len(won), side).columns(len(won), 0)
    for place, each in zip(row, won, strict=True):
        canvas.stamp(*(STAR if each else NO_STAR), [place.centre], side)


def draw_rank(rank: int, canvas: Canvas, box: Box) -> None:
    """Up to four stripes, and then as many stars over them."""
    side, (x, y) = min(box.w, box.h), box.centre
    stripes, stars = min(rank, 4), max(0, rank - 4)
    canvas.panel(Box.around(box.centre, 0.84 * side, side), theme.NIGHT, theme.AMBER, 2, side / 6)
    top = y + side * ((0.1 if stars else 0) - 0.065 * (stripes - 1))
    canvas.stamp(*STRIPE, [(x, top + 0.13 * side * n) for n in range(stripes)], 0.7 * side // 1)
    if stars:
        draw_stars([True] * stars, canvas, Box.around((x, y - 0.33 * side), 0.74 * side, side / 4))
    elif not stripes:
        canvas.stamp(*NO_STAR, [box.centre], 0.6 * side // 1)


def draw_medal(id: str, won: bool, canvas: Canvas, box: Box) -> None:
    side, (x, y), opacity = min(box.w, box.h) // 1, box.centre, 1 if won else 0.25
    canvas.sprite(*MEDAL, (x, y), side, opacity)
    canvas.sprite(*_DEVICES.get(id, STAR), (x, y + 0.14 * side), 0.42 * side // 1, opacity)


def goal_list(goals: Sequence[Goal]) -> Block | None:
    return Stack(*map(_goal, goals), gap=3) if goals else None


def _goal(goal: Goal) -> Block:
    ink = theme.AMBER if goal.won else theme.LINE if goal.failed else theme.TEXT
    sign: Block = Image(partial(draw_stars, [goal.won]))
    if goal.failed:
        sign = Text("×", 20, theme.RED, align="centre", face=Face.BOLD)
    words = Text(goal.words, theme.SMALL_TEXT, ink).wants(90)
    return Row(sign.wide(24).tall(24), words, gap=theme.SMALL_GAP)
