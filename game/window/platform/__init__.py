"""What the system provides: the loop, the display, sound and input. It does not import pygame."""


class WindowError(Exception):
    """The window cannot run. The message is one line for the player."""
