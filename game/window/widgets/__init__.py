"""Blocks to lay a screen out with, and controls. They know nothing of Battleship."""

from game.window.widgets import page
from game.window.widgets.button import Button, CardButton
from game.window.widgets.content import Image, Live, Panel, Text, caption, heading
from game.window.widgets.controls import Controls
from game.window.widgets.fields import Choice, PictureChoice, Slider, TextBox, bound
from game.window.widgets.layout import Beside, Block, FirstFit, Row, Space, Span, Stack, Wrap
from game.window.widgets.scroll import Scroll

__all__ = [
    "Beside", "Block", "Button", "CardButton", "Choice", "Controls", "FirstFit", "Image", "Live",
    "Panel", "PictureChoice", "Row", "Scroll", "Slider", "Space", "Span", "Stack", "Text",
    "TextBox", "Wrap", "bound", "caption", "heading", "page",
]  # fmt: skip
