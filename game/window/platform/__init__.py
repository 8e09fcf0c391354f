"""The one door to the machine: pictures, type, sound, input and the loop.

`interface` says what a platform must do, `sdl` does it with pygame, and `web` in a browser.
The other modules here are the same on both.
"""


class WindowError(Exception):
    """The window cannot run. The message is one line for the player."""
