"""Buttons, choices and page layouts. They know nothing of Battleship."""

from game.window.widgets import page
from game.window.widgets.base import Action, Button, Widget, buttons, keycap
from game.window.widgets.controls import Controls
from game.window.widgets.rows import Choice, PictureChoice, Slider, TextBox, bound

__all__ = [
    "Action", "Button", "Choice", "Controls", "PictureChoice", "Slider", "TextBox", "Widget",
    "bound", "buttons", "keycap", "page",
]  # fmt: skip
