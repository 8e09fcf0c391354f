"""A keyboard on the screen, for a player who has none."""

from collections.abc import Callable
from functools import partial

from game.window.draw import Face
from game.window.widgets.button import CardButton
from game.window.widgets.content import Text
from game.window.widgets.layout import Block, Wrap


def letter_keys(letters: str, write: Callable[[str], object], across: int) -> Block:
    """A key's id is its capital, so the focus stays put when the case changes."""

    def key(letter: str) -> Block:
        face = Text(letter, 24, align="centre", face=Face.BOLD)
        card = CardButton(letter.upper(), face, "", partial(write, letter), repeats=True)
        return card.wide(46).tall(42, 70)

    return Wrap(*map(key, letters), across=across)
