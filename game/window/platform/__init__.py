"""The one door to the machine: pictures, type, sound, input and the loop.

`interface` says what a platform must do, and `sdl` does it with pygame. The other modules here
are the same on any platform.
"""


class WindowError(Exception):
    """The window cannot run. The message is one line for the player."""
